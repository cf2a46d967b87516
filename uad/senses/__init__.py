"""Group the wordings of each acronym into senses."""

from uad.senses.grouping import group_senses, same_sense
from uad.senses.sense import Sense
from uad.senses.terms import wording_key

__all__ = ["Sense", "group_senses", "same_sense", "wording_key"]
