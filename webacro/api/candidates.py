"""Where an acronym's candidate senses come from."""

from collections import defaultdict
from collections.abc import Sequence

from uad.acronyms import acronym_key
from uad.definitions import find_definitions
from uad.senses import Sense, group_senses, same_sense
from webacro.backends.protocol import Uncountable
from webacro.client import Client
from webacro.collection import Collection
from webacro.errors import UnknownAcronymError
from webacro.query import term


async def known_candidates(
    acronym: str, passage: str | None, collection: Collection, client: Client
) -> list[Sense]:
    """The collection's senses, then others that the passage or a backend's top results define."""
    entry = collection.entry(acronym)
    senses = list(entry.senses) if entry else []
    texts = [passage] if passage else []
    searched = collection.name
    if client.backend.name != "local":
        searched += f" or the top results of {client.backend.name}"
        [results] = (await client.search([term(acronym)])).values()
        texts += [] if isinstance(results, Uncountable) else results
    senses += [
        Sense(found.long_form, found.variants, 0)
        for found in _defined_in(texts, acronym)
        if not (entry and entry.find(found.long_form) is not None)
        and not any(same_sense(found.long_form, sense.long_form) for sense in senses)
    ]
    if not senses:
        raise unknown_acronym(acronym, collection, searched, "give long forms with --candidate")
    return senses


def _defined_in(texts: Sequence[str], acronym: str) -> list[Sense]:
    wordings: dict[str, list[int]] = defaultdict(list)
    for number, text in enumerate(texts):
        found = find_definitions(text)
        for wording in {d.long_form for d in found if acronym_key(d.acronym) == acronym}:
            wordings[wording].append(number)
    return group_senses({acronym: wordings}).get(acronym, []) if wordings else []


def unknown_acronym(
    acronym: str, collection: Collection, searched: str, remedy: str
) -> UnknownAcronymError:
    if collection.entry(acronym.upper()):
        remedy = f"did you mean {acronym.upper()}? Letter case matters"
    return UnknownAcronymError(f"no sense of {acronym!r} is known to {searched}: {remedy}")
