"""An actor's role, from its type or its title."""

from mirofish_core.ontology.catalogue import catalogue
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.schema import Role

ROLES: dict[str, Role] = {
    "Journalist": "media",
    "MediaOutlet": "media",
    "Expert": "expert",
    "Lawyer": "expert",
    "Official": "institution",
    "Executive": "institution",
    "Spokesperson": "institution",
}


def role_of(actor: ActorRecord, language: str) -> Role:
    """A project's ontology may lack the telling type, so the catalogue's words are tried too."""
    entity = actor.entity
    is_person = entity.kind == "person"
    described = entity.attributes.get("title", "") if is_person else entity.name
    cued = [
        entry.name
        for entry in catalogue().entity_types
        if entry.is_person == is_person and entry.cues_in(described, language)
    ]
    known = (ROLES[name] for name in (entity.type, *cued) if name in ROLES)
    return next(known, "person" if is_person else "institution")
