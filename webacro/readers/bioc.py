"""What BioC's XML and JSON forms share: how passages make a text."""

from collections.abc import Iterable, Mapping


def passage_text(infons: Mapping[str, object], text: str, sentences: Iterable[str]) -> str:
    """A passage has either text or sentences. An entry of the reference list gives nothing."""
    if any(str(infons.get(key)).lower() == "ref" for key in ("section_type", "type")):
        return ""
    return text.strip() or " ".join(filter(None, map(str.strip, sentences)))
