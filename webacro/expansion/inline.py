"""A text with its acronyms' long forms written in."""

from uad.tokens import words
from webacro.expansion.result import Expansion, Mention

_BRACKETS = 12


def inline(text: str, expansion: Expansion) -> str:
    """The text with ` (long form)` after each resolved mention, and all else unchanged.

    A mention that already stands beside its long form is left alone.
    """
    pieces = []
    reached = 0
    for mention in expansion.mentions:
        if mention.long_form and not _is_spelled_out(text, mention, mention.long_form):
            pieces += [text[reached : mention.end], f" ({mention.long_form})"]
            reached = mention.end
    return "".join(pieces) + text[reached:]


def _is_spelled_out(text: str, mention: Mention, long_form: str) -> bool:
    reach = 2 * len(long_form) + _BRACKETS
    wanted = " ".join(words(long_form))
    before = text[max(mention.start - reach, 0) : mention.start]
    after = text[mention.end : mention.end + reach]
    return (" ".join(words(before)).endswith(wanted) and not before.rstrip().endswith(".")) or (
        " ".join(words(after)).startswith(wanted) and not after.startswith(". ")
    )
