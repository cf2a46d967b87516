"""The spelling under which the inventory files an acronym, and the names of its Greek letters."""

import re
from functools import lru_cache

GREEK = {
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "ζ": "zeta",
    "η": "eta", "θ": "theta", "ι": "iota", "κ": "kappa", "λ": "lambda", "μ": "mu", "ν": "nu",
    "ξ": "xi", "π": "pi", "ρ": "rho", "σ": "sigma", "τ": "tau", "φ": "phi", "χ": "chi",
    "ψ": "psi", "ω": "omega", "ß": "beta", "ϕ": "phi",
}  # fmt: skip
_HYPHENS = "\u2010\u2011\u2012\u2013\u2212\ufe63\uff0d"
_TO_ASCII = str.maketrans(
    dict.fromkeys(_HYPHENS, "-") | {"’": "'", "\N{SOFT HYPHEN}": "", "\N{MICRO SIGN}": "μ"}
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
    return plural[1].rstrip() if plural else acronym
