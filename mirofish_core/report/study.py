"""Everything a report is written from, each part read once and only when it is wanted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.kept_why import explanation
from mirofish_core.analysis.metrics import headline
from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.analysis.why import Why
from mirofish_core.audience.error import OFFLINE
from mirofish_core.audience.offline.verdicts import FIRM
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.documents.words import terms
from mirofish_core.graph.schema import Entity
from mirofish_core.report.evidence import EvidenceLedger
from mirofish_core.report.privacy import PrivateMaterial
from mirofish_core.report.selection import NEWEST
from mirofish_core.report.standing import FEWEST_PEOPLE, Population, SimulatedGroup, Standing
from mirofish_core.report.wording import Wording
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Curves, Happening, Point, Post, RoundEnd, Shares
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import FIRST_CROWD_ID, Argument, CastMember, Side, World, side_of

LOPSIDED = 2.5
MOST_ENGAGING = 20


def is_mentioned(text: str, *names: str) -> bool:
    """Whether `text` has one of the names, in any case, in the singular or the plural."""
    words, *spellings = (
        " ".join(word.removesuffix("s") for word in terms(each)) for each in (text, *names)
    )
    return any(spelling and f" {spelling} " in f" {words} " for spelling in spellings)


def responses(post: Post) -> int:
    return post.likes + post.reposts + post.replies


@dataclass
class Study:
    run: Run
    record: RunRecord
    entities: Sequence[Entity]

    @property
    def world(self) -> World:
        return self.record.world

    @property
    def has_crowd(self) -> bool:
        return self.world.crowd.size > 0 and self.record.config.engine != "oasis"

    @property
    def has_opinion(self) -> bool:
        """Whether there are sides to take, and enough simulated people to conclude anything."""
        return self.has_crowd and not self.world.is_open and self.public.people >= FEWEST_PEOPLE

    @property
    def has_levels(self) -> bool:
        """Whether the shares on each side mean anything, or only their changes."""
        return self.has_opinion and self.world.opinion_is_known

    @cached_property
    def question(self) -> str:
        return self.run.project.info().question

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.world.language)

    @cached_property
    def documents(self) -> list[Document]:
        return load_documents(self.run.project)

    @cached_property
    def private(self) -> PrivateMaterial:
        return PrivateMaterial(self.world, self.documents, self.happenings)

    @cached_property
    def curves(self) -> Curves:
        return self.record.curves()

    @cached_property
    def rounds(self) -> list[RoundEnd]:
        return headline(self.curves)

    @cached_property
    def public(self) -> Population:
        start, end = (Standing.of(self.rounds[at].opinion) for at in (0, -1))
        return Population(self.world.crowd.size, start, end)

    @cached_property
    def all_groups(self) -> list[SimulatedGroup]:
        if not self.has_crowd or self.world.is_open:
            return []
        segments = self.world.crowd.segments
        people = np.bincount(self.record.segment_index(), minlength=len(segments)).tolist()
        weight = sum(segment.share for segment in segments)
        return [
            SimulatedGroup(
                people[index],
                Standing.of(self.rounds[0].segments.get(segment.name, Shares())),
                Standing.of(self.rounds[-1].segments.get(segment.name, Shares())),
                segment,
                100 * segment.share / weight,
            )
            for index, segment in enumerate(segments)
        ]

    @cached_property
    def groups(self) -> list[SimulatedGroup]:
        """Those with enough simulated people to say anything about."""
        return [group for group in self.all_groups if group.people >= FEWEST_PEOPLE]

    def groups_in(self, text: str) -> list[SimulatedGroup]:
        return [group for group in self.all_groups if is_mentioned(text, group.name)]

    def actors_in(self, text: str) -> list[CastMember]:
        return [m for m in self.world.cast if is_mentioned(text, m.name, *m.aliases)]

    @cached_property
    def why(self) -> Why:
        return explanation(self.record)

    @cached_property
    def happenings(self) -> list[Happening]:
        return self.record.happenings()

    @property
    def withdrawn(self) -> dict[str, int]:
        """The minute at which each option left a choice."""
        return {each.option: each.minute for each in self.happenings if each.kind == "withdrawal"}

    @cached_property
    def arguments(self) -> list[Argument]:
        """The world's, and those that joined them during the run."""
        return self.record.world_at().arguments

    @cached_property
    def points(self) -> list[Point]:
        """All that was said or happened, with whatever moved people most first.

        A point whose side is only a guess is never cited.
        """
        unsure = {index for index, argument in enumerate(self.arguments) if argument.unsure}
        return [point for point in self.record.points() if point.argument not in unsure]

    def strongest_with(self, point: Point) -> SimulatedGroup | None:
        """None for a statement or an event, whose effect is not recorded by group."""
        way = 1 if point.shift > 0 else -1
        moved = [group for group in self.groups if way * point.by_segment.get(group.name, 0) > 0]
        return max(moved, key=lambda group: way * point.by_segment[group.name], default=None)

    def name_of(self, agent: int | None) -> str:
        return "" if agent is None else self.record.agent(agent).name

    @cached_property
    def material(self) -> Counter[Side]:
        """How many arguments each side had to draw on."""
        return Counter(argument.side for argument in self.world.arguments)

    @property
    def is_lopsided(self) -> bool:
        fewer, more = sorted(self.material[side] for side in ("support", "oppose"))
        return not self.world.is_choice and more >= LOPSIDED * max(fewer, 1)

    def is_doubtful(self, point: Point) -> bool:
        """Whether a document's point was read faintly offline, or against its own speaker.

        Such readings are wrong too often to be the report's headline.
        """
        argument = None if point.argument is None else self.arguments[point.argument]
        if argument is None or argument.origin != "source":
            return False
        offline = argument.appraisal is not None and argument.appraisal.judge == OFFLINE
        if offline and abs(point.stance) < FIRM:
            return True
        if argument.speaker is None:
            return False
        member = self.world.member(argument.speaker)
        view = member.choices.get(point.option, 0) if self.world.is_choice else member.stance
        return {side_of(view), side_of(point.stance)} == {"support", "oppose"}

    @cached_property
    def most_engaging(self) -> list[Post]:
        """The named actors' distinct posts, by their likes, reposts and replies."""
        posts = [
            post
            for platform in self.record.platforms
            for post in self.record.posts(platform, order="engagement", limit=MOST_ENGAGING)
            if post.author_id < FIRST_CROWD_ID
        ]
        distinct: dict[str, Post] = {}
        for post in sorted(filter(responses, posts), key=responses, reverse=True):
            distinct.setdefault(post.content, post)
        return list(distinct.values())

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Those of another proposition measure something else, and a repeat replaces the older."""
        newest: dict[str, Comparison] = {}
        for each in saved_comparisons(self.run.project):
            if each.proposition == self.world.proposition:
                newest.setdefault(each.title, each)
        return list(newest.values())[:NEWEST]

    def new_ledger(self) -> EvidenceLedger:
        world = self.world
        surnames = Counter(member.name.split()[-1] for member in world.cast)
        speakers = {
            surname: member.name
            for member in world.cast
            if member.is_person and surnames[surname := member.name.split()[-1]] == 1
        }
        speakers |= {alias: member.name for member in world.cast for alias in member.aliases}
        speakers |= {member.name: member.name for member in world.cast}
        names = [world.proposition, *world.options, *(s.name for s in world.crowd.segments)]
        ledger = EvidenceLedger(speakers, names, f"{self.question}\n{world.proposition}")
        ledger.documents = {document.name: document.text for document in self.documents}
        return ledger
