"""Each actor's role, stance, goals and way of speaking, from what the sources hold on it."""

import re
from collections.abc import Mapping
from typing import Any

from mirofish_core.reading.lexicon import READ_LANGUAGES
from mirofish_core.reading.sides.weighing import Side
from mirofish_core.world.casting import member_for
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.offline.concerns import Concerns
from mirofish_core.world.offline.phrases import capitalised, wording
from mirofish_core.world.offline.roles import role_of
from mirofish_core.world.offline.stances import Stances
from mirofish_core.world.schema import CastMember, Role, side_of

LONGEST_SAMPLE = 110


def describe_cast(stances: Stances, concerns: Concerns) -> list[CastMember]:
    language, cast = stances.material.language, []
    for number, actor in enumerate(stances.material.actors):
        role, sides = role_of(actor, language), stances.sides(actor.entity.id)
        details = _standing(sides) if stances.is_readable else {"stance_origin": "unreadable"}
        details["bio"] = capitalised(actor.entity.summary.removeprefix(f"{actor.entity.name}: "))
        if language in READ_LANGUAGES:
            raised = concerns.raised_in([statement.span.text for statement in actor.own[:4]], 2)
            details["goals"] = _goals(role, sides, raised, language)
            details["voice"] = _voice(actor, role, number, language)
        cast.append(member_for(number, actor, role, **details))
    return cast


def _standing(sides: Mapping[str, Side]) -> dict[str, Any]:
    main = sides[_main_option(sides)]
    is_unsure = any(side.is_unsure for side in sides.values())
    views = {name: 0.0 if is_unsure else side.stance for name, side in sides.items()}
    return ({"choices": views} if len(sides) > 1 else {"stance": main.stance}) | {
        "guess": {name: side.guess for name, side in sides.items() if is_unsure and side.odds},
        "stance_origin": "unsure" if is_unsure else "read" if main.odds else "not stated",
        "stance_source": main.source,
    }


def _main_option(sides: Mapping[str, Side]) -> str:
    """The one that it backs, or else one that it attacks."""
    return max(sorted(sides), key=lambda name: (sides[name].odds > 0, abs(sides[name].odds)))


def _goals(role: Role, sides: Mapping[str, Side], concerns: list[str], language: str) -> str:
    words, option = wording(language), _main_option(sides)
    aim: str = "unsure" if sides[option].is_unsure else side_of(sides[option].stance)
    if not sides[option].is_sure:
        option = " / ".join(sides)
    aim = "reporting" if role == "media" and aim == "neutral" else aim
    sentences = [words["aims"][aim].format(proposition=option)]
    if concerns:
        sentences.append(words["stakes"].format(stakes=words["and"].join(concerns)))
    return str(words["space"].join(sentences))


def _voice(actor: ActorRecord, role: Role, number: int, language: str) -> str:
    words = wording(language)
    said = [statement for statement in actor.own[:6] if statement.kind == "said"]
    speech = " ".join(statement.words for statement in said)
    manners = words["manners"][role]
    sentences = [manners[number % len(manners)]]
    sentences += [trait for pattern, trait in words["traits"].items() if re.search(pattern, speech)]
    quotes = [s.words.strip(' ,"“”') for s in said if s.quoted and len(s.words) <= LONGEST_SAMPLE]
    sentences += [words["sample"].format(quote=quote) for quote in quotes[:1]]
    return str(words["space"].join(sentences))
