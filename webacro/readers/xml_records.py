"""Stream the records of an XML file, fetching no DTD and expanding no external entity."""

import html
import re
from collections.abc import Iterator
from typing import Any, cast

from lxml import etree

from webacro.errors import InputError
from webacro.readers import limits
from webacro.readers.markup import squeeze
from webacro.readers.source import NOT_UTF8, Source

Element = etree._Element


def records(source: Source, *tags: str) -> Iterator[Element]:
    """Each element with one of the tags. It is emptied when the next is asked for."""
    # Leave collect_ids alone: turning it off makes libxml2 load the DTD after all.
    parser: Any = etree.XMLPullParser(
        tag=tags,
        encoding="utf-8" if source.encoding else None,
        load_dtd=False,
        no_network=True,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    size = tag_count = 0
    for chunk in _chunks(source):
        failure = None
        try:
            parser.feed(chunk) if chunk else parser.close()
        except etree.XMLSyntaxError as error:
            failure = _explain(source, error.msg, error.lineno)
        # With entities unresolved, lxml does not raise for an undefined one, yet stops parsing.
        for entry in parser.feed_error_log.filter_from_fatals():
            failure = _explain(source, entry.message, entry.line)
            break
        for _, record in parser.read_events():
            size = tag_count = 0
            if _replace_entities(source, record):
                yield record
            record.clear()
            while record.getprevious() is not None:
                del record.getparent()[0]
        if failure:
            raise failure
        size += len(chunk)
        tag_count += chunk.count(b"<") + chunk.count(b"&")
        if size > limits.MAX_DOCUMENT_BYTES:
            raise source.over_limit(limits.TOO_LARGE)
        if tag_count > limits.MAX_TAGS:
            raise source.over_limit(limits.TOO_MANY_TAGS)


def _chunks(source: Source) -> Iterator[bytes]:
    """The chunks, then an empty one for the end. Nothing may precede an XML declaration."""
    yield next(source.chunks).lstrip() or b" "
    yield from filter(None, source.chunks)
    yield b""


def _explain(source: Source, message: str, line: int | None) -> InputError:
    message = re.sub(r", line \d+, column \d+$", "", squeeze(message))
    if "Excessive depth" in message:
        return source.over_limit(limits.TOO_DEEP, line)
    if "amplification" in message:
        return source.over_limit("its entities expand past the parser's limit; remove them", line)
    if "XML_PARSE_HUGE" in message or "huge text" in message:
        return source.over_limit("over the limit of 10 MB of text between two XML tags", line)
    if re.search("Invalid bytes|not proper UTF-8", message):
        return source.error(NOT_UTF8, line)
    return source.error(f"not well-formed XML ({message}); get a new copy", line)


def _replace_entities(source: Source, record: Any) -> bool:
    """Named characters such as `&alpha;` are declared in the DTD, which is never read."""
    entities = list(record.iter(etree.Entity))
    if not entities:
        return True
    subset = record.getroottree().docinfo.internalDTD
    declared = {entity.name: entity.content for entity in subset.iterentities()} if subset else {}
    for entity in entities:
        text = html.unescape(declared.get(entity.name) or entity.text)
        if re.search(r"&[\w.-]+;", text):
            reason = f"the entity {entity.text} is external, nested or unknown; write it out"
            source.broken(reason, entity.getparent().sourceline)
            return False
        entity.tail = text + (entity.tail or "")
    etree.strip_elements(record, etree.Entity, with_tail=False)
    return True


def line_of(element: Element) -> int:
    return cast(int, element.sourceline)


def pieces_of_text(element: Element) -> Iterator[str]:
    return cast(Iterator[str], element.itertext())


def text_of(element: Element | None) -> str:
    """An element's text on one line, with inline markup joined."""
    if element is None:
        return ""
    if not len(element):
        return squeeze(element.text or "")
    tidy_formulas(element)
    for subscript in element.iterchildren("sub"):
        # Some tools indent inline tags too, which parts a subscript from its word.
        if (before := subscript.getprevious()) is None:
            element.text = _without_indent(element.text or "")
        else:
            before.tail = _without_indent(before.tail or "")
    return squeeze("".join(pieces_of_text(element)))


def _without_indent(text: str) -> str:
    return text.rstrip() if text.rstrip(" \t").endswith("\n") else text


def tidy_formulas(element: Element) -> None:
    """Keep a formula's symbols, without the indentation between them or its copy in TeX."""
    for formula in list(element.iter("{*}math")):
        etree.strip_elements(formula, "{*}annotation", "{*}annotation-xml", with_tail=False)
        symbols = "".join(text.strip(" \t\n") for text in pieces_of_text(formula))
        del formula[:]
        formula.text = symbols
