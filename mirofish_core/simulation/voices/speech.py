"""Composing what an agent says from the world's arguments. It adds manner, never facts."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal, TypeVar

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.schema import Agent
from mirofish_core.simulation.voices.repertoire import Point, Profile, Repertoire
from mirofish_core.world.schema import Appraisal, Side, side_of

PHRASES = Path(__file__).parent / "phrases"
PULL_OF_A_SHARED_TOPIC = 4.0
LEAST_KINSHIP = 0.33

T = TypeVar("T")
Accord = Literal["agree", "disagree", "add"]


@dataclass(frozen=True)
class Heard:
    """What is being answered. `pressing` means that it calls for an answer from this agent."""

    author: str
    subject: str
    stance: float
    argument: int | None = None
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
    """An agent about to speak.

    It has `said` some arguments, and leaves alone those that others near it have just `made`.
    `occasion` tells this moment from any other: with `seed`, it decides every choice.
    """

    repertoire: Repertoire
    agent: Agent
    opinion: float
    said: Set[int]
    made: Set[int]
    seed: int
    occasion: tuple[int | str, ...]

    def statement(self, about: str = "") -> Line | None:
        """A post of its own, on the subject of `about` where it can. None with nothing left."""
        reports = self._profile.role == "media"
        points = [point for point in self._unsaid(about) if reports or point.kind != "cited"]
        point = self._choose(points, about)
        return self._line(point, self._framed(point)) if point else None

    def answer(self, heard: Heard) -> Line | None:
        """A reply on the same subject. Challenged, it falls back on its own words, as people do."""
        topics, manner = self.repertoire.topics(heard.subject), accord(self.opinion, heard.stance)
        points = [
            point
            for point in self._unsaid(heard.subject)
            if point.argument != heard.argument and point.kind != "record"
        ]
        if self._profile.role != "media" and manner != "add":
            points = [p for p in points if p.kind == "own" or p.side != "neutral"]
        related = [p for p in points if self.repertoire.kinship(p, topics) >= LEAST_KINSHIP]
        pressed = heard.pressing and manner == "disagree"
        point = self._choose(
            related or [p for p in points if pressed and p.kind == "own"], heard.subject
        )
        if point is None:
            return None
        kind = "pivot" if not related else "add" if self._profile.role == "media" else manner
        words = self._text(point)
        if name := self._source_of(point):
            words = self._phrase("crediting").format(name=name, point=words)
        opener = self._phrase("openers", self._profile.manner, kind)
        return self._line(point, opener.format(name=heard.author, point=words))

    @property
    def _profile(self) -> Profile:
        return self.repertoire.profile(self.agent)

    def _unsaid(self, just_heard: str) -> list[Point]:
        """The points it has left that fit what it now thinks."""
        topics = self.repertoire.topics(just_heard)
        in_cast, side = self.agent.segment is None, side_of(self.opinion)
        # What the sources quote it as saying stands, however it was scored, until it changes sides.
        stands = in_cast and side == side_of(self.agent.start_opinion)
        reports = self._profile.role == "media"
        return [
            point
            for point in self._profile.points
            if point.argument not in self.said
            and (point.kind == "own" or not point.restates(topics))
            and (
                (stands and point.kind == "own")
                or (point.argument not in self.made and (reports or _fits(point, side)))
            )
        ]

    def _choose(self, points: list[Point], subject: str) -> Point | None:
        topics = self.repertoire.topics(subject)
        weights = [
            point.appeal
            * (1 + PULL_OF_A_SHARED_TOPIC * self.repertoire.kinship(point, topics)) ** 2
            for point in points
        ]
        return weighted_pick(points, weights, uniform(self.seed, *self.occasion, "point"))

    def _text(self, point: Point) -> str:
        return self.repertoire.words(point, self.agent, turn=point.argument)

    def _source_of(self, point: Point) -> str:
        """Whose words they are, if they are somebody else's."""
        return self.repertoire.source_of(point) if point.kind == "cited" else ""

    def _framed(self, point: Point) -> str:
        if point.kind == "own":
            return self._text(point)
        frame = self._phrase("frames", self._profile.manner, point.kind)
        return frame.format(point=self._text(point), name=self._source_of(point))

    def _phrase(self, *path: str) -> str:
        """Takes the wordings in turn, so that one speaker's posts do not open alike."""
        choices: Any = load_phrases(PHRASES, self.repertoire.world.language)
        for key in path:
            choices = choices[key]
        return str(choices[(self.agent.id + len(self.said)) % len(choices)])

    def _line(self, point: Point, text: str) -> Line:
        return Line(text, point.argument, self.repertoire.argument(point).appraisal)


def weighted_pick(options: Sequence[T], weights: Iterable[float], draw: float) -> T | None:
    """None when there is nothing to pick from."""
    totals = list(accumulate(weights))
    return options[bisect_left(totals, draw * totals[-1])] if totals else None


def _fits(point: Point, side: Side) -> bool:
    """Nobody argues against their own side, and the undecided keep to what takes no side."""
    return point.side == side or (point.side == "neutral" and point.kind != "cited")
