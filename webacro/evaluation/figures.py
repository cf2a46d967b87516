"""What a comparison finds. The fields are those of its JSON, and shares run from 0 to 1."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MethodFigures:
    accuracy: float
    """Right answers over cases, which the 2010 paper calls recall."""
    accuracy_low: float
    accuracy_high: float
    """A 95% interval, from resampling documents."""
    p_against_uad: float | None
    """Two-sided, from the same resamples."""
    precision: float
    """Right answers over answers."""
    coverage: float
    """Answers over cases."""
    minority_accuracy: float | None
    """On the cases whose sense is rarer than another candidate."""
    weighted_precision: float
    weighted_recall: float
    weighted_f1: float
    macro_precision: float
    macro_recall: float
    macro_f1: float
    rank_1: float
    rank_2: float
    """The share of cases whose sense is among the first two."""
    rank_3: float
    sum_of_ranks: int
    """A sense without a rank counts as the last."""
    unknown_declined: float | None
    """The share of the cases with an unknown sense to which it gave no answer."""
    queries: int
    """The distinct counts and searches that it needs when run alone."""
    seconds_per_case: float


@dataclass(frozen=True, slots=True)
class Group:
    """Some of the cases, and each method's accuracy on them."""

    name: str
    cases: int
    senses: int
    accuracy: dict[str, float]


@dataclass(frozen=True, slots=True)
class SenseError:
    acronym: str
    long_form: str
    cases: int
    distance: float
    """To the nearest other candidate."""
    error_rate: float


@dataclass(frozen=True, slots=True)
class PreEvaluation:
    """How well the distance between UAD's vectors foretells its errors."""

    senses: list[SenseError]
    pearson: float | None
    spearman: float | None


@dataclass(frozen=True, slots=True)
class Threshold:
    probability: float
    coverage: float
    precision: float


@dataclass(frozen=True, slots=True)
class Calibration:
    error: float
    """The expected calibration error of the best probability, over ten equal bins."""
    curve: list[Threshold]
    """What answering from each probability up would give."""


@dataclass(frozen=True, slots=True)
class Disagreement:
    acronym: str
    excerpt: str
    long_form: str
    answers: dict[str, str | None]


@dataclass(frozen=True, slots=True)
class Section:
    """The findings for one kind of context."""

    cases: int
    unknown_cases: int
    """Those whose sense is not a candidate. They are not among `cases`."""
    documents: int
    acronyms: int
    candidates_per_case: float
    variants_per_sense: float
    chance: float
    methods: dict[str, MethodFigures]
    """Most accurate first."""
    unavailable: dict[str, str]
    fused_all_cases: Calibration | None
    """Over the unknown cases too, where any answer is wrong."""
    fused_known_cases: Calibration | None
    """With the candidates' probabilities scaled to sum to 1."""
    pre_evaluation: PreEvaluation | None
    by_commonness: list[Group]
    by_acronym: list[Group]
    disagreements: list[Disagreement]
