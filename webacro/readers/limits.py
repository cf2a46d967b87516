"""How much input the readers take."""

MAX_DOCUMENT_BYTES = 100_000_000
MAX_NESTING = 256
# Parsed markup takes far more memory than its source, so its parts are counted beforehand.
MAX_TAGS = 1_000_000
MAX_JSON_BRACKETS = 3_000_000
# For what is parsed in Python: Markdown, and the lines and tags of one citation.
MAX_MARKS = 200_000
MAX_MARKDOWN_NESTING = 40
MAX_MARKDOWN_BYTES = 5_000_000
MAX_PDF_PAGE_BYTES = 10_000_000
# The csv module holds a quoted cell at four bytes a character.
MAX_QUOTED_ROW_CHARACTERS = 60_000_000

# Text shrinks about fourfold and PubMed's XML about tenfold. A limit on the ratio refuses a bomb
# at once, yet lets a corpus of any size stream through.
MAX_EXPANSION = 100
FREE_EXPANSION_BYTES = MAX_DOCUMENT_BYTES

TOO_LARGE = f"over the limit of {MAX_DOCUMENT_BYTES // 10**6} MB for one document; split it"
JSON_TOO_LARGE = f"over the limit of {MAX_DOCUMENT_BYTES // 10**6} MB for JSON; use JSON Lines"
MARKDOWN_TOO_LARGE = f"over the limit of {MAX_MARKDOWN_BYTES // 10**6} MB for Markdown; split it"
PDF_PAGE_TOO_LARGE = f"a page is over the limit of {MAX_PDF_PAGE_BYTES // 10**6} MB, decompressed"
ROW_TOO_LARGE = (
    f"a row is over the limit of {MAX_QUOTED_ROW_CHARACTERS:,} characters; check its quotes"
)
MARKDOWN_TOO_DEEP = f"nested deeper than the limit of {MAX_MARKDOWN_NESTING} levels for Markdown"
TOO_MANY_MARKS = f"over the limit of {MAX_MARKS:,} lines and marks in one document; split it"
TOO_MANY_BRACKETS = f"over the limit of {MAX_JSON_BRACKETS:,} opening brackets in one JSON value"
TOO_MANY_TAGS = f"over the limit of {MAX_TAGS:,} tags and entities in one document; split it"
TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels; flatten it"
TOO_COMPRESSED = (
    f"over the limit on decompressed size ({FREE_EXPANSION_BYTES // 10**6} MB, or "
    f"{MAX_EXPANSION} times the compressed size if that is more); decompress it first"
)
