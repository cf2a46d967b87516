"""CSV in which a cell that came from users' text cannot run as a formula."""

import csv
from collections.abc import Iterable
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _as_text(cell: object) -> object:
    if isinstance(cell, str) and (
        cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))
    ):
        return "'" + cell
    return cell


def write_csv(rows: Iterable[Iterable[object]], file: TextIO) -> None:
    csv.writer(file).writerows(map(_as_text, row) for row in rows)
