"""The story's publics: the groups that it mentions, and those that its issues concern."""

import math
from collections.abc import Sequence

from mirofish_core.world.author import MOST_SEGMENTS
from mirofish_core.world.material import Actor, Material
from mirofish_core.world.offline.issues import Issues
from mirofish_core.world.offline.senses import Senses, capitalised, is_worded, wording
from mirofish_core.world.offline.stance import Reading, read_stances
from mirofish_core.world.publics import MARGINS, general_public
from mirofish_core.world.schema import CastMember, Segment

FEWEST_SEGMENTS = 4
GENERAL_SHARE = 0.35
CONCERNS = 3


def find_segments(
    material: Material, proposition: str, cast: Sequence[CastMember], issues: Issues, senses: Senses
) -> list[Segment]:
    language = material.language
    groups = material.groups[: MOST_SEGMENTS - 1]
    readable = senses.entailment.reads(language)
    readings = (
        read_stances(groups, proposition, material, senses)
        if readable
        else [Reading()] * len(groups)
    )
    segments = [
        _of_group(
            group,
            reading,
            issues.raised_in([s.text for s in group.spans[:6]], CONCERNS, proposition),
        )
        for group, reading in zip(groups, readings, strict=True)
    ]
    topics = issues.leading(CONCERNS + FEWEST_SEGMENTS, proposition)
    if is_worded(language):
        for topic in topics[: max(0, FEWEST_SEGMENTS - len(segments))]:
            name = wording(language)["issue_public"].format(issue=topic)
            segments.append(
                Segment(name=name, share=1, concerns=[topic], margin=MARGINS["assumed"])
            )
    segments = list({s.name.casefold(): s for s in segments}.values())
    total = sum(segment.share for segment in segments)
    for segment in segments:
        segment.share = max(0.01, round((1 - GENERAL_SHARE) * segment.share / total, 2))
    rest = round(1 - sum(segment.share for segment in segments), 2)
    return [*segments, general_public(language, topics[:CONCERNS], rest)]


def _of_group(group: Actor, reading: Reading, concerns: list[str]) -> Segment:
    origin = "inferred" if reading.source else "assumed"
    return Segment(
        name=capitalised(group.entity.name),
        share=math.sqrt(max(1, group.entity.mentions)),
        concerns=concerns,
        support=round(0.3 + reading.stance * (0.4 if reading.stance > 0 else 0.22), 2),
        oppose=round(0.3 - reading.stance * (0.4 if reading.stance < 0 else 0.22), 2),
        origin=origin,
        margin=MARGINS[origin],
        source=reading.source,
    )
