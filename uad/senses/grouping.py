"""From the wordings that documents define to an inventory of senses."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

from uad.senses.sense import Sense, Wordings, make_sense
from uad.senses.terms import terms, wording_key
from uad.tokens import words

if TYPE_CHECKING:
    from uad.senses.contexts import ContextSums


def group_senses(
    defined: Mapping[str, Wordings],
    *,
    merge: Literal["full", "paper"] = "full",
    context_sums: "ContextSums | None" = None,
) -> dict[str, list[Sense]]:
    """Each acronym's senses, commonest first. An acronym with only circular wordings is left out.

    `defined` maps acronym to wording to the numbers of the documents that define it so.
    `context_sums` is called once at most; without it, only the wordings are compared.
    """
    # Imported here so that reading a `Sense` does not load rapidfuzz.
    from uad.senses.clusters import cluster_wordings
    from uad.senses.contexts import merge_by_context
    from uad.senses.paper import merge_by_distance

    groups: dict[str, list[list[str]]] = {}
    clusters = {}
    for acronym in sorted(defined):
        wordings = defined[acronym]
        kept = [w for w in wordings if merge == "paper" or not _is_circular(acronym, w)]
        if len(kept) < 2:
            groups[acronym] = [kept]
        elif merge == "paper":
            groups[acronym] = merge_by_distance(_by_key(kept, wordings))
        else:
            clusters[acronym] = cluster_wordings(_by_key(kept, wordings))
    if context_sums is not None:
        merge_by_context(clusters, defined, context_sums)
    for acronym, own in clusters.items():
        groups[acronym] = [cluster.wordings for cluster in own]

    inventory = {}
    for acronym in sorted(groups):
        senses = [make_sense(group, defined[acronym]) for group in groups[acronym] if group]
        if senses:
            inventory[acronym] = sorted(senses, key=lambda each: (-each.documents, each.long_form))
    return inventory


def same_sense(a: str, b: str) -> bool:
    """Whether two long forms of one acronym name the same thing, judged by wording alone."""
    from uad.senses.likeness import Likeness, likeness

    if wording_key(a) == wording_key(b):
        return True
    return likeness(*sorted(map(terms, (a, b)), key=lambda form: form.stems)) >= Likeness.EXTENDED


def _by_key(kept: Iterable[str], wordings: Wordings) -> dict[str, list[str]]:
    """The wordings under each key, with keys and wordings commonest first."""
    by_key: dict[str, list[str]] = {}
    for wording in sorted(kept, key=lambda wording: (-len(wordings[wording]), wording)):
        by_key.setdefault(wording_key(wording), []).append(wording)
    return dict(
        sorted(by_key.items(), key=lambda item: -sum([len(wordings[each]) for each in item[1]]))
    )


def _is_circular(acronym: str, wording: str) -> bool:
    """Whether the wording only repeats the acronym, as `HeLa cells` does for HeLa."""
    if acronym[:2].lower() not in wording.lower() or len(acronym) < 2:
        return False
    own, said = words(acronym), words(wording)
    if "".join(own) == "".join(said):
        return True
    # `Ras` opens `rat sarcoma`, and `MAP` may be `map kinase`: only the acronym itself counts.
    return acronym in wording and f" {' '.join(own)} " in f" {' '.join(said)} "
