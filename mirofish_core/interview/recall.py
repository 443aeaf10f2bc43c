"""What one agent remembers on one platform at one moment, and nothing later."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mirofish_core.agents.memory import Recollection
from mirofish_core.agents.persona import Persona, persona_of
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.interview.schema import Answer
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Act, Action, Agent, Happening, Post
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Platform, World

MOST_POSTS = 120
MOST_SHIFTS = 40

WRITING = {Action.CREATE_POST, Action.CREATE_COMMENT, Action.QUOTE_POST}
ENDORSING = {Action.LIKE_POST, Action.LIKE_COMMENT, Action.REPOST}
REJECTING = {Action.DISLIKE_POST, Action.DISLIKE_COMMENT}


@dataclass(frozen=True)
class Encounter:
    """A post, and the minute at which the agent met it."""

    minute: int
    post: Post


@dataclass(frozen=True)
class Shift(Encounter):
    """A post that moved the agent's opinion, and by how much in all.

    In a choice, `option` names the view that it moved.
    """

    by: float
    option: str


@dataclass(frozen=True)
class ViewChange:
    """One view moved `by` so much, mostly because of the post `cause`, to this `standpoint`."""

    minute: int
    standpoint: Standpoint
    option: str
    by: float
    cause: int | None


@dataclass(frozen=True)
class Recall:
    """Each part is read when first used, so the record must still be open."""

    record: RunRecord
    agent: Agent
    platform: Platform
    minute: int

    @cached_property
    def world(self) -> World:
        """With the points that had been raised, or had leaked, by then."""
        return self.record.world_at(self.minute)

    @cached_property
    def persona(self) -> Persona:
        return persona_of(self.world, self.agent)

    @cached_property
    def news(self) -> list[Happening]:
        """The events so far. Only the cast is sure to have followed those after the first."""
        read = {met.post.id for met in self.seen}
        return [
            event
            for event in self.record.happenings(self.minute)
            if self.persona.member or not event.minute or event.posts.get(self.platform) in read
        ]

    @cached_property
    def start(self) -> Standpoint:
        return Standpoint(self.world, self.agent.start_views)

    @cached_property
    def changes(self) -> list[ViewChange]:
        changes, views = [], list(self.start.views)
        for change in self.record.opinion_changes(self.platform, self.agent.id, self.minute):
            place = self.world.options.index(change.option) if change.option else 0
            by, views[place] = change.opinion - views[place], change.opinion
            standpoint = Standpoint(self.world, tuple(views))
            changes.append(ViewChange(change.minute, standpoint, change.option, by, change.cause))
        return changes

    @cached_property
    def standpoint(self) -> Standpoint:
        return self.standpoint_at(self.minute)

    def standpoint_at(self, minute: int) -> Standpoint:
        earlier = (c.standpoint for c in reversed(self.changes) if c.minute <= minute)
        return next(earlier, self.start)

    @property
    def opinion(self) -> float:
        """Its highest view, which is its only one unless the question is a choice."""
        return max(self.standpoint.views)

    @property
    def has_changed_side(self) -> bool:
        return self.standpoint.camp != self.start.camp

    def agreement(self, post: Post) -> int:
        return self.standpoint.agreement(post.stance, post.option)

    @cached_property
    def turns(self) -> list[ViewChange]:
        """The changes that took it to another side."""
        camps = [self.start.camp, *(change.standpoint.camp for change in self.changes)]
        return [c for c, was in zip(self.changes, camps, strict=False) if c.standpoint.camp != was]

    @cached_property
    def shifts(self) -> list[Shift]:
        """The posts that moved the agent, the strongest first."""
        moved: dict[tuple[int, str], tuple[int, float]] = {}
        for change in self.changes:
            if change.cause is not None:
                minute, by = moved.get((change.cause, change.option), (change.minute, 0.0))
                moved[change.cause, change.option] = minute, by + change.by
        strongest = sorted(moved.items(), key=lambda item: -abs(item[1][1]))[:MOST_SHIFTS]
        return [
            Shift(minute, self.original(post), by, option)
            for (post, option), (minute, by) in strongest
        ]

    @cached_property
    def acts(self) -> list[Act]:
        return self.record.acts(self.platform, self.agent.id, self.minute)

    def count(self, actions: Collection[Action]) -> int:
        return sum(act.action in actions for act in self.acts)

    @cached_property
    def written(self) -> list[Post]:
        """Its own posts and replies, oldest first."""
        ids = [a.post_id for a in self.acts if a.action in WRITING and a.post_id is not None]
        return [self.post(post) for post in ids[:1] + ids[1:][-MOST_POSTS:]]

    @cached_property
    def endorsed(self) -> list[Encounter]:
        return self._met((a.minute, a.parent_id) for a in self.acts if a.action in ENDORSING)

    @cached_property
    def rejected(self) -> list[Encounter]:
        return self._met((a.minute, a.parent_id) for a in self.acts if a.action in REJECTING)

    @cached_property
    def seen(self) -> list[Encounter]:
        """Other people's posts, oldest first.

        Only voiced agents keep a memory of their feed. The rest of the crowd remembers what it
        acted on and what moved it.
        """
        memories = self.record.memories(self.platform, self.agent.id, self.minute)
        read = self._met((m.minute, m.post_id) for m in memories if m.kind == "saw")
        acted_on = self._met((act.minute, act.parent_id) for act in self.acts)
        met = sorted([*read, *acted_on, *self.shifts], key=lambda one: -one.minute)
        earliest = {one.post.id: one for one in met if one.post.author_id != self.agent.id}
        return sorted(earliest.values(), key=lambda one: (one.minute, one.post.id))

    @property
    def followed(self) -> list[int]:
        from_the_start = self.persona.member.follows if self.persona.member else []
        return list(dict.fromkeys([*self.aimed_at(Action.FOLLOW), *from_the_start]))

    def aimed_at(self, action: Action) -> list[int]:
        """The agents it followed, or muted, during the run."""
        targets = (act.target_id for act in self.acts if act.action == action)
        return list(dict.fromkeys(target for target in targets if target is not None))

    def post(self, post_id: int) -> Post:
        if post_id not in self._posts:
            self._posts[post_id] = self.record.post(self.platform, post_id, self.minute)
        return self._posts[post_id]

    def original(self, post_id: int) -> Post:
        """The post itself or, for a repost, the one whose words it carries."""
        post = self.post(post_id)
        while post.action == Action.REPOST and post.parent_id is not None:
            post = self.post(post.parent_id)
        return post

    def answer(self, text: str, memories: Iterable[Recollection], **more: Any) -> Answer:
        """These words as the agent's answer, here and now."""
        return Answer(
            agent_id=self.agent.id,
            agent=self.agent.name,
            platform=self.platform,
            text=text,
            memories=list(dict.fromkeys(memories)),
            minute=self.minute,
            opinion=self.opinion,
            position=self.standpoint.text,
            **more,
        )

    @cached_property
    def _posts(self) -> dict[int, Post]:
        return {}

    def _met(self, meetings: Iterable[tuple[int, int | None]]) -> list[Encounter]:
        first: dict[int, int] = {}
        for minute, post in meetings:
            if post is not None:
                first.setdefault(post, minute)
        latest = list(first.items())[-MOST_POSTS:]
        return [Encounter(minute, self.original(post)) for post, minute in latest]


def recall(record: RunRecord, agent: int, platform: Platform, until: int | None = None) -> Recall:
    """The agent with this id, as it was at simulated minute `until`, or else as it is now."""
    minute = minute_at(record) if until is None else until
    return Recall(record, record.agent(agent), platform, minute)


def minute_at(record: RunRecord, hour: float | None = None) -> int:
    """The end of the last whole round by that simulated hour, or of the last one so far."""
    length = record.world.clock.minutes_per_round
    latest = record.state.rounds_done * length
    if hour is None:
        return latest
    if not 0 <= hour * 60 <= latest + 0.5:
        raise UserError(
            f"This run has reached hour {latest / 60:g}. Choose an hour from 0 to {latest / 60:g}."
        )
    return round(hour * 60) // length * length
