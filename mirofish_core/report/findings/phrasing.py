"""Filling the phrase files' sentences, with every number entered in the ledger on the way."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import plotly.graph_objects as go

from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.words import terms
from mirofish_core.report.evidence import EvidenceLedger, excerpt
from mirofish_core.report.schema import Chart, Citation, CitedPassage, Figure, Inline, Table, Text
from mirofish_core.report.standing import UNDECIDED, SimulatedGroup
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import OUTSIDER

MOST_NAMES = 5
LONGEST_CELL = 220
SAME_WORDS = 0.8

_OPENS_SENTENCE = re.compile(r"\{(first|option)\} .*[.:]")
_REFERENCE = re.compile(r"\{F\d+: ([^}]*)\}|[{\[][DS]\d+[}\]]")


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


Cell = str | Number | CitedPassage


class Phraser:
    """Remembers what it has quoted, so that a report need not show the same words twice."""

    def __init__(self, study: Study, ledger: EvidenceLedger) -> None:
        self.study = study
        self.ledger = ledger
        self.wording = study.wording
        self._quoted: set[str] = set()

    def __call__(self, key: str, /, **fields: str | Number | CitedPassage) -> str:
        """The phrase at `key`. Each figure is labelled with the sentence that it stands in."""
        template = self.wording.entry(key)
        fields["proposition"] = self.name(self.study.world.proposition)
        used = {name: v for name, v in fields.items() if re.search(rf"{{{name}[:}}]", template)}
        if (opening := _OPENS_SENTENCE.match(template)) and isinstance(
            first := used[opening[1]], str
        ):
            used[opening[1]] = self.capitalised(first)
        filled: dict[str, object] = {}
        for name, value in used.items():
            if isinstance(value, Number):
                figure = _figure(value, self._label(template, name, used))
                filled[name] = _Counted(self.ledger.mention(figure), value.text == "1")
            else:
                filled[name] = self.quotation(value) if isinstance(value, CitedPassage) else value
        return self.wording(key, **filled)

    def percent(self, points: float, decimals: int = 0) -> Number:
        digits = self.wording.number(points, decimals)
        return Number(round(points, decimals), self.wording("marks.percent", n=digits))

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> Number:
        return Number(round(value, decimals), self.wording.number(value, decimals, signed=signed))

    def hour(self, minute: int) -> Number:
        return Number(round(minute / 60, 1), self.wording.hours(minute))

    def name(self, text: str) -> str:
        return self.ledger.name(text)

    def capitalised(self, name: str) -> str:
        """For an option such as “the tram”, where it starts a sentence or heads a column."""
        return self.name(name[:1].upper() + name[1:])

    def titled(self, text: str, *, private: bool = False) -> str:
        """Somebody's label, such as an option's name, in quotation marks."""
        quoted = self.wording("marks.quote", text=excerpt(text, LONGEST_CELL))
        return self.ledger.name(quoted, private=private)

    def position(self, position: str) -> str:
        """A side, as in “opposition”, or an option of a choice."""
        if self.study.world.is_choice and position != UNDECIDED:
            return self.name(position)
        return self.wording(f"sides.{position}")

    def names(self, names: Sequence[str]) -> str:
        """Of things already vouched for. A long list ends with how many more there are."""
        if len(names) <= MOST_NAMES + 1:
            return self.wording.listing(names)
        more = self("marks.others", others=self.number(len(names) - MOST_NAMES))
        return self.wording.listing([*names[:MOST_NAMES], more])

    def group(self, group: SimulatedGroup | str) -> str:
        """A segment's name as it reads in the middle of a sentence."""
        name = one_line(group if isinstance(group, str) else group.name)
        if special := self.wording.entry("group_names").get(name.casefold()):
            return self.name(special)
        lowered = name if self._is_proper(name) else name[0].lower() + name[1:]
        return self.name(self.wording("marks.group", name=name, lowered=lowered))

    def groups(self, groups: Sequence[SimulatedGroup]) -> str:
        return self.names([self.group(group) for group in groups])

    def post_by(self, post: Post) -> str:
        """Such as “a post by Ana Ruiz”."""
        if post.author_id == OUTSIDER:
            return self.wording("marks.unsigned")
        return self.wording("marks.post_by", speaker=self.name(post.author))

    def quotation(self, passage: CitedPassage) -> str:
        self._quoted.add(passage.text)
        return self.ledger.mention(passage)

    def forget_quotes(self) -> None:
        self._quoted.clear()

    def has_quoted(self, passage: CitedPassage) -> bool:
        """Posts repeat one another with a few words added, so nearly the same counts too."""
        own = set(terms(passage.text))
        earlier = (set(terms(text)) for text in self._quoted)
        return any(len(own & each) > SAME_WORDS * min(len(own), len(each)) for each in earlier)

    def chart(self, key: str, figure: go.Figure, *, private: bool = False) -> str:
        chart = Chart(title=self.wording(f"charts.{key}"), figure=figure.to_dict(), private=private)
        return self.ledger.mention(chart)

    def table(
        self,
        key: str,
        rows: Sequence[Sequence[Cell]],
        varying: Sequence[str] = (),
        private: bool = False,
        **fields: str,
    ) -> str:
        """A paragraph that places the table, or an empty one if it has no rows.

        `varying` holds the headings that take the place of `*` among the phrase file's columns.
        """
        if not rows:
            return ""
        self._quoted.update(
            cell.text for row in rows for cell in row if isinstance(cell, CitedPassage)
        )
        title = self.wording(f"tables.{key}.title", **fields)
        listed: list[str] = self.wording.entry(f"tables.{key}.columns")
        columns = [name for each in listed for name in (varying if each == "*" else [each])]
        cells = [
            [_cell(cell, row[0], column) for cell, column in zip(row, columns, strict=True)]
            for row in rows
        ]
        return self.ledger.mention(Table(title=title, columns=columns, rows=cells, private=private))

    def paragraph(self, *sentences: str) -> str:
        return self.wording.paragraph(*sentences)

    def bullet(self, *sentences: str) -> str:
        return f"- {self.paragraph(*sentences)}" if any(sentences) else ""

    def _label(
        self, template: str, name: str, fields: Mapping[str, str | Number | CitedPassage]
    ) -> str:
        sentences = re.split(r"(?<=[.。])(?:\*\*)?\s*(?!\d)", template)
        sentence = next(each for each in sentences if re.search(rf"{{{name}[:}}]", each))
        shown = {key: _plain(value) for key, value in fields.items()}
        label = _REFERENCE.sub(lambda found: found[1] or "", sentence.format(**shown))
        return excerpt(label.replace("**", ""), LONGEST_CELL)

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


def _plain(value: str | Number | CitedPassage) -> object:
    if isinstance(value, Number):
        return _Counted(value.text, value.text == "1")
    return "…" if isinstance(value, CitedPassage) else value


def _figure(number: Number, label: str) -> Figure:
    return Figure(text=number.text, value=number.value, label=label)


def _cell(cell: Cell, row: Cell, column: str) -> Inline:
    if isinstance(cell, Number):
        return _figure(cell, f"{column}: {excerpt(row if isinstance(row, str) else row.text, 60)}")
    if isinstance(cell, CitedPassage):
        return Citation(passage=cell, text=excerpt(cell.text, LONGEST_CELL))
    return Text(text=one_line(cell))
