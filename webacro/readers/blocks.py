"""The running text of a JATS or HTML tree: a line for each paragraph, heading or cell."""

import re
from collections.abc import Callable, Container, Iterator

from lxml import etree

from webacro.readers.markup import squeeze
from webacro.readers.xml_records import Element

REFERENCES_HEADING = re.compile(
    r"[\d. ]{0,6}(references( cited| and notes)?|reference list|bibliography"
    r"|(literature|works) cited):? ?(\[edit\])?",
    re.IGNORECASE,
)


def blocks(
    root: Element, breaks: Container[str], is_left_out: Callable[[str, Element], bool]
) -> Iterator[tuple[str, str]]:
    """Each run of text between the tags in `breaks`, with the tag of the block that it is in."""
    pieces: list[str] = []
    open_blocks = [""]
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = element.tag.rpartition("}")[2]
        if tag in breaks:
            if text := squeeze("".join(pieces)):
                yield open_blocks[-1], text
            pieces.clear()
            if event == "start":
                open_blocks.append(tag)
            else:
                open_blocks.pop()
        if event == "end":
            if element is not root:
                pieces.append(element.tail or "")
        elif tag in ("br", "break"):
            pieces.append(" ")
        elif is_left_out(tag, element):
            walk.skip_subtree()
        else:
            pieces.append(element.text or "")
    if text := squeeze("".join(pieces)):
        yield "", text
