"""The writer that needs no model: the findings themselves, in a fixed order."""

from dataclasses import dataclass

from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import Draft
from mirofish_core.report.schema import CheckTally, Section
from mirofish_core.report.tools import TOPICS, Tools
from mirofish_core.workspace.files import digest


@dataclass(frozen=True)
class Composed:
    """A section in offline words, and the findings that a model may write it from instead."""

    section: Section
    findings: Draft


def compose(tools: Tools) -> list[Composed]:
    """Every section, in order. One with no blocks has nothing to say."""
    composed = []
    for topic, find in TOPICS.items():
        findings = tools.measure(topic, find)
        if topic == "overview":
            tools.tell.forget_quotes()  # The body must stand without the summary.
        title = "said" if topic == "arguments" and not tools.study.has_opinion else topic
        section = Section(key=topic, topic=topic, title=tools.study.wording(f"titles.{title}"))
        section = filled(section, findings, tools)
        section.trace = tools.trace[-1:]
        section.basis = digest(tools.study.question, section.model_dump_json(include={"blocks"}))
        composed.append(Composed(section, findings))
    return composed


def filled(section: Section, findings: Draft, tools: Tools) -> Section:
    checked = check(findings, tools.ledger, tools.study.wording)
    result = {"blocks": checked.blocks, "tally": CheckTally(removed=checked.faults)}
    return section.model_copy(update=result | {"trace": list(tools.trace)})
