"""An actor's role, from the words of its type and title."""

import re

from mirofish_core.world.material import Actor
from mirofish_core.world.offline.senses import grammar
from mirofish_core.world.schema import Role


def role_of(actor: Actor, language: str) -> Role:
    entity = actor.entity
    is_person = entity.kind == "person"
    cues: list[tuple[Role, str]] = [
        c for each in ("en", language) for c in grammar(each)["roles"].items()
    ]
    for label in [entity.type, *(entity.attributes.values() if is_person else [])]:
        for role, pattern in cues:
            if re.search(pattern, label, re.I):
                return role
    return "person" if is_person else "institution"
