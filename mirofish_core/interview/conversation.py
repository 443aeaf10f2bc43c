"""Putting questions to one or more agents, and saving each conversation."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from pydantic import BaseModel, Field

from mirofish_core.agents.asking import Responder
from mirofish_core.interview.finding import counterpart
from mirofish_core.interview.model import FRAME_SIZE, FULL_SIZE
from mirofish_core.interview.offline.reading import QuestionReader
from mirofish_core.interview.questioning import Questioning, answers_to
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.interview.saved import add_exchange, saved_conversations
from mirofish_core.interview.schema import Conversation, Exchange, Question
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, Run, new_id
from mirofish_core.world.schema import Platform

MOST_INTERVIEWEES = 12
MOST_QUESTIONS = 10


class Interviewee(BaseModel, frozen=True):
    """An agent in a run."""

    run: str
    agent: int


class InterviewPlan(BaseModel):
    """Who is asked what. A `conversation` id that is already saved is carried on."""

    conversation: str
    questions: list[Question] = Field(min_length=1)
    interviewees: list[Interviewee] = Field(min_length=1)
    platforms: list[Platform] = Field(min_length=1)
    hour: float | None = None
    panel: bool = False


def new_conversation_id() -> str:
    return new_id("talk")


def interviewees_in(runs: Sequence[Run], agents: Sequence[Agent]) -> list[Interviewee]:
    """Each of these agents, who come from any one of the runs, in every one of them."""
    with ExitStack() as stack:
        records = {run.id: stack.enter_context(RunRecord(run)) for run in runs}
        return [
            Interviewee(run=run, agent=counterpart(record, agent).id)
            for agent in agents
            for run, record in records.items()
        ]


def conversations_with(run: Run, agent: int, hour: float | None) -> list[Conversation]:
    """The one-to-one conversations held with that agent at that hour, newest first."""
    return [c for c in saved_conversations(run, agent) if c.hour == hour and not c.panel]


def saved_panels(run: Run) -> list[list[Conversation]]:
    """Each side-by-side session that this run was part of, newest first, by agent and then run."""
    panels: dict[str, list[Conversation]] = {c.id: [] for c in saved_conversations(run) if c.panel}
    for other in reversed(run.project.runs() if panels else []):
        for conversation in saved_conversations(other):
            panels.get(conversation.id, []).append(conversation)
    return [sorted(panel, key=lambda one: one.agent_id) for panel in panels.values()]


def hold(
    project: Project,
    plan: InterviewPlan,
    responder: Responder,
    reader: QuestionReader,
    draft: Callable[[str], None],
    total_size: int | None = None,
) -> list[Conversation]:
    """Ask everyone at once, and return each one's conversation with the new exchanges last.

    `total_size` bounds what the requests tell of all the agents together, in bytes.
    """
    everyone = list(dict.fromkeys(plan.interviewees))
    if len(everyone) > MOST_INTERVIEWEES:
        raise UserError(
            f"Ask at most {MOST_INTERVIEWEES} agents side by side. For more, run a survey."
        )
    if len(plan.questions) > MOST_QUESTIONS:
        raise UserError(f"Ask at most {MOST_QUESTIONS} questions at a time.")
    size = FULL_SIZE
    if total_size:
        each = total_size // (len(everyone) * len(plan.platforms))
        size = min(size, max(each - FRAME_SIZE - len(" ".join(plan.questions)), FRAME_SIZE))
    with ExitStack() as stack:
        runs = dict.fromkeys(one.run for one in everyone)
        records = {run: stack.enter_context(RunRecord(project.run(run))) for run in runs}
        conversations = [_opened(records[one.run], one.agent, plan) for one in everyone]
        questionings = [
            _questioning(records[conversation.run], conversation, platform, plan, reader, size)
            for conversation in conversations
            for platform in plan.platforms
        ]
        answers = iter(answers_to(questionings, responder, draft))
    longer = []
    for conversation in conversations:
        by_question = zip(*(next(answers) for _ in plan.platforms), strict=True)
        exchanges = [
            Exchange(question=question, answers=list(given))
            for question, given in zip(plan.questions, by_question, strict=True)
        ]
        longer.append(add_exchange(project.run(conversation.run), conversation, *exchanges))
    return longer


def _opened(record: RunRecord, agent: int, plan: InterviewPlan) -> Conversation:
    for saved in saved_conversations(record.run, agent):
        if saved.id == plan.conversation:
            return saved
    return Conversation(
        id=plan.conversation,
        run=record.run.id,
        agent_id=agent,
        agent=record.agent(agent).name,
        hour=plan.hour,
        panel=plan.panel,
    )


def _questioning(
    record: RunRecord,
    conversation: Conversation,
    platform: Platform,
    plan: InterviewPlan,
    reader: QuestionReader,
    size: int,
) -> Questioning:
    if platform not in record.platforms:
        raise UserError(f"One of these runs has no {platform.title()}. Choose another platform.")
    earlier = [
        (exchange.question, answer)
        for exchange in conversation.exchanges
        for answer in exchange.answers
        if answer.platform == platform
    ]
    until = minute_at(record, conversation.hour)
    remembered = recall(record, conversation.agent_id, platform, until)
    return Questioning(remembered, plan.questions, reader, earlier, size)
