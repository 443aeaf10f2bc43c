"""The story's publics: the groups that the question and the documents name, and everyone else."""

import math
from collections.abc import Mapping
from typing import Any

from mirofish_core.documents.words import keywords
from mirofish_core.models.embedding import closeness
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.sides.weighing import Side
from mirofish_core.world.author import MOST_SEGMENTS
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.offline.concerns import Concerns
from mirofish_core.world.offline.phrases import capitalised
from mirofish_core.world.offline.stances import Stances
from mirofish_core.world.publics import MARGINS, general_public
from mirofish_core.world.schema import Segment

GENERAL_SHARE, LARGEST_SHARE = 0.3, 0.35
CONCERNS = 3
SAME_PEOPLE = 0.8  # A cosine.
# Starting shares: of a side by default, and of the side that a group is said to take or reject.
EVEN, FAVOURED, DISFAVOURED = 0.25, 0.55, 0.12
DECIDED_IN_A_CHOICE = 0.6


def find_segments(stances: Stances, concerns: Concerns) -> list[Segment]:
    """No figure here is measured, so all are marked as assumed."""
    publics = _publics(stances)
    weights = {name: math.sqrt(_mentions(group)) for name, group in publics.items()}
    segments = []
    for name, group in publics.items():
        share = min(LARGEST_SHARE, (1 - GENERAL_SHARE) * weights[name] / sum(weights.values()))
        sentences = [span.text for span in group.spans] if group else []
        raised = concerns.raised_in(sentences, CONCERNS, by=name) or concerns.closest_to(name, 2)
        opinion = _opinion(stances.sides(group.entity.id if group else ""))
        segments.append(
            Segment(name=name, share=max(0.01, round(share, 2)), concerns=raised, **opinion)
        )
    rest = round(1 - sum(segment.share for segment in segments), 2)
    everyone = general_public(stances.material.language, concerns.leading(CONCERNS), rest)
    return [*segments, everyone.model_copy(update=_opinion(stances.sides("")))]


def _mentions(group: ActorRecord | None) -> int:
    """A group that only the question names is taken to matter as much as a well-mentioned one."""
    return min(6, group.entity.mentions + len(group.own) or 1) if group else 4


def _claim(group: ActorRecord) -> tuple[bool, int]:
    is_narrow = " " in group.entity.name and bool(group.own)
    return is_narrow, _mentions(group)


def _publics(stances: Stances) -> dict[str, ActorRecord | None]:
    """By name. Of two names for much the same people, the narrower is kept if they act."""
    material, language = stances.material, stances.material.language
    words = lexicon(language)
    groups = sorted(material.groups, key=_claim, reverse=True)
    named: dict[str, ActorRecord | None] = {
        capitalised(group.entity.name): group
        for group in groups
        if group.own or group.entity.mentions != 1 or len(groups) < MOST_SEGMENTS
    }
    # Those whose reaction is asked about come first. The rest of the question may name others.
    asked = material.question
    for option in stances.question.options:
        asked = asked.replace(option.name, "")
    heads = [capitalised(found["head"]) for found in words.pattern("group").finditer(asked)]
    named = {name: named.get(name) for name in heads} | named
    names = [name for name in named if not words.finds("no_public", name)]
    names = [name for name in names if name != general_public(language).name]
    alike = closeness(stances.readers.embedder, names, names, language) > SAME_PEOPLE
    terms = [set(keywords(name, language)) for name in names]
    kept: list[int] = []
    for n in range(len(names)):
        if not any(alike[n, k] or terms[n] <= terms[k] or terms[k] <= terms[n] for k in kept):
            kept.append(n)
    return {names[n]: named[names[n]] for n in kept[: MOST_SEGMENTS - 1]}


def _opinion(sides: Mapping[str, Side]) -> dict[str, Any]:
    """Even shares, unless the documents say which way the group leans."""
    sure = [side for side in sides.values() if side.is_sure]
    details = {"margin": MARGINS["assumed"], "source": sure[0].source if sure else None}

    def share(stance: float) -> float:
        return FAVOURED if stance > 0 else DISFAVOURED if stance < 0 else EVEN

    if len(sides) == 1:
        [side] = sides.values()
        return details | {"support": share(side.stance), "oppose": share(-side.stance)}
    total = sum(share(side.stance) for side in sides.values()) / DECIDED_IN_A_CHOICE
    return details | {"choices": {n: round(share(s.stance) / total, 3) for n, s in sides.items()}}
