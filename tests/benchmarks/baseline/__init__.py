"""The least that a DRF view can do with the database. Only the benchmarks serve it."""
