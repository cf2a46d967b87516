"""The UAD paper's merge: wordings within a small edit distance, with chains followed."""

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

MAX_DISTANCE = 0.2
# Only the commonest keys can take in others, which keeps time linear in the wordings.
_MAX_TARGETS = 500


def merge_by_distance(by_key: dict[str, list[str]]) -> list[list[str]]:
    """Rewrite each key, given commonest first, to the nearest commoner one within the distance."""
    groups: list[list[str]] = []
    targets: list[str] = []
    group_of: list[list[str]] = []
    for key, wordings in by_key.items():
        nearest = extractOne(key, targets, scorer=Levenshtein.normalized_distance)
        if nearest and nearest[1] <= MAX_DISTANCE:
            group = group_of[nearest[2]]
        else:
            groups.append(group := [])
        group += wordings
        if len(targets) < _MAX_TARGETS:
            targets.append(key)
            group_of.append(group)
    return groups
