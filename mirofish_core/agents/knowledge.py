"""What an agent knows before it has read anything: the public story, and its own part in it.

No private document is ever part of this, even for an insider, who is told only that there is
something to keep quiet about. What was never told cannot slip out. A leak reaches agents as news.
"""

from mirofish_core.agents.persona import Persona
from mirofish_core.documents.schema import Span
from mirofish_core.world.schema import Argument, World


def public_story(world: World) -> str:
    """A world that has no summary of its story has the posts with which the news breaks."""
    opening = (e.text for e in world.events if e.kind == "post" and not (e.hour or e.trigger))
    return world.story.text or " ".join(opening)


def public_sources(world: World) -> list[Span]:
    """The sentences of the public documents that the world's arguments were drawn from."""
    return [a.source for a in world.arguments if a.source and not is_private(world, a.source)]


def is_insider(persona: Persona) -> bool:
    return any(persona.id in secret.insiders for secret in persona.world.secrets)


def is_private(world: World, source: Span | None) -> bool:
    return source is not None and any(s.document == source.document for s in world.secrets)


def own_arguments(persona: Persona) -> list[Argument]:
    """What it has said in public. Its words in a leaked document are not its public position."""
    world = persona.world
    own = (a for a in world.arguments if persona.member and a.speaker == persona.id)
    return [argument for argument in own if not is_private(world, argument.source)]


def own_sources(persona: Persona) -> list[Span]:
    """What the public documents say of it, or of its segment. Its stance's sentence is first."""
    spans = [persona.segment.source] if persona.segment else []
    if member := persona.member:
        spans = [member.stance_source, *(a.source for a in own_arguments(persona)), *member.facts]
    public = {span.text: span for span in spans if span and not is_private(persona.world, span)}
    return list(public.values())


def own_record(persona: Persona) -> list[str]:
    """Its sources and its points that have none. For the crowd, facts that its segment repeats."""
    if segment := persona.segment:
        facts = (a for a in persona.world.arguments if a.origin == "source" and a.speaker is None)
        return [fact.text for fact in facts if not fact.lines or segment.name in fact.lines]
    unsourced = [a.text for a in own_arguments(persona) if not a.source and a.origin != "raised"]
    return [*(span.text for span in own_sources(persona)), *unsourced]
