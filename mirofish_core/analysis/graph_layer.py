"""A run's notable acts and changes of stance, as facts of that run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from mirofish_core.analysis.metrics import standings
from mirofish_core.documents.clipping import truncated
from mirofish_core.graph.naming import ids_by_name
from mirofish_core.graph.schema import Entity, Fact, Layer
from mirofish_core.graph.wording import graph_phrases
from mirofish_core.simulation.positions import option_names
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Action, Post
from mirofish_core.workspace.files import digest
from mirofish_core.world.schema import CastMember, Platform, Segment, World, side_of

PROPOSITION = "proposition"
POSTS_PER_MEMBER = 2
MOST_OF_A_KIND = 40  # On each platform.
LONGEST_QUOTE = 280
NOTABLE_POINTS = 2
TIES = {Action.REPOST: "REPOSTED", Action.FOLLOW: "FOLLOWED", Action.MUTE: "MUTED"}
ON_PROPOSITION = {"support": "ARGUED_FOR", "neutral": "POSTED_ON", "oppose": "ARGUED_AGAINST"}
CAME_TO = {"support": "CAME_TO_SUPPORT", "neutral": "CAME_TO_DOUBT", "oppose": "CAME_TO_OPPOSE"}


def run_layer(record: RunRecord, run_id: str, known: Sequence[Entity]) -> Layer:
    """Cast members and segments are tied to the `known` entities that have their names."""
    world = record.world
    by_name = ids_by_name(known)
    cast = {member.id: _member_entity(member, by_name) for member in world.cast}
    segments = {s.name: _segment_entity(s, by_name) for s in world.crowd.segments}
    facts: list[Fact] = []
    for platform in record.platforms:
        found = _PlatformFacts(record, run_id, platform, cast)
        for kind in (found.posts(), found.ties(), found.turns(), found.shifts(segments)):
            facts += islice(kind, MOST_OF_A_KIND)
    named = {end for fact in facts for end in (fact.source, fact.target)}
    entities = [*_option_entities(world), *cast.values(), *segments.values()]
    return Layer(
        run=run_id,
        entities=[entity for entity in entities if entity.id in named],
        facts=sorted(facts, key=lambda fact: fact.minute or 0),
    )


@dataclass(frozen=True)
class _PlatformFacts:
    record: RunRecord
    run_id: str
    platform: Platform
    cast: dict[int, Entity]

    def posts(self) -> Iterator[Fact]:
        """Each member's posts that drew most response, the most of all first."""
        posts = [
            post
            for agent in self.cast
            for post in self.record.posts(
                self.platform, author=agent, order="engagement", limit=POSTS_PER_MEMBER
            )
            if post.content and post.action != Action.REPOST
        ]
        for post in sorted(posts, key=lambda p: -(p.likes + p.dislikes + p.reposts + p.replies)):
            answered = self._author_of(post.parent_id)
            target = None if answered == self.cast[post.author_id] else answered
            relation = "ANSWERED" if target else ON_PROPOSITION[side_of(post.stance)]
            yield self._fact(
                self.cast[post.author_id],
                relation,
                target,
                post.minute,
                "answered" if target else "posted",
                quote=_quote(post),
                likes=post.likes,
                replies=post.replies,
                option=post.option,
            )

    def ties(self) -> Iterator[Fact]:
        """The first time that one member reposted, followed or muted another."""
        seen = set()
        for agent, entity in self.cast.items():
            for act in self.record.acts(self.platform, agent):
                if (relation := TIES.get(act.action)) is None:
                    continue
                reposted = self._author_of(act.parent_id) if act.action == Action.REPOST else None
                target = reposted if act.target_id is None else self.cast.get(act.target_id)
                if target and target != entity and (agent, relation, target.id) not in seen:
                    seen.add((agent, relation, target.id))
                    yield self._fact(entity, relation, target, act.minute, relation.lower())

    def turns(self) -> Iterator[Fact]:
        """Members who ended on another side than they began, at the moment they last crossed."""
        words = graph_phrases(self.record.world.language)["sides"]
        for agent, entity in self.cast.items():
            changes = self.record.opinion_changes(self.platform, agent)
            views = self.record.agent(agent).start_views
            for option, view in zip(option_names(self.record.world), views, strict=True):
                start = side = side_of(view)
                minute = 0
                for change in changes:
                    if change.option == option and side_of(change.opinion) != side:
                        side, minute = side_of(change.opinion), change.minute
                if side != start:
                    sides = {"before": words[start], "after": words[side]}
                    yield self._fact(entity, CAME_TO[side], None, minute, "turned", option, **sides)

    def shifts(self, segments: dict[str, Entity]) -> Iterator[Fact]:
        """Segments whose balance of opinion moved, from the start of the run to its end."""
        rounds = self.record.curves()[self.platform]
        for name, entity in segments.items():
            if not rounds or name not in rounds[0].segments:
                continue
            before, after = rounds[0].segments[name], rounds[-1].segments[name]
            for option, level in standings(before).items():
                if abs(moved := standings(after)[option] - level) >= NOTABLE_POINTS:
                    relation = "MOVED_TOWARDS" if moved > 0 else "MOVED_AGAINST"
                    phrase = "gained" if moved > 0 else "lost"
                    minute, points = rounds[-1].minute, abs(moved)
                    yield self._fact(entity, relation, None, minute, phrase, option, points=points)

    def _author_of(self, post_id: int | None) -> Entity | None:
        if post_id is None:
            return None
        return self.cast.get(self.record.post(self.platform, post_id).author_id)

    def _fact(
        self,
        source: Entity,
        relation: str,
        target: Entity | None,
        minute: int,
        phrase: str,
        option: str = "",
        **details: object,
    ) -> Fact:
        """With no `target`, the fact links its source to the proposition, or to the `option`."""
        world = self.record.world
        phrases = graph_phrases(world.language)["memory"]
        what = phrases[phrase].format(
            who=source.name,
            whom=target and target.name,
            proposition=option or world.proposition,
            **details,
        )
        text = phrases["frame"].format(hour=minute // 60, platform=self.platform.title(), what=what)
        return Fact(
            id=digest(relation, minute, text),
            source=source.id,
            target=target.id if target else _option_id(option),
            relation=relation,
            text=text,
            run=self.run_id,
            minute=minute,
        )


def _quote(post: Post) -> str:
    return truncated(" ".join(post.content.split()), LONGEST_QUOTE)


def _member_entity(member: CastMember, by_name: dict[str, str]) -> Entity:
    return Entity(
        id=by_name.get(member.name.casefold(), f"cast-{member.id}"),
        name=member.name,
        aliases=member.aliases,
        type=member.type,
        kind="person" if member.is_person else "organization",
        summary=member.bio,
    )


def _segment_entity(segment: Segment, by_name: dict[str, str]) -> Entity:
    entity_id = by_name.get(segment.name.casefold(), f"segment-{digest(segment.name)[:8]}")
    return Entity(id=entity_id, name=segment.name, type="Crowd", kind="group")


def _option_id(option: str) -> str:
    return f"option-{digest(option)[:8]}" if option else PROPOSITION


def _option_entities(world: World) -> list[Entity]:
    return [
        Entity(
            id=_option_id(name),
            name=name or world.proposition,
            type="Proposition",
            kind="proposition",
        )
        for name in dict.fromkeys(["", *option_names(world)])
    ]
