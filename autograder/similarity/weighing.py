"""How unlikely it is that two pieces are alike by chance, going by the rest of the class.

Read along what two pieces share, and keep count of the other uploads that have all of it so far.
Textbook code keeps many such witnesses to the end, and weighs little. Unusual work loses them all,
again and again, and each time adds the logarithm of the class's size to its weight.

A set of uploads is a whole number, with one bit for each. The constants were set with
benchmarks/copying.py, so measure again if you change one.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from autograder.similarity.pieces import Key, Piece, Run

Pieces = dict[Key, Piece]

UNSEEN = 20  # students imagined beside the real ones, so that a small class has odds too
ALIKE = {"code": 0.7, "comments": 0.6, "prose": 0.4}  # the least share of the shorter piece
LONG = 60  # so many rare runs are a match, whatever surrounds them
FOR_A_RUN = {"code": 0.5, "comments": 0.7, "prose": 1.2}  # at most: short answers are alike
FULL_CLASS = 100  # a smaller class has too few witnesses to show that code is ordinary
SHORTLIST = 6


@dataclass(frozen=True)
class Likeness:
    key: Key
    left: Piece
    right: Piece
    others: int | None  # uploads that also hold all that these two share, if that was weighed
    weight: float

    @property
    def shared(self) -> set[Run]:
        return self.left.runs.keys() & self.right.runs.keys()


class Crowd:
    """The uploads of one notebook, indexed by the runs that they hold."""

    def __init__(self, uploads: Sequence[Pieces]) -> None:
        self.uploads = uploads
        self.size = len(uploads) + UNSEEN
        self._everyone = bits(range(len(uploads)))
        self._rare = 4 + len(uploads) // 100  # holders
        self._holders: dict[Key, dict[Run, int]] = defaultdict(lambda: defaultdict(int))
        for number, pieces in enumerate(uploads):
            bit = 1 << number
            for key, piece in pieces.items():
                holders = self._holders[key]
                for run in piece.runs:
                    holders[run] |= bit
        self._rarity = {
            key: defaultdict(
                lambda: math.log(self.size),
                {run: math.log(self.size / own.bit_count()) for run, own in holders.items()},
            )
            for key, holders in self._holders.items()
        }

    def shortlist(self, number: int, apart: int) -> list[int]:
        """Who follows this upload furthest. It saves comparing every pair."""
        votes: dict[int, float] = defaultdict(float)
        for key, piece in self.uploads[number].items():
            for witnesses, length, _ in self._stretches(key, piece.runs, apart):
                count = witnesses.bit_count()
                for _ in range(min(count, SHORTLIST)):
                    other = witnesses.bit_length() - 1
                    votes[other] += length / count
                    witnesses ^= 1 << other
        return [other for other, _ in Counter(votes).most_common(SHORTLIST)]

    def match(self, key: Key, left: Piece, right: Piece, apart: int) -> Likeness | None:
        """`apart` is the uploads that are no independent witnesses, such as these two."""
        kind, shared = key[1], [run for run in left.runs if run in right.runs]
        if not shared:
            return None
        rarity, holders = self._rarity[key].__getitem__, self._holders[key]
        if kind == "wrong result":
            others = (holders[shared[0]] & ~apart).bit_count()
            weight = math.log(self.size / (others + 1))
            return Likeness(key, left, right, others, weight) if others + 2 <= self._rare else None
        whole = min(sum(map(rarity, left.runs)), sum(map(rarity, right.runs)))
        alike = sum(map(rarity, shared)) / whole
        if alike < ALIKE[kind]:
            shared = [run for run in shared if holders[run].bit_count() <= self._rare]
            if len(shared) < LONG:
                return None
            alike = 1
        most = FOR_A_RUN[kind]
        if kind == "code":
            most *= min(1, (len(self.uploads) + UNSEEN) / FULL_CLASS)
        weight, others = 0.0, 0
        for count, (witnesses, length, lost) in enumerate(self._stretches(key, shared, apart)):
            left_over = 0 if lost else witnesses.bit_count()
            weight += min(math.log(self.size / (left_over + 1)), most * length)
            others = 0 if count else left_over
        # Small differences in code speak for honest habits. In prose, they are easily made.
        return Likeness(key, left, right, others, weight * alike ** (2 if kind == "code" else 1))

    def _stretches(
        self, key: Key, runs: Iterable[Run], apart: int
    ) -> Iterator[tuple[int, int, bool]]:
        """Each stretch's last witnesses, its length, and whether its last run lost them all."""
        holders, everyone = self._holders[key], self._everyone & ~apart
        witnesses, length = everyone, 0
        for run in runs:
            length += 1
            if still := witnesses & holders[run]:
                witnesses = still
            else:
                yield witnesses if length > 1 else 0, length, True
                witnesses, length = everyone, 0
        if length:
            yield witnesses, length, False


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
