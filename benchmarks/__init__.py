"""Measurements of webacro beside its peers. Run one with `python -m benchmarks.NAME`."""
