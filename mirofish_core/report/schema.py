"""A report as data. It holds no markup, so every export escapes all of its text."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from mirofish_core.workspace.errors import UserError

Topic = Literal[
    "overview", "timeline", "groups", "arguments", "platforms",
    "risks", "options", "hearings", "limits",
]  # fmt: skip
Tool = Literal["Metrics", "InsightForge", "PanoramaSearch", "QuickSearch", "InterviewAgents"]
Fault = Literal["number", "quote", "speaker", "name", "reference", "origin", "forged", "markup"]
Origin = Literal["document", "post", "argument", "interview", "room"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Passage(Frozen):
    """Words that can be quoted. `place` says where to find them; `group` is a crowd segment."""

    origin: Origin
    text: str
    place: str = ""
    locator: str = ""
    speaker: str = ""
    group: str = ""

    @property
    def simulated(self) -> bool:
        return self.origin != "document"


class Text(Frozen):
    kind: Literal["text"] = "text"
    text: str
    strong: bool = False


class Figure(Frozen):
    """A number that the Metrics tool measured. `label` says what it is the number of."""

    kind: Literal["figure"] = "figure"
    text: str
    value: float
    label: str
    strong: bool = False


class Citation(Frozen):
    """A link to a passage, after `text` if some of its words are quoted."""

    kind: Literal["citation"] = "citation"
    passage: Passage
    text: str = ""


Inline = Annotated[Text | Figure | Citation, Field(discriminator="kind")]


class Paragraph(Frozen):
    kind: Literal["paragraph"] = "paragraph"
    parts: list[Inline]
    bullet: bool = False


class Quotation(Frozen):
    kind: Literal["quotation"] = "quotation"
    citation: Citation


class Table(Frozen):
    kind: Literal["table"] = "table"
    title: str
    columns: list[str]
    rows: list[list[Inline]]

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], Figure) for row in self.rows)


class Chart(Frozen):
    """`figure` is a plotly figure as a dictionary."""

    kind: Literal["chart"] = "chart"
    title: str
    figure: dict[str, Any]

    @field_validator("figure")
    @classmethod
    def _fetches_nothing(cls, figure: dict[str, Any]) -> dict[str, Any]:
        """A report can arrive in an imported project, and plotly would load images and maps."""
        traces = [t for t in figure.get("data", []) if t.get("type") in ("scatter", "bar")]
        layout = figure.get("layout", {}).items()
        return {
            "data": traces,
            "layout": {key: value for key, value in layout if key not in ("images", "template")},
        }


Block = Annotated[Paragraph | Quotation | Table | Chart, Field(discriminator="kind")]


class Step(Frozen):
    """One use of a tool, for the trace."""

    tool: Tool
    asked: str
    found: str


class Tally(BaseModel):
    """What the checks caught: mended by the writer when told, or else taken out."""

    rewritten: list[Fault] = []
    removed: list[Fault] = []


class Section(BaseModel):
    """A `topic` of None is a section that the question called for. No `blocks` means unwritten.

    `fallback` marks offline text that stands in for a model's unusable answer.
    """

    key: str = Field(pattern=r"^[a-z0-9-]+$")
    title: str
    topic: Topic | None = None
    brief: str = ""
    instruction: str = ""
    attempt: int = 0
    blocks: list[Block] = []
    trace: list[Step] = []
    tally: Tally = Tally()
    fallback: bool = False

    def inlines(self) -> Iterator[Text | Figure | Citation]:
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield from block.parts
            elif isinstance(block, Quotation):
                yield block.citation
            elif isinstance(block, Table):
                yield from (cell for row in block.rows for cell in row)

    def prose(self) -> list[str]:
        paragraphs = (block for block in self.blocks if isinstance(block, Paragraph))
        return ["".join(part.text for part in paragraph.parts) for paragraph in paragraphs]


class Report(BaseModel):
    """`basis` fingerprints what it was written from. `model` is empty offline."""

    question: str
    project: str
    proposition: str
    language: str
    model: str = ""
    basis: str
    scope: str
    warnings: list[str] = []
    sections: list[Section]

    @property
    def finished(self) -> bool:
        return all(section.blocks for section in self.sections)

    @property
    def written(self) -> list[Section]:
        return [section for section in self.sections if section.blocks]

    def quoted_before(self, section: Section) -> list[str]:
        """The passages that earlier sections quote, the opening answer aside."""
        earlier = takewhile(lambda each: each.key != section.key, self.sections)
        parts = (part for each in earlier if each.topic != "overview" for part in each.inlines())
        return [part.passage.text for part in parts if isinstance(part, Citation) and part.text]

    def section(self, key: str) -> Section:
        for section in self.sections:
            if section.key == key:
                return section
        keys = ", ".join(section.key for section in self.sections)
        raise UserError(f"The report has no section “{key}”. Choose from: {keys}.")


class Chat(BaseModel):
    """Questions put to the report agent: each is the title of the section that answers it."""

    exchanges: list[Section] = []
