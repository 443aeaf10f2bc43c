"""Putting one question to one or more agents, and saving each conversation."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from pydantic import BaseModel, Field

from mirofish_core.interview.finding import counterpart
from mirofish_core.interview.interviewer import Asking, Interviewer
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.interview.saved import add_exchange, saved_conversations
from mirofish_core.interview.schema import Conversation, Exchange, Question
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, Run, new_id
from mirofish_core.world.schema import PLATFORMS, Platform

MOST_SEATS = 12


class Seat(BaseModel, frozen=True):
    """An agent in a run."""

    run: str
    agent: int


class Sitting(BaseModel):
    """Who is asked what. A `conversation` id that is already saved is carried on."""

    conversation: str
    question: Question
    seats: list[Seat] = Field(min_length=1)
    platforms: list[Platform] = Field(list(PLATFORMS), min_length=1)
    hour: float | None = None
    panel: bool = False


def new_conversation_id() -> str:
    return new_id("talk")


def seats_in(runs: Sequence[Run], agents: Sequence[Agent]) -> list[Seat]:
    """Each of these agents, who come from any one of the runs, in every one of them."""
    with ExitStack() as stack:
        records = {run.id: stack.enter_context(RunRecord(run)) for run in runs}
        return [
            Seat(run=run, agent=counterpart(record, agent).id)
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
    return [sorted(panel, key=lambda seat: seat.agent_id) for panel in panels.values()]


def hold(
    project: Project, sitting: Sitting, interviewer: Interviewer, draft: Callable[[str], None]
) -> list[Conversation]:
    """Ask everyone at once, and return each seat's conversation with the new exchange last."""
    seats = list(dict.fromkeys(sitting.seats))
    if len(seats) > MOST_SEATS:
        raise UserError(f"Ask at most {MOST_SEATS} agents side by side. For more, run a survey.")
    with ExitStack() as stack:
        runs = dict.fromkeys(seat.run for seat in seats)
        records = {run: stack.enter_context(RunRecord(project.run(run))) for run in runs}
        conversations = [_opened(project, records[seat.run], seat, sitting) for seat in seats]
        askings = [
            asking
            for conversation in conversations
            for asking in _askings(records[conversation.run], conversation, sitting)
        ]
        answers = iter(interviewer.answer(askings, draft))
    return [
        add_exchange(
            project.run(conversation.run),
            conversation,
            Exchange(question=sitting.question, answers=[next(answers) for _ in sitting.platforms]),
        )
        for conversation in conversations
    ]


def _opened(project: Project, record: RunRecord, seat: Seat, sitting: Sitting) -> Conversation:
    for saved in saved_conversations(project.run(seat.run), seat.agent):
        if saved.id == sitting.conversation:
            return saved
    return Conversation(
        id=sitting.conversation,
        run=seat.run,
        agent_id=seat.agent,
        agent=record.agent(seat.agent).name,
        hour=sitting.hour,
        panel=sitting.panel,
    )


def _askings(record: RunRecord, conversation: Conversation, sitting: Sitting) -> Sequence[Asking]:
    until = minute_at(record, conversation.hour)
    return [
        Asking(
            recall(record, conversation.agent_id, platform, until),
            sitting.question,
            [
                (exchange.question, answer)
                for exchange in conversation.exchanges
                for answer in exchange.answers
                if answer.platform == platform
            ],
        )
        for platform in sitting.platforms
    ]
