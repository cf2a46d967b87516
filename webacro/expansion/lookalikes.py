"""Judges a mention by its neighbours: much that is shaped like an acronym is something else."""

import re

from uad.stopwords import STOP_WORDS
from webacro.collection import Collection
from webacro.collection.vocabulary import load_vocabulary

_REACH = 60
_HEADING_WORDS = frozenset(
    """
    abstract acknowledgements acknowledgments aim aims analysis animals areas background case
    clinical collection comment conclusion conclusions context covered criteria data design
    discussion evidence exposure exposures figure findings funding goal hypothesis impact
    implications importance interpretation intervention interventions introduction key keywords
    level limitations main material materials measurements measures method methodology methods
    note objective objectives outcome outcomes participants patients population practice
    presentation problem procedure purpose rationale recent references registration relevance
    report result results review sample scope search selection setting significance source sources
    strategy study subjects summary synthesis table trial truncated unlabelled words
    """.split()  # noqa: SIM905
)
_CAPITALS_BEFORE = re.compile(r"(?<![^\W_]|-)(?:[A-Z]+,?[ /])+$")
_CAPITALS_AFTER = re.compile(r"(?:,?[ /][A-Z]+(?![^\W_]))+")
_NUMERAL = re.compile(r"(?:X{0,3}(?:IX|IV|V?I{1,3}|V)|X{1,3})[A-Ca-c]?\d?")
_NUMBERED_THING = re.compile(
    r"\b(?:stage|type|grade|class|phase|group|level|category|complex|factor|collagen|axis|zone"
    r"|part|chapter|table|figure|fig\.|section|experiment|study|domain|motif|region|cluster|layer"
    r"|nerve|lobule|topoisomerase|subunit|version|war|serotype|[IVX]+(?:,| and|, and| or| to))"
    r"(?:e?s)?[ :(-]{1,2}$",
    re.IGNORECASE,
)
_NAME_BEFORE = re.compile(r"(?:[a-z,] [A-Z]\w*[ -]|\w\(|[A-Z]{2}[ -])$")
_STATES = frozenset(
    """
    AK AL AR AZ CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH
    NJ NM NV NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY AB BC ON QC NSW
    """.split()  # noqa: SIM905
)
_TOWN_BEFORE = re.compile(r"(?:(?<![.:!?] )(?<!^)|(?<=\b[SFM]t\. ))\b[A-Z][a-z]+,? ?(?<=[, ])$")
_ADDRESS_END = re.compile(r"\s?[,;.)]|\s\d{5}|$")
_FIRM_ADDRESS_END = re.compile(r"\)|, US|\s\d{5}")
_AUTHOR_BEFORE = re.compile(r"[A-Z][a-zà-ÿ]+ [A-Z]{1,3}(?:,| and|, and) (?:[\w'-]+ ){1,3}$")
_AUTHOR_AFTER = re.compile(r",? et al|, (?:[a-z]+ )?[A-Z][a-zà-ÿ'-]+ [A-Z]{1,3}[,.:]")
_SURNAME_BEFORE = re.compile(r"[A-Z][a-zà-ÿ]+ $")
_CATALOGUE_NUMBER = re.compile(r"[ #-]{1,2}[A-Z]?\d{3,}(?![.,]\d|\s?(?:%|[mµμnk]?[glLM]\b))")
_GENOTYPE = re.compile(r"[ACGT]{2}|[ID]{2}")
_GENETICS = re.compile(r"genotyp|allele|haplotyp|zygo[tu]|\brs\d|\b[ACGT]{2} ?[/+] ?[ACGT]{2}\b")


def is_ordinary_word(text: str, start: int, end: int, collection: Collection) -> bool:
    """Whether capitals only make a heading or a title of it: `PURPOSE`, `OF THE STUDY`."""
    word = text[start:end]
    if not (word.isalpha() and word.isupper()):
        return False
    if word.lower() in _HEADING_WORDS:
        return True
    before = _CAPITALS_BEFORE.search(text, max(start - _REACH, 0), start)
    after = _CAPITALS_AFTER.match(text, end, end + _REACH)
    run = re.findall("[A-Z]+", (before[0] if before else "") + (after[0] if after else ""))
    if not (text.startswith(":", end) and len(word) > 4) and not any(
        other.lower() in _HEADING_WORDS or (len(other) > 3 and _is_plain(other, collection))
        for other in run
    ):
        return word in ("AND", "THE", "NOT")
    return word.lower() in STOP_WORDS or _is_plain(word, collection)


def _is_plain(capitals: str, collection: Collection) -> bool:
    """Whether the corpus mostly writes it as a word rather than as an acronym."""
    vocabulary = collection.part(load_vocabulary)
    entry = collection.entry(capitals)
    if entry is None:
        return len(capitals) > 6 or capitals.lower() in vocabulary.ids
    as_acronym = entry.stored.undefined + sum(sense.documents for sense in entry.senses)
    return vocabulary.documents_with(capitals.lower()) > 3 * as_acronym


def is_numeral(text: str, start: int, end: int, *, known: bool) -> bool:
    """`II` is a numeral unless the user or the text knows better; `IV` depends on its company."""
    word = text[start:end]
    if word[0] not in "IVX" or not all(_NUMERAL.fullmatch(part) for part in re.split("[-–]", word)):
        return False
    window = max(start - _REACH, 0)
    if _NUMBERED_THING.search(text, window, start):
        return True
    return not known and (
        word != "IV"
        or _NAME_BEFORE.search(text, window, start) is not None
        or re.search(r"\bIII?\b", text[max(start - 500, 0) : end + 500]) is not None
    )


def other_reading(text: str, start: int, end: int, *, defined: bool = False) -> str | None:
    """What a short run of capitals is here, if it is not an acronym."""
    word = text[start:end]
    if len(word) > 3:
        return None
    window = max(start - _REACH, 0)
    if word in _STATES and (_FIRM_ADDRESS_END if defined else _ADDRESS_END).match(text, end):
        town = _TOWN_BEFORE.search(text, window, start)
        if town and ("," in town[0] or text.startswith((", US", ")"), end)):
            return "it looks like part of an address"
    if _SURNAME_BEFORE.search(text, window, start) and (
        _AUTHOR_AFTER.match(text, end) or _AUTHOR_BEFORE.search(text, window, start)
    ):
        return "it looks like an author's initials"
    if not defined and _GENOTYPE.fullmatch(word) and _GENETICS.search(text, window, end + _REACH):
        return "it looks like a genotype"
    return None


def is_catalogue_prefix(text: str, end: int) -> bool:
    """Whether a long number follows, as in `CGP 31523`."""
    return _CATALOGUE_NUMBER.match(text, end) is not None
