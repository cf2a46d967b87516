"""Where a long form starts, given its acronym and the place where it ends."""

import re

from uad.definitions import alignment
from uad.definitions.letters import GREEK, fold
from uad.definitions.short_forms import ShortForm
from uad.stopwords import STOP_WORDS

SKIPPED_WORD = 1.3
_LIGHT_WORDS = (
    dict.fromkeys(STOP_WORDS, 0.9)
    | dict.fromkeys("is are was were be been has have had we that which who than".split(), 3.0)  # noqa: SIM905
    | dict.fromkeys(
        "of and the for in to on with a at by s de du des la le les et d l".split(),  # noqa: SIM905
        0.25,
    )
    | dict.fromkeys([*"bcefghijkmnopqrtuvwxyz", *map(str, range(100)), *GREEK.values()], 0.25)
    | dict.fromkeys(
        "type like related associated containing induced based binding cell cells".split(),  # noqa: SIM905
        0.7,
    )
)
_RECODED = {
    word: code
    for code, words in {
        "1": "one first primary i", "2": "two second secondary ii", "3": "three third iii",
        "4": "four fourth iv", "5": "five fifth", "6": "six sixth", "7": "seven seventh",
        "8": "eight eighth", "9": "nine ninth", "10": "ten tenth", "12": "twelve",
        "na": "sodium", "k": "potassium", "fe": "iron", "ag": "silver", "au": "gold",
        "pb": "lead", "hg": "mercury", "cu": "copper", "x": "cross", "i": "current currents",
        "rbc": "erythrocyte erythrocytes", "wbc": "leukocyte leukocytes",
    }.items()
    for word in words.split()
}  # fmt: skip

# Matches up to the last place that no long form crosses.
_BARRIER = re.compile(
    r"""(?s:.*)(?: [;!?=<>•\t] | :\s | --|— | \s-\s | \n(?=\s*\n|[A-Z][a-z]*\ [a-z]|[A-Z]{4})
      | \.(?<!\b[A-Za-z]\.)(?<!\b[SDM][tr]\.)(?<!\bs[pv]\.)(?<!\bpv\.)(?<!sp\.)["”)]?\s )""",
    re.VERBOSE,
)
_PUNCTUATION = re.compile(r"[.,;:!?=<>•—()\[\]\n\t]|--|\ -\ ")
_ASIDE = re.compile(r"(?<=\s)(?:\([^()]*\)|\[[^\[\]]*\])(?!\w)")
_BRACKETS = re.compile(r"[()\[\]]")
# What a chemical name carries in front of its first word: 3,5- or N-(2- or (+)- or 17beta-.
_LOCANTS = re.compile(
    rf"""(?:(?<![^\s/])|(?<=\s[(\[])|^)
    (?: (?:\d{{1,3}}[A-Za-z]?|[A-Za-z]|\d*(?:alpha|beta|gamma|[α-ω])|cis|trans)['′’]*[-‐,]
      | [(\[][^\s()\[\]]{{1,6}}[)\]]-? | (?<=-)[(\[] )+$""",
    re.VERBOSE,
)


def find_start(text: str, low: int, end: int, short: ShortForm) -> tuple[float, int] | None:
    """The cost and offset of the best long form that ends at `end`, from `low` at the earliest."""
    letters = short.letters
    size = len(letters)
    low = max(low, end - 50 - 16 * size)
    window = text[low:end]
    folded = fold(window)

    # Most acronyms are the initials of the last few words, and need no search.
    words = folded.rsplit(None, size)[-size:]
    if "".join([word[0] for word in words]) == letters and words[0] not in STOP_WORDS:
        start = _word_offset(folded, size)
        if not _PUNCTUATION.search(window, start):
            return 0.0, low + _with_prefix(window, start)

    most = min(size + 5, 2 * size + 2)
    floor = _word_offset(folded, most)
    if _PUNCTUATION.search(window, floor):
        floor, folded = _within_clause(window, folded, floor)
    words = folded[floor:].split()
    if not words:
        return None
    cost, first = _spell(letters, words, short.likely)
    if first < 0:
        return None
    start = _with_prefix(window, _word_offset(folded, len(words) - first))
    if ", " in window[start:] and " and " not in window[start:]:
        cost += 1.0
    return (cost, low + start) if cost < short.likely else None


def _word_offset(folded: str, from_last: int) -> int:
    """Where a word starts, counting from the end; the first word if there are fewer."""
    parts = folded.rsplit(None, from_last)
    before = len(parts[0]) if len(parts) > from_last else 0
    return len(folded) - len(folded[before:].lstrip())


def _within_clause(window: str, folded: str, floor: int) -> tuple[int, str]:
    """The earliest start in the same clause and bracket, and the folded text without asides."""
    if "(" in window or "[" in window:
        for aside in _ASIDE.finditer(window):
            start, end = aside.span()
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


def _spell(letters: str, words: list[str], limit: float) -> tuple[float, int]:
    """The best spelling: in order, with numbers and elements as their symbols, or reordered."""
    skips = [_LIGHT_WORDS.get(word, SKIPPED_WORD) for word in words]
    cost, first = alignment.cheapest_start(letters, words, skips, limit)
    if cost > 1 and not _RECODED.keys().isdisjoint(words):
        words = [code if (code := _RECODED.get(word, word)) in letters else word for word in words]
        recoded_cost, recoded_first = alignment.cheapest_start(letters, words, skips, cost)
        if recoded_first >= 0:
            cost, first = recoded_cost, recoded_first
    if cost > alignment.REORDERED:
        reordered_cost, reordered_first = alignment.cheapest_reordering(letters, words, skips, cost)
        if reordered_first >= 0:
            return reordered_cost, reordered_first
    return cost, first


def _with_prefix(window: str, start: int) -> int:
    """Move the start of a chemical name back over its locants."""
    if start and window[start - 1] in "-‐,([)]":
        locants = _LOCANTS.search(window, window.rfind(" ", 0, start) + 1, start)
        if locants:
            return locants.start()
    return start
