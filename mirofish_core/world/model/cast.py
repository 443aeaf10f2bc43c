"""Personas, stances and habits, written by a language model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mirofish_core.world.casting import member_for
from mirofish_core.world.material import Actor
from mirofish_core.world.model.answers import HABITS, PERSONAS, Habits, Persona, clamped
from mirofish_core.world.schema import CastMember, Role, hours_between, side_of

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Counted, Gateway

PERSONAS_PER_CALL = 5
HABITS_PER_CALL = 15
PASSAGES = 6
LONGEST_PASSAGE = 420


def write_personas(
    gateway: "Gateway", actors: Sequence[Actor], counted: "Counted", **story: str
) -> list[CastMember]:
    items = [
        {
            "name": actor.entity.name,
            "type": actor.entity.type,
            "summary": actor.entity.summary,
            "passages": [span.text[:LONGEST_PASSAGE] for span in actor.spans[:PASSAGES]],
        }
        for actor in actors
    ]
    answers = gateway.ask_each(
        PERSONAS, items, per_call=PERSONAS_PER_CALL, counted=counted, **story
    )
    return [_member(n, *pair) for n, pair in enumerate(zip(actors, answers, strict=True))]


def with_habits(
    gateway: "Gateway", cast: Sequence[CastMember], counted: "Counted"
) -> list[CastMember]:
    """Whoever the model gives no usable habits keeps those of their role."""
    items = [{"name": m.name, "role": m.role, "bio": m.bio[:160]} for m in cast]
    answers = gateway.ask_each(HABITS, items, per_call=HABITS_PER_CALL, counted=counted)
    return [
        member.model_copy(update=_habits(answer)) if answer else member
        for member, answer in zip(cast, answers, strict=True)
    ]


def _member(number: int, actor: Actor, persona: Persona | None) -> CastMember:
    if persona is None:
        role: Role = "person" if actor.entity.kind == "person" else "institution"
        return member_for(number, actor, role, stance_origin="unreadable")
    details: dict[str, Any] = {
        "bio": persona.bio.strip() or actor.entity.summary,
        "goals": persona.goals.strip(),
        "voice": persona.voice.strip(),
    }
    # A stance counts only with the passage that it was read from.
    stance = clamped(persona.stance / 10, -1, 1)
    source = dict(enumerate(actor.spans[:PASSAGES], 1)).get(persona.evidence)
    if source and side_of(stance) != "neutral":
        details |= {"stance": stance, "stance_origin": "read", "stance_source": source}
    return member_for(number, actor, persona.role, **details)


def _habits(answer: Habits) -> dict[str, Any]:
    hours = hours_between(answer.first_hour % 24, answer.last_hour % 24)
    delays = (answer.quickest_reply, answer.slowest_reply)
    return {
        "activity": clamped(answer.turns_per_day / len(hours), 0.05, 2),
        "active_hours": sorted(hours),
        "reply_delay": tuple(sorted(int(clamped(delay, 1, 600)) for delay in delays)),
        "influence": clamped(answer.influence / 10, 0.3, 5),
    }
