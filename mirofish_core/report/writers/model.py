"""The writer that is a language model: it plans, researches, drafts, and mends what is refused."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, get_args

from mirofish_core.documents.language import language_name
from mirofish_core.models.errors import TooLong, Unusable
from mirofish_core.models.prompts import A, Prompt
from mirofish_core.report.checks.checker import Checked, check
from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import (
    Block,
    Chart,
    Fault,
    Paragraph,
    Report,
    Section,
    Table,
    Tally,
    Text,
    Tool,
)
from mirofish_core.report.tools import Tools
from mirofish_core.report.writers.dossier import Dossier
from mirofish_core.report.writers.forms import (
    MOST_CALLS_A_STEP,
    OUTLINE,
    RESEARCH,
    WRITING,
    Heading,
    ToolCall,
)
from mirofish_core.report.writers.offline import from_findings
from mirofish_core.report.writers.writer import standard_outline

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_CALLS = 50
DRAFTS = 2
MOST_STEPS = 3
CHAT_RESEARCH_CALLS = 6
TOOL_CALLS: dict[Tool, int] = {"InsightForge": 1, "InterviewAgents": 2}
MOST_EXTRA_SECTIONS = 2
ANSWER_LINES = 5
EARLIER_EXCHANGES = 3
MOST_QUOTED = 8
# Tokens of tool results in a request, and what the rest of the largest request needs.
RESEARCH_TOKENS, WRITING_TOKENS, OTHER_TOKENS = 1_800, 3_000, 2_300


@dataclass(frozen=True)
class ModelWriter:
    gateway: "Gateway"
    model: str

    def outline(self, tools: Tools) -> list[Section]:
        """The standard sections, titled for the question, and any more that it calls for."""
        sections = standard_outline(tools.study)
        sitting = _Sitting(self.gateway, tools, sections[0])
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
        sitting = _Sitting(self.gateway, tools, section)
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

    def answer(self, question: str, earlier: Sequence[Section], tools: Tools) -> Section:
        recent = [(each.title, excerpt(" ".join(each.prose()))) for each in earlier]
        section = Section(key="answer", title=question, attempt=len(earlier))
        sitting = _Sitting(self.gateway, tools, section, recent[-EARLIER_EXCHANGES:])
        sitting.read_metrics("overview")
        sitting.research(CHAT_RESEARCH_CALLS)
        return sitting.result(sitting.draft("reply"))


@dataclass
class _Sitting:
    """The work on one section."""

    gateway: "Gateway"
    tools: Tools
    section: Section
    conversation: list[tuple[str, str]] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        self.dossier = Dossier(self.tools.ledger)

    def read_metrics(self, subject: str) -> None:
        self.dossier.add_findings(f"Metrics: {subject}", self.tools.metrics(subject))

    def research(self, calls: int) -> None:
        """Lets the model use tools until it has enough, or has spent `calls` model calls."""
        for _ in range(MOST_STEPS):
            if calls < 1:
                return
            calls -= 1
            step = self.ask(
                RESEARCH, RESEARCH_TOKENS, interviews=calls >= TOOL_CALLS["InterviewAgents"]
            )
            if step is None:
                return
            self._count_forgeries(step.forgeries + sum(call.forgeries for call in step.calls))
            known = len(self.dossier.results)
            for call in step.calls[:MOST_CALLS_A_STEP]:
                calls -= self._use(call, calls)
            if len(self.dossier.results) == known:
                return

    def draft(
        self, task: str, outline: Sequence[str] = (), quoted: Sequence[str] = ()
    ) -> list[Block]:
        """What passes the checks, after one chance to mend whatever did not."""
        fields = {"task": task, "outline": outline, "quoted": quoted}
        first = self.ask(WRITING, WRITING_TOKENS, draft=[], problems=[], **fields)
        if first is None:
            return []
        self._count_forgeries(first.forgeries)
        kept = refused = self._checked(first.paragraphs)
        if refused.problems:
            problems = [(excerpt(p.sentence, 120), p.reason) for p in refused.problems[:8]]
            draft = [excerpt(paragraph, 700) for paragraph in first.paragraphs]
            second = self.ask(
                WRITING, WRITING_TOKENS - 500, draft=draft, problems=problems, **fields
            )
            mended = self._checked(second.paragraphs if second else [])
            if mended.blocks and len(mended.problems) <= len(refused.problems):
                kept = mended
        gone: Counter[Fault] = Counter(refused.faults) - Counter(kept.faults)
        self.tally.rewritten += gone.elements()
        self.tally.removed += kept.faults
        return kept.blocks

    def result(self, blocks: list[Block]) -> Section:
        written = self.section.model_copy(update={"blocks": blocks})
        if not blocks:
            written = from_findings(self.section, self.tools)
        outcome = {"tally": self.tally, "trace": self.tools.trace, "fallback": not blocks}
        return written.model_copy(update=outcome)

    def ask(self, prompt: Prompt[A], tokens: int, **fields: object) -> A | None:
        """None if the model gives nothing usable. It shrinks only once, to bound the bill."""
        study = self.tools.study
        room = min(tokens, self.gateway.context_tokens - OTHER_TOKENS)
        for scale in (1, 0.3):
            request = prompt.request(
                salt=self.section.attempt,
                question=excerpt(study.question, 600),
                proposition=study.world.proposition,
                language=language_name(study.world.language),
                cast=[member.name for member in study.world.cast[: int(30 * scale)]],
                groups=[group.name for group in study.groups],
                section=self.section,
                conversation=self.conversation,
                results=self.dossier.text(int(room * scale)),
                **fields,
            )
            try:
                return self.gateway.ask(request)
            except TooLong:
                continue
            except Unusable:
                break
        return None

    def _use(self, call: ToolCall, calls_left: int) -> int:
        """Runs a call that is valid, new and affordable. Returns the model calls that it cost."""
        tool = {name.casefold(): name for name in get_args(Tool)}.get(call.tool.casefold())
        text = excerpt(call.input, 300)
        heading = f"{tool}: {text}" + f" (to {excerpt(call.who, 80)})" * (tool == "InterviewAgents")
        if not tool or not text or heading in self.dossier.results:
            return 0
        if (cost := TOOL_CALLS.get(tool, 0)) > calls_left:
            return 0
        if tool == "Metrics":
            self.read_metrics(text)
        elif tool == "InterviewAgents":
            self.dossier.add_found(heading, self.tools.interview(call.who or "someone", text))
        else:
            self.dossier.add_found(heading, self.tools.search(tool, text))
        return cost

    def _checked(self, paragraphs: list[str]) -> Checked:
        return check(paragraphs, self.tools.ledger, self.tools.study.wording)

    def _count_forgeries(self, count: int) -> None:
        self.tally.removed += ["forged"] * count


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
    lines: list[Block] = [
        block.model_copy(update={"bullet": True})
        for block in blocks
        if isinstance(block, Paragraph)
    ][:ANSWER_LINES]
    return lines if len(lines) == ANSWER_LINES and _says_something(lines) else []


def _with_exhibits(blocks: list[Block], own: Sequence[Chart | Table]) -> list[Block]:
    """A section shows all of its own charts and tables, and none of another section's."""
    placed = [block for block in blocks if not isinstance(block, Chart | Table) or block in own]
    return [*placed, *(exhibit for exhibit in own if exhibit not in placed)]
