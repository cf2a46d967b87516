"""From a corpus to a collection. `pipeline` runs the stages; importing it loads SciPy."""
