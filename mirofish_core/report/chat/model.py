"""The chat with a model. It answers at once from the findings, or after one use of tools."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import Section, Tool
from mirofish_core.report.tools import TOPICS, Tools
from mirofish_core.report.writers.asking import ReportModel
from mirofish_core.report.writers.forms import MOST_CALLS, REPLY, ChatReply, ToolCall
from mirofish_core.report.writers.offline import filled

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

EARLIER_EXCHANGES = 3
SHOWN_AT_ONCE = ("overview", "groups", "arguments", "next", "options", "risks")


def answer_by_model(
    question: str, earlier: Sequence[Section], tools: Tools, gateway: "Gateway"
) -> Section:
    model = ReportModel(gateway, tools)
    for subject in (question, *SHOWN_AT_ONCE):
        model.shown.add_findings(subject, tools.metrics(subject))
    model.shown.add_found("the documents", tools.search("QuickSearch", question))
    headings = list(model.shown.results)
    conversation = [(e.title, excerpt(" ".join(e.prose()))) for e in earlier[-EARLIER_EXCHANGES:]]

    def ask(*, with_tools: bool) -> ChatReply:
        request = model.request(
            REPLY,
            headings,
            len(earlier),
            asked=question,
            conversation=conversation,
            tools=with_tools,
            topics=[*TOPICS, "switches"],
            interviews=not gateway.pastes,
        )
        return gateway.ask_all([request])[0] or ChatReply()

    reply = ask(with_tools=True)
    if reply.calls and not reply.paragraphs:
        headings[:0] = filter(None, (_use(call, model) for call in reply.calls[:MOST_CALLS]))
        reply = ask(with_tools=False)
    [attempt] = model.mended([(reply, headings)])
    section = Section(key="answer", title=question, trace=tools.trace, tally=model.tally(attempt))
    section.blocks = model.checked(attempt).blocks
    return section if section.blocks else filled(section, [tools.tell("chat.unusable")], tools)


def _use(call: ToolCall, model: ReportModel) -> str:
    """Runs a call that is valid and new, and returns the heading of its result."""
    tool = {name.casefold(): name for name in get_args(Tool)}.get(call.tool.casefold())
    text, tools = excerpt(call.input, 300), model.tools
    heading = f"{tool}: {text}"
    if not tool or not text or heading in model.shown.results:
        return ""
    if tool == "Metrics":
        model.shown.add_findings(heading, tools.metrics(text))
    elif tool != "InterviewAgents":
        model.shown.add_found(heading, tools.search(tool, text))
    elif not model.gateway.pastes:
        model.shown.add_found(heading, tools.interview([(call.who or "someone", text)]))
    return heading
