"""Whether a piece of text can be an acronym, and how loosely a long form may spell it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from uad.acronyms import GREEK, acronym_key
from uad.definitions.letters import fold
from uad.stopwords import STOP_WORDS

MAX_LETTERS = 18
# What a spelling may cost. These and the prices in `alignment` were fitted together.
BASE = 0.75
PER_LETTER = 0.7
NUMBERED = 0.35
LOWEST = 2.0
HIGHEST = 5.0
USED_AGAIN = 1.1
SHORT_USED_AGAIN = 0.65
WORDLIKE = 0.55  # for each letter of an acronym in lower case

_SHAPE = re.compile(r"\[?[^\W_][^\s=<>≤≥±%;\"“”]{0,24}(?:\s[^\s=<>≤≥±%;\"“”]{1,14}){0,2}")
_NOT_AN_ACRONYM = re.compile(
    r"""e\.?g\.?|i\.?e\.?|etc\.?|[a-z]{6,}|[^\W\d_]*\s?\d{4,}[a-z]?(?<!19\d\d)(?<!20\d\d)
      | (?:[Ff]ig|[Tt]able|[Gg]roup|[Tt]ype|[Ss]tage|[Gg]rade|[Pp]hase|[Cc]lass|[Dd]ay|[Ww]eek
        |[Ss]tudy|[Ee]xp|[Aa]rm|[Rr]ef|[Ss]ee|[Mm]ean|[Mm]edian|[Rr]ange|pH|EC)\w{0,7}\.?\s.*
      | [\d.,/-]+\s?(?:[mμµnpk]?[gMlLm]|[hsd]|min|k[Db]a?|bp|nt|mo|wk|yr|Gy|Hz|mol|I?U)(?:/.*)?
      | [\d.,/-]+\s[a-z].* | .*\s(?:and|or|vs\.?|to|of|in)\s.* | [mμµnpk]?[gUL]/\w+
      | .*/(?:[mdμµ]?l|[md]L|kg|min|day) | [mμµnp]M | [A-Za-z]\.
      | mean | range | [vw]t?/[vw](?:ol|t)? | rs\d+ | [cgp]\.\w*\d.* | [A-Z]\d{2,}[A-Z]""",
    re.VERBOSE,
)
# The commonest shapes, which need no other test: PKD, SNPs, IL-6, HDAC2, mRNA, GnRH, CYP3A4.
_SYMBOL = re.compile(
    r"(?![A-Z]\d\d)((?:[a-z]?[A-Z][0-9]{0,2}+-?+){2,8}+[0-9]{0,2}(?<![0-9]{4})(?<!-))s?"
)
_GREEK_NAME = re.compile("|".join(sorted(set(GREEK.values()) - {"mu", "nu", "xi", "pi", "eta"})))
# The long form repeats such a word: `G proteins`, `S. suis`.
WHOLE_WORD = re.compile(r" (?!alpha|beta|gamma|delta|kappa)[a-z]{4,}\Z")
_ENZYME_ENDING = re.compile(r"(?<=[A-Z]{2})ase\b")  # of RNase, it tells nothing of the long form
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
        return _limited(symbol[1].replace("-", "").lower(), typical=True)
    if not _SHAPE.fullmatch(written) or _NOT_AN_ACRONYM.fullmatch(written):
        return None
    singular = acronym_key(written) if written[-1] == "s" else written
    if len(singular) > 4 and not singular.isupper():
        singular = _GREEK_NAME.sub(lambda name: name[0][0], singular)
    if "ase" in singular:
        singular = _ENZYME_ENDING.sub("", singular)
    if " " in singular:
        singular = WHOLE_WORD.sub(lambda word: word[0][:2], singular)
    letters = "".join(fold(singular).split())
    size, capitals = len(letters), len(_CAPITAL.findall(written))
    if not letters or letters.isdigit() or not (written.isalnum() or _is_balanced(written)):
        return None
    if capitals < 2 and written != "I" and written.lower() in STOP_WORDS:
        return None
    if not capitals and (written in "vx" or len(written.split()) > 1):
        return None
    if _ROMAN_NUMERAL.fullmatch(written):
        limit = 0.7 if letters == "iv" else 0.1
        return ShortForm(letters, limit, limit)
    alphabetic = len(letters.translate(_NO_DIGITS))
    if capitals < 2 and size == alphabetic > 4 and singular[1:].islower():
        # Most are names, such as Sigma or Spain, and are not worth a search.
        return ShortForm(letters, 1.6, 1.6 if singular.istitle() and singular.isalpha() else 2.2)
    if not capitals and size > 1:
        return ShortForm(letters, WORDLIKE * size, WORDLIKE * size + USED_AGAIN, 2 < alphabetic < 5)
    typical = (" " not in written or bool(WHOLE_WORD.search(written))) and size <= capitals + 3
    return _limited(letters, typical=typical)


def _limited(letters: str, *, typical: bool) -> ShortForm | None:
    if len(letters) > MAX_LETTERS:
        return None
    alphabetic = len(letters if letters.isalpha() else letters.translate(_NO_DIGITS))
    sure, likely = _limits(len(letters), alphabetic)
    return ShortForm(letters, sure, likely, typical)


@cache
def _limits(size: int, alphabetic: int) -> tuple[float, float]:
    """The more letters a long form has to spell, the less its doing so can be chance."""
    if size == 1:
        return 0.1, 0.1
    sure = min(BASE + PER_LETTER * alphabetic + NUMBERED * min(size - alphabetic, 2), HIGHEST)
    sure = max(sure, LOWEST)
    return sure, sure + (USED_AGAIN if alphabetic > 2 else SHORT_USED_AGAIN)


def _is_balanced(written: str) -> bool:
    return written.count("(") == written.count(")") and written.count("[") == written.count("]")
