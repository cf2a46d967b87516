"""The cheapest way to spell an acronym with the letters of a run of words.

Each letter is the initial of a later word, lies inside a word, or is left out. Initials cost
nothing; every other step, and every word passed over, has a price.
"""

from collections.abc import Sequence
from itertools import accumulate

from uad.stopwords import STOP_WORDS

NEXT_LETTER = 0.2  # the "r" of Prl, prolactin
INNER_LETTER = 0.55  # the "l" of Prl
INNER_WITHOUT_INITIAL = 1.9  # the "P" of NPD, neuro-lipid disease
INSIDE_COMPOUND = 1.1  # the "P" of AMPA, ...isoxazolepropionic acid
FIRST_LETTER_INSIDE = 2.3  # the "C" of CL, anticardiolipin
MISSING_LETTER = 2.9  # the "S" of GSH, glutathione
MISSING_LAST = 2.0  # the "A" of gdhA, glutamate dehydrogenase, in four letters or more
MISSING_DIGIT = 1.2  # the "2" of E2, estradiol
MISSING_FIRST = 3.3  # the "M" of MEF, embryo fibroblast
SKIPPED_WORD = 1.3
TRAILING_WORD = 0.5  # beside the price of skipping it

# Some function words do open long forms: very low density lipoprotein, in situ hybridization.
OPENING_PRICES = (
    dict.fromkeys(STOP_WORDS - {"i"}, 0.4)
    | dict.fromkeys(
        """an and are as be been but by for from had has have is its of or than that the their these
    this those to was we were when whereas which while who with also
    namely including plus""".split(),  # noqa: SIM905
        9.0,
    )
    | {"a": 2.6, "the": 2.6, "for": 2.6, "as": 2.6, "by": 2.6, "at": 1.0, "in": 0.6}
)

# Stops the search on text made of a few repeated letters; real definitions need far fewer.
_MAX_STEPS = 40


def cheapest_start(
    letters: str, words: Sequence[str], skips: Sequence[float], limit: float
) -> tuple[float, int]:
    """The cost of the best spelling that runs to the last word, and the word where it starts.

    `skips` prices passing over each word. The start is -1 if nothing costs less than `limit`.
    """
    count, last = len(words), len(letters)
    skipped = [0.0, *accumulate(skips)]
    initials = "".join([word[0] for word in words])
    best, best_start = limit, -1
    missing_last = MISSING_LAST if last > 3 else MISSING_LETTER
    # A state is (cost, letters placed, word, offset in the word, first word); the most promising
    # is pushed last, so that it sets a tight bound for the others.
    stack = _openings(letters, words, skips, initials, limit)
    for _ in range(_MAX_STEPS):
        if not stack:
            break
        cost, placed, at, offset, start = stack.pop()
        while cost < best:
            after = at + 1
            if placed == last:
                cost += skipped[count] - skipped[after] + TRAILING_WORD * (count - after)
                if cost < best:
                    best, best_start = cost, start
                break
            letter = letters[placed]
            placed += 1
            missing = cost + (
                MISSING_DIGIT
                if letter <= "9"
                else missing_last
                if placed == last
                else MISSING_LETTER
            )
            if missing < best:
                stack.append((missing, placed, at, offset, start))
            if after < count:
                if cost + INSIDE_COMPOUND < best:
                    host = after + (initials[after] <= "9" < letter and after + 1 < count)
                    inner = words[host].find(letter, 1)
                    if inner > 0:
                        price = _inner_price(letter, words[host]) + skipped[host] - skipped[after]
                        stack.append((cost + price, placed, host, inner + 1, start))
                later = initials.find(letter, after + 1)
                if later > 0 and (far := cost + skipped[later] - skipped[after]) < best:
                    stack.append((far, placed, later, 1, start))
                    # The same initial may come again, where the spelling ends.
                    if placed == last and initials[-1] == letter and later < count - 1:
                        far = cost + skipped[count - 1] - skipped[after]
                        stack.append((far, placed, count - 1, 1, start))
            inner = words[at].find(letter, offset)
            if inner > 0:
                inside = cost + (NEXT_LETTER if inner == offset else INNER_LETTER)
            if after < count and initials[after] == letter:
                if inner > 0:
                    stack.append((inside, placed, at, inner + 1, start))
                at, offset = after, 1
            elif inner > 0:
                cost, offset = inside, inner + 1
            else:
                break
    return best, best_start


def _inner_price(letter: str, word: str) -> float:
    """The price of a letter inside a word whose initial the acronym does not have."""
    if letter <= "9":
        return INNER_LETTER
    return INSIDE_COMPOUND if len(word) > 13 else INNER_WITHOUT_INITIAL


def _openings(
    letters: str, words: Sequence[str], skips: Sequence[float], initials: str, limit: float
) -> list[tuple[float, int, int, int, int]]:
    """Every way to place the first letter, the nearest initial last."""
    first = letters[0]
    openings = []
    if len(letters) > 1:
        missing = MISSING_DIGIT + 0.8 if first <= "9" else MISSING_FIRST
        at = initials.rfind(letters[1])
        if at >= 0 and missing < limit and words[at] not in STOP_WORDS:
            openings.append((missing, 2, at, 1, at))
        if limit > FIRST_LETTER_INSIDE:
            for at in range(max(0, len(words) - len(letters)), len(words)):
                inner = words[at].find(first, 1)
                if inner > 0 and skips[at] >= SKIPPED_WORD:
                    openings.append((FIRST_LETTER_INSIDE, 1, at, inner + 1, at))
    at = initials.find(first)
    while at >= 0:
        openings.append((OPENING_PRICES.get(words[at], 0.0), 1, at, 1, at))
        at = initials.find(first, at + 1)
    return openings
