"""Which fields of a JSON record, or columns of a table, hold the id and the text."""

import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

# DOIs are left out, since a whole supplement of conference abstracts can share one. So are
# record_id and its like, which number the rows of each file anew.
OWN_IDS = ("id", "docid", "documentid")
PUBLIC_IDS = ("pmid", "pubmedid", "entrezuid", "pmcid", "nctid", "nctnumber")
TITLES = ("title", "articletitle", "documenttitle", "primarytitle", "studytitle", "ti")
ABSTRACTS = ("abstract", "abstracttext", "abstractnote", "ab")
BODIES = ("text", "fulltext", "body", "content", "contents")
TEXTS = TITLES + ABSTRACTS + BODIES


@dataclass(frozen=True, slots=True)
class Fields:
    """Field names as the file spells them, each group in the order of use."""

    ids: tuple[str, ...]
    title: tuple[str, ...]
    body: tuple[str, ...]


@functools.lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """`PubMed ID`, `pubmed_id` and `pubmedID` are one name."""
    return re.sub(r"[\W_]+", "", name).casefold() or name.strip()


def find(names: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    """The names that are wanted, in the order of `wanted`."""
    spelling = {fold(name): name for name in reversed(list(names))}
    return tuple(spelling[key] for key in dict.fromkeys(map(fold, wanted)) if key in spelling)


def choose_fields(names: Sequence[str], text_fields: Sequence[str], ids: Sequence[str]) -> Fields:
    """Raises ValueError, with the reason, if the names include no text."""
    title = find(names, TITLES)[:1]
    if text_fields:
        missing = [field for field in text_fields if not find(names, [field])]
        if missing:
            raise ValueError(f"no field {missing[0]!r} among {_listed(names)}; check --text-field")
        body = tuple(name for name in find(names, text_fields) if name not in title)
    else:
        body = find(names, ABSTRACTS)[:1] + find(names, BODIES)[:1]
    if not title and not body:
        raise ValueError(f"no title, abstract or text among {_listed(names)}; use --text-field")
    return Fields(find(names, ids), title, body)


def clean_id(value: str) -> str | None:
    """None for what R, pandas and spreadsheets write in place of a missing value."""
    value = value.strip()
    missing = ("", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "-")
    return None if value.lower() in missing else value


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(repr(name[:30]) for name in names[:12])
    return f"[{shown}, …]" if len(names) > 12 else f"[{shown}]"
