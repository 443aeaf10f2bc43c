"""Building a world, one judgement after another."""

from collections.abc import Sequence

from mirofish_core.jobs.progress import Progress
from mirofish_core.world.appraisal import Appraiser, appraised
from mirofish_core.world.author import Author
from mirofish_core.world.casting import told_apart, with_follows
from mirofish_core.world.edits import Draft, Edits
from mirofish_core.world.material import Material
from mirofish_core.world.schema import CastMember, Clock, Crowd, Event, World


def build_world(
    material: Material,
    author: Author,
    appraiser: Appraiser,
    progress: Progress,
    previous: World | None = None,
    made: Draft | None = None,
) -> tuple[World, Draft]:
    """The world and its draft. What `previous` holds beyond its draft, `made`, is kept."""
    edits = Edits(made or Draft(), Draft.of(previous) if previous else Draft())
    draft = Draft()

    progress.update("Working out the proposition")
    draft.proposition = author.proposition()
    proposition = edits.value("proposition", draft.proposition)

    progress.update("Reading the cast")
    draft.cast = with_follows(edits.numbered(told_apart(author.cast(proposition))), material)
    cast = told_apart(edits.cast(draft.cast))

    progress.update("Finding the publics")
    draft.segments = author.segments(proposition, cast)
    opening = author.opening(proposition)
    draft.events, draft.hot_topics = opening.events, opening.hot_topics
    draft.start_hour = opening.start_hour

    progress.update("Collecting the arguments")
    settings = previous.model_dump() if previous else {}
    parts = {
        "proposition": proposition,
        "language": material.language,
        "cast": cast,
        "crowd": Crowd(**settings.get("crowd", {}) | {"segments": edits.segments(draft.segments)}),
        "arguments": author.arguments(proposition, cast),
        "clock": Clock(
            **settings.get("clock", {})
            | {"start_hour": edits.value("start_hour", draft.start_hour)}
        ),
        "events": [_signed(e, previous, cast, progress) for e in edits.events(draft.events)],
        "hot_topics": edits.value("hot_topics", draft.hot_topics),
    }
    progress.update("Appraising the arguments")
    world = appraised(World.model_validate(settings | parts), appraiser)

    progress.update("Wording the crowd's posts")
    for argument, lines in zip(world.arguments, author.lines(world), strict=True):
        argument.lines = lines
    if edited := edits.parts():
        progress.notice(f"Your edits were kept: {', '.join(edited)}.")
    return world, draft


def _signed(
    event: Event, previous: World | None, cast: Sequence[CastMember], progress: Progress
) -> Event:
    """The event under its author's present name, or unsigned if its author has left the cast."""
    if not event.agent or previous is None:
        return event
    author = previous.member(event.agent)
    name = next((member.name for member in cast if member.id == author.id), "")
    if not name:
        progress.notice(f"{author.name} is no longer in the cast, so their event is now unsigned.")
    return event.model_copy(update={"agent": name})
