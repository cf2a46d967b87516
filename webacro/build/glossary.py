"""The built-in, model-written glossary of acronyms that authors rarely define."""

from functools import cache
from importlib.resources import as_file, files

from webacro.readers import read_glossary


@cache
def common_acronyms() -> dict[str, list[str]]:
    """Each acronym's long forms, the usual one first."""
    with as_file(files("webacro") / "data" / "common.tsv") as path:
        return read_glossary(path)
