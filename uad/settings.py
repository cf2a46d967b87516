"""How UAD is trained: the defaults, and the settings of Ciosici, Sommer & Assent (2019)."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from uad.errors import UadError

Algorithm: TypeAlias = Literal["skip-gram", "cbow", "glove"]

_FEWEST_EPOCHS = 3
_COUNTS = ("dimensions", "window", "epochs", "negatives", "fewest_examples", "fewest_occurrences")


@dataclass(frozen=True, kw_only=True)
class Settings:
    algorithm: Algorithm = "skip-gram"
    dimensions: int = 32
    window: int = 10
    epochs: int = 8
    most_steps: int | None = 40_000_000
    """A large corpus gets fewer epochs, so that words times epochs stays near this."""
    negatives: int = 3
    learning_rate: float = 0.05
    """Skip-gram's at the start. CBOW's is twice this, as in the word2vec tool."""
    catch_up: int = 200
    """A sense with fewer examples than this learns faster, by the root of how many times fewer."""
    downsampling: float = 1e-3
    """word2vec skips more of a word's occurrences the further its share is above this."""
    fewest_examples: int = 3
    """A sense with fewer gets no vector, and an acronym needs two senses with as many."""
    fewest_occurrences: int = 5
    """A word with fewer in the training text gets no vector."""
    background_words: int = 0
    """About how many words to add from sentences that hold no example (the paper's TXT)."""
    keep_stop_words: bool = False
    pretrained: str | None = None
    """A word2vec or GloVe file to start from. Its dimensions replace `dimensions`."""
    baselines: bool = True
    """Whether to make the vectors of `sbe`, `tbe` and `distr-sim` too."""
    seed: int = 0
    threads: int | None = None
    """One thread gives the same vectors every time. By default only a long job gets more."""

    def __post_init__(self) -> None:
        if self.algorithm not in get_args(Algorithm):
            choices = ", ".join(get_args(Algorithm))
            raise UadError(f"there is no algorithm {self.algorithm!r}: choose from {choices}")
        for name in _COUNTS:
            if getattr(self, name) < 1:
                raise UadError(f"{name} is {getattr(self, name)}: make it at least 1")

    def for_text(self, words: int) -> "Settings":
        """With the epochs that `most_steps` allows. Rare senses make up for those that are cut."""
        if self.most_steps is None:
            return self
        epochs = min(self.epochs, max(round(self.most_steps / words), _FEWEST_EPOCHS))
        catch_up = round(self.catch_up * (self.epochs / epochs) ** 2)
        return replace(self, epochs=epochs, catch_up=catch_up)


# The background text is as long as the shorter of the paper's two, that from Wikipedia.
PAPER = Settings(
    dimensions=300,
    epochs=10,
    most_steps=None,
    negatives=5,
    learning_rate=0.025,
    catch_up=0,
    fewest_examples=50,
    background_words=34_000_000,
)
NAMED = {"default": Settings(), "paper": PAPER}
