"""Plants copies in a synthetic class, and counts who is shown to a person. No code is run.

    python benchmarks/copying.py --students 700 --seeds 201 202 203

The thresholds were set on seeds 1 to 3. tests/similarity/synthetic.py says how the class is made.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.similarity.synthetic import DISGUISES, HARDER, measure  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=700)
    parser.add_argument("--seeds", type=int, nargs="+", default=[201, 202, 203])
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
