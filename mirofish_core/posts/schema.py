"""`posts.json`: what a project keeps of an export, and what a reader makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from mirofish_core.posts.names import Anonymiser
from mirofish_core.question.schema import Question
from mirofish_core.world.schema import Side


class PostColumns(BaseModel):
    """The heading of each column that is used. An empty one is not in the file."""

    text: str
    time: str = ""
    likes: str = ""
    group: str = ""

    def in_words(self) -> str:
        return ", ".join(f"{field}: {f'“{name}”' if name else 'none'}" for field, name in self)


class RealPost(BaseModel):
    """`age` is in hours before the file's last post."""

    text: str
    age: float | None = None
    likes: int = 0
    group: str = ""


class ImportedPosts(BaseModel):
    """A `sample` in random order, so that any first part of it is a fair sample too.

    `rows`, `by_age` (whole hours) and `by_group` count every post of the file. `authors` are those
    of its authors whom the sample mentions, and are kept only so that they can be taken out.
    """

    file: str
    columns: PostColumns
    rows: int
    language: str
    sample: list[RealPost]
    authors: list[str] = []
    ends: str = ""
    by_age: dict[int, int] = {}
    by_group: dict[str, int] = {}
    notices: list[str] = []


@dataclass(frozen=True)
class Leaning:
    """In a choice, `option` is the one that a post backs or attacks."""

    side: Side = "neutral"
    option: str = ""


@dataclass(frozen=True)
class FoundPoint:
    """`posts` are places in the sample, most typical first. The texts name no private person."""

    text: str
    leaning: Leaning
    posts: list[int]
    wordings: list[str]
    examples: list[str]


@dataclass(frozen=True)
class PostsReading:
    """`leanings` has one for each of the first posts of the sample, as many as were read."""

    judge: str
    leanings: list[Leaning]
    points: list[FoundPoint]


class PostsReader(Protocol):
    def read(
        self, posts: Sequence[RealPost], question: Question, names: Anonymiser, language: str
    ) -> PostsReading:
        """Reads as many of the posts as its fixed budget allows, from the first on."""
