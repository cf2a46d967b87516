"""The cheapest way to spell an acronym with the letters of a run of words.

Each letter is the initial of a later word, lies inside a word, or is left out. Initials cost
nothing; every other step, and every word passed over, has a price.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from uad.definitions.letters import find_joint
from uad.stopwords import STOP_WORDS

NEXT_LETTER = 0.2  # the "r" of Prl, prolactin
JOINT_LETTER = 0.3  # the "L" of PL, phospholipid
INNER_LETTER = 0.6  # the "l" of Prl
INNER_WITHOUT_INITIAL = 1.9  # the "P" of NPD, neuro-lipid disease
JOINT_WITHOUT_INITIAL = 1.1  # the "P" of AMPA, ...isoxazolepropionic acid
FIRST_AT_JOINT = 1.8  # the "C" of CL, anticardiolipin
MISSING_LETTER = 3.1  # the "S" of GSH, glutathione
MISSING_LAST = 2.0  # the "A" of gdhA, glutamate dehydrogenase, in four letters or more
MISSING_DIGIT = 1.3  # the "2" of E2, estradiol
FURTHER_DIGIT = 0.3  # the "9" and "3" of HEK293, human embryonic kidney
MISSING_FIRST = 3.4  # the "M" of MEF, embryo fibroblast
SKIPPED_WORD = 0.95
JOINED_WORD = 0.55  # the "intensity" of MT, moderate-intensity training
TRAILING_WORD = 0.55  # beside the price of skipping it

# Some function words do open long forms: very low density lipoprotein, in situ hybridization.
OPENING_PRICES = (
    dict.fromkeys(STOP_WORDS - {"i"}, 2.2)
    | dict.fromkeys(
        """an and are be been but from had has have is its of or than that the their these
    this those to was we were when whereas which while who with also
    namely including plus called named termed designated encoding encodes using""".split(),  # noqa: SIM905
        9.0,
    )
    | dict.fromkeys(
        """in at on no not very all most up down over under out off after before between within
    own same once other s t d m""".split(),  # noqa: SIM905
        0.6,
    )
)

# Stops the search on text made of a few repeated letters; real definitions need far fewer.
_MAX_STEPS = 30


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
    missing_prices = _missing_prices(letters)
    # A state is (cost, letters placed, word, offset in the word, first word); the most promising
    # is pushed last, so that it sets a tight bound for the others.
    stack = _openings(letters, words, initials, limit)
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
            missing = cost + missing_prices[placed]
            placed += 1
            if missing < best:
                stack.append((missing, placed, at, offset, start))
            if after < count:
                if cost + JOINT_WITHOUT_INITIAL < best:
                    host = after
                    while host + 1 < count and skips[host] <= JOINED_WORD:
                        if letter in words[host]:
                            break
                        host += 1
                    inner = words[host].find(letter, 1)
                    if inner > 0:
                        joint = find_joint(words[host], inner)
                        if joint > 0 or letter <= "9":
                            price, inner = JOINT_WITHOUT_INITIAL, max(inner, joint)
                        else:
                            price = INNER_WITHOUT_INITIAL
                        price += skipped[host] - skipped[after]
                        stack.append((cost + price, placed, host, inner + 1, start))
                later = initials.find(letter, after + 1)
                if later > 0 and (far := cost + skipped[later] - skipped[after]) < best:
                    stack.append((far, placed, later, 1, start))
                    # The same initial may come again, where the spelling ends.
                    if placed == last and initials[-1] == letter and later < count - 1:
                        far = cost + skipped[count - 1] - skipped[after]
                        stack.append((far, placed, count - 1, 1, start))
            inner = words[at].find(letter, offset)
            if inner == offset:
                inside = cost + NEXT_LETTER
            elif inner > 0:
                inside = cost + INNER_LETTER
                joint = find_joint(words[at], inner)
                if joint > inner:
                    stack.append((inside, placed, at, inner + 1, start))
                if joint > 0:
                    inside, inner = cost + JOINT_LETTER, joint
            if after < count and initials[after] == letter:
                if inner > 0:
                    stack.append((inside, placed, at, inner + 1, start))
                at, offset = after, 1
            elif inner > 0:
                cost, offset = inside, inner + 1
            else:
                break
    return best, best_start


@lru_cache(maxsize=1 << 12)
def _missing_prices(letters: str) -> list[float]:
    """The price of leaving out each letter."""
    # With fewer letters, a long number makes a code: P15, EC600.
    further = FURTHER_DIGIT if letters[:3].isalpha() else MISSING_DIGIT
    prices = [
        MISSING_LETTER if letter > "9" else MISSING_DIGIT if before > "9" else further
        for before, letter in pairwise("a" + letters)
    ]
    if len(letters) > 3 and letters[-1] > "9":
        prices[-1] = MISSING_LAST
    return prices


def _openings(
    letters: str, words: Sequence[str], initials: str, limit: float
) -> list[tuple[float, int, int, int, int]]:
    """Every way to place the first letter, the nearest initial last."""
    first = letters[0]
    openings = []
    if len(letters) > 1:
        missing = MISSING_DIGIT + 0.8 if first <= "9" else MISSING_FIRST
        at = initials.rfind(letters[1])
        if at >= 0 and missing < limit and words[at] not in STOP_WORDS:
            openings.append((missing, 2, at, 1, at))
        if limit > FIRST_AT_JOINT:
            for at in range(max(0, len(words) - min(3, len(letters))), len(words)):
                inner = words[at].find(first, 1)
                if inner > 0 and len(words[at]) > 7 and (joint := find_joint(words[at], inner)) > 0:
                    openings.append((FIRST_AT_JOINT, 1, at, joint + 1, at))
    at = initials.find(first)
    while at >= 0:
        openings.append((OPENING_PRICES.get(words[at], 0.0), 1, at, 1, at))
        at = initials.find(first, at + 1)
    return openings
