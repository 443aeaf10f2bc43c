"""What a voiced agent is shown on its turn, and what it may answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.simulation.schema import Action, Agent, Memory
from mirofish_core.world.schema import Appraisal, Platform, World


@dataclass(frozen=True)
class FeedItem:
    """`echoes` counts the people who made the same point; `key` is the post's stable key.

    `parent` holds the words that it answers, and in a choice `option` names what it is about.
    """

    key: int
    author_id: int
    author: str
    text: str
    stance: float
    argument: int | None
    minutes_old: int
    is_comment: bool
    likes: int
    reposts: int
    replies: int
    echoes: int
    addressed_to_me: bool
    following: bool
    engaged: bool  # The agent has already liked, voted on, reposted or answered it.
    option: str = ""
    parent: str = ""
    is_news: bool = False  # It is an event: a planned statement, a leak, a development.


@dataclass(frozen=True)
class Turn:
    """`memory` is bounded, oldest first. `said` holds the arguments it has used here.

    `views` follows the world's options, and `opinion` is the highest of them. `news` is the public
    story so far: the first events and the latest, each as "Name: text".
    """

    seed: int
    platform: Platform
    round: int
    ordinal: int  # Tells apart one agent's turns within a round.
    minute: int
    agent: Agent
    opinion: float
    feed: tuple[FeedItem, ...]
    memory: tuple[Memory, ...]
    said: frozenset[int]
    allowed: tuple[Action, ...]
    views: tuple[float, ...] = ()
    news: tuple[str, ...] = ()


@dataclass(frozen=True)
class Decision:
    """`target` indexes the feed; a follow or mute is aimed at that item's author.

    Composed speech brings its `argument` and `appraisal`. The engine appraises any other text.
    `failed` marks the stand-in for a turn on which the model gave no usable answer.
    """

    action: Action
    target: int | None = None
    text: str = ""
    argument: int | None = None
    appraisal: Appraisal | None = None
    failed: bool = False


class Voice(Protocol):
    """Decides for voiced agents. A pure function of its inputs and of stored answers."""

    @property
    def budgeted(self) -> bool:
        """Whether turns cost money, so that the world's `turn_budget` thins them."""

    def decide(self, world: World, turns: Sequence[Turn]) -> list[Decision]:
        """One decision for each turn, in order. Several platforms may call it at once.

        The arguments of `world` include those that have joined the bank during the run.
        """
