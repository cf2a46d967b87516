"""Say what an acronym means in context."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uad.definitions import Definition
    from uad.senses import Sense
    from webacro.api.auditing import audit, drop_sense, list_edits, merge_senses, undo_edit
    from webacro.api.building import build_collection
    from webacro.api.comparing import compare, compare_async
    from webacro.api.expansion import expand, expand_async, expand_documents
    from webacro.api.extraction import Extraction, extract, extract_async, extract_documents
    from webacro.api.indexing import index
    from webacro.api.inventory import Senses, all_senses, senses
    from webacro.api.score_result import Candidate, Score
    from webacro.api.scoring import score, score_async
    from webacro.errors import WebacroError
    from webacro.evaluation.report import Report
    from webacro.expansion.inline import inline
    from webacro.expansion.result import Expansion, Mention
    from webacro.readers import Document, read_documents, read_glossary

__version__ = "0.1.0"
__all__ = [
    "Candidate",
    "Definition",
    "Document",
    "Expansion",
    "Extraction",
    "Mention",
    "Report",
    "Score",
    "Sense",
    "Senses",
    "WebacroError",
    "all_senses",
    "audit",
    "build_collection",
    "compare",
    "compare_async",
    "drop_sense",
    "expand",
    "expand_async",
    "expand_documents",
    "extract",
    "extract_async",
    "extract_documents",
    "index",
    "inline",
    "list_edits",
    "merge_senses",
    "read_documents",
    "read_glossary",
    "score",
    "score_async",
    "senses",
    "undo_edit",
]

# Names load on first use, so that a worker or a short command imports only what it needs.
_HOMES = {
    "uad.definitions": ["Definition"],
    "uad.senses": ["Sense"],
    "webacro.api.auditing": ["audit", "drop_sense", "list_edits", "merge_senses", "undo_edit"],
    "webacro.api.building": ["build_collection"],
    "webacro.api.comparing": ["compare", "compare_async"],
    "webacro.api.expansion": ["expand", "expand_async", "expand_documents"],
    "webacro.api.extraction": ["Extraction", "extract", "extract_async", "extract_documents"],
    "webacro.api.indexing": ["index"],
    "webacro.api.inventory": ["Senses", "all_senses", "senses"],
    "webacro.api.score_result": ["Candidate", "Score"],
    "webacro.api.scoring": ["score", "score_async"],
    "webacro.errors": ["WebacroError"],
    "webacro.evaluation.report": ["Report"],
    "webacro.expansion.inline": ["inline"],
    "webacro.expansion.result": ["Expansion", "Mention"],
    "webacro.readers": ["Document", "read_documents", "read_glossary"],
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = value = getattr(import_module(home), name)
                return value
        raise AttributeError(f"module 'webacro' has no attribute {name!r}")

    def __dir__():
        return __all__
