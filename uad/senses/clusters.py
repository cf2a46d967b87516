"""Gather an acronym's wordings into clusters by what the wordings alone show."""

from dataclasses import dataclass, field

from uad.senses.likeness import Likeness, likeness
from uad.senses.terms import Terms, terms

# A wording is compared with this many clusters at most for each of its terms, the commonest
# ones, which keeps time linear in the wordings.
_MAX_NEIGHBOURS = 12
_MAX_FORMS = 6


@dataclass(slots=True, eq=False)
class Cluster:
    """Wordings taken for one sense. Newcomers are compared with its `forms`, the commonest first.

    Only a wording that is the SAME as a form becomes one, so additions cannot chain: `stem cell`
    may join `cancer stem cell`, but does not then draw in `cardiac stem cell`.
    """

    wordings: list[str]
    forms: list[Terms]
    # Commoner clusters that it resembles too little to join without the evidence of contexts.
    near: list[tuple["Cluster", Likeness]] = field(default_factory=list)


def cluster_wordings(by_key: dict[str, list[str]]) -> list[Cluster]:
    """Put each key, given commonest first, in the likest cluster so far, or in a new one."""
    clusters: list[Cluster] = []
    by_stems: dict[tuple[str, ...], Cluster] = {}
    by_opening: dict[str, list[Cluster]] = {}
    for wordings in by_key.values():
        form = terms(wordings[0])
        if known := by_stems.get(form.stems):
            known.wordings += wordings
            continue
        openings = dict.fromkeys([term[:4] for term in form.stems])
        neighbours = dict.fromkeys([c for key in openings for c in by_opening.get(key, ())])
        judged = [(other, _likeness_to(other, form)) for other in neighbours]
        home, best = max(judged, key=lambda pair: pair[1], default=(None, Likeness.UNRELATED))
        if home is None or best < Likeness.EXTENDED:
            clusters.append(home := Cluster([], [form], judged))
        elif best == Likeness.SAME and len(home.forms) < _MAX_FORMS:
            home.forms.append(form)
        home.wordings += wordings
        by_stems[form.stems] = home
        if home.forms[-1] is form:
            for key in openings:
                listed = by_opening.setdefault(key, [])
                if len(listed) < _MAX_NEIGHBOURS and home not in listed:
                    listed.append(home)
    return clusters


def _likeness_to(cluster: Cluster, form: Terms) -> Likeness:
    best = likeness(cluster.forms[0], form)
    if best in (Likeness.OPPOSED, Likeness.SAME):
        return best
    return max([best, *(likeness(other, form) for other in cluster.forms[1:])])
