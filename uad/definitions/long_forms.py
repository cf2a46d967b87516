"""Where a long form starts, given its acronym and the place where it ends."""

import re

from uad.definitions.alignment import JOINED_WORD, SKIPPED_WORD
from uad.definitions.letters import JOINER, fold
from uad.definitions.spelling import SKIP_PRICES, may_spell, spell, spell_plainly

_ALPHA = f"a{JOINER}"
# The number in `294-base pair (bp)` is a quantity, and no locant.
_UNITS = frozenset(["aa", "bp", "kb", "kbp", "kd", "kda", "mb", "nt"])
CROSSED_COMMA = 1.2
CROSSED_LIST_COMMA = 0.4
CROSSED_ASIDE = 0.6

# Matches up to the last place that no long form crosses.
_BARRIER = re.compile(
    r"""(?s:.*)(?: [;!?=<>•\t] | :\s | --|— | \n(?=\s*\n|[A-Z][a-z]*\ [a-z]|[A-Z]{4})
      | \.(?<!\b[A-Za-z]\.)(?<!\b[SDM][tr]\.)(?<!\bs[pv]\.)(?<!\bpv\.)(?<!sp\.)["”)]?\s )""",
    re.VERBOSE,
)
# Any mark that may end a clause; a lone hyphen or line break is none.
_PUNCTUATION = re.compile(r"[.,;:!?=<>•—()\[\]\t\n-](?:(?<![\n-])|(?<=-)-|(?<=\n)\s*\n)")
_ASIDE = re.compile(r"(?<=\s)(?:\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*\])(?!\w)")
_BRACKETS = re.compile(r"[()\[\]]")
_PAUSE = re.compile(r"(?s:.*)(?:,\s|\s[(\[][^()\[\]]*[)\]](?!\w))")
_JOINED = re.compile(rf"(\d?){JOINER}(?=(\w\w+))")
# What a name carries in front of its first spelled word: 3,5- or (+)- or 17beta- or `type`.
_LOCANTS = re.compile(
    r"""(?:(?<![^\s/])|(?<=\s[(\[])|^)
    (?: (?:\d{1,3}[A-Za-z]?|[A-Za-z]|DL|N[G\d]|cis|trans
          |[\dNC]*(?i:alpha|beta|gamma|delta|omega|[α-ω]))['′’]*[-‐,]
      | \[\(?\d+\)?[A-Z]\]-?
      | (?:\d{0,2}|[NO])[(\[] (?:[-+−±/]{1,3}|\d{0,3}[A-Z]?) [)\]]-? | (?<=-)[(\[] )+$""",
    re.VERBOSE,
)
_SYSTEMATIC_NAME = re.compile(r"[a-z)\]]-\d\d?['′]?[-,]|\d['′]?-[(\[]|^\d['′]?(?:,\d|-[a-z]{3})")
_PLAIN_OPENING = re.compile(r"(?!(?i:anti|non)\W)\w+(?:[-‐–]|\(?\d?\+\)?/)")
_DEPENDENT = re.compile(
    r"(?:like|type|based|induc(?:ed|ible)|associated|related|dependent|binding|containing|driven"
    r"|sensitive|mediated)\b"
)
_NUMBERED = re.compile(r"(?i:type|class|group|family)[\s-](?=(?:[IVX\d]+|[A-D])\s)|\d+'?,\d\d?'?\s")
# What follows a bracket shows that the name before it was complete: `nucleus (LMN) and thalamus`.
_NEXT_NAME = re.compile(r",|\s+(?:and|or|to|from|in|with|by|for|on|the|versus|vs)\b")


def plain_start(window: str, folded: str, letters: str, limit: float) -> tuple[float, int] | None:
    """Like `search_start`, for the plain spellings that most acronyms have, and much quicker."""
    found = spell_plainly(letters, _words(folded), limit)
    if found is None:
        return None
    start = _word_offset(folded, found[1])
    if _PUNCTUATION.search(window, start):
        return None
    return found[0], _with_prefix(window, start, letters)


def search_start(window: str, folded: str, letters: str, limit: float) -> tuple[float, int] | None:
    """The cost and start of the best long form that ends with the window, if under `limit`."""
    size = len(letters)
    floor = _word_offset(window, size + min(5, size + 1, int(limit * 2)))
    if not may_spell(letters, folded[floor:], limit):
        return None
    punctuated = "\n" in window or _PUNCTUATION.search(window, floor)
    if punctuated:
        floor, folded = _within_clause(window, folded, floor)
    found = _best_from(window, folded, floor, letters, limit)
    if found and punctuated and (pause := _PAUSE.match(window, found[1])):
        cost = found[0] + _crossing_price(window[found[1] :])
        nearer = _best_from(window, folded, pause.end(), letters, min(cost, limit))
        if nearer or cost >= limit:
            return nearer
        return cost, _with_nested(window, found[1])
    return found


def _with_nested(window: str, start: int) -> int:
    """Take in all of a nested definition: `low density lipoprotein (LDL) receptor (LR)`."""
    aside = _ASIDE.search(window, start)
    if aside and aside[0].isupper():
        before = window[: aside.start()].rstrip()
        nested = plain_start(before, fold(before), "".join(fold(aside[0]).split()), JOINED_WORD)
        return min(start, nested[1]) if nested else start
    return start


def _best_from(
    window: str, folded: str, floor: int, letters: str, limit: float
) -> tuple[float, int] | None:
    clause = folded[floor:]
    words = _words(clause)
    if not words:
        return None
    skips = [SKIP_PRICES.get(word, SKIPPED_WORD) for word in words]
    if JOINER in clause:
        for locant, word in _JOINED.findall(clause):
            at = words.index(word)
            skips[at] = min(skips[at], JOINED_WORD / 2 if locant else JOINED_WORD)
    cost, first = spell(letters, words, skips, limit)
    if first < 0:
        return None
    return cost, _with_prefix(window, _word_offset(folded, len(words) - first), letters)


def _words(folded: str) -> list[str]:
    """The words, with the α of α-synuclein told from the article."""
    if _ALPHA in folded:
        folded = re.sub(rf"\b{_ALPHA}", "alpha ", folded)
    return folded.split()


def _crossing_price(long_form: str) -> float:
    comma = CROSSED_LIST_COMMA if " and " in long_form else CROSSED_COMMA
    return comma * (", " in long_form) + CROSSED_ASIDE * len(_ASIDE.findall(long_form))


def _word_offset(folded: str, from_last: int) -> int:
    """Where a word starts, counting from the end; the first word if there are fewer."""
    parts = folded.rsplit(None, from_last)
    if len(parts) > from_last:
        return folded.find(parts[1], len(parts[0]))
    return len(folded) - len(folded.lstrip())


def _within_clause(window: str, folded: str, floor: int) -> tuple[int, str]:
    """The earliest start in the same clause and bracket, and the folded text without asides."""
    if _BRACKETS.search(window, floor):
        for aside in _ASIDE.finditer(window):
            start, end = aside.span()
            if _NEXT_NAME.match(window, end):
                floor = max(floor, end)
            blank = " " * (end - start)
            window = window[:start] + blank + window[end:]
            folded = folded[:start] + blank + folded[end:]
        opened = []
        for bracket in _BRACKETS.finditer(window):
            if bracket[0] in "([":
                opened.append(bracket.end())
            elif opened:
                opened.pop()
            else:
                floor = max(floor, bracket.end())
        floor = max([floor, *opened])
    barrier = _BARRIER.match(window, floor)
    return barrier.end() if barrier else floor, folded


def _with_prefix(window: str, start: int, letters: str) -> int:
    """Move the start back over what belongs to the name though the acronym ignores it."""
    if start == 0:
        return 0
    if window[start - 1] not in "-‐–,([)]/":
        if window[start].lower() != letters[0] == "t" and window.endswith("The ", 0, start):
            return start - len("The ")
        if start < 3 or (window[start - 2].islower() and window[start] not in "IVX123456789"):
            return start
        word = window.rfind(" ", 0, start - 1) + 1
        # `type II collagen`, `S. suis` and `ST segment elevation`.
        opening = window[word : start - 1]
        spelled = (
            opening.isupper()
            and 1 < len(opening) <= len(letters) - ("." not in opening)
            and letters.startswith(opening.lower().removesuffix("."))
        )
        return word if spelled or _NUMBERED.match(window, word) else start
    word = max(window.rfind(" ", 0, start), window.rfind("\n", 0, start)) + 1
    opening = window[word:start]
    # tPA is tissue-type plasminogen activator, though `type` gives the same initial.
    alike = opening[:1].lower() == letters[0] and _PLAIN_OPENING.fullmatch(opening)
    if opening[:1].isalnum() and (
        alike
        or _SYSTEMATIC_NAME.search(opening)
        or _DEPENDENT.match(window, start)
        or _NUMBERED.match(window, word)
        or ("(" in opening and window.count(")", start) > window.count("(", start))
    ):
        return word
    if letters in _UNITS:
        return start
    locants = _LOCANTS.search(window, word, start)
    return locants.start() if locants else start
