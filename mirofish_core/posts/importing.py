"""An export of posts, counted in full and kept as a sample."""

import html
import random
import re
from collections import Counter
from collections.abc import Mapping

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.grids import BLANKS, tidy
from mirofish_core.documents.language import detect_language
from mirofish_core.posts.columns import chosen_columns, headed
from mirofish_core.posts.names import LINK, mentioned
from mirofish_core.posts.schema import ImportedPosts, RealPost
from mirofish_core.posts.table import read_posts_table
from mirofish_core.posts.times import Times, read_times
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project

SAMPLE = 500
LONGEST_POST = 600
MOST_GROUPS = 12
REJECTED_IN_POLIS = "-1"
_REMOVED = re.compile(r"(?i)\[(deleted|removed)\]|deleted or protected (mention|tweet)")
_TAG = re.compile(r"</?(?:a|b|i|p|br|em|span|div|strong)\b[^<>]*>")
_COUNT = re.compile(r"(\d[\d.,\s]*)([km万]?)", re.I)
_WITH_EXPONENT = re.compile(r"\d([.,]\d+)?e\+?0*\d", re.I)


def imported_posts(name: str, content: bytes, corrections: Mapping[str, str]) -> ImportedPosts:
    """`corrections` gives the heading of any of `PostColumns` that is not to be guessed."""
    table = read_posts_table(name, content)
    columns = chosen_columns(table, corrections)
    texts = table.columns[columns.text]
    moderated = [table.columns[heading] for heading in headed(table, "moderated")]
    kept = [
        at
        for at, text in enumerate(texts)
        if _says_something(text) and all(cells[at] != REJECTED_IN_POLIS for cells in moderated)
    ]
    if not kept:
        raise UserError(f"{name} has no posts under “{columns.text}”.")

    def cells(heading: str) -> list[str]:
        return [table.columns[heading][at] if heading else "" for at in kept]

    times = Times([None] * len(kept), "", [])
    if columns.time:
        times = read_times(cells(columns.time), f"{name}, “{columns.time}”")
    texts, likes, groups = cells(columns.text), cells(columns.likes), cells(columns.group)
    sample = [
        RealPost(
            text=clipped(tidy(html.unescape(_TAG.sub(" ", texts[at]))), LONGEST_POST),
            age=times.ages[at],
            likes=_count(likes[at]),
            group=tidy(groups[at]),
        )
        for at in random.Random(0).sample(range(len(kept)), min(SAMPLE, len(kept)))
    ]
    said = "\n".join(post.text for post in sample)
    authors = {tidy(cell) for h in headed(table, "author") for cell in set(table.columns[h])}
    left_out = len(table.columns[columns.text]) - len(kept)
    notice = f"{name}: rows left out as empty, deleted or rejected by a moderator: {left_out:,}."
    return ImportedPosts(
        file=name,
        columns=columns,
        rows=len(kept),
        language=detect_language(LINK.sub("", said)),
        sample=sample,
        authors=mentioned(authors, said),
        ends=times.ends,
        by_age=Counter(int(age) for age in times.ages if age is not None),
        by_group=dict(Counter(filter(None, map(tidy, groups))).most_common(MOST_GROUPS)),
        notices=times.notices + [notice] * bool(left_out),
    )


def load_posts(project: Project) -> ImportedPosts | None:
    return read_model(project.posts_path, ImportedPosts) if project.posts_path.exists() else None


def save_posts(project: Project, posts: ImportedPosts | None) -> None:
    """They replace any that the project has. None removes them."""
    project.mark_edited("posts")
    if posts is None:
        project.posts_path.unlink(missing_ok=True)
    else:
        write_model(project.posts_path, posts)


def _says_something(text: str) -> bool:
    bare = text.strip()
    is_void = bare.casefold() in BLANKS or _REMOVED.fullmatch(bare)
    return not is_void and any(map(str.isalpha, LINK.sub("", bare)))


def _count(cell: str) -> int:
    """Such as "1,204", "12.0", "1.2K" or "1.2E+03". Anything else is no likes."""
    if _WITH_EXPONENT.fullmatch(cell.strip()):
        return round(float(cell.replace(",", ".")))
    if not (found := _COUNT.fullmatch(cell.strip())):
        return 0
    digits = re.sub(r"\s|[.,](?=\d{3}(?!\d))", "", found[1]).replace(",", ".")
    scale = {"": 1, "k": 1_000, "m": 1_000_000, "万": 10_000}[found[2].lower()]
    return round(float(digits) * scale) if re.fullmatch(r"\d{1,12}(\.\d*)?", digits) else 0
