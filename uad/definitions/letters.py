"""Text as the lower-case ASCII that acronyms are matched against, with every offset unchanged."""

import re
import unicodedata
from functools import lru_cache

from uad.acronyms import GREEK

_NON_ASCII = re.compile(r"[^\x00-\x7f]")
# What a hyphen becomes: `str.split` takes it for white space, yet it can be told from a space.
JOINER = "\x1f"
# The letter after a combining form or a prefix, or a stem that names are often built on.
_JOINT = re.compile(
    r"""(?: (?<=\w\wo|.yl|oxy|.ol) | (?<=^(?:de|di|bi|un|re|co))
      | (?<=^(?:bis|tri|non|pre|sub|dys|epi|mid|bio|iso))
      | (?<=^(?:tris|poly|anti|post|semi|para|peri|meta|over|ribo))
      | (?<=^(?:tetra|super|hyper|inter|intra|extra|ultra|trans|multi|under)) )(?=[a-z]{4})
    | (?<=^o)(?=e) | (?<=\d)(?=[a-z])
    | (?=amin|acet|chlor|cyte|ethyl|gl[uy]c|gra[mp]|hydr|kin|meth|oxid|phosph|prot|sul[fp]|vir)""",
    re.VERBOSE,
)
_FOLD = (
    "".join(
        character.lower() if character.isalnum() else JOINER if character == "-" else " "
        for character in map(chr, range(128))
    )
    .encode()
    .ljust(256)
)


@lru_cache(maxsize=4096)
def _ascii(character: str) -> str:
    """One ASCII character: `e` for `é`, `b` for `β`, `d` for Cyrillic `д`, `-` for a dash."""
    plain = unicodedata.normalize("NFKD", character)[0]
    if plain.isascii():
        return plain
    if plain.lower() in GREEK:
        return GREEK[plain.lower()][0]
    category = unicodedata.category(plain)
    if category == "Pd" or plain == "\N{MINUS SIGN}":
        return "-"
    if category[0] == "L":
        return _stand_in(plain)
    # A combining accent or soft hyphen is inside a word, so it must not become a separator.
    return "0" if category[0] == "M" or plain == "\N{SOFT HYPHEN}" else "'"


def _stand_in(letter: str) -> str:
    """Any letter will do for another alphabet, if both of its cases get the same one."""
    return chr(ord("a") + ord(letter.lower()[0]) % 26)


def find_joint(word: str, at: int) -> int:
    """Where the letter at `at` next opens a part of the word, or -1: phospho-enol-pyruvate."""
    while at > 0 and not _JOINT.match(word, at):
        at = word.find(word[at], at + 1)
    return at


def fold(text: str) -> str:
    """Letters and digits in lower case and white space for all else, character for character."""
    if not text.isascii():
        text = _NON_ASCII.sub(lambda match: _ascii(match[0]), text)
    return text.encode().translate(_FOLD).decode()
