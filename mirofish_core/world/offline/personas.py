"""Each actor's role, stance, goals and way of speaking, from what the sources hold on it."""

import re
from collections.abc import Sequence
from typing import Any

from mirofish_core.world.casting import member_for
from mirofish_core.world.material import Actor, Material
from mirofish_core.world.offline.issues import Issues
from mirofish_core.world.offline.roles import role_of
from mirofish_core.world.offline.senses import Senses, capitalised, is_worded, joined, wording
from mirofish_core.world.offline.stance import Reading, StanceReader
from mirofish_core.world.schema import CastMember, Role, side_of

LONGEST_SAMPLE = 110


def describe_cast(
    material: Material, proposition: str, issues: Issues, senses: Senses
) -> list[CastMember]:
    language, actors = material.language, material.actors
    readable = senses.entailment.reads(language)
    readings = StanceReader(proposition, material, senses).cast() if readable else None
    cast = []
    for number, actor in enumerate(actors):
        role = role_of(actor, language)
        reading = readings[number] if readings else Reading()
        origin = "read" if reading.source else "not stated" if readable else "unreadable"
        details: dict[str, Any] = {
            "bio": capitalised(actor.entity.summary.removeprefix(f"{actor.entity.name}: ")),
            "stance": reading.stance,
            "stance_source": reading.source,
            "stance_origin": origin,
        }
        if is_worded(language):
            stakes = issues.raised_in([s.span.text for s in actor.own[:4]], 2, proposition)
            details["goals"] = _goals(role, reading.stance, proposition, stakes, language)
            details["voice"] = _voice(actor, role, number, language)
        cast.append(member_for(number, actor, role, **details))
    return cast


def _goals(
    role: Role, stance: float, proposition: str, stakes: Sequence[str], language: str
) -> str:
    words = wording(language)
    side = side_of(stance)
    aim = words["aims"]["reporting" if role == "media" and side == "neutral" else side]
    sentences = [aim.format(proposition=proposition)]
    if stakes:
        sentences.append(words["stakes"].format(stakes=joined(stakes, language)))
    return str(words["space"].join(sentences))


def _voice(actor: Actor, role: Role, number: int, language: str) -> str:
    words = wording(language)
    said = [statement for statement in actor.own[:6] if statement.kind == "said"]
    speech = " ".join(statement.words for statement in said)
    manners = words["manners"][role]
    sentences = [manners[number % len(manners)]]
    sentences += [trait for pattern, trait in words["traits"].items() if re.search(pattern, speech)]
    quotes = [s.words.strip(' ,"“”') for s in said if s.quoted and len(s.words) <= LONGEST_SAMPLE]
    sentences += [words["sample"].format(quote=quote) for quote in quotes[:1]]
    return str(words["space"].join(sentences))
