"""Composing what an agent says from the world's arguments. It adds manner, never facts."""

from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.schema import Agent
from mirofish_core.simulation.voices.repertoire import Point, Repertoire
from mirofish_core.world.schema import Appraisal, Side, side_of

PHRASES = Path(__file__).parent / "phrases"
PULL_OF_A_SHARED_TOPIC = 4.0

Accord = Literal["agree", "disagree", "add"]


@dataclass(frozen=True)
class Heard:
    """What is being answered. `pressing` means that it calls for an answer from this agent."""

    author: str
    text: str
    stance: float
    pressing: bool = False


@dataclass(frozen=True)
class Line:
    text: str
    argument: int
    appraisal: Appraisal | None


def accord(opinion: float, stance: float) -> Accord:
    mine, theirs = side_of(opinion), side_of(stance)
    if "neutral" in (mine, theirs):
        return "add"
    return "agree" if mine == theirs else "disagree"


@dataclass(frozen=True)
class Speaker:
    """An agent about to speak. `said` holds the arguments that it must not use again.

    `occasion` tells this moment from any other: with `seed`, it decides every choice.
    """

    repertoire: Repertoire
    agent: Agent
    opinion: float
    said: Set[int]
    seed: int
    occasion: tuple[int | str, ...]

    def unsaid(self) -> list[Point]:
        """The points it has left that fit what it now thinks."""
        profile = self.repertoire.profile(self.agent)
        points = [point for point in profile.points if point.argument not in self.said]
        if profile.role == "media":
            return points
        side = side_of(self.opinion)
        # What the sources quote it as saying stands, however it was scored, until it changes sides.
        on_record = self.agent.segment is None and side == side_of(self.agent.start_opinion)
        return [p for p in points if (on_record and p.kind == "own") or _fits(p, side)]

    def statement(self, about: str = "") -> Line | None:
        """A post of its own, on the subject of `about` where it can. None with nothing left."""
        point = self._choose(self.unsaid(), about)
        return self._line(point, self._body(point)) if point else None

    def answer(self, heard: Heard) -> Line | None:
        """A reply on the same subject. Pressed, it falls back on its own words, as people do."""
        topics, points = self.repertoire.topics(heard.text), self.unsaid()
        points = [p for p in points if self._text(p) not in heard.text]
        related = [point for point in points if point.topics & topics]
        own = [point for point in points if point.kind == "own" and heard.pressing]
        point = self._choose(related or own, heard.text)
        if point is None:
            return None
        role = self.repertoire.profile(self.agent).role
        manner = accord(self.opinion, heard.stance)
        if role == "media" or (point.side == "neutral" and point.kind != "own"):
            manner = "add"
        opener = self._phrase("openers", role, manner if related else "pivot")
        text = opener.format(name=heard.author, point=self._body(point, replying=True))
        return self._line(point, text)

    def _choose(self, points: list[Point], subject: str) -> Point | None:
        topics = self.repertoire.topics(subject)
        weights = [
            point.appeal * (1 + PULL_OF_A_SHARED_TOPIC * len(point.topics & topics)) ** 2
            for point in points
        ]
        left = uniform(self.seed, *self.occasion, "point") * sum(weights)
        for point, weight in zip(points, weights, strict=True):
            if (left := left - weight) <= 0:
                return point
        return None

    def _text(self, point: Point) -> str:
        argument = self.repertoire.world.arguments[point.argument]
        lines = argument.lines.get(self.agent.segment or "") or [argument.text]
        return lines[(self.agent.id + point.argument) % len(lines)]

    def _body(self, point: Point, *, replying: bool = False) -> str:
        text, world = self._text(point), self.repertoire.world
        if point.kind == "own" or (replying and point.kind == "fact"):
            return text
        speaker = world.arguments[point.argument].speaker
        name = next((member.name for member in world.cast if member.id == speaker), "")
        kind = "fact" if point.kind == "cited" and not name else point.kind
        role = self.repertoire.profile(self.agent).role
        return self._phrase("frames", role, kind).format(point=text, name=name)

    def _phrase(self, section: str, role: str, kind: str) -> str:
        """Takes the wordings in turn, so that one speaker's posts do not open alike."""
        choices: list[str] = load_phrases(PHRASES, self.repertoire.world.language)[section][role][
            kind
        ]
        return choices[(self.agent.id + len(self.said)) % len(choices)]

    def _line(self, point: Point, text: str) -> Line:
        return Line(text, point.argument, self.repertoire.world.arguments[point.argument].appraisal)


def _fits(point: Point, side: Side) -> bool:
    """Nobody argues against their own side, and the undecided keep to what takes no side."""
    return point.side == side or (point.side == "neutral" and point.kind != "cited")
