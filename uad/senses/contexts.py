"""Merge the clusters whose documents show them to be one sense under two names."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from uad.senses.clusters import Cluster
from uad.senses.likeness import Likeness
from uad.senses.sense import Wordings

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

ContextSums = Callable[[Sequence[Sequence[int]]], "csr_matrix"]
"""For each list of documents, the sum of their unit-length TF-IDF vectors."""

# For each likeness: the documents that the rarer and the commoner cluster need, and the
# agreement that their contexts must reach.
_NEEDS = {
    Likeness.PROBABLE: (1, 1, 0.3),
    Likeness.CLOSE: (1, 3, 0.55),
    Likeness.RELATED: (3, 8, 0.7),
    Likeness.UNRELATED: (8, 8, 0.7),
}
_SAMPLE = 60
_MAX_UNRELATED = 8
# The mean cosine between two documents that use one sense, where a sample is too small to tell.
_TYPICAL_COHESION = 0.12
# The words that two clusters share most are the acronym and those of its wordings. They show
# nothing, so they are left out; what remains is noise when it is below the least cohesion.
_OWN_WORDS = 2
_LEAST_COHESION = 0.012
# In a corpus on one subject all senses have like contexts. Wordings with nothing in common are
# merged only if their documents hold together this many times better than any two documents do.
_ABOVE_BACKGROUND = 3

Pair = tuple[Cluster, Cluster, Likeness]


def merge_by_context(
    clusters: Mapping[str, list[Cluster]], defined: Mapping[str, Wordings], sums: ContextSums
) -> None:
    """Move each cluster's wordings to the commoner cluster that its contexts agree with best."""
    documents: dict[Cluster, list[int]] = {}
    pairs: list[Pair] = []
    for acronym, own in clusters.items():
        if len(own) > 1:
            wordings = defined[acronym]
            for cluster in own:
                documents[cluster] = sorted({n for w in cluster.wordings for n in wordings[w]})
            pairs += _candidates(own, documents)
    if not pairs:
        return
    anywhere = sorted({n for own in defined.values() for found in own.values() for n in found})
    agreements = _agreements(pairs, documents, _spread(anywhere), sums)
    passed = [
        (agreement - _NEEDS[pair[2]][2], pair)
        for pair, agreement in zip(pairs, agreements, strict=True)
        if agreement >= _NEEDS[pair[2]][2]
    ]
    # A cluster either takes others in or is taken in, never both: that would be a chain.
    passed.sort(key=lambda each: (-len(documents[each[1][1]]), -each[0]))
    hosts: set[Cluster] = set()
    for _, (rarer, commoner, _) in passed:
        if rarer.wordings and commoner.wordings and rarer not in hosts:
            commoner.wordings += rarer.wordings
            rarer.wordings = []
            hosts.add(commoner)


def _candidates(clusters: list[Cluster], documents: Mapping[Cluster, list[int]]) -> list[Pair]:
    """The pairs of one acronym's clusters, the rarer first, that have documents enough."""
    found = {(other, cluster): how for cluster in clusters for other, how in cluster.near}
    fewest = _NEEDS[Likeness.UNRELATED][0]
    common = [cluster for cluster in clusters if len(documents[cluster]) >= fewest][:_MAX_UNRELATED]
    for at, cluster in enumerate(common):
        for other in common[:at]:
            found.setdefault((other, cluster), Likeness.UNRELATED)
    pairs = []
    for (commoner, rarer), how in found.items():
        if len(documents[rarer]) > len(documents[commoner]):
            commoner, rarer = rarer, commoner
        needs = _NEEDS.get(how)
        if needs and len(documents[rarer]) >= needs[0] and len(documents[commoner]) >= needs[1]:
            pairs.append((rarer, commoner, how))
    return pairs


def _agreements(
    pairs: list[Pair],
    documents: Mapping[Cluster, list[int]],
    background: list[int],
    sums: ContextSums,
) -> list[float]:
    """The mean cosine across two clusters' documents, over the mean cosine within each.

    Unlike the cosine of two centroids it does not grow with the samples: it is near 1 for any two
    samples of one sense, and near 0 for unrelated senses.
    """
    import numpy as np

    from uad.arrays import heaviest

    row_of = {cluster: 0 for pair in pairs for cluster in pair[:2]}
    row_of = {cluster: row for row, cluster in enumerate(row_of)}
    samples = [_spread(documents[cluster]) for cluster in row_of] + [background]
    vectors = sums(samples)
    sizes = np.array([len(sample) for sample in samples], dtype=float)
    squares = np.asarray(vectors.multiply(vectors).sum(axis=1)).ravel()
    # One imagined pair of typical documents steadies the small samples.
    within = (np.maximum(squares - sizes, 0) + 2 * _TYPICAL_COHESION) / (sizes * (sizes - 1) + 2)
    rarer, commoner = np.array([(row_of[a], row_of[b]) for a, b, _ in pairs]).T
    products = vectors[rarer].multiply(vectors[commoner]).tocoo()
    top = heaviest(products.row.astype(np.int64), products.data, _OWN_WORDS)
    own = np.bincount(products.row[top], products.data[top], len(pairs))
    dots = np.bincount(products.row, products.data, len(pairs))
    # A document in both samples agrees with itself, and shows rather that the two are distinct.
    dots -= [len(set(samples[row_of[a]]).intersection(samples[row_of[b]])) for a, b, _ in pairs]
    own, across = (total / (sizes[rarer] * sizes[commoner]) for total in (own, dots))
    rarer_within = np.where(sizes[rarer] < 3, within[commoner], within[rarer])
    expected = np.maximum(np.sqrt(rarer_within * within[commoner]) - own, _LEAST_COHESION)
    unrelated = np.array([how is Likeness.UNRELATED for _, _, how in pairs])
    telling = ~unrelated | (expected >= _ABOVE_BACKGROUND * within[-1])
    agreements: list[float] = (telling * (across - own) / expected).tolist()
    return agreements


def _spread(documents: list[int]) -> list[int]:
    """An even sample of the documents."""
    return documents[:: -(-len(documents) // _SAMPLE)]
