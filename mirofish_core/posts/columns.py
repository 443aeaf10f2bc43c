"""Guessing which columns of an export hold the text, the time, the likes and the group."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from statistics import fmean

from mirofish_core.documents.grids import BLANKS, plain_heading
from mirofish_core.documents.words import terms
from mirofish_core.posts.headings import KNOWN
from mirofish_core.posts.names import HANDLE, LINK
from mirofish_core.posts.schema import PostColumns
from mirofish_core.posts.table import ENOUGH_TO_GUESS, POST_SUFFIXES, PostsTable, read_posts_table
from mirofish_core.workspace.errors import UserError

NONE = "none"
LEAST_WORDS, WORDS_OF_PROSE = 2, 8
MANY_ROWS = 20
_DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}|\d:\d\d.*\d{4}|\d{4}.*\d:\d\d")


def guess_columns(table: PostsTable) -> PostColumns:
    """By their headings, or else by what they hold. Empty `text` means that none holds prose."""
    words = {heading: _words(table, heading) for heading in table.columns}
    authors = headed(table, "author")  # Real people's names must never be taken for speech.
    prose = [heading for heading in words if words[heading] >= LEAST_WORDS]
    prose = sorted((h for h in prose if h not in authors), key=lambda h: -words[h])
    # A survey's "Response" may be a tick, with the comment in the next column.
    named = [h for h in headed(table, "text") if h in prose and words[h] * 4 > words[prose[0]]]
    text = (named or prose or headed(table, "text") or [""])[0]
    dated = [h for h in table.columns if h != text and _mostly(table, h, _DATE) and words[h] < 9]
    times = [h for h in headed(table, "time") if h in dated or _mostly(table, h, r"\d{4}")]
    likes = [heading for heading in headed(table, "likes") if _mostly(table, heading, r"^-?\d")]
    time, like, group = (
        (found or [""])[0] for found in (times + dated, likes, headed(table, "group"))
    )
    return PostColumns(text=text, time=time, likes=like, group=group)


def chosen_columns(table: PostsTable, corrections: Mapping[str, str]) -> PostColumns:
    """The guess, but for the fields that the analyst has given a heading, or "none"."""
    columns = guess_columns(table).model_dump()
    by_name = {heading.casefold().partition(":")[0]: heading for heading in table.columns}
    by_name |= {heading.casefold(): heading for heading in table.columns}
    listed = ", ".join(f"“{heading}”" for heading in list(table.columns)[:60])
    for field, wanted in corrections.items():
        key = wanted.strip().casefold()
        if key not in by_name and key not in ("", NONE):
            raise UserError(f"{table.name} has no column “{wanted}”. It has {listed}.")
        columns[field] = by_name.get(key, "")
    if not columns["text"]:
        raise UserError(f"No column of {table.name} holds posts. Name one with --text: {listed}.")
    return PostColumns(**columns)


def headed(table: PostsTable, field: str) -> list[str]:
    """The columns whose headings mean `field`, best first. In JSON, "user.name" means "name"."""
    ranks = {plain: rank for rank, (plain, each) in enumerate(KNOWN.items()) if each == field}
    last = {heading: plain_heading(heading.rpartition(".")[2]) for heading in table.columns}
    found = [heading for heading in table.columns if last[heading] in ranks]
    return sorted(found, key=lambda heading: (heading.count("."), ranks[last[heading]]))


def holds_posts(name: str, content: bytes) -> bool:
    """Whether a file that was given as a document is really people's posts or comments."""
    if (suffix := PurePath(name).suffix.lower()) not in POST_SUFFIXES:
        return False
    try:
        table = read_posts_table(name, content, whole=False)
    except UserError:
        return False
    columns = guess_columns(table)
    texts = _filled(table, columns.text) if columns.text else []
    if headed(table, "speaker"):  # A transcript.
        return False
    is_table = suffix != ".txt" or len(table.columns) > 1
    is_named = is_table and table.has_headings and columns.text in headed(table, "text")
    if is_named and texts and (columns.time or columns.likes or headed(table, "author")):
        return len(texts) > 0.5 * len(table.columns[columns.text][:ENOUGH_TO_GUESS])
    if len(texts) < MANY_ROWS:
        return False
    if is_named or suffix != ".txt":
        return is_named or _words(table, columns.text) >= WORDS_OF_PROSE
    return sum(bool(HANDLE.search(t) or re.search(r"#[^\W\d]", t)) for t in texts) > len(texts) / 5


def _filled(table: PostsTable, heading: str) -> list[str]:
    cells = (cell.strip() for cell in table.columns[heading][:ENOUGH_TO_GUESS])
    return [cell for cell in cells if cell.casefold() not in BLANKS]


def _words(table: PostsTable, heading: str) -> float:
    """The mean number in a cell. A label that is repeated down the column counts for less."""
    cells = _filled(table, heading)
    counts = [sum(t.isalpha() for t in terms(LINK.sub("", cell[:500]))) for cell in set(cells)]
    return fmean(counts) * min(1, len(counts) / min(len(cells), MANY_ROWS / 2)) if cells else 0


def _mostly(table: PostsTable, heading: str, pattern: str | re.Pattern[str]) -> bool:
    cells = _filled(table, heading)
    return sum(bool(re.search(pattern, cell)) for cell in cells) > 0.6 * len(cells)
