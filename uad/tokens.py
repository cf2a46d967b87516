"""The one tokeniser that feeds every engine and model, and a sentence splitter.

A word is a run of letters and digits. Case and accents are ignored and nothing is stemmed.
"""

import re
import unicodedata
from functools import lru_cache

_NON_ASCII = re.compile(r"[^\x00-\x7f]")
_FOLD_ASCII = bytes(
    byte if byte > 127 else ord(chr(byte).lower()) if chr(byte).isalnum() else 32
    for byte in range(256)
)
_SENTENCE_BREAK = re.compile(
    r"""[.?!\n]
    (?: (?<=\n) \s* (?=[^\sa-z])
      | (?<!\be\.g\.) (?<!\bi\.e\.) (?<!\bvs\.) (?<!\bal\.) (?<!\bFig\.) (?<!\b[DMS][rt]\.)
        ["'”’)\]]{0,2} \s+ (?=["“(\[]?(?:[A-ZÀ-ÖØ-Þ]|[a-z]{1,3}[A-Z0-9])) )""",
    re.VERBOSE,
)


@lru_cache(maxsize=65536)
def fold_character(character: str) -> str:
    """What a character becomes in a word: nothing for an accent, a space for a separator."""
    if unicodedata.category(character)[0] == "M" or character == "\N{SOFT HYPHEN}":
        return ""
    if not character.isalnum():
        return " "
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(filter(str.isalnum, plain)) or character


def fold(text: str) -> str:
    """The text's words in lower case without accents, with spaces for everything else."""
    if not text.isascii():
        text = _NON_ASCII.sub(lambda match: fold_character(match[0]), text)
    return text.encode().translate(_FOLD_ASCII).decode()


def words(text: str) -> list[str]:
    """Split text into folded words: `Crohn's µg` gives `crohn`, `s`, `μg`."""
    return fold(text).split()


def sentence_starts(text: str) -> list[int]:
    """The offset at which each sentence starts; the first is always 0."""
    return [0, *(match.end() for match in _SENTENCE_BREAK.finditer(text))]
