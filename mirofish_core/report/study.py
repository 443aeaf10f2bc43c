"""Everything a report is written from, each part read once and only when it is wanted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.kept_why import explanation
from mirofish_core.analysis.metrics import headline
from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.analysis.why import MovingPost, Why
from mirofish_core.documents.words import terms
from mirofish_core.graph.schema import Entity
from mirofish_core.interview.saved import saved_surveys
from mirofish_core.interview.schema import Survey
from mirofish_core.report.evidence import Ledger
from mirofish_core.report.wording import Wording
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Curves, Post, RoundEnd, Shares
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import OUTSIDER, PLATFORMS, Segment, Side, World, side_of

NEWEST = 3
OPENING_MINUTES = 60
LOPSIDED = 2.5


@dataclass(frozen=True)
class Standing:
    """Shares in whole points, so that every difference agrees with the figures printed."""

    support: int
    neutral: int
    oppose: int

    @classmethod
    def of(cls, shares: Shares) -> "Standing":
        support, oppose = round(100 * shares.support), round(100 * shares.oppose)
        return cls(support, max(100 - support - oppose, 0), oppose)

    @property
    def lead(self) -> int:
        return self.support - self.oppose


@dataclass(frozen=True)
class Group:
    """A segment that has members. `size` is its share of the crowd, in points."""

    index: int
    segment: Segment
    size: float
    start: Standing
    end: Standing

    @property
    def name(self) -> str:
        return self.segment.name

    @property
    def swing(self) -> int:
        return self.end.lead - self.start.lead


@dataclass(frozen=True)
class Push:
    """`share` is the argument's part, in points, of all that arguments moved people that way.

    `shift` is on the scale of `analysis.why`, summed over the platforms.
    """

    argument: int
    shift: float
    share: float
    strongest_with: Group


def is_named(text: str, *names: str) -> bool:
    """Whether `text` has one of the names, in any case, in the singular or the plural."""
    words, *spellings = (
        " ".join(word.removesuffix("s") for word in terms(each)) for each in (text, *names)
    )
    return any(spelling and f" {spelling} " in f" {words} " for spelling in spellings)


def is_opening(post: Post) -> bool:
    """The news itself, which is what people react to rather than a move in the debate."""
    return post.author_id == OUTSIDER and post.minute < OPENING_MINUTES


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

    @cached_property
    def question(self) -> str:
        return self.run.project.info().question

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.world.language)

    @cached_property
    def curves(self) -> Curves:
        return self.record.curves()

    @cached_property
    def rounds(self) -> list[RoundEnd]:
        return headline(self.curves)

    @property
    def start(self) -> Standing:
        return Standing.of(self.rounds[0].opinion)

    @property
    def end(self) -> Standing:
        return Standing.of(self.rounds[-1].opinion)

    @cached_property
    def why(self) -> Why:
        return explanation(self.record)

    @cached_property
    def persuasive(self) -> list[MovingPost]:
        return [each for each in self.why.posts if each.post.content and not is_opening(each.post)]

    @cached_property
    def groups(self) -> list[Group]:
        segments, first, last = self.world.crowd.segments, self.rounds[0], self.rounds[-1]
        weight = sum(segment.share for segment in segments)
        return [
            Group(
                index,
                segment,
                100 * segment.share / weight,
                Standing.of(first.segments[segment.name]),
                Standing.of(last.segments[segment.name]),
            )
            for index, segment in enumerate(segments)
            if self.has_crowd and last.segments.get(segment.name, Shares()) != Shares()
        ]

    @cached_property
    def material(self) -> Counter[Side]:
        """How many arguments each side had to draw on."""
        return Counter(side_of(a.appraisal.stance) for a in self.world.arguments if a.appraisal)

    @property
    def tilt(self) -> int:
        """The side that had far more arguments, if one did: 1, -1 or 0."""
        for_it, against = self.material["support"], self.material["oppose"]
        if max(for_it, against) < LOPSIDED * max(min(for_it, against), 1):
            return 0
        return 1 if for_it > against else -1

    @cached_property
    def most_engaging(self) -> list[Post]:
        """Distinct posts, by their likes, reposts and replies."""
        posts = [
            each for p in PLATFORMS for each in self.record.posts(p, order="engagement", limit=5)
        ]
        distinct: dict[str, Post] = {}
        for post in sorted(filter(responses, posts), key=responses, reverse=True):
            distinct.setdefault(post.content, post)
        return list(distinct.values())

    def groups_in(self, text: str) -> list[Group]:
        return [group for group in self.groups if is_named(text, group.name)]

    def pushes(self, sign: int) -> list[Push]:
        """The arguments that moved the crowd towards support (1) or opposition (-1), best first."""
        if not self.groups:
            return []
        moved = sign * self._moved
        totals = moved.sum(axis="columns")
        totals = totals[totals > 0].sort_values(ascending=False, kind="stable")
        return [
            Push(
                int(argument),
                100 * totals[argument] / self.world.crowd.size,
                100 * totals[argument] / totals.sum(),
                max(self.groups, key=lambda group: moved[group.index][argument] / group.size),
            )
            for argument in totals.index
        ]

    @cached_property
    def _moved(self) -> pd.DataFrame:
        """A row for each argument and a column for each group."""
        moved = pd.concat([self.record.moved_by_segment(platform) for platform in PLATFORMS])
        moved = moved[moved["argument"].isin(range(len(self.world.arguments)))]
        table = moved.pivot_table("moved", "argument", "segment", aggfunc="sum", fill_value=0)
        return table.reindex(columns=[group.index for group in self.groups], fill_value=0)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Those of another proposition measure something else."""
        saved = saved_comparisons(self.run.project)
        return [each for each in saved if each.proposition == self.world.proposition][:NEWEST]

    @cached_property
    def surveys(self) -> list[Survey]:
        return saved_surveys(self.run)[:NEWEST]

    @cached_property
    def transcripts(self) -> list[Transcript]:
        saved = saved_transcripts(self.run.project)
        own = [each for each in saved if each.run in (self.run.id, None)]
        return [each for each in own if any(line.is_speech for line in each.lines)][:NEWEST]

    def new_ledger(self) -> Ledger:
        world = self.world
        speakers = {alias: member.name for member in world.cast for alias in member.aliases}
        speakers |= {member.name: member.name for member in world.cast}
        names = [world.proposition, *(segment.name for segment in world.crowd.segments)]
        return Ledger(speakers, names, f"{self.question}\n{world.proposition}")
