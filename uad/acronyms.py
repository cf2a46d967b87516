"""The spelling under which the inventory files an acronym."""

import re
from functools import lru_cache

HYPHENS = "\u2010\u2011\u2012\u2013\u2212\ufe63\uff0d"
_TO_ASCII = str.maketrans(
    dict.fromkeys(HYPHENS, "-") | {"’": "'", "\N{SOFT HYPHEN}": "", "\N{MICRO SIGN}": "μ"}
)
# Shape alone cannot tell these plurals from names such as Ras, Cas and Ets.
_CAPITALISED_PLURALS = "Ab|Ag|Ig|Mab|Fab|Hsp|[TB]reg|Teff|Tconv|Cyp|Cdk|Ad|Tg|Cx|Stx|Prx|Trx|Grx"
_PLURAL = re.compile(rf"(.+[A-Z][^A-Z]*?(?<![aiousy'])|.*[A-Z].*\d|{_CAPITALISED_PLURALS})'?s")


@lru_cache(maxsize=1 << 16)
def acronym_key(acronym: str) -> str:
    """The acronym without a plural ending, with ASCII hyphens and spaces. Case is kept."""
    if not acronym.isascii():
        acronym = acronym.translate(_TO_ASCII)
    acronym = " ".join(acronym.split())
    plural = acronym.endswith("s") and _PLURAL.fullmatch(acronym)
    return plural[1] if plural else acronym
