"""What a comparison can be told."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from webacro.build.options import BuildOptions
from webacro.errors import UsageError
from webacro.methods.context import RULES, ContextRule
from webacro.methods.measures import MEASURES

Context: TypeAlias = Literal["sentence", "document"]
CONTEXTS: tuple[Context, ...] = ("sentence", "document")
MOST_FOLDS = 20
_SMALL_CORPUS = 10_000


@dataclass(frozen=True, kw_only=True)
class CompareOptions:
    methods: tuple[str, ...]
    contexts: tuple[Context, ...] = CONTEXTS
    folds: int = 1
    """With one, a quarter is held out. With more, everything is held out once."""
    seed: int = 0
    fewest_documents: int | None = None
    """A sense is a candidate for masked cases if this many training documents define it."""
    fewest_candidates: int = 2
    most_candidates: int | None = None
    sample: int | None = None
    """The most cases to take, for each context and fold."""
    context_from: ContextRule = "frequent"
    context_size: int = 1
    iacos_measure: str = "iadef-dice-and"
    build: BuildOptions = field(default_factory=BuildOptions)

    def documents_needed(self, training_documents: int) -> int:
        """By default a sense defined once is a candidate only where cases would be scarce."""
        return self.fewest_documents or (1 if training_documents < _SMALL_CORPUS else 2)

    def __post_init__(self) -> None:
        for given, choices, name in (
            *((context, CONTEXTS, "--context") for context in self.contexts),
            (self.context_from, RULES, "--context-from"),
            (self.iacos_measure, MEASURES, "--iacos-measure"),
        ):
            if given not in choices:
                raise UsageError(f"{name} cannot be {given!r}: choose from {', '.join(choices)}")
        if not 1 <= self.folds <= MOST_FOLDS:
            raise UsageError(f"--folds is {self.folds}: give 1 to {MOST_FOLDS}")
        for value, least, name in (
            (self.seed, 0, "--seed"),
            (self.fewest_documents, 1, "--fewest-documents"),
            (self.fewest_candidates, 1, "--fewest-candidates"),
            (self.most_candidates, self.fewest_candidates, "--most-candidates"),
            (self.sample, 1, "--sample"),
            (self.context_size, 0, "--context-size"),
        ):
            if value is not None and value < least:
                raise UsageError(f"{name} is {value}: make it at least {least}")
