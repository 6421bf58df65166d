"""What stock otter needs to grade our notebooks."""

from pathlib import Path

from autograder.settings import SOLUTIONS

PEER_ENVIRONMENT = {"LINCLASS_EXPLORERS": "off", "OPENBLAS_NUM_THREADS": "1"}


def otter_zip(notebook: str, folder: Path) -> Path:
    """Otter's own autograder zip, from the same hidden test files."""
    from otter.generate import main as generate

    path = folder / f"{notebook}.zip"
    if not path.exists():
        generate(tests_dir=str(SOLUTIONS / "tests" / notebook), output_path=str(path))
    return path
