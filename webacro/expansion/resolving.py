"""Resolves each mention."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from uad.definitions import find_definitions
from uad.mentions import find_names, find_uses
from webacro.collection import Collection
from webacro.expansion.result import Expansion, Mention
from webacro.readers import Document


@dataclass(frozen=True)
class Expander:
    collection: Collection
    glossary: Mapping[str, Sequence[str]]
    skip_common: bool

    def __call__(self, documents: list[Document]) -> list[Expansion]:
        results = []
        for document in documents:
            text = document.text
            found = find_definitions(text)
            mentions = {
                s: Mention(text[s:e], s, e, None, "unknown", 0.0, "not defined")
                for s, e in find_names(text)
            }
            for s, e, index in find_uses(text, found):
                mentions[s] = Mention(text[s:e], s, e, found[index].long_form, "defined", 1.0)
            results.append(Expansion(document.id, [mentions[s] for s in sorted(mentions)]))
        return results
