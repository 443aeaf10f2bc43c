"""A report as data. It holds no markup, so every export escapes all of its text."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator

from mirofish_core.workspace.errors import UserError

Topic = Literal[
    "overview", "observed", "next", "options", "groups", "arguments", "timeline",
    "platforms", "hearings", "risks", "private", "limits",
]  # fmt: skip
# No model words the others, so none can soften a limit or a verdict, or see a secret that was kept.
MODEL_WRITTEN = (
    "overview", "next", "groups", "arguments", "risks", "timeline", "platforms", "hearings",
)  # fmt: skip
Tool = Literal["Metrics", "InsightForge", "PanoramaSearch", "QuickSearch", "InterviewAgents"]
Fault = Literal["number", "quote", "speaker", "name", "reference", "origin", "forged", "markup"]
Origin = Literal[
    "document", "observed", "post", "argument", "anticipated", "raised", "analyst",
    "development", "interview", "room",
]  # fmt: skip


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class CitedPassage(Frozen):
    """Words that can be quoted. `place` says where to find them; `group` is a crowd segment.

    An `observed` passage is from a real post that the analyst imported. An `argument` is reworded
    from a document. A `private` passage is from a private document, or may repeat one.
    """

    origin: Origin
    text: str
    place: str = ""
    locator: str = ""
    speaker: str = ""
    group: str = ""
    private: bool = False

    @property
    def simulated(self) -> bool:
        return self.origin not in ("document", "observed")


class Text(Frozen):
    kind: Literal["text"] = "text"
    text: str
    strong: bool = False


class Figure(Frozen):
    """A number that the Metrics tool measured. `label` says in words what it measures."""

    kind: Literal["figure"] = "figure"
    text: str
    value: float
    label: str
    strong: bool = False


class Citation(Frozen):
    """A link to a passage, after `text` if some of its words are quoted."""

    kind: Literal["citation"] = "citation"
    passage: CitedPassage
    text: str = ""


Inline = Annotated[Text | Figure | Citation, Field(discriminator="kind")]


class Paragraph(Frozen):
    kind: Literal["paragraph"] = "paragraph"
    parts: list[Inline]
    bullet: bool = False
    private: bool = False


class Quotation(Frozen):
    kind: Literal["quotation"] = "quotation"
    citation: Citation

    @property
    def private(self) -> bool:
        return self.citation.passage.private


class Table(Frozen):
    """`private` is about the table as a whole. A row that quotes a private passage is so too."""

    kind: Literal["table"] = "table"
    title: str
    columns: list[str]
    rows: list[list[Inline]]
    private: bool = False

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], Figure) for row in self.rows)


class Chart(Frozen):
    """`figure` is a plotly figure as a dictionary."""

    kind: Literal["chart"] = "chart"
    title: str
    figure: dict[str, Any]
    private: bool = False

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


def cites_private(parts: Iterable[Inline]) -> bool:
    return any(isinstance(part, Citation) and part.passage.private for part in parts)


class Step(Frozen):
    """One use of a tool, for the trace."""

    tool: Tool
    asked: str
    found: str


class CheckTally(BaseModel):
    """What the checks caught: mended by the writer when told, or else taken out."""

    rewritten: list[Fault] = []
    removed: list[Fault] = []


class Section(BaseModel):
    """A part of the report or, with no `topic`, an answer in the chat. No `blocks` is unwritten.

    `basis` fingerprints the findings it was written from, and `model` names the model that wrote
    it. `fallback` marks offline text that stands in for a model's unusable answer. If the model
    was shown private material, any of its words may draw on that, so `public_blocks` then holds
    the offline text to publish instead. `choices` are the questions that a reply offers next.
    """

    key: str = Field(pattern=r"^[a-z0-9-]+$")
    title: str
    topic: Topic | None = None
    basis: str = ""
    model: str = ""
    instruction: str = ""
    attempt: int = 0
    blocks: list[Block] = []
    public_blocks: list[Block] | None = None
    choices: list[str] = []
    trace: list[Step] = []
    tally: CheckTally = CheckTally()
    fallback: bool = False

    def inlines(self) -> Iterator[Text | Figure | Citation]:
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield from block.parts
            elif isinstance(block, Quotation):
                yield block.citation
            elif isinstance(block, Table):
                yield from (cell for row in block.rows for cell in row)

    @property
    def holds_private(self) -> bool:
        marked = any(block.private for block in self.blocks) or cites_private(self.inlines())
        return marked or self.public_blocks is not None

    def prose(self) -> list[str]:
        paragraphs = (block for block in self.blocks if isinstance(block, Paragraph))
        return ["".join(part.text for part in paragraph.parts) for paragraph in paragraphs]


class Report(BaseModel):
    """`basis` fingerprints what it was written from. `model` is empty offline.

    `private_question` says that the question itself may give something private away, and
    `private_world` that the run's world was built from a document that is now private.
    """

    question: str
    project: str
    proposition: str
    language: str
    model: str = ""
    basis: str
    scope: str
    warnings: list[str] = []
    private_question: bool = False
    private_world: bool = False
    sections: list[Section]

    @property
    def holds_private(self) -> bool:
        in_sections = any(section.holds_private for section in self.sections)
        return in_sections or self.private_question or self.private_world

    @property
    def is_earlier_version(self) -> bool:
        """Whether its limits, which every update writes again, are as format 1 stored them."""
        return any(each.key == "limits" and not each.basis for each in self.sections)

    @property
    def finished(self) -> bool:
        return all(section.blocks for section in self.sections)

    @property
    def written(self) -> list[Section]:
        return [section for section in self.sections if section.blocks]

    @property
    def charts(self) -> list[Chart]:
        return [
            block for each in self.sections for block in each.blocks if isinstance(block, Chart)
        ]

    def leaves_out(self, key: str) -> bool:
        """Whether `key` is that of a usual section, which this run gave nothing to say."""
        return key in get_args(Topic) and all(section.key != key for section in self.sections)

    def section(self, key: str) -> Section:
        for section in self.sections:
            if section.key == key:
                return section
        keys = ", ".join(section.key for section in self.sections)
        raise UserError(f"The report has no section “{key}”. Choose from: {keys}.")


class Chat(BaseModel):
    """Questions put to the report agent: each is the title of the section that answers it."""

    exchanges: list[Section] = []
