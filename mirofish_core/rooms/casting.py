"""From a scene to a room with everyone in their seat."""

from collections.abc import Mapping, Sequence

from mirofish_core.agents.knowledge import is_private, public_story
from mirofish_core.agents.wording import question_phrase
from mirofish_core.documents.language import detect_language
from mirofish_core.rooms.components.registry import rules_of
from mirofish_core.rooms.pool import Pool
from mirofish_core.rooms.room import Room
from mirofish_core.rooms.scene import MAX_PEOPLE, Scene, worded
from mirofish_core.rooms.transcript import Participant
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import MAX_CAST, Argument, CastMember, Crowd, Segment, World


def seated_room(
    room_id: str,
    name: str,
    scene: Scene,
    pool: Pool | None = None,
    topic: str = "",
    chosen: Mapping[str, Sequence[int]] | None = None,
    seed: int = 0,
) -> Room:
    """`pool` fills the scene's seats; a scene with none needs no project."""
    world = _public_copy(pool.world) if pool else _empty_world(scene)
    topic = topic.strip() or scene.topic or question_phrase(world)
    people = _own_people(scene, world)
    if pool:
        people += _project_people(scene, pool, topic, chosen or {})
    room = Room(
        id=room_id,
        scene=name,
        title=scene.title,
        topic=topic,
        proposition=world.proposition if pool and not world.is_open else "",
        options=world.options if world.is_choice else [],
        people=people,
        setting=scene,
        world=world,
        seed=seed,
    )
    rules_of(scene, name).open(room)  # Finds a name in the rules that is nobody's.
    return room


def _public_copy(world: World) -> World:
    """The room's file holds no private fact, and no event that is still to come."""
    kept = {
        "story": world.story.model_copy(update={"text": public_story(world)}),
        "secrets": [secret.model_copy(update={"facts": []}) for secret in world.secrets],
        "events": [],
        "developments": [],
        "observed": None,
    }
    world = world.model_copy(update=kept).model_copy(deep=True)
    for member in world.cast:
        member.facts = [fact for fact in member.facts if not is_private(world, fact)]
    return world


def _empty_world(scene: Scene) -> World:
    text = " ".join(line for person in scene.people for line in (person.brief, *person.points))
    return World(
        proposition=scene.topic or scene.title,
        language=detect_language(text) if text.strip() else "en",
        cast=[],
        crowd=Crowd(size=0, segments=[Segment(name="Nobody", share=1)]),
    )


def _own_people(scene: Scene, world: World) -> list[Participant]:
    """They join the room's copy of the world, so that they speak as its cast does."""
    free_ids = sorted(set(range(MAX_CAST)) - {member.id for member in world.cast})
    people = []
    for agent_id, each in zip(free_ids, scene.people, strict=False):
        name = worded(each.name, world.language)
        world.cast.append(CastMember(id=agent_id, name=name))
        world.arguments += [Argument(text=point, speaker=agent_id) for point in each.points]
        views = (0.0,) * len(world.options)
        agent = Agent(agent_id, name, "", None, voiced=True, start_opinion=0, start_views=views)
        part = each.model_dump(include={"role", "brief", "location"})
        people.append(Participant(agent=agent, views=views, **part))
    return people


def _project_people(
    scene: Scene, pool: Pool, topic: str, chosen: Mapping[str, Sequence[int]]
) -> list[Participant]:
    labels = {places.label.casefold(): places.label for places in scene.seats}
    if unknown := [label for label in chosen if label.casefold() not in labels]:
        known = ", ".join(labels.values())
        raise UserError(f"The scene has no seats labelled “{unknown[0]}”. Choose from: {known}.")
    seated = pool.suggest(scene.seats, {labels[k.casefold()]: ids for k, ids in chosen.items()})
    everyone = [agent_id for ids in seated.values() for agent_id in ids]
    if len(set(everyone)) < len(everyone) or len(everyone) > MAX_PEOPLE:
        raise UserError(f"Each person can take one seat only, and a room holds {MAX_PEOPLE}.")
    people = []
    for places in scene.seats:
        ids = seated[places.label]
        if not ids or (places.role == "chair" and len(ids) > 1):
            needed = "exactly one person" if places.role == "chair" else "at least one person"
            raise UserError(f"“{places.label}” needs {needed}.")
        people += [
            Participant(
                agent=agent,
                from_project=True,
                opinion=agent.start_opinion,
                views=agent.start_views,
                memories=pool.memories(agent.id, topic),
                **places.model_dump(include={"role", "brief", "asks"}),
            )
            for agent in map(pool.agent, ids)
        ]
    return people
