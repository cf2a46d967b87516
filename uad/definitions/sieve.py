"""Patterns for the brackets that are worth reading, which is little more than half of them.

A match is the opening bracket alone, so that brackets inside it get their turn. Group 1 is a lone
word in the bracket and group 2 any other content.
"""

import re

# Numbers, statistics and references, unless an acronym ends them: `(95% confidence interval, CI)`.
_FIGURES = (
    r"(?![^A-Za-zÀ-ӿ()\[\]]{0,40}+[)\]]"
    r"|\s?(?:[pPnNr]\s?(?:[=<>≤]|less)|Fig|Table|Suppl|doi|[-+−<>≤≥~=]*+[\d.,–-]++[\s%;±+/])"
    r"[^()\[\]]{0,200}+(?<![A-Z]{2})(?<![A-Z][s\d])[()\[\]])"
)
# Plain words after a plain word: `in adolescents (aged under twenty)`.
_PROSE = (
    r"(?!(?<=[a-z]{5}\ .)(?<!protein\ .)(?:[A-Z]?[a-z]{6,20}+\)|"
    r"(?:[A-Z]?[a-z]{4,20}+[ ,;]|(?:e\.g\.|i\.e\.|see|an?|the|and|or|in|by|up|two)[ ,])"
    r"(?:[^A-Z()]{1,99}+|(?<=\ )[A-Z][a-z]{2}|(?:P|USA|[A-Z]\.)(?![\w-])){1,12}+\)))"
)
# No words stand before a bracket in the middle of a long row of them.
_IN_A_ROW = r"(?!(?<!\w\ .)(?<!\w.)(?:[^()\[\]]{0,40}+[)\]]++\ ?[(\[]++){3})"
# Part of a formula or a name: f(mv), poly(A), Fe(III). `imaging(MRI)` only lacks a space.
_FORMULA = r"(?!(?<=\w.)(?:.\)|(?<![a-z]{4}.)[^()]{1,6}+\)))"
_WORD = r" ?([^\W_][\w-]{0,40}+(?<!_)) ?"
_IN_ROUND = rf"(?:{_WORD}|((?:[^()]{{1,200}}+|\([^()]{{0,40}}+\)){{1,7}}+))"
_IN_SQUARE = rf"(?:{_WORD}|((?:[^\[\]]{{1,200}}+|\[[^\[\]]{{0,40}}+\]){{1,7}}+))"
ROUND = re.compile(
    rf"\((?:(?=[A-Z]{{2}})|{_FORMULA}{_FIGURES}{_PROSE}){_IN_A_ROW}(?={_IN_ROUND}\))"
)
# A square bracket that a word follows at once is a label or a concentration: `[Ca2+]i`.
SQUARE = re.compile(rf"\[{_FIGURES}{_IN_A_ROW}(?={_IN_SQUARE}\](?![a-z]))")
