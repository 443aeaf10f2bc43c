"""The writer that needs no model: the tools' own findings, in a fixed outline."""

import re
from collections.abc import Sequence

from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.documents.words import keywords, unaccented
from mirofish_core.interview.finding import Wanted
from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import LONGEST_QUOTE, Draft
from mirofish_core.report.schema import Passage, Report, Section, Tally
from mirofish_core.report.tools import Found, Tools
from mirofish_core.report.writers.writer import standard_outline

MOST_SOURCES = 2
SHORTEST_SOURCE = 80  # Bytes. A shorter sentence seldom makes sense alone.
MOST_FOUND = 3
INTERVIEWED = 3


class OfflineWriter:
    model = ""

    def outline(self, tools: Tools) -> list[Section]:
        return standard_outline(tools.study)

    def write(self, section: Section, report: Report, tools: Tools) -> Section:
        before = _background(tools) if section.topic == "timeline" else []
        findings = _findings(section, tools)
        interview = {"groups": _change_of_mind, "risks": _way_back}.get(section.key)
        heard = interview(tools) if interview and tools.study.groups else []
        return _checked(section, [*before, *findings, *heard], tools)

    def answer(
        self, question: str, written: Sequence[Section], earlier: Sequence[Section], tools: Tools
    ) -> Section:
        return from_findings(Section(key="answer", title=question), tools)


def from_findings(section: Section, tools: Tools) -> Section:
    """The section from the tools that never call a model."""
    return _checked(section, _findings(section, tools), tools)


def _findings(section: Section, tools: Tools) -> Draft:
    if section.topic:
        return tools.metrics(section.topic)
    return _reply(f"{section.title} {section.brief}".strip(), tools)


def _checked(section: Section, draft: Draft, tools: Tools) -> Section:
    checked = check(draft, tools.ledger, tools.study.wording)
    result = {"blocks": checked.blocks, "tally": Tally(removed=checked.faults), "fallback": False}
    return section.model_copy(update=result | {"trace": tools.trace})


def _background(tools: Tools) -> Draft:
    """What the documents say about the matter, before anything simulated."""
    study = tools.study
    found = tools.search("InsightForge", f"{study.world.proposition}. {study.question}")
    whole = [p for p in found.passages if not p.simulated and len(p.text) <= LONGEST_QUOTE]
    wanted = set(keywords(study.world.proposition, study.world.language))
    whole.sort(key=lambda p: -len(wanted & set(keywords(p.text, study.world.language))))
    whole.sort(key=lambda passage: len(passage.text.encode()) < SHORTEST_SOURCE)
    quotes: Draft = []
    for passage in [*_news(tools), *whole]:
        if len(quotes) < MOST_SOURCES and not tools.tell.has_quoted(passage):
            quotes.append(tools.tell.quotation(passage))
    return [tools.tell("writer.background"), *quotes] if quotes else []


def _news(tools: Tools) -> list[Passage]:
    """The documents' sentence with which the scenario opens, if it does open with one."""
    for event in tools.study.world.events[:1]:
        found = tools.search("QuickSearch", event.text).passages
        return [p for p in found if not p.simulated and p.text == event.text]
    return []


def _change_of_mind(tools: Tools) -> Draft:
    group = max(tools.study.groups, key=lambda each: abs(each.swing))
    wanted = Wanted(group.name, side_favoured(group.swing), True, crowd=True)
    found = tools.interview(wanted, tools.tell("writer.ask_changed"), INTERVIEWED)
    return _heard(tools, found, tools.tell("writer.changed", group=tools.tell.group(group)))


def _way_back(tools: Tools) -> Draft:
    group = max(tools.study.groups, key=lambda each: each.size * each.end.oppose)
    wanted = Wanted(group.name, "oppose", crowd=True)
    found = tools.interview(wanted, tools.tell("writer.ask_way_back"), INTERVIEWED)
    return _heard(tools, found, tools.tell("writer.way_back", group=tools.tell.group(group)))


def _heard(tools: Tools, found: Found, introduction: str) -> Draft:
    """The first answer that is short enough to show whole, and does not repeat a quote."""
    fresh = [
        p for p in found.passages if len(p.text) <= LONGEST_QUOTE and not tools.tell.has_quoted(p)
    ]
    return [introduction, tools.tell.quotation(fresh[0])] if fresh else []


def _reply(question: str, tools: Tools) -> Draft:
    """The figures on whoever or whatever the question names, or else what the documents say."""
    wording = tools.study.wording
    plain = unaccented(question.casefold())
    asked = [key for key, cue in wording.entry("cues").items() if re.search(cue, plain)]
    if "documents" not in asked:
        if findings := tools.metrics(question):
            return findings
        if asked:
            return tools.metrics(asked[0])
    found = [p for p in tools.search("QuickSearch", question).passages if not p.simulated]
    quotes = [tools.tell.quotation(passage) for passage in found[:MOST_FOUND]]
    return [tools.tell("writer.found"), *quotes] if quotes else [tools.tell("writer.nothing")]
