"""The error that `uad` raises for input that it cannot use."""


class UadError(Exception):
    """Its message is one line that names the cause and the remedy."""
