"""What a run stored, for pages, interviews, reports and analysis. It never replays."""

from collections import Counter
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.consequences import TRUST_KEPT
from mirofish_core.simulation.control import injections
from mirofish_core.simulation.minds.script import author_of
from mirofish_core.simulation.points import OwnWords, PlatformTotals, merged_happenings, points_of
from mirofish_core.simulation.positions import option_names, position_indexes, positions
from mirofish_core.simulation.recording.stored_posts import StoredPosts, given
from mirofish_core.simulation.schema import (
    Act,
    Agent,
    Curves,
    Happening,
    Memory,
    OpinionChange,
    Point,
    PointOrigin,
    RoundEnd,
    Switch,
)
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.agents import agent_of, has_agent, voiced_agents
from mirofish_core.simulation.state.starting_views import starting_views
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, Platform, Secret, World


class RunRecord(StoredPosts):
    """A context manager. It sees the rounds that were whole when it was opened.

    Every `until` is a simulated minute and hides all that came later. Counts and opinions are
    then those of the last round that had ended. `world` is as it was frozen at the start.
    """

    def curves(self) -> Curves:
        query = "SELECT figures FROM rounds WHERE round <= :last_round ORDER BY round"
        return {
            platform: [
                RoundEnd.model_validate_json(row) for (row,) in self._at(platform).rows(query)
            ]
            for platform in self.platforms
        }

    def agent(self, agent: int) -> Agent:
        return agent_of(self.config, int(agent))

    def agent_named(self, text: str) -> Agent | None:
        """By id, by a cast member's name or alias, or by a crowd member's name."""
        text = text.strip()
        try:
            return self.agent(self.world.member(text).id)
        except UserError:
            agent = int(text) if text.isdecimal() and len(text) < 10 else self._names.crowd_id(text)
            return self.agent(agent) if agent is not None and has_agent(self.world, agent) else None

    def voiced(self) -> list[Agent]:
        return voiced_agents(self.config)

    def segment_index(self) -> Ids:
        """Over the crowd: position = id − `FIRST_CROWD_ID`."""
        return self._segments

    def views(self, platform: Platform, until: int | None = None) -> NDArray[np.float64]:
        """A row for each of the world's options, over the crowd like `segment_index`."""
        views = np.pad(self._starting_views, ((0, 0), (FIRST_CROWD_ID, 0)))
        self._at(platform, until).apply_opinions(views.ravel())
        return views[:, FIRST_CROWD_ID:]

    def opinions(self, platform: Platform, until: int | None = None) -> NDArray[np.float64]:
        """Each member's highest view, which with one option is their only one."""
        highest: NDArray[np.float64] = self.views(platform, until).max(axis=0)
        return highest

    def agent_views(
        self, platform: Platform, agent: int, until: int | None = None
    ) -> tuple[float, ...]:
        views = dict(zip(option_names(self.world), self.agent(agent).start_views, strict=True))
        views |= {c.option: c.opinion for c in self.opinion_changes(platform, agent, until)}
        return tuple(views.values())

    def opinion_changes(
        self, platform: Platform, agent: int, until: int | None = None
    ) -> list[OpinionChange]:
        """Oldest first. In a choice, each is a change in the view of one option."""
        snapshot, size = self._at(platform, until), FIRST_CROWD_ID + self.world.crowd.size
        changes = [
            OpinionChange(number, minute, float(row["opinion"]), given(int(row["cause"])), name)
            for index, name in enumerate(option_names(self.world))
            for number, minute, row in snapshot.opinion_changes(index * size + int(agent))
        ]
        return sorted(changes, key=lambda change: change.round)

    def switches(self, until: int | None = None, segment: str | None = None) -> list[Switch]:
        """Who has changed position since the start, as the platforms' mean, the largest first.

        Shares are of the crowd, or of one `segment` of it.
        """
        names, groups = positions(self.world), [s.name for s in self.world.crowd.segments]
        counted = slice(None) if segment is None else self._segments == groups.index(segment)
        before = position_indexes(self._starting_views[:, counted])
        counts = np.zeros(len(names) ** 2)
        for platform in self.platforms:
            after = position_indexes(self.views(platform, until)[:, counted])
            counts += np.bincount(before * len(names) + after, minlength=len(counts))
        shares = counts.reshape(len(names), -1) / max(counts.sum(), 1)
        found = [
            Switch(names[was], names[now], shares.item(was, now))
            for was, now in zip(*shares.nonzero(), strict=True)
            if was != now
        ]
        return sorted(found, key=lambda switch: -switch.share)

    def acts(self, platform: Platform, agent: int, until: int | None = None) -> list[Act]:
        return [
            Act(
                round=number,
                minute=minute,
                action=kinds.ACTIONS[kind],
                post_id=given(post),
                parent_id=target if kinds.ON_POST[kind] else None,
                target_id=target if kinds.ON_AGENT[kind] else None,
                content=text or "",
            )
            for number, minute, kind, post, target, text in self._at(platform, until).acts(
                int(agent)
            )
        ]

    def memories(self, platform: Platform, agent: int, until: int | None = None) -> list[Memory]:
        """All that a voiced agent saw and did, oldest first."""
        rows = self._at(platform, until).rows(
            "SELECT minute, kind, post, text FROM memories WHERE agent = :agent "
            "AND round <= :last_round AND minute <= :until ORDER BY minute, rowid",
            agent=int(agent),
        )
        return [Memory(*row) for row in rows]

    def world_at(self, until: int | None = None) -> World:
        """The world, with the points that had joined the bank after its own arguments."""
        added = [each.argument for each in self._added(until)]
        arguments = [*self.world.arguments, *added]
        return self.world.model_copy(update={"arguments": arguments}) if added else self.world

    def origins(self) -> list[PointOrigin]:
        """Where each argument of `world_at` came from."""
        return [*(a.origin for a in self.world.arguments), *(a.origin for a in self._all_added)]

    def happenings(self, until: int | None = None) -> list[Happening]:
        """The events that took place, oldest first."""
        return [each for each in self._happenings if until is None or each.minute <= until]

    def trust(self, until: int | None = None) -> dict[str, float]:
        """For each member of the cast who was shown to have misled people, the trust left."""
        lost = {p: Counter[str]() for p in self.platforms}
        for each in self.happenings(until):
            for platform in each.posts:
                lost[platform].update(each.discredited)
        most = Counter[str]()
        for times in lost.values():
            most |= times
        return {name: TRUST_KEPT**times for name, times in most.items()}

    def leaked(self, until: int | None = None) -> list[Secret]:
        """The secrets that have come out, each cut to the facts that did."""
        leaks = [each for each in self.happenings(until) if each.document]
        secrets = [leaked_by(self.world, each.document, each.text) for each in leaks]
        told = [(s.document, fact.text) for s in secrets if s for fact in s.facts]
        return [
            secret.model_copy(update={"facts": facts})
            for secret in self.world.secrets
            if (facts := [f for f in secret.facts if (secret.document, f.text) in told])
        ]

    def points(self, until: int | None = None) -> list[Point]:
        """Everything said that moved anyone or was repeated, the largest pull first."""
        totals = [self._totals(platform, until) for platform in self.platforms]
        added, happenings = self._added(until), self.happenings(until)
        return points_of(self.world, added, happenings, totals, self._segments)

    @cached_property
    def _starting_views(self) -> NDArray[np.float64]:
        crowd = FIRST_CROWD_ID + np.arange(self.world.crowd.size)
        return starting_views(self.world, self.config.seed, crowd)

    @cached_property
    def _happenings(self) -> list[Happening]:
        if self.config.engine_version == 1 or self.config.engine == "oasis":
            return merged_happenings(map(self._posted_events, self.platforms))
        stored = (self._at(platform).documents("happenings") for platform in self.platforms)
        return merged_happenings(map(Happening.model_validate_json, rows) for rows in stored)

    def _posted_events(self, platform: Platform) -> list[Happening]:
        """The first engine and OASIS keep no list, so events are looked for among posts."""
        events = [*self.world.events, *(injection.event for injection in injections(self.run))]
        said = {(author_of(self.world, event), event.text): event for event in events}
        return [
            Happening(
                minute=post.minute,
                kind=event.kind,
                agent=None if author == OUTSIDER else author,
                name="" if author == OUTSIDER else post.author,
                text=post.content,
                document=event.document,
                key=post.key,
                posts={platform: post.id},
            )
            for author in sorted({author for author, _ in said})
            for post in self.posts(platform, author=author, roots_only=True, limit=10_000)
            if (event := said.get((author, post.content)))
        ]

    def _totals(self, platform: Platform, until: int | None) -> PlatformTotals:
        """A post outside the bank counts if it is among those kept as the round's top posts."""
        snapshot = self._at(platform, until)
        rows = snapshot.posts_among(snapshot.leaders["id"].tolist(), f"argument = {NOTHING}")
        own_words = [
            OwnWords(post.content, post.author_id, post.stance, post.option, post.moved)
            for post in self._posts(platform, snapshot, rows)
            if post.moved
        ]
        echoes = snapshot.summary("echoes", np.int64)[::2]
        width = len(self.world.crowd.segments) + 1
        moved = snapshot.summary("moved", np.float64).reshape(-1, width)[:-1]
        return PlatformTotals(moved, echoes, own_words)
