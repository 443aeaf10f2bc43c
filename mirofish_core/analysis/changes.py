"""An option's changes to the world's settings: only what differs is written down."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from mirofish_core.analysis.spelling import at, chosen, number
from mirofish_core.rules.registry import SLOTS
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import PLATFORMS, CastMember, Crowd, Part, Segment, World

P = TypeVar("P", bound=Part)

# Left as they are, so that every option is measured on the same question and the same people.
FIXED = {
    "proposition", "language", "arguments", "events", "id", "name", "aliases", "facts", "source",
    "origin", "entity", "stance_origin", "stance_source", "question", "secrets", "developments",
    "observed", "text", "reason", "measured",
}  # fmt: skip


def changeable(kind: type[Part]) -> list[str]:
    fields = [field for field in kind.model_fields if field not in (*FIXED, "platforms")]
    return [*fields, *PLATFORMS] if kind is World else fields


def _settings(part: Part) -> dict[str, Any]:
    """Each of a world's platforms is named as if it were a field."""
    return dict(part) | (part.platforms if isinstance(part, World) else {})


def changed(part: P, changes: object) -> P:
    """`part` with `changes` laid over it. A key may be a path, as in `twitter.echo_chamber`."""
    values = _settings(part)
    known = [field for field in changeable(type(part)) if field in values]
    for key, value in _mapping(changes).items():
        first, _, rest = str(key).partition(".")
        field = chosen(first, known, "a setting that an option can change")
        value = {rest: value} if rest else value
        with at(field):
            values[field] = _changed_field(part, field, values[field], value)
    return type(part).model_validate(values)


def differences(before: Part, after: Part, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Each changed setting in plain words."""
    were, are = _settings(before), _settings(after)
    for field in filter(were.__contains__, changeable(type(before))):
        old, new = were[field], are[field]
        here = (*path, field.replace("_", " "))
        if old == new:
            continue
        if isinstance(old, Part):
            yield from differences(old, new, here)
        elif field in ("cast", "segments"):
            for was, now in zip(old, new, strict=True):
                yield from differences(was, now, (was.name,))
        else:
            line = f"{' › '.join(here)}: {_shown(old)} → {_shown(new)}"
            yield line[0].upper() + line[1:]


def _changed_field(part: Part, field: str, current: Any, value: object) -> object:
    if isinstance(current, Part):
        return changed(current, value)
    if isinstance(part, World | Crowd) and field in ("cast", "segments"):
        return _changed_by_name(part, current, value)
    if field == "rules":
        return current | _components(value)
    return number(value) if type(part).model_fields[field].annotation is float else value


def _changed_by_name(
    owner: World | Crowd, items: list[CastMember | Segment], changes: object
) -> list[CastMember | Segment]:
    items, names = list(items), [item.name for item in items]
    for typed, change in _by_name(changes):
        if isinstance(owner, World):
            index = owner.cast.index(owner.member(typed))
        else:
            index = names.index(chosen(typed, names, "a segment"))
        with at(names[index]):
            items[index] = changed(items[index], change)
    return items


def _by_name(changes: object) -> Iterator[tuple[str, object]]:
    """From `Name: {…}`, `Name.setting: value`, or a list of `{name: Name, …}`."""
    if isinstance(changes, list):
        for entry in map(_mapping, changes):
            if "name" not in entry:
                raise UserError("each item needs the “name” of what it changes.")
            yield str(entry["name"]), {key: value for key, value in entry.items() if key != "name"}
        return
    for key, value in _mapping(changes).items():
        name, _, setting = str(key).rpartition(".")
        is_path = name and not isinstance(value, Mapping)
        yield (name, {setting: value}) if is_path else (str(key), value)


def _components(value: object) -> dict[str, object]:
    """A bare word stands for `{type: word}`."""
    return {
        chosen(slot, SLOTS, "a slot"): {"type": spec} if isinstance(spec, str) else spec
        for slot, spec in _mapping(value).items()
    }


def _mapping(value: object) -> Mapping[Any, object]:
    if not isinstance(value, Mapping):
        raise UserError("write each change beneath it as “setting: value”.")
    return value


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_shown(item)}" for key, item in value.items()) or "standard"
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)
