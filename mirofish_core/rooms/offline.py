"""People in a room with no language model: they argue from their source facts and concerns."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from mirofish_core.agents.persona import member_with_id
from mirofish_core.agents.points import PointIndex
from mirofish_core.agents.speech import ComposedLine, Heard, Speaker
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.rooms.cues import Cue
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.scene import worded
from mirofish_core.rooms.transcript import Move, RoomLine
from mirofish_core.simulation.chance import uniform
from mirofish_core.world.appraisal import rated

PHRASES = Path(__file__).parent / "phrases"
CHANCE_TO_RAISE_A_HAND = 0.6
CHANCE_TO_WANDER = 0.5
LONGEST_QUOTE = 160
FOLLOWED_UP_AS = {"denies": "contradicts", "nonsense": "empty"}
LISTEN = Utterance(move=Move.LISTEN)


@dataclass(frozen=True)
class OfflineMember:
    index: PointIndex
    cue: Cue

    def act(self) -> Utterance:
        cue = self.cue
        said = self.choose() or (self.question() if cue.person.asks else self.argue())
        if Move.RAISE_HAND in cue.allowed:
            return Utterance(move=Move.RAISE_HAND) if said and self.is_eager else LISTEN
        places = [place for place in cue.scene.locations if place != cue.person.location]
        idle = not (said and cue.company)
        if idle and places and Move.GO_TO in cue.allowed and self.draw("go") < CHANCE_TO_WANDER:
            return Utterance(move=Move.GO_TO, to=places[int(self.draw("place") * len(places))])
        called_on = cue.heard and cue.heard[-1].move == Move.CALL_ON
        return said or (self.plain(self.phrase("pass")) if called_on else LISTEN)

    @property
    def is_eager(self) -> bool:
        waiting = not self.own_lines or self.cue.person.name in self.cue.hands
        return waiting or self.draw("hand") < CHANCE_TO_RAISE_A_HAND

    def choose(self) -> Utterance | None:
        """The answer to a step of the agenda that offers choices."""
        choices = self.cue.choices
        return self.plain(choices[int(self.draw("choice") * len(choices))]) if choices else None

    def argue(self) -> Utterance | None:
        speaker = self.speaker
        undecided = speaker.standpoint.side == "neutral" and not self.index.world.is_open
        if undecided and speaker.persona.segment:
            return _uttered(speaker.doubt(self.subject))
        answer = self.last and self.last.argument is not None and self.answer(self.last)
        return answer or _uttered(speaker.statement(self.subject, citing=True))

    def answer(self, line: RoomLine) -> Utterance | None:
        heard = Heard(line.speaker, self.subject, line.stance, line.option, line.argument)
        return _uttered(self.speaker.answer(heard))

    def question(self) -> Utterance | None:
        """Follows up what the chair has just said, or puts to them the point hardest for them."""
        world, chair = self.index.world, self.cue.chair
        member = member_with_id(world, chair.id) if chair else None
        theirs = Standpoint(world, world.views(member) if member else [0] * len(world.options))
        said = [x for x in self.cue.heard if chair and x.is_speech and x.speaker == chair.name]
        if follow_up := self.follow_up(said[-1]) if said else None:
            return follow_up
        about = said[-1].text if said else self.cue.topic
        return _uttered(self.speaker.challenge(member.id if member else None, theirs, about))

    def follow_up(self, line: RoomLine) -> Utterance | None:
        """A question that fits the kind of statement that the judge took a new line for."""
        kind = line.appraisal.kind if line.appraisal and line.argument is None else ""
        questions = self.phrases["follow_ups"].get(FOLLOWED_UP_AS.get(kind, kind), [])
        new = [q for q in questions if not any(q in heard.text for heard in self.cue.heard)]
        if not new:
            return None
        quote = clipped(line.text, LONGEST_QUOTE)
        return self.plain(self.phrase("you_said", point=quote, question=new[0]))

    @cached_property
    def speaker(self) -> Speaker:
        """A scene's own people have only their own points, to be made in the order given."""
        cue, world = self.cue, self.index.world
        made = {line.argument for line in cue.heard if line.argument is not None}
        if not cue.person.from_project:
            speakers = enumerate(argument.speaker for argument in world.arguments)
            made |= {number for number, speaker in speakers if speaker != cue.person.agent.id}
        return Speaker(
            self.index,
            self.index.persona(cue.person.agent),
            Standpoint(world, cue.person.views_now),
            said=made,
            made=made,
            draw=self.draw("point") if cue.person.from_project else None,
            topic=cue.own_topic,
        )

    @cached_property
    def last(self) -> RoomLine | None:
        """The latest thing that somebody else said, if this person has not spoken since."""
        spoken = [line for line in self.cue.heard if line.is_speech or line.step is not None]
        return spoken[-1] if spoken and spoken[-1].author != self.cue.place else None

    @property
    def subject(self) -> str:
        if self.last and self.last.argument is not None:
            return self.index.world.arguments[self.last.argument].text
        return self.last.text if self.last else self.cue.topic

    @cached_property
    def own_lines(self) -> list[RoomLine]:
        return [line for line in self.cue.heard if line.author == self.cue.place and line.text]

    def plain(self, text: str, move: Move = Move.SPEAK, **more: Any) -> Utterance:
        """Words that argue for nothing, and so move nobody."""
        return Utterance(move=move, text=text, appraisal=rated(self.index.world, 0), **more)

    @property
    def phrases(self) -> dict[str, Any]:
        return load_phrases(PHRASES, self.index.world.language)

    def phrase(self, kind: str, **parts: str) -> str:
        choices: list[str] = self.phrases[kind]
        wording = choices[(self.cue.place + len(self.own_lines)) % len(choices)]
        if parts.get("name", "").endswith("."):
            wording = wording.replace("{name}.", "{name}")
        return wording.format(**parts)

    def draw(self, purpose: str) -> float:
        return uniform(self.cue.seed, "room", self.cue.turn, self.cue.place, purpose)


class OfflineChair(OfflineMember):
    """Answers what is put to it, hears a few people on each step of its agenda, then closes."""

    def act(self) -> Utterance:
        cue = self.cue
        if Move.CALL_ON not in cue.allowed:
            return self.next_step() or (not cue.scene.agenda and self.argue()) or self.wrap_up()
        if self.last and cue.heard[-1] is self.last and (answer := self.take_question(self.last)):
            return answer
        if cue.hands and self.calls_this_step < cue.scene.answers_per_step and not self.is_spent:
            return self.call()
        if cue.heard and cue.heard[-1].author == cue.place and cue.heard[-1].is_speech:
            return LISTEN  # Leaves time for hands to go up.
        return self.next_step() or self.wrap_up()

    def call(self) -> Utterance:
        """Gives the floor to whoever has spoken least."""
        spoke = [line.speaker for line in self.cue.heard if line.is_speech]
        name = min(self.cue.hands, key=spoke.count)
        return self.plain(self.phrase("call", name=name), Move.CALL_ON, to=name)

    def take_question(self, line: RoomLine) -> Utterance | None:
        """A chair with nothing of its own to say is a host, and does not take sides."""
        if not any(point.kind == "own" for point in self.index.points_of(self.speaker.persona)):
            return None
        if answer := self.answer(line):
            return answer
        if self.cue.person.from_project and (other := _uttered(self.speaker.statement())):
            return other.model_copy(update={"text": self.phrase("dodge", point=other.text)})
        return self.plain(self.phrase("no_answer"))

    @property
    def is_spent(self) -> bool:
        """It has been left without an answer more than once."""
        empty = [x for x in self.own_lines if x.is_speech and x.argument is None and x.step is None]
        return len(empty) > 1

    def next_step(self) -> Utterance | None:
        """The first step that someone now present has not heard."""
        cue = self.cue
        taken = {line.step for line in self.own_lines if set(cue.company) <= set(line.heard_by)}
        for number, step in enumerate(cue.scene.agenda):
            if number not in taken:
                text = worded(step.say, self.index.world.language).replace("{topic}", cue.topic)
                if step.groups and Move.GROUP_DISCUSS in cue.allowed:
                    return self.plain(text, Move.GROUP_DISCUSS, step=number)
                opens = cue.person.from_project and not cue.heard
                if opening := _uttered(self.speaker.statement(cue.topic)) if opens else None:
                    joined = f"{text} {opening.text}"
                    return opening.model_copy(update={"text": joined, "step": number})
                return self.plain(text, step=number)
        return None if cue.scene.agenda or cue.heard else self.plain(self.phrase("open"))

    def wrap_up(self) -> Utterance:
        """Closes, with what each person answered where there was a choice, and what follows."""
        said = []
        for number, step in enumerate(self.cue.scene.agenda):
            answers = self.answers_to(number) if step.choices else {}
            said += [self.phrase("chose", name=name, point=text) for name, text in answers.items()]
            said.append(step.outcome(answers, self.index.world.language))
        return self.plain(" ".join(filter(None, [*said, self.phrase("close")])), Move.CLOSE)

    def answers_to(self, step: int) -> dict[str, str]:
        """What each person last said while this step of the agenda was the current one."""
        answers, current = {}, None
        for line in self.cue.heard:
            current = current if line.step is None else line.step
            if current == step and line.is_speech and line.author != self.cue.place:
                answers[line.speaker] = line.text
        return answers

    @property
    def calls_this_step(self) -> int:
        since = max((line.turn for line in self.own_lines if line.step is not None), default=0)
        return sum(line.move == Move.CALL_ON and line.turn > since for line in self.own_lines)


def _uttered(line: ComposedLine | None) -> Utterance | None:
    if line is None:
        return None
    return Utterance(text=line.text, argument=line.argument, appraisal=line.appraisal)
