"""Whether a piece of text can be an acronym, and how loosely a long form may spell it."""

import re
from functools import lru_cache
from typing import NamedTuple

from uad.acronyms import GREEK, acronym_key
from uad.definitions.alignment import MISSING_LETTER
from uad.definitions.letters import fold
from uad.stopwords import STOP_WORDS

MAX_LETTERS = 18

_SHAPE = re.compile(r"\[?[^\W_][^\s=<>≤≥±%;\"“”]{0,24}(?:\s[^\s=<>≤≥±%;\"“”]{1,14}){0,2}")
_NOT_AN_ACRONYM = re.compile(
    r"""e\.?g\.?|i\.?e\.?|etc\.?|[a-z]{6,}|[^\W\d_]*\s?\d{4,}[a-z]?(?<!19\d\d)(?<!20\d\d)
      | (?:[Ff]ig|[Tt]able|[Gg]roup|[Tt]ype|[Ss]tage|[Gg]rade|[Pp]hase|[Cc]lass|[Dd]ay|[Ww]eek
        |[Ss]tudy|[Ee]xp|[Aa]rm|[Rr]ef|[Ss]ee|[Mm]ean|[Mm]edian|[Rr]ange|pH|EC)\w{0,7}\.?\s.*
      | [\d.,/-]+\s?(?:[mμµnpk]?[gMlLm]|[hsd]|min|k[Db]a?|bp|nt|mo|wk|yr|Gy|Hz|mol|I?U)(?:/.*)?
      | [\d.,/-]+\s[a-z].* | .*\s(?:and|or|vs\.?|to|of|in)\s.* | [mμµnpk]?[gUL]/\w+""",
    re.VERBOSE,
)
# The commonest shapes, which need no other test: PKD, SNPs, IL-6, HDAC2.
_SYMBOL = re.compile(r"([A-Z]{2,})(?:-(?=[0-9]))?([0-9]{0,2})s?")
_GREEK_NAME = re.compile("|".join(sorted(set(GREEK.values()) - {"mu", "nu", "xi", "pi", "eta"})))
_CAPITAL = re.compile("[A-ZÀ-ÞΑ-ΩА-Я]")
_NO_DIGITS = str.maketrans("", "", "0123456789")
_ROMAN_NUMERAL = re.compile(r"[IVX]{1,4}|[ivx]{1,4}")


class ShortForm(NamedTuple):
    """An acronym's letters, and the costs below which a spelling of them is believed."""

    letters: str
    sure: float  # whatever the rest of the text says
    likely: float  # if the text goes on to use the acronym
    typical: bool = False  # shaped so like an acronym that an odd spelling is worth a search


@lru_cache(maxsize=1 << 14)
def short_form(written: str) -> ShortForm | None:
    """The acronym's letters and limits, or None if the text cannot be an acronym."""
    if (symbol := _SYMBOL.fullmatch(written)) and written.strip("IVX"):
        letters = (symbol[1] + symbol[2]).lower()
        return _limited(letters, len(symbol[1]), typical=True)
    if not _SHAPE.fullmatch(written) or _NOT_AN_ACRONYM.fullmatch(written):
        return None
    singular = acronym_key(written) if written[-1] == "s" else written
    if len(singular) > 4 and not singular.isupper():
        singular = _GREEK_NAME.sub(lambda name: name[0][0], singular)
    letters = "".join(fold(singular).split())
    size, capitals = len(letters), len(_CAPITAL.findall(written))
    if not letters or letters.isdigit() or not (written.isalnum() or _is_balanced(written)):
        return None
    if capitals < 2 and written != "I" and written.lower() in STOP_WORDS:
        return None
    if not capitals and (written in "vx" or len(written.split()) > 1):
        return None
    if _ROMAN_NUMERAL.fullmatch(written):
        return ShortForm(letters, 0.6 if letters == "iv" else 0.1, 0.6 if size > 1 else 0.1)
    alphabetic = len(letters.translate(_NO_DIGITS))
    if capitals < 2 and alphabetic > 4 and singular[1:].islower():
        return ShortForm(letters, min(0.3 * size, 1.8), min(0.4 * size, 3.0))
    if not capitals and size > 1:
        return ShortForm(letters, 0.55 * size, 0.55 * size + 1.0, 2 < alphabetic < 5)
    typical = " " not in written and size <= capitals + 3
    return _limited(letters, alphabetic, typical=typical)


def _limited(letters: str, alphabetic: int, *, typical: bool) -> ShortForm | None:
    """The more letters a long form has to spell, the less its doing so can be chance."""
    size = len(letters)
    if size == 1:
        return ShortForm(letters, 0.1, 0.1)
    if alphabetic <= 2:
        return ShortForm(
            letters,
            2.1 if size < 4 else 2.8,
            MISSING_LETTER if size == alphabetic else 3.4,
            typical,
        )
    sure = min(0.7 * alphabetic + 0.9 + 0.4 * (size > alphabetic), 5.0)
    return ShortForm(letters, sure, sure + 1.1, typical) if size <= MAX_LETTERS else None


def _is_balanced(written: str) -> bool:
    return written.count("(") == written.count(")") and written.count("[") == written.count("]")
