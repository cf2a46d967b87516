"""PDF with a text layer."""

import io
import logging
import re
import unicodedata
from collections.abc import Iterator

from webacro.errors import LimitError, MissingExtraError
from webacro.readers import limits
from webacro.readers.blocks import REFERENCES_HEADING
from webacro.readers.document import Document
from webacro.readers.plain import without_surrogates
from webacro.readers.source import Source

# Otherwise pypdf prints a line to stderr for each flaw that it works around.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_AFTER_REFERENCES = re.compile(r"(?i)([A-Z] )?(appendi(x|ces)|supplementary|chapter \d)\b.{0,60}")


def read(source: Source) -> Iterator[Document]:
    text = without_surrogates("\n".join(_pages(source))).replace("\0", "")
    if not text.strip():
        raise source.no_documents("a PDF with no text layer; run it through OCR first")
    text = re.sub("[\ufb00-\ufb06]", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    lines = [line.strip() for line in text.splitlines()]
    yield source.document(None, _join_broken_words("\n".join(_without_references(lines))))


def _pages(source: Source) -> list[str]:
    try:
        import pypdf
    except ImportError:
        raise MissingExtraError(f"{source.name}: reading PDF", "pdf") from None

    content = io.BytesIO(source.read_bytes())
    size = 0
    try:
        pages = pypdf.PdfReader(content).pages
        for page in pages:
            contents = page.get_contents()
            page_size = 0 if contents is None else len(contents.get_data())
            size += page_size
            if page_size > limits.MAX_PDF_PAGE_BYTES:
                raise source.over_limit(limits.PDF_PAGE_TOO_LARGE)
            if size > limits.MAX_DOCUMENT_BYTES:
                raise source.over_limit(limits.TOO_LARGE)
        return [page.extract_text() for page in pages]
    except (LimitError, MemoryError):
        raise
    except pypdf.errors.FileNotDecryptedError:
        raise source.no_documents("a PDF that needs a password; save a copy without one") from None
    except pypdf.errors.LimitReachedError as error:
        raise source.over_limit(f"over a limit of the PDF parser ({error})") from None
    except Exception as error:  # Damage comes out of pypdf as almost any built-in error.
        raise source.error(f"a PDF that cannot be read ({error!r}); get a new copy") from None


def _without_references(lines: list[str]) -> list[str]:
    """Cut from the last heading References, unless it comes early as in a table of contents."""
    for start in reversed(range(len(lines) // 3, len(lines))):
        if REFERENCES_HEADING.fullmatch(lines[start]):
            ends = (i for i in range(start, len(lines)) if _AFTER_REFERENCES.fullmatch(lines[i]))
            return lines[:start] + lines[next(ends, len(lines)) :]
    return lines


def _join_broken_words(text: str) -> str:
    """A hyphen at a line's end stays only if the text's own words suggest a compound."""
    broken = re.compile(r"\b(\w++)-\n(\w++)")
    words = set(re.findall(r"\w+", broken.sub(" ", text).lower()))

    def join(match: re.Match[str]) -> str:
        left, right = match.groups()
        is_compound = not (left[1:] + right).islower() or {left.lower(), right} <= words
        hyphen = "-" if is_compound and (left + right).lower() not in words else ""
        return left + hyphen + right

    return broken.sub(join, text)
