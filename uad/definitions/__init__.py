"""Find the places where a text gives both an acronym and its long form."""

from uad.definitions.brackets import bracketed
from uad.definitions.pairs import Definition
from uad.definitions.unbracketed import unbracketed

__all__ = ["Definition", "find_definitions"]


def find_definitions(text: str) -> list[Definition]:
    """Every definition in the text, in order of `start`."""
    # Where two readings find the same acronym, the bracketed one comes later and wins.
    found = {}
    for definition in (*unbracketed(text), *bracketed(text)):
        if definition is not None:
            found[definition.start] = definition
    return [found[start] for start in sorted(found)] if found else []
