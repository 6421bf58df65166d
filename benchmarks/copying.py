"""Plants copies in a synthetic class, and counts who is shown to a person. No code is run.

    python benchmarks/copying.py --students 700 --seeds 101 102 103

The thresholds were set on seeds 1 to 3. benchmarks/copying_class.py says how the class is made.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from autograder import similarity  # noqa: E402
from benchmarks.copying_class import DISGUISES, HARDER, make_class  # noqa: E402


def measure(students: int, seed: int, each: int) -> tuple[Counter[str], int, int, float]:
    """Copies found by disguise, honest students shown, honest students, and processor seconds."""
    results, planted = make_class(students, seed, each)
    start = time.process_time()
    findings = similarity.find(results, {})
    seconds = time.process_time() - start
    links = {
        frozenset((f.left.student.id, f.right.student.id if f.right else "")) for f in findings
    }
    true = {frozenset((copier, source)): how for copier, (source, how) in planted.items()}
    honest = {result.student.id for result in results} - set(planted)
    wronged = {student for link in links - set(true) for student in link} & honest
    return Counter(true[link] for link in links & set(true)), len(wronged), len(honest), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=700)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103])
    parser.add_argument("--each", type=int, default=6, help="copies in each disguise")
    args = parser.parse_args()
    total = Counter[str]()
    for seed in args.seeds:
        found, wronged, honest, seconds = measure(args.students, seed, args.each)
        total += found
        print(f"Seed {seed}: {wronged} of {honest} honest students shown, in {seconds:.1f} s")
    planted = args.each * len(args.seeds)
    for title, names in ("Disguised copies", DISGUISES), ("Small or rewritten copies", HARDER):
        print(f"{title}: {sum(total[name] for name in names)} of {planted * len(names)} found")
        print(*(f"  {total[name]:3} of {planted}  {name}" for name in names), sep="\n")


if __name__ == "__main__":
    main()
