"""Composing what an agent says from the world's arguments. It adds manner, never facts."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, TypeVar

from mirofish_core.agents.knowledge import is_private
from mirofish_core.agents.persona import Persona, member_with_id
from mirofish_core.agents.points import PointIndex, TalkingPoint
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.agents.wording import phrases_in
from mirofish_core.world.leaks import quoted_secret
from mirofish_core.world.schema import Appraisal, Argument, side_of

PULL_OF_A_SHARED_TOPIC = 4.0
LEAST_KINSHIP = 0.33

T = TypeVar("T")
Accord = Literal["agree", "disagree", "add"]
ACCORDS: dict[int, Accord] = {1: "agree", -1: "disagree", 0: "add"}


@dataclass(frozen=True)
class Heard:
    """What is being answered. `subject` is its point, without the words put around it.

    `is_statement` marks an event that one of the cast has signed.
    """

    author: str
    subject: str
    stance: float
    option: str = ""
    argument: int | None = None
    is_statement: bool = False


@dataclass(frozen=True)
class ComposedLine:
    text: str
    argument: int
    appraisal: Appraisal | None


@dataclass(frozen=True)
class Speaker:
    """An agent about to speak, on a platform or in a room. Each method gives None with no point.

    It has `said` some arguments, and leaves alone those that others near it have just `made`.
    `draw`, in [0, 1), picks among the points that fit; with None, it takes the one that fits best.
    With a `topic`, it keeps to the points on that topic.
    """

    index: PointIndex
    persona: Persona
    standpoint: Standpoint
    said: Set[int]
    made: Set[int]
    draw: float | None
    topic: str = ""

    def statement(self, about: str = "", *, citing: bool = False) -> ComposedLine | None:
        """A point of its own accord, on the subject of `about` where it can."""
        citing |= self.persona.role == "media"
        points = [point for point in self._fitting(about) if citing or point.kind != "cited"]
        point = self._choose(points, about)
        return self._line(point, self._framed(point)) if point else None

    def answer(self, heard: Heard) -> ComposedLine | None:
        """A reply on the same subject. It agrees or disagrees only with a point that does so."""
        topics = self.index.topics(heard.subject)
        accord = self.standpoint.agreement(heard.stance, heard.option) * (not self._reports)
        related = [
            point
            for point in self._fitting(heard.subject)
            if point.number != heard.argument
            and point.kind != "record"
            and self.index.kinship(point, topics) >= LEAST_KINSHIP
            and (not accord or point.kind == "own" or self._agreement(point) > 0)
        ]
        if not related and accord and heard.is_statement:
            # A public statement calls for a response, if only by repeating one's own case.
            points = self.index.points_of(self.persona)
            related = [p for p in points if p.kind == "own" and self._agreement(p) > 0]
        if (point := self._choose(related, heard.subject)) is None:
            return None
        manner = ACCORDS[accord if self._agreement(point) > 0 else 0]
        opener = self._phrase("openers", self._manner, manner)
        return self._line(point, opener.format(name=heard.author, point=self._credited(point)))

    def doubt(self, about: str) -> ComposedLine | None:
        """Someone undecided brings up a point of either side, without backing it."""
        points = [p for p in self._unused if not p.argument.unsure and p.number not in self.made]
        if (point := self._choose(points, about)) is None:
            return None
        return self._line(point, self._phrase("doubts").format(point=self._as_others_put(point)))

    def challenge(self, target: int | None, theirs: Standpoint, about: str) -> ComposedLine | None:
        """A question to the agent `target`: the point that is hardest for their standpoint."""
        points = [
            point
            for point in self._unused
            if point.number not in self.made
            and (target is None or point.argument.speaker != target)
        ]
        hard = [p for p in points if theirs.agreement(p.stance, p.option) < 0]
        harmless = [p for p in points if theirs.agreement(p.stance, p.option) == 0]
        topics = self.index.topics(about)
        related = [p for p in hard if self.index.kinship(p, topics) >= LEAST_KINSHIP]
        if (point := self._choose(related or hard or harmless, about)) is None:
            return None
        return self._line(point, self._phrase("questions").format(point=self._credited(point)))

    @property
    def _reports(self) -> bool:
        return self.persona.role == "media"

    @property
    def _manner(self) -> str:
        """Which wordings suit it: those of its role, or of a group where it says "we"."""
        is_group = self.persona.says_we and self.persona.role in ("person", "expert")
        return "group" if is_group else self.persona.role

    @cached_property
    def _unused(self) -> list[TalkingPoint]:
        topics = self.index.topics(self.topic)
        return [
            point
            for point in self.index.points_of(self.persona)
            if point.number not in self.said and (not topics or point.topics & topics)
        ]

    def _agreement(self, point: TalkingPoint) -> int:
        return self.standpoint.agreement(point.stance, point.option)

    def _fitting(self, just_heard: str) -> list[TalkingPoint]:
        """The points it has left that fit what it now thinks."""
        topics, member, world = self.index.topics(just_heard), self.persona.member, self.index.world
        # What the sources quote it as saying stands, however it was scored, until it changes sides.
        stands = member and Standpoint(world, world.views(member)).camp == self.standpoint.camp
        return [
            point
            for point in self._unused
            if (point.kind == "own" or not point.restates(topics))
            and (
                (stands and point.kind == "own")
                or (point.number not in self.made and self._may_make(point))
            )
        ]

    def _may_make(self, point: TalkingPoint) -> bool:
        """Nobody argues against their own side, and the undecided keep to what takes no side."""
        if self._reports or self.index.world.is_open:
            return True
        takes_no_side = side_of(point.stance) == "neutral" and point.kind != "cited"
        return takes_no_side or self._agreement(point) > 0

    def _choose(self, points: list[TalkingPoint], subject: str) -> TalkingPoint | None:
        topics = self.index.topics(subject)
        weights = [
            point.appeal * (1 + PULL_OF_A_SHARED_TOPIC * self.index.kinship(point, topics)) ** 2
            for point in points
        ]
        if self.draw is None:
            return points[weights.index(max(weights))] if points else None
        return weighted_pick(points, weights, self.draw)

    def _framed(self, point: TalkingPoint) -> str:
        if point.kind in ("record", "fact"):
            frame = self._phrase("frames", self._manner, point.kind)
            return frame.format(point=self._unsigned(point.argument))
        return self._credited(point)

    def _credited(self, point: TalkingPoint) -> str:
        """The point in its own words, or else with credit to whoever made it."""
        if point.kind != "own":
            return self._as_others_put(point)
        segment, argument = self.persona.segment, point.argument
        lines = (segment and argument.lines.get(segment.name)) or [argument.text]
        return lines[(self.persona.id + point.number) % len(lines)]

    def _as_others_put(self, point: TalkingPoint) -> str:
        """Only someone's very words go in quotation marks. Any others are given as reported."""
        argument = point.argument
        if (speaker := member_with_id(self.index.world, argument.speaker)) is None:
            return self._unsigned(argument)
        if argument.source and not is_quotation(argument):
            return self._phrase("reported").format(name=speaker.name, point=argument.source.text)
        return self._phrase("quoted").format(name=speaker.name, point=argument.text)

    def _unsigned(self, argument: Argument) -> str:
        world = self.index.world
        is_leaked = is_private(world, argument.source)
        return quoted_secret(argument.text, world.language) if is_leaked else argument.text

    def _phrase(self, *path: str) -> str:
        """Takes the wordings in turn, so that one speaker's lines do not open alike."""
        choices: Any = phrases_in(self.index.world.language)
        for key in path:
            choices = choices[key]
        return str(choices[(self.persona.id + len(self.said)) % len(choices)])

    def _line(self, point: TalkingPoint, text: str) -> ComposedLine:
        return ComposedLine(text, point.number, point.argument.appraisal)


def is_quotation(argument: Argument) -> bool:
    """Whether its source gives these very words in quotation marks."""
    quotations = re.findall(r'["“«「]([^"”»」]+)', argument.source.text if argument.source else "")
    words = argument.text.rstrip(".。").casefold()
    return any(words in quotation.casefold() for quotation in quotations)


def weighted_pick(options: Sequence[T], weights: Iterable[float], draw: float) -> T | None:
    """None when there is nothing to pick from."""
    totals = list(accumulate(weights))
    return options[bisect_left(totals, draw * totals[-1])] if totals else None
