"""Text with a little HTML in it: search snippets, and abstracts from reference managers."""

import re

_BREAKS = "p|br|div|h[1-6]|ul|ol|li|table|tr|td|th|sec|title|abstract|abstracttext"
_INLINE = "a|b|i|u|em|strong|mark|span|font|small|sub|sup|inf|sc|scp|italic|bold|script|style"
_ATTRIBUTES = r"""(?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+"""
# Only these count as markup, so that `p<0.05`, `a<b and c>d` and `R&D` stay text.
_MARKUP = re.compile(
    rf"(</?(?:jats:)?(?:({_BREAKS})|{_INLINE}|mml:\w++){_ATTRIBUTES}\s*+/?>)|(&#?\w++;)|[<&]",
    re.IGNORECASE,
)


def strip_markup(html: str) -> str:
    """The text without its tags, with entities decoded and runs of white space made one space."""
    if ("<" in html or "&" in html) and any(match.lastindex for match in _MARKUP.finditer(html)):
        from bs4 import BeautifulSoup

        html = BeautifulSoup(f"<div>{_MARKUP.sub(_escape_text, html)}", "lxml").get_text()
    return squeeze(html)


def _escape_text(match: re.Match[str]) -> str:
    if not match.lastindex:
        return "&lt;" if match[0] == "<" else "&amp;"
    return f" {match[0]}" if match[2] else match[0]


def squeeze(text: str) -> str:
    """Undo line wrapping and indentation. No-break and thin spaces are the author's, and stay."""
    if "\n" in text or "  " in text or "\t" in text or "\r" in text:
        text = b" ".join(text.encode(errors="replace").split()).decode()
    return text.strip()
