"""Finding and reading scenes: the bundled ones, a user's YAML, or an AgentVerse task file."""

from pathlib import Path

from pydantic import ValidationError

from mirofish_core.documents.typed_yaml import read_typed_yaml
from mirofish_core.rooms.agentverse import from_agentverse
from mirofish_core.rooms.components.registry import rules_of
from mirofish_core.rooms.scene import AgendaStep, Character, Places, Scene, ScenePart
from mirofish_core.workspace.errors import UserError, explain

FOLDER = Path(__file__).parent / "scenes"
PARTS: dict[str, type[ScenePart]] = {"people": Character, "seats": Places, "agenda": AgendaStep}
PROSE_KEYS = "title|about|brief|say|en|es|zh"
BUNDLED = (
    "press_conference",
    "focus_group",
    "town_hall",
    "debate",
    "classroom",
    "prisoners_dilemma",
)


def find_scene(name: str) -> Scene:
    """A bundled scene by its name, or else the YAML file at that path."""
    path = FOLDER / f"{name}.yaml" if name in BUNDLED else Path(name)
    if not path.is_file():
        raise UserError(f"There is no scene or file “{name}”. Choose from: {', '.join(BUNDLED)}.")
    return read_scene(path.read_bytes(), path.name)


def read_scene(content: bytes, name: str) -> Scene:
    fields = read_typed_yaml(content, name, PROSE_KEYS)
    if not isinstance(fields, dict):
        raise UserError(f"{name} is not a scene. It needs `title`, `rule` and `people` or `seats`.")
    try:
        foreign = "environment" in fields
        scene = from_agentverse(fields, name) if foreign else Scene.model_validate(fields)
    except ValidationError as error:
        unknown = any(problem["type"] == "extra_forbidden" for problem in error.errors())
        raise UserError(
            f"{name}: {explain(error)}.{_valid_keys(error) if unknown else ''}"
        ) from None
    rules_of(scene, name)
    return scene


def _valid_keys(error: ValidationError) -> str:
    place = next(p["loc"] for p in error.errors() if p["type"] == "extra_forbidden")
    part = PARTS.get(str(place[0]), Scene) if len(place) > 1 else Scene
    return f" The keys there are: {', '.join(part.model_fields)}."
