"""A turn with no language model: a seeded policy over what the agent is shown."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from mirofish_core.agents.points import PointIndex
from mirofish_core.agents.speech import ACCORDS, Accord, ComposedLine, Heard, Speaker, weighted_pick
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision, FeedItem, Turn
from mirofish_core.world.schema import OUTSIDER, Role

HALF_LIFE_MINUTES = 12 * 60
# The loudness at which a post has half the pull that the loudest possible one has.
TYPICAL_LOUDNESS = 3.0
FIRST_STATEMENT = 0.9
POST_RATE: dict[Role, float] = {"institution": 0.3, "media": 0.18, "expert": 0.14, "person": 0.08}
BROWSE_RATE = 0.25

# How each role tends to take a post. Weights are relative; None lets the post pass.
Habit = dict[str | None, float]
HABITS: dict[Role, dict[Accord, Habit]] = {
    "institution": {
        "agree": {"share": 3, "like": 2, "answer": 1, "follow": 0.3, None: 3},
        "disagree": {"answer": 6, None: 4},
        "add": {"answer": 3, "like": 0.5, None: 5},
    },
    "media": {
        "agree": {"answer": 1, "share": 3, "follow": 1, None: 3},
        "disagree": {"answer": 1, "share": 2, "follow": 1, None: 4},
        "add": {"answer": 1, "share": 3, "follow": 1, None: 3},
    },
    "expert": {
        "agree": {"like": 3, "share": 2, "answer": 2, "follow": 0.7, None: 2},
        "disagree": {"answer": 5, "dislike": 1, None: 3},
        "add": {"answer": 3, "like": 1.5, "share": 0.5, None: 4},
    },
    "person": {
        "agree": {"like": 5, "share": 3, "answer": 1.2, "follow": 0.8, None: 1},
        "disagree": {"answer": 3, "dislike": 3, "mute": 0.3, None: 3},
        "add": {"like": 2, "answer": 1, "share": 0.7, None: 5},
    },
}
GESTURES = {
    "like": Action.LIKE_POST,
    "dislike": Action.DISLIKE_POST,
    "share": Action.REPOST,
    "follow": Action.FOLLOW,
    "mute": Action.MUTE,
}
QUOTE_SHARE = 0.3
NOTHING = Decision(Action.DO_NOTHING)


@dataclass
class EarlierTurns:
    """What an agent did on its earlier turns of one batch, which its `Turn` cannot know."""

    arguments: set[int] = field(default_factory=set)
    posts: set[int] = field(default_factory=set)


def loudness(item: FeedItem) -> float:
    """How much the crowd has amplified a post, from 0 towards 1."""
    amplified = math.log1p(max(item.likes, 0) + item.replies + 2 * (item.reposts + item.echoes))
    return amplified / (amplified + TYPICAL_LOUDNESS)


class ByHabit:
    """One turn: notice one post, then speak up, react to it, look around or keep quiet."""

    def __init__(
        self, index: PointIndex, turn: Turn, standpoint: Standpoint, earlier: EarlierTurns
    ) -> None:
        self._index, self._turn, self._standpoint, self._earlier = index, turn, standpoint, earlier
        self._persona = index.persona(turn.agent)
        # One number stands for the whole occasion, so that each of the turn's draws hashes less.
        occasion = uniform(turn.seed, turn.platform, turn.round, turn.agent.id, turn.ordinal)
        self._occasion = int(occasion * 2**53)
        self._new = [
            (place, item)
            for place, item in enumerate(turn.feed)
            if not item.engaged
            and item.author_id != turn.agent.id
            and item.key not in earlier.posts
        ]

    @cached_property
    def _speaker(self) -> Speaker:
        """Most turns say nothing, and never need it."""
        index, turn = self._index, self._turn
        # An event carries no argument, but the news that opens a run is often one word for word.
        in_feed = (index.argument_with_text.get(item.text, item.argument) for item in turn.feed)
        made = {argument for argument in in_feed if argument is not None}
        said = turn.said | self._earlier.arguments
        return Speaker(index, self._persona, self._standpoint, said, made, self._draw("point"))

    @property
    def _has_spoken(self) -> bool:
        return bool(self._turn.said or self._earlier.arguments)

    def decide(self) -> Decision:
        decision = self._choose()
        if decision.argument is not None:
            self._earlier.arguments.add(decision.argument)
        if decision.target is not None:
            self._earlier.posts.add(self._turn.feed[decision.target].key)
        return decision

    def _choose(self) -> Decision:
        noticed = max(self._new, key=lambda pair: self._pull(pair[1]), default=None)
        decision = None
        if self._speaks_up():
            # Having had its say, it would rather make a further point to somebody than to nobody.
            if noticed and self._has_spoken and self._persona.role != "media":
                decision = self._answer(*noticed)
            subject = self._subject(noticed[1]) if noticed else ""
            decision = decision or _spoken(
                Action.CREATE_POST, None, self._speaker.statement(subject)
            )
        decision = decision or (self._react(*noticed) if noticed else self._browse())
        return decision if decision and decision.action in self._turn.allowed else NOTHING

    def _draw(self, *purpose: int | str) -> float:
        return uniform(0, self._occasion, *purpose)

    def _pull(self, item: FeedItem) -> float:
        """A race of keyed draws, so that one more post in the feed reshuffles no other."""
        weight: float = (0.15 + loudness(item)) ** 2 * 0.5 ** (item.minutes_old / HALF_LIFE_MINUTES)
        weight *= (4 if self._is_pressing(item) else 1) * (1.5 if item.following else 1)
        return weight / (1e-12 - math.log(1 - self._draw("notice", item.key)))

    def _speaks_up(self) -> bool:
        """The louder the other side, the likelier a statement. Media follow whatever is loud."""
        persona, watching = self._persona, self._persona.role == "media"
        is_new = persona.member and not self._has_spoken
        if is_new and any(point.kind == "own" for point in self._index.points_of(persona)):
            return self._draw("post") < FIRST_STATEMENT
        against = [i for _, i in self._new if watching or self._accord(i) == "disagree"]
        pressure = max(map(loudness, against), default=0)
        return self._draw("post") < POST_RATE[self._persona.role] * (1 + 2 * pressure)

    def _is_statement(self, item: FeedItem) -> bool:
        return item.is_news and item.author_id < OUTSIDER

    def _is_pressing(self, item: FeedItem) -> bool:
        return item.addressed_to_me or self._is_statement(item)

    def _accord(self, item: FeedItem) -> Accord:
        return ACCORDS[self._standpoint.agreement(item.stance, item.option)]

    def _subject(self, item: FeedItem) -> str:
        """The argument that a post makes, without the words that its author put around it."""
        arguments = self._index.world.arguments
        return item.text if item.argument is None else arguments[item.argument].text

    def _react(self, place: int, item: FeedItem) -> Decision | None:
        habit = dict(HABITS[self._persona.role][self._accord(item)])
        habit[None] *= 1.5 - loudness(item)
        habit["answer"] *= 3 if self._is_pressing(item) else 1
        if item.following:
            habit.pop("follow", None)
        while True:
            urge = weighted_pick(
                [*habit], habit.values(), self._draw("react", item.key, len(habit))
            )
            if urge is None:
                return None
            decision = self._answer(place, item) if urge == "answer" else self._gesture(urge, place)
            if decision and decision.action in self._turn.allowed:
                return decision
            del habit[urge]

    def _gesture(self, urge: str, place: int) -> Decision:
        """Where nothing can be reposted, an up-vote is how a post is passed on."""
        unable = urge == "share" and Action.REPOST not in self._turn.allowed
        return Decision(GESTURES["like" if unable else urge], place)

    def _answer(self, place: int, item: FeedItem) -> Decision | None:
        subject, is_statement = self._subject(item), self._is_statement(item)
        heard = Heard(item.author, subject, item.stance, item.option, item.argument, is_statement)
        quoting = Action.QUOTE_POST in self._turn.allowed and self._draw("quote") < QUOTE_SHARE
        action = Action.QUOTE_POST if quoting else Action.CREATE_COMMENT
        return _spoken(action, place, self._speaker.answer(heard))

    def _browse(self) -> Decision | None:
        """With nothing new in its feed, it sometimes goes looking."""
        world = self._index.world
        ways = [Decision(Action.TREND), Decision(Action.REFRESH)]
        ways += [Decision(Action.SEARCH_POSTS, text=topic) for topic in world.hot_topics[:3]]
        others = [member.name for member in world.cast if member.id != self._turn.agent.id]
        ways += [Decision(Action.SEARCH_USER, text=name) for name in others[:1]]
        draw = self._draw("browse") / BROWSE_RATE
        return ways[int(draw * len(ways))] if draw < 1 else None


def _spoken(action: Action, target: int | None, line: ComposedLine | None) -> Decision | None:
    return Decision(action, target, line.text, line.argument, line.appraisal) if line else None
