"""The writer that is a language model: all sections at once, from results gathered beforehand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mirofish_core.interview.finding import Wanted
from mirofish_core.jobs.progress import Progress
from mirofish_core.report import passages
from mirofish_core.report.checks.checker import check
from mirofish_core.report.findings.actors import actors
from mirofish_core.report.findings.overview import lead, required_action, summary
from mirofish_core.report.schema import Block, Chart, Paragraph, Section, Table, Text
from mirofish_core.report.tools import ToolResult, Tools
from mirofish_core.report.writers.asking import Attempt, ReportModel, as_bullet, says_something
from mirofish_core.report.writers.forms import WRITING, Writing
from mirofish_core.report.writers.offline import Composed
from mirofish_core.world.schema import OUTSIDER

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

DOCUMENTS, POSTS, INTERVIEWS = "the documents", "posts by the cast", "interviews after the run"
# What each section is shown after its own findings. The summary and the risks see everything.
ALSO_SHOWN = {
    "next": [DOCUMENTS, INTERVIEWS, "timeline"],
    "groups": ["arguments", INTERVIEWS],
    "arguments": [POSTS, "observed"],
    "timeline": ["next"],
    "platforms": [],
    "hearings": ["overview"],
}
MOST_POSTS = 6
MOST_SUMMARY_LINES = 3


class ModelWriter:
    def __init__(self, gateway: "Gateway", name: str, tools: Tools) -> None:
        self._model = ReportModel(gateway, tools)
        self._name = name
        self._tools = tools
        self._searched_from = 0

    def write(
        self, sections: Sequence[Section], composed: Sequence[Composed], progress: Progress
    ) -> list[Section]:
        """`sections` hold their offline text, which stands in where the model's is unusable."""
        model = self._model
        self._gather(composed, {section.key for section in sections})
        headings = [self._headings(section) for section in sections]
        requests = [
            model.request(WRITING, shown, section.attempt, section=section)
            for section, shown in zip(sections, headings, strict=True)
        ]
        answers = model.gateway.ask_all(
            requests, lambda done, total: progress.update("Writing the sections", done, total)
        )
        progress.update("Checking every sentence")
        attempts = model.mended(
            [(answer or Writing(), shown) for answer, shown in zip(answers, headings, strict=True)]
        )
        # In paste mode all the sections are written in one chat, so each sees every instruction.
        typed = [self._tools.study.question, *(section.instruction for section in sections)]
        private = self._tools.study.private.in_words(*typed)
        return [self._section(*pair, private) for pair in zip(sections, attempts, strict=True)]

    def _gather(self, composed: Sequence[Composed], wanted: set[str]) -> None:
        tools, study, shown = self._tools, self._tools.study, self._model.shown
        for each in composed:
            key, findings = each.section.key, each.findings
            if key == "overview":
                lines = summary(tools.tell)
                findings = [
                    lead(tools.tell, k, v) for k, v in lines.items() if v and k != "private"
                ]
            if key not in ("private", "limits"):
                checked = check(findings, tools.ledger, study.wording)
                private = Section(key=key, title="", blocks=checked.blocks).holds_private
                shown.add_findings(key, findings, private=private)
        self._searched_from = len(tools.trace)
        found = tools.search("InsightForge", f"{study.world.proposition}. {study.question}")
        real = [passage for passage in found.public_only().passages if not passage.simulated]
        shown.add_found(DOCUMENTS, ToolResult(real, []))
        posts = [post for post in study.most_engaging if post.author_id != OUTSIDER][:MOST_POSTS]
        shown.add_found(POSTS, ToolResult([passages.from_post(study, post) for post in posts], []))
        if not self._model.gateway.pastes and wanted & {"overview", "risks", "next", "groups"}:
            shown.add_found(INTERVIEWS, tools.interview(self._questions()))

    def _questions(self) -> list[tuple[Wanted | str, str]]:
        """For an opponent in the group that has most of them, and for the loudest of the cast."""
        study = self._tools.study
        questions: list[tuple[Wanted | str, str]] = []
        if study.groups and not study.world.is_choice:
            group = max(study.groups, key=lambda each: each.size * each.end["oppose"])
            opponent = Wanted(group.name, "oppose", crowd=True)
            questions.append((opponent, study.wording("writer.ask_way_back")))
        named = [post.author for post in study.most_engaging if post.author_id != OUTSIDER]
        return questions + [(name, study.wording("writer.ask_next")) for name in named[:1]]

    def _headings(self, section: Section) -> list[str]:
        everything = list(self._model.shown.results)
        if self._model.gateway.pastes:
            return everything  # Results that all requests start with are written only once.
        others = ALSO_SHOWN.get(section.key, everything)
        return list(dict.fromkeys([section.key, *(everything if section.instruction else others)]))

    def _section(self, offline: Section, attempt: Attempt, private: bool) -> Section:
        model = self._model
        trace = [*offline.trace, *self._tools.trace[self._searched_from :]]
        result = offline.model_copy(update={"tally": model.tally(attempt), "trace": trace})
        if not says_something(model.checked(attempt).blocks):
            return result.model_copy(update={"fallback": True})
        blocks = (
            self._summary(attempt) if offline.key == "overview" else self._body(offline, attempt)
        )
        private = private or not model.shown.private.isdisjoint(attempt.headings)
        public = offline.blocks if private else None
        return result.model_copy(
            update={"blocks": blocks, "public_blocks": public, "model": self._name}
        )

    def _summary(self, attempt: Attempt) -> list[Block]:
        """The answer, how far to trust it and any verdict keep their offline words."""
        tell, writing = self._tools.tell, attempt.writing
        lines = {key: lead(tell, key, line) for key, line in summary(tell).items() if line}
        advice = (each.strip().removeprefix("- ") for each in writing.advice)
        action = tell.paragraph(required_action(tell), *advice)
        page = Writing(
            paragraphs=[
                *(lines.get(key, "") for key in ("outcome", "observed")),
                *map(as_bullet, writing.paragraphs[:MOST_SUMMARY_LINES]),
                *(lines.get(key, "") for key in ("private", "trust", "verdict")),
            ],
            advice=[lead(tell, "action", action) if action else lines["action"]],
        )
        blocks = self._model.checked(replace(attempt, writing=page)).blocks
        return [block for block in blocks if isinstance(block, Paragraph)]

    def _body(self, offline: Section, attempt: Attempt) -> list[Block]:
        """A section shows all of its own charts and tables, and none of another section's."""
        tools, writing = self._tools, attempt.writing
        texts = (Writing(paragraphs=writing.paragraphs), Writing(advice=writing.advice))
        prose, advice = (
            [b for b in self._model.checked(replace(attempt, writing=text)).blocks if _is_prose(b)]
            for text in texts
        )
        if advice:
            heading = Text(text=tools.study.wording("writer.advice"), strong=True)
            advice.insert(0, Paragraph(parts=[heading]))
        if offline.key == "groups":
            prose += check([actors(tools.tell)], tools.ledger, tools.study.wording).blocks
        exhibits = [block for block in offline.blocks if not _is_prose(block)]
        opening = 2 if prose[1:] and prose[1].kind == "quotation" else 1
        return [*prose[:opening], *exhibits, *prose[opening:], *advice]


def _is_prose(block: Block) -> bool:
    return not isinstance(block, Chart | Table)
