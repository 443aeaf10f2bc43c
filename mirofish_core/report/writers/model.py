"""The writer that is a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mirofish_core.documents.words import keywords
from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import Block, Chart, Paragraph, Report, Section, Table, Text
from mirofish_core.report.tools import Tools
from mirofish_core.report.writers.forms import OUTLINE, Heading
from mirofish_core.report.writers.offline import from_findings
from mirofish_core.report.writers.sitting import RESEARCH_TOKENS, Sitting
from mirofish_core.report.writers.writer import standard_outline

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_CALLS = 50
DRAFTS = 2
CHAT_RESEARCH_CALLS = 6
MOST_EXTRA_SECTIONS = 2
ANSWER_LINES = 5
EARLIER_EXCHANGES = 3
SECTIONS_IN_CHAT = 2
MOST_QUOTED = 8


@dataclass(frozen=True)
class ModelWriter:
    gateway: "Gateway"
    model: str

    def outline(self, tools: Tools) -> list[Section]:
        """The standard sections, titled for the question, and any more that it calls for."""
        sections = standard_outline(tools.study)
        sitting = Sitting(self.gateway, tools, sections[0])
        sitting.read_metrics("overview")
        planned = [section for section in sections if section.topic not in ("overview", "limits")]
        outline = sitting.ask(OUTLINE, RESEARCH_TOKENS, topics=[each.topic for each in planned])
        headings = outline.sections if outline else []
        by_topic = {heading.topic: heading for heading in reversed(headings)}
        for section in planned:
            if heading := by_topic.get(section.key):
                section.title = _title(heading, tools) or section.title
                section.brief = excerpt(heading.brief)
        extra = {_title(h, tools): excerpt(h.brief) for h in headings if h.topic == "extra"}
        fresh = [t for t in extra if t and t not in [section.title for section in sections]]
        place = [section.key for section in sections].index("risks")
        sections[place:place] = [
            Section(key=f"extra-{number}", title=title, brief=extra[title])
            for number, title in enumerate(fresh[:MOST_EXTRA_SECTIONS], 1)
        ]
        return sections

    def write(self, section: Section, report: Report, tools: Tools) -> Section:
        if section.topic == "limits":  # No model gets to soften these or leave one out.
            return from_findings(section, tools)
        sitting = Sitting(self.gateway, tools, section)
        sitting.read_metrics(section.topic or "overview")
        exhibits = [e for e in tools.ledger.entries.values() if isinstance(e, Chart | Table)]
        others = [each for each in report.written if each.key not in (section.key, "overview")]
        if section.topic == "overview":
            for other in others:
                sitting.dossier.add_section(other)
            blocks = _five_lines(sitting.draft("answer"))
        else:
            researched = sum(each.topic not in ("overview", "limits") for each in report.sections)
            sitting.research((MOST_CALLS - 1 - DRAFTS) // researched - DRAFTS)
            outline = [each.title for each in report.sections if each.key != section.key]
            quoted = [excerpt(text, 50) for text in report.quoted_before(section)[-MOST_QUOTED:]]
            blocks = sitting.draft("section", outline=outline, quoted=quoted)
            blocks = _with_exhibits(blocks, exhibits) if _says_something(blocks) else []
        return sitting.result(blocks)

    def answer(
        self, question: str, written: Sequence[Section], earlier: Sequence[Section], tools: Tools
    ) -> Section:
        recent = [(each.title, excerpt(" ".join(each.prose()))) for each in earlier]
        section = Section(key="answer", title=question, attempt=len(earlier))
        sitting = Sitting(self.gateway, tools, section, recent[-EARLIER_EXCHANGES:])
        sitting.read_metrics(question if tools.metrics(question) else "overview")
        for each in _closest(question, written, tools.study.world.language):
            sitting.dossier.add_section(each)
        sitting.research(CHAT_RESEARCH_CALLS)
        return sitting.result(sitting.draft("reply"))


def _title(heading: Heading, tools: Tools) -> str:
    """The title, if it is plain words that pass the checks."""
    checked = check([excerpt(heading.title, 90)], tools.ledger, tools.study.wording)
    match checked.blocks:
        case [Paragraph(parts=[Text(text=title)])] if not checked.problems:
            return title.rstrip(".。")
    return ""


def _says_something(blocks: list[Block]) -> bool:
    """Prose that rests on no figure and no passage is not a finding."""
    parts = [part for block in blocks if isinstance(block, Paragraph) for part in block.parts]
    return any(not isinstance(part, Text) for part in parts)


def _five_lines(blocks: list[Block]) -> list[Block]:
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)][:ANSWER_LINES]
    lines: list[Block] = [Paragraph(parts=each.parts, bullet=True) for each in paragraphs]
    return lines if len(lines) == ANSWER_LINES and _says_something(lines) else []


def _closest(question: str, sections: Sequence[Section], language: str) -> list[Section]:
    wanted = set(keywords(question, language))

    def shared_words(section: Section) -> int:
        return len(wanted & set(keywords(" ".join([section.title, *section.prose()]), language)))

    return sorted(filter(shared_words, sections), key=shared_words, reverse=True)[:SECTIONS_IN_CHAT]


def _with_exhibits(blocks: list[Block], own: Sequence[Chart | Table]) -> list[Block]:
    """A section shows all of its own charts and tables, and none of another section's."""
    placed = [block for block in blocks if not isinstance(block, Chart | Table) or block in own]
    return [*placed, *(exhibit for exhibit in own if exhibit not in placed)]
