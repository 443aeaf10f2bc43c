"""The cast, their sides and the points that the story makes, as a language model reads them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from mirofish_core.documents.schema import Span
from mirofish_core.question.schema import Question
from mirofish_core.world.casting import member_for
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.model.answers import ReadActor, ReadCast, clamped
from mirofish_core.world.schema import Argument, CastMember, Role, side_of

ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
ORIGINS = {"said": "read", "interest": "inferred"}


@dataclass(frozen=True)
class CastReading:
    """One request's actors and numbered sentences, and its answer if that could be used.

    `checked` gives back a text that the model wrote, or nothing if it cannot be trusted.
    """

    actors: Sequence[ActorRecord]
    sentences: Sequence[Span]
    answer: ReadCast | None
    checked: Callable[[str], str]

    def members(self, question: Question) -> list[CastMember]:
        """Not yet numbered. The model may turn down an actor, unless the analyst added it."""
        read = {entry.n: entry for entry in self.answer.cast} if self.answer else {}
        return [
            self._member(actor, read.get(number), question)
            for number, actor in enumerate(self.actors, 1)
            if number not in read or read[number].role != "none" or not actor.entity.mentions
        ]

    def arguments(self, question: Question, cast: Sequence[CastMember]) -> list[Argument]:
        ids = {member.entity: member.id for member in cast}
        speakers = {n: actor.entity.id for n, actor in enumerate(self.actors, 1)}
        sources = dict(enumerate(self.sentences, 1))
        arguments = []
        for point in self.answer.points if self.answer else []:
            speaker = speakers.get(point.speaker)
            # A point in the first person cannot stay once its speaker has left the cast.
            has_left = speaker is not None and speaker not in ids
            if point.sentence in sources and self.checked(point.text) and not has_left:
                arguments.append(
                    Argument(
                        text=point.text,
                        speaker=ids[speaker] if speaker else None,
                        source=sources[point.sentence],
                        **side_fields(question, point.side, point.option),
                    )
                )
        return arguments

    def _member(self, actor: ActorRecord, read: ReadActor | None, question: Question) -> CastMember:
        usual: Role = "person" if actor.entity.kind == "person" else "institution"
        if read is None:
            return member_for(0, actor, usual, stance_origin="unreadable")
        details = {
            "bio": self.checked(read.who) or actor.entity.summary,
            "goals": self.checked(read.wants),
            "voice": self.checked(read.voice),
        }
        role = ROLES.get(read.role.lower(), usual)
        return member_for(0, actor, role, **details, **self._stance(read, question))

    def _stance(self, read: ReadActor, question: Question) -> dict[str, Any]:
        """A side counts only with the sentence that shows it, or a stated interest."""
        if len(read.sides) != len(question.options):
            return {"stance_origin": "unreadable"} if question.options else {}
        sides = {
            option.name: clamped(side / 10, -1, 1)
            for option, side in zip(question.options, read.sides, strict=True)
        }
        if read.basis == "none" or all(side_of(side) == "neutral" for side in sides.values()):
            return {}
        source = dict(enumerate(self.sentences, 1)).get(read.sentence)
        reason = self.checked(read.why) if read.basis == "interest" else ""
        if read.basis not in ORIGINS or not (source or reason):
            return {"stance_origin": "unsure", "guess": sides, "stance_source": source}
        held = {"choices": sides} if len(sides) > 1 else {"stance": next(iter(sides.values()))}
        origin = {"stance_origin": ORIGINS[read.basis], "stance_reason": reason}
        return held | origin | {"stance_source": source}


def side_fields(question: Question, side: float, option: int) -> dict[str, Any]:
    """In a choice, a point that names no option takes no side."""
    if question.kind == "for_or_against":
        return {"stance": clamped(side / 10, -1, 1)}
    if 1 <= option <= len(question.options):
        return {"stance": clamped(side / 10, -1, 1), "option": question.options[option - 1].name}
    return {"stance": 0.0}
