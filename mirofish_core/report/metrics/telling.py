"""Filling the phrase files' sentences, with every number entered in the ledger on the way."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import plotly.graph_objects as go

from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.words import terms
from mirofish_core.report.evidence import Ledger, excerpt
from mirofish_core.report.schema import Chart, Citation, Figure, Inline, Passage, Table, Text
from mirofish_core.report.study import Group, Study, is_opening
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import OUTSIDER

NOTABLE = 2  # Points. A smaller difference is told as none.
MOST_NAMES = 5
LONGEST_CELL = 220
SAME_WORDS = 0.8


@dataclass(frozen=True)
class Number:
    value: float
    text: str


@dataclass(frozen=True)
class _Counted:
    """Lets a phrase agree with its number: `{posts:post|posts}`."""

    mention: str
    is_one: bool

    def __format__(self, forms: str) -> str:
        return f"{self.mention} {forms.split('|')[not self.is_one]}" if forms else self.mention


Cell = str | Number | Passage | Citation


class Teller:
    """`quoted` holds the words that the report has shown already."""

    def __init__(self, study: Study, ledger: Ledger, quoted: Iterable[str] = ()) -> None:
        self.study = study
        self._quoted = set(quoted)
        self.ledger = ledger
        self.wording = study.wording

    def __call__(self, key: str, /, about: str = "", **fields: str | Number | Passage) -> str:
        """The phrase at `key`. `about` goes in the label of its figures."""
        template = self.wording.entry(key)
        filled: dict[str, object] = {"proposition": self.ledger.name(self.study.world.proposition)}
        for name, value in fields.items():
            if not re.search(rf"{{{name}[:}}]", template):
                continue
            if isinstance(value, Number):
                figure = _figure(value, key.partition(".")[0], about, name.replace("_", " "))
                filled[name] = _Counted(self.ledger.mention(figure), value.text == "1")
            else:
                filled[name] = self.quotation(value) if isinstance(value, Passage) else value
        return self.wording(key, **filled)

    def percent(self, points: float) -> Number:
        return Number(round(points), self.wording("marks.percent", n=self.wording.number(points)))

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> Number:
        return Number(round(value, decimals), self.wording.number(value, decimals, signed=signed))

    def hour(self, minute: int) -> Number:
        return Number(round(minute / 60, 1), self.wording.hours(minute))

    def time_of_day(self, minute: int) -> Number:
        hour, past = divmod(self.study.world.clock.start_hour * 60 + minute, 60)
        return Number(hour % 24 + past / 60, f"{hour % 24:02}:{past:02}")

    def name(self, text: str) -> str:
        return self.ledger.name(text)

    def titled(self, text: str) -> str:
        """Somebody's label, such as an option's name, in quotation marks."""
        return self.name(self.wording("marks.quote", text=excerpt(text, LONGEST_CELL)))

    def names(self, names: Sequence[str]) -> str:
        """Of things already vouched for. A long list ends with how many more there are."""
        if len(names) <= MOST_NAMES + 1:
            return self.wording.listing(names)
        more = self("marks.others", others=self.number(len(names) - MOST_NAMES))
        return self.wording.listing([*names[:MOST_NAMES], more])

    def group(self, group: Group | str) -> str:
        """A segment's name as it reads in the middle of a sentence."""
        name = one_line(group if isinstance(group, str) else group.name)
        if special := self.wording.entry("group_names").get(name.casefold()):
            return self.name(special)
        lowered = name if self._is_proper(name) else name[0].lower() + name[1:]
        return self.name(self.wording("marks.group", name=name, lowered=lowered))

    def groups(self, groups: Sequence[Group]) -> str:
        return self.names([self.group(group) for group in groups])

    def post_by(self, post: Post) -> str:
        """Such as “a post by Ana Ruiz”."""
        if post.author_id == OUTSIDER:
            return self.wording("marks.opening" if is_opening(post) else "marks.unsigned")
        name = self.name(post.author)
        if segment := self.study.record.agent(post.author_id).segment:
            name = self.wording("marks.member", name=name, group=self.name(segment))
        return self.wording("marks.post_by", speaker=name)

    def quotation(self, passage: Passage) -> str:
        self._quoted.add(passage.text)
        return self.ledger.mention(passage)

    def has_quoted(self, passage: Passage) -> bool:
        """Posts repeat one another with a few words added, so nearly the same counts too."""
        own = set(terms(passage.text))
        earlier = (set(terms(text)) for text in self._quoted)
        return any(len(own & each) > SAME_WORDS * min(len(own), len(each)) for each in earlier)

    def chart(self, key: str, figure: go.Figure) -> str:
        chart = Chart(title=self.wording(f"charts.{key}"), figure=figure.to_dict())
        return self.ledger.mention(chart)

    def table(self, key: str, rows: Sequence[Sequence[Cell]], **fields: str) -> str:
        """A paragraph that places the table, or an empty one if it has no rows."""
        if not rows:
            return ""
        self._quoted.update(cell.text for row in rows for cell in row if isinstance(cell, Passage))
        title = self.wording(f"tables.{key}.title", **fields)
        columns: list[str] = self.wording.entry(f"tables.{key}.columns")
        cells = [
            [_cell(cell, row[0], column) for cell, column in zip(row, columns, strict=True)]
            for row in rows
        ]
        return self.ledger.mention(Table(title=title, columns=columns, rows=cells))

    def paragraph(self, *sentences: str) -> str:
        return self.wording.paragraph(*sentences)

    def bullet(self, *sentences: str) -> str:
        return f"- {self.paragraph(*sentences)}" if any(sentences) else ""

    def _is_proper(self, name: str) -> bool:
        """Whether a name keeps its capital: “Harwick parents” does, and “Parents” does not."""
        first, *rest = name.split()
        if not first.istitle() or any(word[0].isupper() for word in rest[:1]):
            return True
        world = self.study.world
        sources = [part.source for part in world.arguments] + [
            s.source for s in world.crowd.segments
        ]
        text = "\n".join(span.text for span in sources if span)
        if re.search(rf"\b{re.escape(first.lower())}\b", text):
            return False
        in_a_name = any(first in member.name.split() for member in world.cast)
        return bool(rest) if in_a_name else bool(re.search(rf"[a-z,] {re.escape(first)}\b", text))


def _figure(number: Number, *label: str) -> Figure:
    return Figure(text=number.text, value=number.value, label=" › ".join(filter(None, label)))


def _cell(cell: Cell, row: Cell, column: str) -> Inline:
    if isinstance(cell, Number):
        return _figure(cell, excerpt(row if isinstance(row, str) else row.text, 60), column)
    if isinstance(cell, Passage):
        return Citation(passage=cell, text=excerpt(cell.text, LONGEST_CELL))
    return Text(text=one_line(cell)) if isinstance(cell, str) else cell
