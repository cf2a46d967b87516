"""`nlp.add_pipe("webacro")`. spaCy imports this for every pipeline, so the API loads on use."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

import webacro
from webacro.errors import MissingExtraError
from webacro.expansion.result import Mention

try:
    from spacy.language import Language
    from spacy.tokens import Doc, Span
    from spacy.util import minibatch
except ImportError as error:
    raise MissingExtraError("the spaCy component", "spacy") from error

# A Span cannot be serialised, so a Doc holds plain data and the attributes are getters. The keys
# have the form of a token attribute's, whose offsets spaCy moves when it cuts or joins Docs.
_PREFIX = ("._.", "webacro_mention")


class LongForm(str):
    """A long form that the text never gives has no Span, but code for scispaCy asks for `.text`."""

    @property
    def text(self) -> str:
        return str(self)


def _starts(doc: Doc) -> list[int]:
    keys: Iterable[Any] = doc.user_data
    return [key[2] for key in keys if isinstance(key, tuple) and key[:2] == _PREFIX]


def _stored(doc: Doc, start: int) -> Any:
    return doc.user_data.get((*_PREFIX, start, None))  # type: ignore[call-overload]


def _span_at(doc: Doc, start: int) -> Span | None:
    """The tokens that the mention touches. Splitting them would spoil the tags and the parse."""
    acronym = _stored(doc, start)["acronym"]
    return doc.char_span(start, start + len(acronym), label=acronym, alignment_mode="expand")


def _abbreviations(doc: Doc) -> list[Span]:
    # A Doc cut from another keeps the data of the mentions that it has lost.
    end = doc[:].end_char
    spans = (_span_at(doc, start) for start in sorted(_starts(doc)) if 0 <= start < end)
    return [span for span in spans if span is not None and span.label_ in span.text]


def _mention(span: Span) -> Mention | None:
    """The mention on exactly these tokens. Where a token holds several, the label says which."""
    if not len(span):
        return None
    found = []
    for start in range(span.start_char, span.start_char + len(span[0])):
        if stored := _stored(span.doc, start):
            end = start + len(stored["acronym"])
            if span[-1].idx < end <= span.end_char:
                found.append(replace(msgspec.convert(stored, Mention), start=start, end=end))
    return min(found, key=lambda mention: mention.acronym != span.label_, default=None)


def _long_form(span: Span) -> LongForm | None:
    mention = _mention(span)
    return LongForm(mention.long_form) if mention and mention.long_form else None


def register_extensions() -> None:
    """Adding the component does this. Call it to read stored Docs without a pipeline."""
    Doc.set_extension("abbreviations", getter=_abbreviations, force=True)
    Span.set_extension("long_form", getter=_long_form, force=True)
    Span.set_extension("mention", getter=_mention, force=True)


class Component:
    def __init__(self, keep_unknown: bool, **arguments: Any) -> None:
        self._keep_unknown, self._arguments = keep_unknown, arguments

    def __call__(self, doc: Doc) -> Doc:
        [doc] = self.pipe([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):  # type: ignore[no-untyped-call]
            documents = [webacro.Document("", doc.text) for doc in batch]
            expansions = webacro.expand_documents(documents, jobs=1, **self._arguments)
            for doc, expansion in zip(batch, expansions, strict=True):
                for start in _starts(doc):
                    del doc.user_data[*_PREFIX, start, None]
                for mention in expansion.mentions:
                    if mention.long_form or self._keep_unknown:
                        doc.user_data[*_PREFIX, mention.start, None] = msgspec.to_builtins(mention)
                yield doc


@Language.factory(
    "webacro",
    default_config={
        "collection": None,
        "glossary": None,
        "skip_common": False,
        "keep_unknown": False,
    },
    assigns=["doc._.abbreviations", "span._.long_form", "span._.mention"],
)
def make_component(
    nlp: Language,
    name: str,
    collection: str | None,
    glossary: str | dict[str, str | list[str]] | None,
    skip_common: bool,
    keep_unknown: bool,
) -> Component:
    from webacro.collection import open_collection

    register_extensions()
    return Component(
        keep_unknown,
        collection=open_collection(collection),
        glossary=webacro.read_glossary(Path(glossary)) if isinstance(glossary, str) else glossary,
        skip_common=skip_common,
    )
