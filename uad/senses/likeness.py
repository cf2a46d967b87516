"""How far two wordings of one acronym show, by themselves, that they name the same thing."""

from enum import IntEnum
from functools import cache

from rapidfuzz.distance import OSA

from uad.senses import vocabulary
from uad.senses.terms import Terms, stem


class Likeness(IntEnum):
    """From what no context can overrule, through what needs more or less of it, to none needed."""

    OPPOSED = 0  # left ventricle, left vein
    UNRELATED = 1  # triglyceride, triacylglycerol
    RELATED = 2  # risk ratio, relative risk
    CLOSE = 3  # mesenchymal stem cells, mesenchymal stromal cells
    PROBABLE = 4  # sclerosis, systemic sclerosis
    EXTENDED = 5  # length of stay, length of hospital stay
    SAME = 6  # diastolic BP, diastolic blood pressure


def likeness(a: Terms, b: Terms) -> Likeness:
    """Set aside the terms that the wordings share, and judge by what is left of each."""
    left, right = list(a.stems), []
    for term in b.stems:
        if term in left:
            left.remove(term)
        else:
            right.append(term)
    if "".join(left) == "".join(right) or a.squashed == b.squashed:
        return Likeness.SAME
    if left and right:
        _cancel_variants(left, right)
        _cancel_initials(left, right)
        _cancel_initials(right, left)
        _cancel_compounds(left, right)
        _cancel_compounds(right, left)
        _cancel_acronyms(left, right, a.acronyms)
        _cancel_acronyms(right, left, b.acronyms)
        if not left and not right:
            return Likeness.SAME
    generic = _stems(vocabulary.GENERIC)
    shared = min(len(a.stems) - len(left), len(b.stems) - len(right))
    if not shared:
        alike = a.stems and b.stems and len(a.stems[0]) > 6 and a.stems[0][:7] == b.stems[0][:7]
        return Likeness.CLOSE if alike else Likeness.UNRELATED  # ultrasound, ultrasonography
    if not left or not right:
        shorter, longer = (a, b) if not left else (b, a)
        return _judge_addition(shorter.stems, longer.stems, left or right)
    named = [term for term in a.stems if term not in left and term not in generic]
    if shared > 1 and named and generic.issuperset(left + right):
        return Likeness.EXTENDED
    return _judge_swap(left, right, shared if named else 0)


def _judge_addition(
    shorter: tuple[str, ...], longer: tuple[str, ...], added: list[str]
) -> Likeness:
    generic = _stems(vocabulary.GENERIC)
    if generic.issuperset(shorter) and len(shorter) < 2:
        return Likeness.RELATED
    telling = [term for term in added if term not in generic and len(term) > 2]
    if _stems(vocabulary.CONTRASTS).intersection(telling) - _stems("alpha beta gamma artery"):
        return Likeness.CLOSE if "non" not in telling else Likeness.OPPOSED
    if len(shorter) > 1:
        return Likeness.EXTENDED if len(telling) <= len(shorter) - 1 else Likeness.PROBABLE
    opens, long = longer[0] == shorter[0], len(shorter[0]) > 7
    if (opens or long) if not telling else (opens and long and len(telling) == 1):
        return Likeness.EXTENDED
    return Likeness.PROBABLE if len(telling) < 3 else Likeness.RELATED


def _judge_swap(left: list[str], right: list[str], shared: int) -> Likeness:
    contrasts = _stems(vocabulary.CONTRASTS)
    if all(any(term.isdigit() or len(term) == 1 for term in side) for side in (left, right)):
        one_each = len(left) == len(right) == 1
        if one_each and left[0][-2:] == right[0][-2:] and shared:  # 19 and 2019
            return Likeness.SAME
        return Likeness.OPPOSED if one_each else Likeness.RELATED
    if not contrasts.isdisjoint(left) and not contrasts.isdisjoint(right):
        return Likeness.OPPOSED
    generic = _stems(vocabulary.GENERIC)
    telling = [[term for term in side if term not in generic] for side in (left, right)]
    if len(left) == len(right) == 1 and shared:
        if _opposed(left[0], right[0]):
            return Likeness.OPPOSED
        if left[0][:5] == right[0][:5]:
            return Likeness.EXTENDED if shared > 1 else Likeness.CLOSE
    if shared > 1 and shared >= max(map(len, telling)):
        return Likeness.CLOSE
    return Likeness.RELATED if shared else Likeness.UNRELATED


def _cancel_variants(left: list[str], right: list[str]) -> None:
    """Remove the pairs of terms that differ by a slip of spelling or an ending."""
    for term in left[:]:
        for other in right:
            if term[0] == other[0] and _are_variants(term, other):
                left.remove(term)
                right.remove(other)
                break


def _cancel_initials(letters: list[str], spelled: list[str]) -> None:
    """Remove a lone letter and the word it stands for: hepatitis D virus, hepatitis delta virus."""
    if len(letters) == len(spelled) == 1 and letters[0] == spelled[0][0] and letters[0].isalpha():
        letters.clear()
        spelled.clear()


def _are_variants(a: str, b: str) -> bool:
    if len(a) > len(b):
        a, b = b, a
    if len(a) < 5:
        return len(a) == 4 and len(b) == 5 and b.startswith(a)
    if b.startswith(a):
        return len(b) - len(a) < 2 or (len(a) > 5 and len(b) - len(a) == 2 and b[-2:] != "em")
    slips = 0 if len(b) < 7 else 1 if len(a) < 13 else 2
    return OSA.distance(a, b, score_cutoff=slips) <= slips and not _opposed(a, b)


def _opposed(a: str, b: str) -> bool:
    prefixes = vocabulary.CONTRASTING_PREFIXES
    if not (a.startswith(prefixes) and b.startswith(prefixes)):
        return False
    rests = [
        {term.removeprefix(prefix) for prefix in prefixes if term.startswith(prefix)}
        for term in (a, b)
    ]
    return not rests[0].isdisjoint(rests[1])


def _cancel_compounds(closed: list[str], opened: list[str]) -> None:
    """Remove a compound and its two parts: radiotherapy and radiation therapy."""
    for compound in closed[:]:
        for at in range(1, len(opened)):
            head, tail = opened[at - 1], opened[at]
            if compound[0] != head[0]:
                continue
            cut = compound.rfind(tail[:3], 1)
            # Stemming may take more from the compound's end than from the word by itself.
            shorter, longer = sorted((compound[cut:], tail), key=len)
            ends_it = cut > 0 and longer.startswith(shorter) and len(longer) - len(shorter) < 4
            if ends_it and len(tail) > 2 and compound[: min(cut, 3)] == head[:3]:
                closed.remove(compound)
                del opened[at - 1 : at + 1]
                break


def _cancel_acronyms(short: list[str], spelled: list[str], acronyms: frozenset[str]) -> None:
    """Remove each nested acronym together with the run of terms that spells it."""
    for acronym in sorted(acronyms.intersection(short)):
        for start in range(len(spelled)):
            count = _spelled_by(acronym, spelled[start:])
            if count:
                short.remove(acronym)
                del spelled[start : start + count]
                break


def _spelled_by(letters: str, stems: list[str]) -> int:
    """How many of the first stems spell the letters, each giving its initial; 0 if they don't."""
    if not stems or not letters or letters[0] not in _initials(stems[0]):
        return 0
    offset = 1
    for placed in range(1, len(letters)):
        if count := _spelled_by(letters[placed:], stems[1:]):
            return count + 1
        offset = stems[0].find(letters[placed].replace("z", "s"), offset) + 1
        if not offset:
            return 0
    return 1


def _initials(term: str) -> str:
    return term[0] + _other_initials().get(term, "")


@cache
def _other_initials() -> dict[str, str]:
    """The initials of the synonyms that each stem stands for."""
    initials: dict[str, str] = {}
    for word in vocabulary.SYNONYMS.replace("|", " ").split():
        initials[stem(word)] = initials.get(stem(word), "") + word[0]
    return initials


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))
