"""The chat without a model. It answers only when it is sure what was asked, and says what."""

from collections.abc import Callable

from mirofish_core.models.embedding import Embedder
from mirofish_core.report.chat.questions import KnownQuestion, understand
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings import actors, arguments, groups, timeline
from mirofish_core.report.findings.figures import at_hour, hour_in
from mirofish_core.report.findings.overview import summary
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.findings.platforms import platforms_in_full
from mirofish_core.report.schema import Section
from mirofish_core.report.tools import TOPICS, Tools
from mirofish_core.report.writers.offline import filled

MOST_FOUND = 3

ANSWERS: dict[str, Callable[[Phraser], Draft]] = {
    "outcome": lambda tell: [summary(tell)["outcome"]],
    "who": lambda tell: [summary(tell)["who"], groups.table(tell)] * tell.study.has_opinion,
    "why": lambda tell: [summary(tell)["why"], *arguments.arguments(tell)],
    "changed": lambda tell: groups.switches(tell) if tell.study.has_opinion else [],
    "trust": lambda tell: [summary(tell)["trust"]],
    "action": lambda tell: [summary(tell)["action"]],
    "actors": lambda tell: [actors.actors(tell)],
    "voices": lambda tell: [arguments.voices(tell)],
    "posts": arguments.most_engaging,
    "reach": lambda tell: [timeline.reach(tell)],
    "volume": lambda tell: [timeline.attention(tell)],
    "when": timeline.course,
    "platforms": platforms_in_full,
    "risks": TOPICS["risks"],
    "next": TOPICS["next"],
    "options": TOPICS["options"],
    "hearings": TOPICS["hearings"],
    "limits": TOPICS["limits"],
}


def answer_offline(question: str, tools: Tools, embedder: Embedder) -> Section:
    study, tell = tools.study, tools.tell
    language, section = study.world.language, Section(key="answer", title=question)
    known, nearest = understand(question, study.world, hour_in(question, study.wording), embedder)
    if known is None:
        section.choices = [each.text(language) for each in nearest]
        return filled(section, [tell("chat.unsure")], tools)
    if known.kind == "documents":
        return filled(section, _from_documents(question, tools), tools)
    meant = known.text(language)
    findings = tools.measure(meant, lambda tell: _findings(known, tell))
    missing = known.kind if known.kind in study.wording.entry("chat.nothing") else "other"
    taken = [tell("chat.taken", question=tell.titled(meant))] * (meant != question)
    return filled(section, [*taken, *(findings or [tell(f"chat.nothing.{missing}")])], tools)


def _findings(known: KnownQuestion, tell: Phraser) -> Draft:
    study = tell.study
    group = next((each for each in study.all_groups if each.name == known.group), None)
    if known.hour is not None:
        return at_hour(tell, known.hour, group)
    if known.group:
        return groups.one_group(tell, group) if group else []
    if known.actor:
        about = actors.one_actor if known.kind == "actor" else actors.actor_posts
        return about(tell, study.world.member(known.actor))
    return ANSWERS[known.kind](tell)


def _from_documents(question: str, tools: Tools) -> Draft:
    found = [p for p in tools.search("QuickSearch", question).passages if not p.simulated]
    quotes = [tools.tell.quotation(passage) for passage in found[:MOST_FOUND]]
    return [tools.tell("chat.found"), *quotes] if quotes else [tools.tell("chat.nothing.documents")]
