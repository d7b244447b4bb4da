"""Trains Expert's network."""

import os

# Every core already has a process, so NumPy's own threads would only compete with them.
os.environ.setdefault("OMP_NUM_THREADS", "1")
