"""Text in, senses and vectors out: `train` makes a `Model`, which predicts with NumPy alone."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uad.audit import ClosePair, close_pairs
    from uad.errors import UadError
    from uad.model import Model
    from uad.settings import PAPER, Settings
    from uad.training import train

__all__ = ["PAPER", "ClosePair", "Model", "Settings", "UadError", "close_pairs", "train"]

# Names load on first use, since the tokeniser and the extractor are imported far more often.
_HOMES = {
    "ClosePair": "uad.audit",
    "close_pairs": "uad.audit",
    "UadError": "uad.errors",
    "Model": "uad.model",
    "PAPER": "uad.settings",
    "Settings": "uad.settings",
    "train": "uad.training",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'uad' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__():
        return __all__
