"""People in a room with no language model: they argue from their source facts and concerns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.scene import worded
from mirofish_core.rooms.talker import Cue
from mirofish_core.rooms.transcript import Line, Move
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.voices.repertoire import Point, Repertoire
from mirofish_core.simulation.voices.speech import accord
from mirofish_core.world.schema import Appraisal, World, side_of

PHRASES = Path(__file__).parent / "phrases"
CHANCE_TO_RAISE_A_HAND = 0.6
CHANCE_TO_WANDER = 0.5
LISTEN = Utterance(move=Move.LISTEN)


class OfflineTalker:
    def decide(self, world: World, cues: Sequence[Cue]) -> list[Utterance]:
        repertoire = Repertoire(world)
        kinds = {"chair": Chair, "member": Member}
        return [kinds[cue.person.role](repertoire, cue).act() for cue in cues]


@dataclass(frozen=True)
class Member:
    repertoire: Repertoire
    cue: Cue

    def act(self) -> Utterance:
        cue = self.cue
        said = self.choose() or (self.question() if cue.person.asks else self.argue())
        if Move.RAISE_HAND in cue.allowed:
            waiting = not self.own_lines or cue.person.name in cue.hands
            eager = waiting or self.draw("hand") < CHANCE_TO_RAISE_A_HAND
            return Utterance(move=Move.RAISE_HAND) if said and eager else LISTEN
        places = [place for place in cue.scene.locations if place != cue.person.location]
        idle = not (said and cue.company)
        if idle and places and Move.GO_TO in cue.allowed and self.draw("go") < CHANCE_TO_WANDER:
            return Utterance(move=Move.GO_TO, to=places[int(self.draw("place") * len(places))])
        called_on = cue.heard and cue.heard[-1].move == Move.CALL_ON
        return said or (self.remark("pass") if called_on else LISTEN)

    def choose(self) -> Utterance | None:
        """The answer to a step of the agenda that offers choices."""
        step = self.last.step if self.last else None
        choices = [] if step is None else self.cue.scene.agenda[step].choices
        return self.plain(choices[int(self.draw("choice") * len(choices))]) if choices else None

    def argue(self) -> Utterance | None:
        point = self.best(self.own_points)
        if point is None:
            return None
        text, last = self.words(point), self.last
        replying = last and last.argument is not None and point.kind == "own" and not self.torn
        if last and replying and point.topics & self.repertoire.topics(last.text):
            manner = accord(self.cue.person.opinion, last.stance)
            text = self.phrase(manner, name=last.speaker, point=text)
        return self.making(point, text)

    def question(self) -> Utterance | None:
        """Puts to the chair the point that is hardest for the chair's side."""
        chair = self.cue.heard[0] if self.cue.heard else None
        theirs = side_of(
            sum(line.stance for line in self.cue.heard if chair and line.author == chair.author)
        )
        points = [
            p for p in self.fresh if not chair or self.repertoire.source_of(p) != chair.speaker
        ]
        hard = [p for p in points if p.side not in (theirs, "neutral")]
        point = self.best([p for p in hard if p.kind == "own"] or hard or points)
        if point is None:
            return None
        text = self.repertoire.argument(point).text
        name = self.repertoire.source_of(point)
        kind = "ask_own" if point.kind == "own" else "ask_cited" if name else "ask_fact"
        return self.making(
            point,
            self.phrase(kind, name=name, point=self.words(point) if kind == "ask_own" else text),
        )

    @property
    def torn(self) -> bool:
        """An undecided member of the public weighs points, and champions none."""
        person = self.cue.person
        return person.agent.segment is not None and side_of(person.opinion) == "neutral"

    @cached_property
    def last(self) -> Line | None:
        """The latest thing that somebody else said, if this person has not spoken since."""
        spoken = [line for line in self.cue.heard if line.is_speech or line.step is not None]
        return spoken[-1] if spoken and spoken[-1].author != self.cue.place else None

    @cached_property
    def own_lines(self) -> list[Line]:
        return [line for line in self.cue.heard if line.author == self.cue.place and line.text]

    @cached_property
    def fresh(self) -> list[Point]:
        """Points that this person has not heard made."""
        made = {line.argument for line in self.cue.heard}
        points = self.repertoire.profile(self.cue.person.agent).points
        return [point for point in points if point.argument not in made]

    @cached_property
    def own_points(self) -> list[Point]:
        person = self.cue.person
        side, in_cast = side_of(person.opinion), person.agent.segment is None
        own = [point for point in self.fresh if point.kind == "own" and in_cast]
        if not self.cue.scene.seats:  # The scene's own people have only their own points.
            return own
        return own + [
            p for p in self.fresh if p not in own and (p.side == side or side == "neutral")
        ]

    def best(self, points: list[Point]) -> Point | None:
        subject = self.repertoire.topics(self.last.text if self.last else self.cue.topic)

        def fit(point: Point) -> float:
            if not self.cue.scene.seats:  # Written in the order in which they are to be made.
                return len(point.topics & subject) - point.argument / 1_000
            luck = 0.5 + self.draw("point", point.argument)
            return point.appeal * luck * (1 + 3 * len(point.topics & subject))

        return max(points, key=fit, default=None)

    def words(self, point: Point) -> str:
        text = self.repertoire.argument(point).text
        if self.torn:
            return self.phrase("weigh", point=text)
        if point.kind == "own":
            return self.repertoire.words(point, self.cue.person.agent)
        name = self.repertoire.source_of(point)
        return self.phrase("cite" if name else "fact", name=name, point=text)

    def making(self, point: Point, text: str) -> Utterance:
        appraisal = self.repertoire.argument(point).appraisal
        return Utterance(text=text, argument=point.argument, appraisal=appraisal)

    def plain(self, text: str, move: Move = Move.SPEAK, step: int | None = None) -> Utterance:
        """Words that argue for nothing, and so move nobody."""
        nothing = [0.0] * len(self.repertoire.world.crowd.segments)
        scores = Appraisal(stance=0, emotion=0, shifts=nothing, interest=nothing)
        return Utterance(move=move, text=text, step=step, appraisal=scores)

    def remark(self, kind: str, move: Move = Move.SPEAK, name: str = "") -> Utterance:
        return self.plain(self.phrase(kind, name=name), move).model_copy(update={"to": name})

    def phrase(self, kind: str, **parts: str) -> str:
        choices: list[str] = load_phrases(PHRASES, self.repertoire.world.language)[kind]
        wording = choices[(self.cue.place + len(self.own_lines)) % len(choices)]
        if parts.get("name", "").endswith("."):
            wording = wording.replace("{name}.", "{name}")
        return wording.format(**parts)

    def draw(self, *purpose: int | str) -> float:
        return uniform(self.cue.seed, "room", self.cue.turn, self.cue.place, *purpose)


class Chair(Member):
    """Answers what is put to it, hears a few people on each step of its agenda, then closes."""

    def act(self) -> Utterance:
        cue = self.cue
        if Move.CALL_ON not in cue.allowed:
            return self.next_step() or (not cue.scene.agenda and self.argue()) or self.wrap_up()
        if self.last and self.cue.heard[-1] is self.last and (answer := self.answer()):
            return answer
        if cue.hands and self.calls_this_step < cue.scene.answers_per_step and not self.is_spent:
            spoke = [line.speaker for line in cue.heard if line.is_speech]
            return self.remark("call", Move.CALL_ON, min(cue.hands, key=spoke.count))
        if cue.heard and cue.heard[-1].author == cue.place and cue.heard[-1].is_speech:
            return LISTEN  # Leaves time for hands to go up.
        return self.next_step() or self.wrap_up()

    def answer(self) -> Utterance | None:
        """A chair with nothing of its own to say is a host, and does not take sides."""
        if not any(p.kind == "own" for p in self.repertoire.profile(self.cue.person.agent).points):
            return None
        subject = self.repertoire.topics(self.last.text if self.last else "")
        if point := self.best([p for p in self.own_points if p.topics & subject]):
            return self.making(point, self.words(point))
        if self.cue.scene.seats and (point := self.best(self.own_points)):
            return self.making(point, self.phrase("pivot", point=self.words(point)))
        return self.remark("no_answer")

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
                text = worded(step.say, self.repertoire.world.language).replace(
                    "{topic}", cue.topic
                )
                if step.groups and Move.GROUP_DISCUSS in cue.allowed:
                    return self.plain(text, Move.GROUP_DISCUSS, number)
                opening = None if cue.heard or not cue.scene.seats else self.opening()
                if opening:
                    return opening.model_copy(
                        update={"text": f"{text} {opening.text}", "step": number}
                    )
                return self.plain(text, step=number)
        return None if cue.scene.agenda or cue.heard else self.remark("open")

    def opening(self) -> Utterance | None:
        point = self.best([point for point in self.own_points if point.kind == "own"])
        return self.making(point, self.words(point)) if point else None

    def wrap_up(self) -> Utterance:
        """Closes, saying what each person chose where the agenda asked for a choice."""
        choices = {choice for step in self.cue.scene.agenda for choice in step.choices}
        chosen = [line for line in self.cue.heard if line.text in choices]
        said = [self.phrase("chose", name=line.speaker, point=line.text) for line in chosen]
        return self.plain(" ".join([*said, self.phrase("close")]), Move.CLOSE)

    @property
    def calls_this_step(self) -> int:
        steps = [line.turn for line in self.own_lines if line.step is not None]
        since = max(steps, default=0)
        return sum(line.move == Move.CALL_ON and line.turn > since for line in self.own_lines)
