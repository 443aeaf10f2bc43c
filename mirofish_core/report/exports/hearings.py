"""Interviews, surveys and rooms without their private material. Every figure stays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from mirofish_core.agents.knowledge import is_private
from mirofish_core.documents.sources import load_documents
from mirofish_core.interview.schema import Answer, Conversation, Exchange, Survey
from mirofish_core.report.privacy import LEFT_OUT, PrivateMaterial
from mirofish_core.rooms.room import Room
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Project, open_run

T = TypeVar("T")


@dataclass(frozen=True)
class Screened(Generic[T]):
    """Something to share, whole and without what the `judges` find private."""

    whole: T
    _public: T
    _judges: Sequence[PrivateMaterial]

    @property
    def holds_private(self) -> bool:
        return self.whole != self._public or any(judge.in_world for judge in self._judges)

    def copy(self, *, without_private: bool) -> T:
        if not without_private:
            return self.whole
        for judge in self._judges:
            judge.check_separable()
        return self._public


def screened_conversations(conversations: Sequence[Conversation]) -> Screened[list[Conversation]]:
    judges = {run: _judge_of(run) for run in {each.run for each in conversations}}
    public = [_public_conversation(each, judges[each.run]) for each in conversations]
    return Screened(list(conversations), public, list(judges.values()))


def screened_survey(survey: Survey) -> Screened[Survey]:
    """Choices that give something away are numbered instead, so that they can be told apart."""
    judge, public = _judge_of(survey.run), survey.model_copy(deep=True)
    asked = judge.in_words(survey.question, *survey.choices)
    names = {c: f"{LEFT_OUT} {n}" for n, c in enumerate(survey.choices, 1) if judge.in_words(c)}

    def reason(text: str) -> str:
        return LEFT_OUT if text and (asked or judge.in_speech(text, survey.minute)) else text

    public.question = LEFT_OUT if asked else survey.question
    public.choices = [names.get(choice, choice) for choice in survey.choices]
    public.reasons = {group: reason(text) for group, text in survey.reasons.items()}
    if asked:  # Offline, it says what the question was taken to mean.
        public.method = ""
    for tally in public.tallies:
        tally.choice = names.get(tally.choice, tally.choice)
    for each in public.responses:
        each.before, each.after = (names.get(c, c) for c in (each.before, each.after))
        each.reason = reason(each.reason)
    return Screened(survey, public, [judge])


def screened_room(project: Project, room: Room) -> Screened[Room]:
    """If anything in it is private, every line goes, since any other may answer or retell it."""
    if room.run in {run.id for run in project.runs()}:
        judge = _judge_of(str(room.run))
    else:
        judge = PrivateMaterial(room.world, load_documents(project))
    knows_a_leak = any(is_private(room.world, each.source) for each in room.world.arguments)
    heard = "\n".join([room.title, room.topic, *(line.text for line in room.lines)])
    if not (knows_a_leak or judge.in_speech(heard)):
        return Screened(room, room, [judge])
    lines = [line.model_copy(update={"text": LEFT_OUT}) for line in room.lines]
    named = {key: LEFT_OUT for key in ("title", "topic") if judge.in_words(getattr(room, key))}
    return Screened(room, room.model_copy(update={"lines": lines} | named), [judge])


def _judge_of(run_id: str) -> PrivateMaterial:
    with RunRecord(open_run(run_id)) as record:
        return PrivateMaterial.of(record)


def _public_conversation(conversation: Conversation, judge: PrivateMaterial) -> Conversation:
    """An agent remembers what it was asked, so a private question taints every later answer."""
    exchanges, was_told = [], False
    for exchange in conversation.exchanges:
        asked = judge.in_words(exchange.question)
        was_told |= asked
        answers = [
            _emptied(answer) if was_told or _gives_away(answer, judge) else answer
            for answer in exchange.answers
        ]
        question = LEFT_OUT if asked else exchange.question
        exchanges.append(Exchange(question=question, answers=answers))
    return conversation.model_copy(update={"exchanges": exchanges})


def _gives_away(answer: Answer, judge: PrivateMaterial) -> bool:
    said = "\n".join([answer.text, *(memory.text for memory in answer.memories)])
    return judge.in_speech(said, answer.minute)


def _emptied(answer: Answer) -> Answer:
    words: dict[str, object] = {"memories": [], "taken_as": "", "suggestions": [], "subject": None}
    return answer.model_copy(update=words | {"text": LEFT_OUT})
