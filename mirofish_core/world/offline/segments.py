"""The story's publics: the groups that it names, those it implies, and the general public."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from mirofish_core.documents.words import keywords
from mirofish_core.world.author import MOST_SEGMENTS
from mirofish_core.world.material import Actor, Material
from mirofish_core.world.offline.issues import READ_BYTES, Issues
from mirofish_core.world.offline.questioning import interests
from mirofish_core.world.offline.senses import (
    Senses,
    capitalised,
    catalogue,
    is_worded,
    word_start,
    wording,
)
from mirofish_core.world.offline.stance import Reading, StanceReader
from mirofish_core.world.publics import MARGINS, general_public
from mirofish_core.world.schema import CastMember, Segment, side_of

FEWEST_PUBLICS = 4
GENERAL_SHARE, LARGEST_SHARE = 0.3, 0.35
CONCERNS = 3
SELF_INTEREST = 0.5  # The lean of a group that the sources are silent on, but that gains or loses.
LEAST_CLAIM = 1.05
BYTES_PER_MENTION = 2_500  # A cue must come up this often, and twice, to imply a public.

_RUNS_THINGS = re.compile("government|company|school|official|executive|media", re.I)
_SPEAKS_FOR_MEMBERS = re.compile("union|association|guild|asociación|sindicato|协会|工会", re.I)


@dataclass(frozen=True)
class Public:
    """`cue` finds the sentences that concern it. `group` is set if the documents name it."""

    name: str
    cue: re.Pattern[str]
    size: float
    group: Actor | None = None


def find_segments(
    material: Material, proposition: str, cast: Sequence[CastMember], issues: Issues, senses: Senses
) -> list[Segment]:
    publics = _publics(material, cast)
    told = _told(publics, StanceReader(proposition, material, senses), cast)
    silent = [public.name for public in publics if public.name not in told]
    gains = dict(
        zip(silent, interests(silent, proposition, material.language, senses), strict=True)
    )
    segments = []
    for public in publics:
        facts = [fact.text for member in _members(public, material, cast) for fact in member.facts]
        texts = _sentences(public, material) + facts
        concerns = issues.of_public(public.name, texts, CONCERNS, proposition)
        reading = told.get(public.name) or Reading(SELF_INTEREST * gains[public.name])
        if not reading.stance:
            reading = _courted(concerns, cast, material, issues)
        segments.append(_segment(public, reading, concerns))
    topics = issues.leading(CONCERNS, proposition)
    if is_worded(material.language):
        for topic in topics[: max(0, FEWEST_PUBLICS - len(segments))]:
            name = wording(material.language)["issue_public"].format(issue=topic)
            segments.append(
                Segment(name=name, share=2, concerns=[topic], margin=MARGINS["assumed"])
            )
    total = sum(segment.share for segment in segments)
    for segment in segments:
        segment.share = max(
            0.01, round(min(LARGEST_SHARE, (1 - GENERAL_SHARE) * segment.share / total), 2)
        )
    rest = round(1 - sum(segment.share for segment in segments), 2)
    return [*segments, general_public(material.language, topics, rest)]


def _told(
    publics: Sequence[Public], reader: StanceReader, cast: Sequence[CastMember]
) -> dict[str, Reading]:
    """By name, those whose side is told: by the cast who belong to them, or else by a report."""
    voiced = {public.name: _of(_members(public, reader.material, cast)) for public in publics}
    groups = {p.name: p.group for p in publics if p.group and not voiced[p.name].source}
    readings = voiced | dict(zip(groups, reader.groups(list(groups.values())), strict=True))
    return {name: reading for name, reading in readings.items() if reading.source}


def _publics(material: Material, cast: Sequence[CastMember]) -> list[Public]:
    """Those with the strongest claim to a part in the story, largest first."""
    language = material.language
    implied = [
        Public(row[language][0], word_start(row[language][1], language), row["size"])
        for row in catalogue("publics")["publics"]
        if language in row
    ]
    named = [_named(group, implied, language) for group in material.groups]
    left_out = (
        catalogue("publics")["not_publics"].get(language, "") + f"|{general_public(language).name}"
    )
    named = [public for public in named if not re.fullmatch(left_out, public.name, re.I)]
    size = sum(len(span.text.encode()) for span in material.excerpt(READ_BYTES))
    least = max(2, size / BYTES_PER_MENTION)
    claims: dict[str, tuple[float, Public]] = {}
    for public in [*named, *implied]:
        mentions = len(_sentences(public, material))
        # An organisation speaks for a public, where one person may only happen to belong to it.
        voices = sum(0.3 if m.is_person else 1 for m in _members(public, material, cast))
        voices += bool(public.group and public.group.own)
        claim = math.log1p(mentions) + min(2, voices) + 0.5 * bool(public.group)
        if (public.group or voices or mentions >= least) and claim >= LEAST_CLAIM:
            # A public follows a story as far as the story is about it.
            sized = replace(public, size=public.size * math.sqrt(min(mentions, 6) or 1))
            claims.setdefault(public.name.casefold(), (claim, sized))
    chosen: list[Public] = []
    for _, public in sorted(claims.values(), key=lambda pair: -pair[0]):
        if not any(_covers(other, public, material) for other in chosen):
            chosen.append(public)
    return sorted(chosen[: MOST_SEGMENTS - 1], key=lambda public: -public.size)


def _named(group: Actor, implied: Sequence[Public], language: str) -> Public:
    """It takes the size of the implied public that it is, or half that of one it is part of."""
    name = capitalised(group.entity.name)
    words = set(keywords(name, language))
    for public in implied:
        known = set(keywords(public.name, language))
        alias = public.cue.fullmatch(name) or (public.cue.match(name) and words < known)
        if known == words or (len(words) == 1 and alias):
            return replace(public, group=group)
    wider = [public.size / 2 for public in implied if public.cue.search(name)]
    cue = word_start("|".join(map(re.escape, group.names)), language)
    return Public(name, cue, max([1, *wider]), group)


def _covers(chosen: Public, other: Public, material: Material) -> bool:
    """“Library staff” make “Staff” needless, as does a group that is only ever listed with them."""
    words, wider = (set(keywords(each.name, material.language)) for each in (chosen, other))
    if not other.group:
        return wider < words or bool(other.cue.search(chosen.name))
    listed_together = set(_sentences(other, material)) <= set(_sentences(chosen, material))
    return not other.group.own and (wider < words or listed_together)


def _sentences(public: Public, material: Material) -> list[str]:
    spans = [span for span in material.excerpt(READ_BYTES) if public.cue.search(span.text)]
    own = public.group.spans[:4] if public.group else []
    return [span.text for span in dict.fromkeys(own + spans)]


def _members(public: Public, material: Material, cast: Sequence[CastMember]) -> list[CastMember]:
    """The cast who belong to it or speak for it, leaving out the bodies that run things."""
    entities = {actor.entity.id: actor.entity for actor in material.actors}
    return [
        member
        for member in cast
        if (entity := entities.get(member.entity))
        and (_SPEAKS_FOR_MEMBERS.search(entity.name) or not _RUNS_THINGS.search(entity.type))
        and member.role != "expert"
        and public.cue.search(" ".join([entity.name, *entity.attributes.values()]))
    ]


def _of(members: Sequence[CastMember]) -> Reading:
    """A few voices say less of a public than a report on the whole of it would."""
    sided = [member for member in members if side_of(member.stance) != "neutral"]
    stance = 0.8 * fmean(member.stance for member in sided) if sided else 0
    alike = [m.stance_source for m in sided if side_of(m.stance) == side_of(stance)]
    return Reading(stance, next((source for source in alike if source), None))


def _courted(
    concerns: Sequence[str], cast: Sequence[CastMember], material: Material, issues: Issues
) -> Reading:
    """With nobody to speak for it, a public leans to the side that speaks of its concerns."""
    stances = {member.entity: member.stance for member in cast if member.stance}
    said = [
        (stances[a.entity.id], s.span)
        for a in material.actors
        if a.entity.id in stances
        for s in a.own
    ]
    raised = [[pair for pair in said if pair[1].text in issues.raising(c)] for c in concerns]
    lean = 0.6 * fmean([fmean([stance for stance, _ in each] or [0]) for each in raised] or [0])
    if side_of(lean) == "neutral":
        return Reading()
    return Reading(
        lean, next(span for each in raised for stance, span in each if stance * lean > 0)
    )


def _segment(public: Public, reading: Reading, concerns: list[str]) -> Segment:
    lean = reading.stance
    towards, away = round(0.28 + 0.45 * abs(lean), 2), round(0.28 - 0.22 * abs(lean), 2)
    return Segment(
        name=public.name,
        share=public.size,
        concerns=concerns,
        support=towards if lean > 0 else away,
        oppose=away if lean > 0 else towards,
        origin="inferred" if reading.source else "assumed",
        margin=MARGINS["inferred" if reading.source else "assumed"],
        source=reading.source,
        # Those who have taken a side are harder to move, and have more to say.
        openness=round(0.55 - 0.2 * abs(lean), 2),
        activity=round(1 + 0.5 * abs(lean), 2),
    )
