"""A model's work on one section: bounded research, a draft, and one chance to mend it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, get_args

from mirofish_core.documents.language import language_name
from mirofish_core.models.errors import TooLong, Unusable
from mirofish_core.models.prompts import A, Prompt
from mirofish_core.report.checks.checker import Checked, check
from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import Block, Fault, Section, Tally, Tool
from mirofish_core.report.tools import Tools
from mirofish_core.report.writers.dossier import Dossier
from mirofish_core.report.writers.forms import MOST_CALLS_A_STEP, RESEARCH, WRITING, ToolCall
from mirofish_core.report.writers.offline import from_findings

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_STEPS = 3
TOOL_CALLS: dict[Tool, int] = {"InsightForge": 1, "InterviewAgents": 2}
# Tokens of tool results in a request, and what the rest of the largest request needs.
RESEARCH_TOKENS, WRITING_TOKENS, OTHER_TOKENS = 1_800, 3_000, 2_300


@dataclass
class Sitting:
    """`conversation` holds the chat's earlier questions and replies."""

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

    def ask(self, prompt: Prompt[A], tokens: int, **fields: Any) -> A | None:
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
