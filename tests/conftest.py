import os
from pathlib import Path

from hypothesis import settings

# Tests run side by side, so threads inside BLAS would only compete.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The same hidden cases everywhere, and never an instructor's own.
os.environ["LINCLASS_SEED_FILE"] = str(Path(__file__).with_name("hidden_seed.txt"))

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
