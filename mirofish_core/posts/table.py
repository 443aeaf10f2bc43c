"""An export of posts as a table of text, whether it is CSV, XLSX, JSON or a post on each line."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.grids import (
    HEADER_WITHIN,
    SEPARATORS,
    TABLE_SUFFIXES,
    Grid,
    fields_in,
    read_grids,
    tidy,
)
from mirofish_core.documents.limits import check_upload
from mirofish_core.documents.survey_exports import under_one_heading
from mirofish_core.posts.headings import KNOWN
from mirofish_core.workspace.errors import UserError

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
POST_SUFFIXES = (*TABLE_SUFFIXES, *JSON_SUFFIXES)
ENOUGH_TO_GUESS = 300
EVEN = 0.8


@dataclass(frozen=True)
class PostsTable:
    """`columns` holds each column's cells by its heading. Without `has_headings`, there is one."""

    name: str
    columns: dict[str, list[str]]
    has_headings: bool = True


def read_posts_table(name: str, content: bytes, *, whole: bool = True) -> PostsTable:
    """Unless `whole`, only enough rows to guess the columns."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in POST_SUFFIXES:
        raise UserError(
            f"“{name}” cannot be read as posts. Export them as CSV, XLSX or JSON lines."
        )
    if suffix in JSON_SUFFIXES:
        return _from_json(name, content)
    tops = read_grids(name, content, first=ENOUGH_TO_GUESS)
    headers = {key: _header(grid) for key, grid in tops.items()}
    key = max(tops, key=lambda each: headers[each][0], default=None)
    if key is None or not any(map(any, tops[key])):
        raise UserError(f"{name} has no posts in it.")
    (known, evenness, _), line = headers[key]
    is_one_column = sum(map(bool, tops[key][line])) < 2 or (
        evenness < EVEN and (not known or suffix == ".txt")
    )
    if is_one_column and suffix == ".txt":
        return _one_column(name, decode(content, name).splitlines())
    grid = read_grids(name, content, only=key)[key] if whole else tops[key]
    if is_one_column:
        joint = f"{key} " if key in SEPARATORS else " "
        return _one_column(
            name, [joint.join(filter(None, cells)) for cells in grid[line * bool(known) :]]
        )
    return _under_headings(name, grid[line], grid[line + 1 :])


def _header(grid: Grid) -> tuple[tuple[int, float, int], int]:
    """How much the grid looks like posts, and the line of its headings. Titles may stand above."""
    top = grid[:HEADER_WITHIN] or [[]]
    known = [fields_in(cells, KNOWN) for cells in top]
    widths = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    wide = [at for at, width in enumerate(widths) if width > max(widths) / 2] or [0]
    # "Date, 4 March" above the table describes the export, and a post that says "Time" is a post.
    named = [at for at in range(wide[0] + 1) if "text" in known[at] or at == wide[0]]
    line = max([*named, *(at for at in wide if "text" in known[at])], key=lambda at: len(known[at]))
    lengths = Counter(len(cells) for cells in grid[line:] if any(cells))
    evenness = lengths[len(top[line])] / max(1, lengths.total()) if widths[line] > 1 else 0
    is_sentence = any(cell.rstrip().endswith((".", "!")) for cell in top[line])
    score = len(known[line]) + 2 * ("text" in known[line])
    return (score, 0 if is_sentence and not score else round(evenness, 1), len(grid)), line


def _one_column(name: str, lines: list[str]) -> PostsTable:
    texts = [line for line in lines if line.strip()]
    has_heading = "text" in fields_in(texts[:1], KNOWN)
    return PostsTable(
        name, {tidy(texts[0]) if has_heading else "Text": texts[has_heading:]}, has_heading
    )


def _under_headings(name: str, headings: list[str], rows: Grid) -> PostsTable:
    people = [cells for cells in rows if any(cells) and cells != headings]
    headings, rows = under_one_heading(headings, people)
    columns: dict[str, list[str]] = {}
    for at, heading in enumerate(map(tidy, headings)):
        unique = heading if heading and heading not in columns else f"{heading} (column {at + 1})"
        columns[unique.strip()] = [cells[at] if at < len(cells) else "" for cells in rows]
    return PostsTable(name, columns)


def _from_json(name: str, content: bytes) -> PostsTable:
    check_upload(len(content), name)
    records = [
        dict(_flat(record)) for value in _values(name, content) for record in _records(value)
    ]
    keys = dict.fromkeys(key for record in records[:ENOUGH_TO_GUESS] for key in record)
    if not keys:
        raise UserError(f"{name} has no posts in it.")
    return PostsTable(name, {key: [record.get(key, "") for record in records] for key in keys})


def _values(name: str, content: bytes) -> Iterator[Any]:
    """One for each line of JSON lines, and one for a whole JSON file."""
    text, decoder, at = decode(content, name), json.JSONDecoder(strict=False), 0
    while True:
        while text[at : at + 1].isspace():
            at += 1
        if at == len(text):
            return
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise UserError(
                f"{name}, line {error.lineno}: this is not JSON. {error.msg}."
            ) from None
        yield value


def _records(value: Any) -> list[Any]:
    """An API's page of results holds its posts in a list, under a key such as "data"."""
    if isinstance(value, dict) and "text" not in fields_in(list(value), KNOWN):
        lists = [v for v in value.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        value = max(lists, key=len, default=value)
    return value if isinstance(value, list) else [value]


def _flat(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _flat(each, f"{key}.{inner}" if key else inner)
    elif value is not None and not isinstance(value, list):
        yield key or "text", str(value)
