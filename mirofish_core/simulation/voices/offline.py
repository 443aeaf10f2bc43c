"""A voiced agent with no language model: a seeded policy over what it is shown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision, FeedItem, Turn
from mirofish_core.simulation.voices.repertoire import Repertoire
from mirofish_core.simulation.voices.speech import (
    Accord,
    Heard,
    Line,
    Speaker,
    accord,
    weighted_pick,
)
from mirofish_core.world.schema import FIRST_CROWD_ID, Role, World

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
class _SoFar:
    """What an agent did on its earlier turns of one batch, which its `Turn` cannot know."""

    arguments: set[int] = field(default_factory=set)
    posts: set[int] = field(default_factory=set)


class OfflineVoice:
    budgeted = False

    def __init__(self) -> None:
        self._repertoire: Repertoire | None = None

    def decide(self, world: World, turns: Sequence[Turn]) -> list[Decision]:
        repertoire = self._repertoire
        if repertoire is None or repertoire.world is not world:
            repertoire = self._repertoire = Repertoire(world)
        done: dict[tuple[str, int], _SoFar] = {}
        decisions = []
        for turn in turns:
            so_far = done.setdefault((turn.platform, turn.agent.id), _SoFar())
            decision = _Policy(repertoire, turn, so_far).decide()
            if decision.argument is not None:
                so_far.arguments.add(decision.argument)
            if decision.target is not None:
                so_far.posts.add(turn.feed[decision.target].key)
            decisions.append(decision)
        return decisions


def loudness(item: FeedItem) -> float:
    """How much the crowd has amplified a post, from 0 towards 1."""
    amplified = math.log1p(max(item.likes, 0) + item.replies + 2 * (item.reposts + item.echoes))
    return amplified / (amplified + TYPICAL_LOUDNESS)


class _Policy:
    """One turn: notice one post, then speak up, react to it, look around or keep quiet."""

    def __init__(self, repertoire: Repertoire, turn: Turn, so_far: _SoFar) -> None:
        self._turn = turn
        self._profile = repertoire.profile(turn.agent)
        self._occasion = (turn.platform, turn.round, "voice", turn.agent.id, turn.ordinal)
        self._new = [
            (index, item)
            for index, item in enumerate(turn.feed)
            if not item.engaged and item.author_id != turn.agent.id and item.key not in so_far.posts
        ]
        # An event carries no argument, but the news that opens a run is often one word for word.
        in_feed = (repertoire.argument_with_text.get(i.text, i.argument) for i in turn.feed)
        made = {argument for argument in in_feed if argument is not None}
        said = turn.said | so_far.arguments
        self._speaker = Speaker(
            repertoire, turn.agent, turn.opinion, said, made, turn.seed, self._occasion
        )

    def decide(self) -> Decision:
        noticed = max(self._new, key=lambda pair: self._pull(pair[1]), default=None)
        decision = None
        if self._speaks_up():
            # Having had its say, it would rather make a further point to somebody than to nobody.
            if noticed and self._speaker.said and self._profile.role != "media":
                decision = self._answer(*noticed)
            subject = self._subject(noticed[1]) if noticed else ""
            decision = decision or _spoken(
                Action.CREATE_POST, None, self._speaker.statement(subject)
            )
        decision = decision or (self._react(*noticed) if noticed else self._browse())
        return decision if decision and decision.action in self._turn.allowed else NOTHING

    def _draw(self, *purpose: int | str) -> float:
        return uniform(self._turn.seed, *self._occasion, *purpose)

    def _pull(self, item: FeedItem) -> float:
        """A race of keyed draws, so that one more post in the feed reshuffles no other."""
        weight: float = (0.15 + loudness(item)) ** 2 * 0.5 ** (item.minutes_old / HALF_LIFE_MINUTES)
        weight *= (4 if item.addressed_to_me else 1) * (1.5 if item.following else 1)
        return weight / (1e-12 - math.log(1 - self._draw("notice", item.key)))

    def _speaks_up(self) -> bool:
        """The louder the other side, the likelier a statement. Media follow whatever is loud."""
        turn, watching = self._turn, self._profile.role == "media"
        has_own = turn.agent.segment is None and any(p.kind == "own" for p in self._profile.points)
        if has_own and not self._speaker.said:
            return self._draw("post") < FIRST_STATEMENT
        against = [
            i for _, i in self._new if watching or accord(turn.opinion, i.stance) == "disagree"
        ]
        pressure = max(map(loudness, against), default=0)
        return self._draw("post") < POST_RATE[self._profile.role] * (1 + 2 * pressure)

    def _subject(self, item: FeedItem) -> str:
        """The argument that a post makes, without the words that its author put around it."""
        arguments = self._speaker.repertoire.world.arguments
        return item.text if item.argument is None else arguments[item.argument].text

    def _react(self, index: int, item: FeedItem) -> Decision | None:
        habit = dict(HABITS[self._profile.role][accord(self._turn.opinion, item.stance)])
        habit[None] *= 1.5 - loudness(item)
        habit["answer"] *= 3 if item.addressed_to_me else 1
        if item.following:
            habit.pop("follow", None)
        while True:
            urge = weighted_pick(
                [*habit], habit.values(), self._draw("react", item.key, len(habit))
            )
            if urge is None:
                return None
            decision = self._answer(index, item) if urge == "answer" else self._gesture(urge, index)
            if decision and decision.action in self._turn.allowed:
                return decision
            del habit[urge]

    def _gesture(self, urge: str, index: int) -> Decision:
        """Where nothing can be reposted, an up-vote is how a post is passed on."""
        unable = urge == "share" and Action.REPOST not in self._turn.allowed
        return Decision(GESTURES["like" if unable else urge], index)

    def _answer(self, index: int, item: FeedItem) -> Decision | None:
        name = item.author.split()[0] if item.author_id >= FIRST_CROWD_ID else item.author
        pressing = item.addressed_to_me or loudness(item) > 0.5
        heard = Heard(name, self._subject(item), item.stance, item.argument, pressing)
        quoting = Action.QUOTE_POST in self._turn.allowed and self._draw("quote") < QUOTE_SHARE
        action = Action.QUOTE_POST if quoting else Action.CREATE_COMMENT
        return _spoken(action, index, self._speaker.answer(heard))

    def _browse(self) -> Decision | None:
        """With nothing new in its feed, it sometimes goes looking."""
        world = self._speaker.repertoire.world
        ways = [Decision(Action.TREND), Decision(Action.REFRESH)]
        ways += [Decision(Action.SEARCH_POSTS, text=topic) for topic in world.hot_topics[:3]]
        others = [member.name for member in world.cast if member.id != self._turn.agent.id]
        ways += [Decision(Action.SEARCH_USER, text=name) for name in others[:1]]
        place = self._draw("browse") / BROWSE_RATE
        return ways[int(place * len(ways))] if place < 1 else None


def _spoken(action: Action, target: int | None, line: Line | None) -> Decision | None:
    return Decision(action, target, line.text, line.argument, line.appraisal) if line else None
