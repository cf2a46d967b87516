"""Every error that webacro raises on purpose. A message is one line: the cause, then the remedy."""


class WebacroError(Exception):
    """The root of the tree."""


class UsageError(WebacroError):
    """An argument or option that cannot be used as given."""


class UnknownAcronymError(UsageError):
    """No candidate sense is known for the acronym."""


class InputError(WebacroError):
    """A file or record that cannot be read."""


class LimitError(InputError):
    """Input past a stated limit."""


class CollectionError(WebacroError):
    """A collection that cannot be opened or written."""


class BackendError(WebacroError):
    """A count or passage that could not be had."""


class MissingExtraError(WebacroError):
    """An optional dependency is not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        super().__init__(purpose, extra)

    def __str__(self) -> str:
        purpose, extra = self.args
        return f"{purpose} needs the '{extra}' extra: run pip install '.[{extra}]' in the clone"
