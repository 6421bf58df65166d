"""Reading, comparing and solving the quadratic programs that answers return."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from linclass.checks.compare import Wrong, WrongForm, as_parts, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show

NAMES = ("P", "q", "G", "h", "A", "c")
MOST_ROWS = 1000


@dataclass(frozen=True)
class QuadraticProgram:
    parts: tuple[np.ndarray, ...]  # (P, q, G, h), and perhaps (A, c)

    @classmethod
    def read(cls, got: Any, like: tuple[np.ndarray, ...]) -> "QuadraticProgram":
        """`got`, checked to have the shapes of `like`, but for the number of inequalities."""
        parts: list[np.ndarray] = []
        for name, part, model in zip(NAMES, as_parts(got, len(like)), like):
            shape: tuple[int | None, ...] = model.shape
            if name == "G":
                shape = (None, model.shape[1])
            elif name == "h":
                shape = (len(parts[-1]),)
            parts.append(as_shape(part, shape, name))
            if not (abs(parts[-1]) < 1e100).all():
                raise Wrong(f"{name} contains NaN or infinity, or a number that is far too large.")
            if len(parts[-1]) > MOST_ROWS:
                raise WrongForm(
                    f"{name} has {len(parts[-1])} rows, far more than the problem needs."
                )
        parts[0] = (parts[0] + parts[0].T) / 2  # this changes no value of the objective
        return cls(tuple(parts))

    def blocks(self) -> list[np.ndarray]:
        """The objective, inequalities and equalities, free of row order and of scale."""
        objective, *constraints = map(np.column_stack, zip(self.parts[::2], self.parts[1::2]))
        blocks = [objective / (abs(objective).max() or 1)]
        for rows in constraints:
            rows = rows / abs(rows).max(axis=1, keepdims=True).clip(1e-300)
            blocks.append(rows[np.lexsort(rows.round(9).T)])
        if len(blocks) == 3:  # an equality also survives a change of sign
            blocks[2] = blocks[2] * (np.sign(blocks[2][0, 0]) or 1)
        return blocks

    def differences(self, other: "QuadraticProgram") -> list[str]:
        """Which pairs of matrices say something else than the other program's."""
        return [
            pair
            for pair, a, b in zip(("P and q", "G and h", "A and c"), self.blocks(), other.blocks())
            if a.shape != b.shape or abs(a - b).max() > 1e-12
        ]

    def value(self, z: np.ndarray) -> float:
        return float(z @ self.parts[0] @ z / 2 + self.parts[1] @ z)

    def solve(self) -> np.ndarray:
        from linclass import qp  # slow to import, and most answers never need it

        try:
            return qp.solve_qp(*self.parts)
        except qp.Infeasible:
            raise Wrong(
                "Nothing satisfies all your constraints. The real problem has a solution."
            ) from None
        except qp.QPError as error:
            raise Wrong(f"Your problem cannot be solved. {error}") from None

    def objection(self, wrong: Wrong, right: "QuadraticProgram") -> Wrong:
        """`wrong`, with the place to look, and with what tells this program from others."""
        pairs = self.differences(right)
        returned = [
            f"Your {n} = {show(a)}"
            for n, a in zip(NAMES, self.parts)
            if any(n in p.split() for p in pairs)
        ]
        headline = f"{wrong.headline} Look at {', and at '.join(pairs)}."
        return Wrong(headline, "\n".join([wrong.details, *returned]), seen=self.blocks())


def judge_program(
    attempt: Attempt, compare: Callable[[np.ndarray, QuadraticProgram], None]
) -> None:
    """`compare` gets the answer's solution and the expected program, and may raise Wrong."""
    theirs, right = (
        QuadraticProgram.read(attempt.got, attempt.expected),
        QuadraticProgram(attempt.expected),
    )
    if theirs.differences(right):  # otherwise it is the same problem, and needs no solver
        try:
            compare(theirs.solve(), right)
        except Wrong as wrong:
            raise theirs.objection(wrong, right) from None


def show_solution(solution: np.ndarray) -> str:
    """Without a solver's last digits, which mean nothing."""
    return show(solution.round(7) + 0.0)
