"""The prices of words, and the ways of spelling an acronym that are tried in turn."""

import re
from collections.abc import Sequence

from uad.acronyms import GREEK
from uad.definitions.alignment import (
    FIRST_AT_JOINT,
    INNER_LETTER,
    NEXT_LETTER,
    OPENING_PRICES,
    SKIPPED_WORD,
    TRAILING_WORD,
    cheapest_start,
)
from uad.definitions.letters import JOINER
from uad.stopwords import STOP_WORDS

ROTATED = 1.2  # Isc, short-circuit current
MOVED_LABEL = 0.3  # a number or Greek letter out of place: V1, primary visual cortex
_IN_ORDER_PREFERRED = 0.4
SHUFFLED = 2.2  # PCF, French Communist Party


def _priced(price: float, words: str) -> dict[str, float]:
    return dict.fromkeys(words.split(), price)


_GENERIC = _priced(0.7, "gene genes protein proteins acid antigen domain factor enzyme enzymes")
SKIP_PRICES = (
    dict.fromkeys(STOP_WORDS, 0.9)
    | _priced(3.0, "is are was were be been has had we that which than this these")
    | _priced(3.0, "encoding encodes using called named termed designated shows showed")
    | _priced(0.25, "of and the for in to on with at by de du des la le les et für und")
    | dict.fromkeys([*"abcdefghijklmnopqrstuvwxyz", *GREEK.values()], 0.25)
    | _priced(0.4, "ii iii iv type plus")
    | _priced(0.7, "like related associated containing induced based binding cell cells")
    | _GENERIC
    | _priced(0.8, "analysis assay test scale score questionnaire method system family complex")
    | _priced(0.8, "concentration concentrations level levels activity region")
    | dict.fromkeys(map(str, range(100)), 0.15)
)
_LIGHTEST = frozenset(word for word, price in SKIP_PRICES.items() if price < 0.5)
_SYMBOLS = {
    "1": "one first primary i", "2": "two second secondary ii", "3": "three third iii",
    "4": "four fourth iv", "5": "five fifth v", "6": "six sixth vi", "7": "seven seventh vii",
    "8": "eight eighth viii", "9": "nine ninth ix", "10": "ten tenth", "12": "twelve",
    "i": "1 current currents", "ii": "2", "iii": "3", "vi": "hexavalent", "o": "extracellular",
    "na": "sodium", "k": "potassium constant constants", "fe": "iron", "ag": "silver",
    "au": "gold", "pb": "lead", "hg": "mercury", "cu": "copper",
    "x": "cross exchange extensible extended extension extensions extensively",
    "rbc": "erythrocyte erythrocytes", "wbc": "leukocyte leukocytes",
}  # fmt: skip
_SYMBOL_OF = {word: symbol for symbol, words in _SYMBOLS.items() for word in words.split()}
_HAS_SYMBOL = frozenset(_SYMBOL_OF)
_LABELS = frozenset([*GREEK.values(), "b", "c", "g", "i", "ii", "iii", "iv"])
_NUMBER = re.compile(r"[0-9]+")


def spell_plainly(letters: str, words: list[str], limit: float) -> tuple[float, int] | None:
    """The cost and word count of a spelling in which each of the last words gives its initial.

    Going backwards, a word takes as few letters as it can, and only the lightest are skipped.
    """
    cost, left = 0.0, len(letters)
    for count, word in enumerate(reversed(words), 1):
        if left > 1 and letters[left - 1] == word[0]:
            left -= 1
            continue
        initial = letters.rfind(word[0], 0, left)
        price, offset = 0.0, 1
        if 0 < initial < left - 1 and letters.endswith(word, 0, left):  # the `DNA` of DNA MTase
            initial = left - len(word)
        elif initial + 1 < left and initial >= 0:
            for letter in letters[initial + 1 : left]:
                inner = word.find(letter, offset)
                if inner < 0:
                    initial = -1
                    break
                price += NEXT_LETTER if inner == offset else INNER_LETTER
                offset = inner + 1
        if initial == 0:
            # The `s` of `Sjögren's syndrome` and the like are for the search to weigh.
            doubtful = word in OPENING_PRICES and (len(word) == 1 or OPENING_PRICES[word] > 1)
            doubtful = doubtful or (price >= INNER_LETTER and "and" in words[-count:])
            return None if doubtful or cost + price >= limit else (cost + price, count)
        if initial > 0:
            cost, left = cost + price, initial
        elif (
            count > 1
            and word in _LIGHTEST
            and (cost < INNER_LETTER or len(word) == 1 or word < "a")
        ):
            cost += SKIP_PRICES[word]
        else:
            break
    return None


def may_end(clause: str, letters: str) -> bool:
    """Whether a word near enough to the end can give one of the letters as its initial."""
    weight = 0.0
    for word in reversed(clause.rsplit(None, 4)[-4:]):
        if word[0] in letters or word in _SYMBOL_OF:
            return True
        weight += SKIP_PRICES.get(word, SKIPPED_WORD)
        if weight > 2:
            break
    return False


def may_open(clause: str, first: str) -> bool:
    """Whether a word may give the first letter as its initial, or be coded by it: 2, x."""
    if first <= "9" or first == "x" or clause.startswith(first):
        return True
    return " " + first in clause or JOINER + first in clause


def may_spell(letters: str, clause: str, limit: float) -> bool:
    """A quick test that spares the search most hopeless cases."""
    return may_end(clause, letters) and (
        limit > FIRST_AT_JOINT + NEXT_LETTER
        or may_open(clause, letters[0])
        or not _HAS_SYMBOL.isdisjoint(clause.split())
    )


def spell(letters: str, words: list[str], skips: list[float], limit: float) -> tuple[float, int]:
    """The cost and first word of the best spelling; the word is -1 if none is under `limit`."""
    best = cheapest_start(letters, words, skips, limit)
    if best[0] <= MOVED_LABEL + _IN_ORDER_PREFERRED or (
        best[0] <= ROTATED and letters.isalpha() and _LABELS.isdisjoint(words)
    ):
        return best
    if not _HAS_SYMBOL.isdisjoint(words):
        symbols = [_recoded(word, letters) if word in _HAS_SYMBOL else word for word in words]
        if symbols != words:
            words = symbols
            found = cheapest_start(letters, words, skips, best[0] - 0.1)
            best = (found[0] + 0.1, found[1]) if found[1] >= 0 else best
    if not letters.isalpha():
        best = _number_moved(letters, words, skips, best)
    initials = "".join([word[0] for word in words])
    head = initials.rfind(letters[0])
    # A last word such as `gene` or `enzymes` is rather left out than put first.
    if head >= 0 and words[head] not in _GENERIC:
        best = _rotated(letters, words, skips, range(max(0, head - 3), head), best)
        if best[0] > SHUFFLED:
            best = _shuffled(letters, words, skips, best)
    return best


def _recoded(word: str, letters: str) -> str:
    """The word's symbol, if the acronym has it; a Roman numeral must be its end."""
    symbol = _SYMBOL_OF[word]
    has_symbol = letters.endswith(symbol) if word.isdigit() else symbol in letters
    return symbol if has_symbol else word


def _number_moved(
    letters: str, words: list[str], skips: list[float], best: tuple[float, int]
) -> tuple[float, int]:
    """Try the acronym without its number, where that is a word in or just before the spelling."""
    number = next((digits for digits in _NUMBER.findall(letters) if digits in words), letters)
    if number == letters:
        return best
    at = len(words) - 1 - words[::-1].index(number)
    rest = letters.replace(number, "")
    cost, first = cheapest_start(rest, words, skips, best[0] - MOVED_LABEL)
    return (cost + MOVED_LABEL, min(first, at)) if 0 <= first <= at + 1 else best


def _rotated(
    letters: str, words: list[str], skips: list[float], leading: range, best: tuple[float, int]
) -> tuple[float, int]:
    """Try the acronym's last letters first, where they are the initial of a leading word."""
    margin = _IN_ORDER_PREFERRED if best[1] >= 0 else 0.0
    for at in leading:
        cut = letters.rfind(words[at][0], max(1, len(letters) - 4))
        label = words[at] in _LABELS
        if cut < 0 or letters[cut] <= "9" or (words[at] in STOP_WORDS and not label):
            continue
        cut -= letters[cut - 1 :] == words[at] and cut > 1
        price = MOVED_LABEL if label else ROTATED
        limit = min(best[0] - price - margin, 2.0)
        if limit > 0:
            cost, first = cheapest_start(
                letters[cut:] + letters[:cut], words[at:], skips[at:], limit
            )
            if first == 0:
                best = cost + price, at
    return best


def _shuffled(
    letters: str, words: Sequence[str], skips: Sequence[float], best: tuple[float, int]
) -> tuple[float, int]:
    """Try the initials of the last words in any order."""
    left, cost = letters, SHUFFLED
    for at in range(len(words) - 1, -1, -1):
        if words[at][0] in left and (len(words[at]) == 1 or words[at] not in STOP_WORDS):
            left = left.replace(words[at][0], "", 1)
            if not left:
                return cost, at
        else:
            cost += skips[at] + (TRAILING_WORD if left == letters else 0)
            if cost >= best[0] or skips[at] >= SKIPPED_WORD:
                break
    return best
