"""Importing the tests makes this process, and the hundreds that it starts, cheaper to run."""

import gc
import os
import sys

# Or each process would compile the project afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# NumPy's spare threads spin on the cores that other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# A full collection walks every imported module and every collected test.
gc.set_threshold(50_000, 10, 30)
