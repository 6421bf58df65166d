import os

from hypothesis import settings

# Tests run side by side, so threads inside BLAS would only compete.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
