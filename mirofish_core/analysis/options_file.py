"""Reading OPTIONS.yaml as people write it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import yaml

from mirofish_core.analysis.changes import changeable
from mirofish_core.analysis.option_events import OptionEvent, Reworded
from mirofish_core.analysis.options import Option, check_options
from mirofish_core.analysis.spelling import at, chosen, folded, hours, number, signed_points
from mirofish_core.documents.typed_yaml import read_typed_yaml
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import PLATFORMS, World

OPTION_SYNONYMS = {
    "event": "events", "statements": "events", "silenced": "silence", "silent": "silence",
    "changes": "world", "settings": "world", "world changes": "world", "title": "name",
    "description": "note", "notes": "note", "comment": "note",
}  # fmt: skip
EVENT_SYNONYMS = {
    "at": "hour", "hours": "hour", "time": "hour", "who": "agent", "speaker": "agent",
    "actor": "agent", "says": "text", "statement": "text", "content": "text", "message": "text",
    "choice": "option", "points": "rating", "shift": "rating",
}  # fmt: skip
# Keys that give an event its kind and one field at once, as in “leak: memo.txt”.
EVENT_SHORTHANDS = {
    "leak": ("leak", "document"), "disclose": ("leak", "document"),
    "rumour": ("rumour", "text"), "rumor": ("rumour", "text"), "correction": ("correction", "text"),
    "withdraw": ("withdrawal", "option"),
}  # fmt: skip
SHAPE = "Start with “options:”, and beneath it a line such as “- name: Apology” for each."
POST_KEYS = "text|says|statement|content|message|fact|rumou?r|correction"


def read_options(content: bytes, name: str = "OPTIONS.yaml") -> list[Option]:
    document = read_typed_yaml(content, name, POST_KEYS)
    with at(name):
        options = [_option(entry, n) for n, entry in enumerate(_entries(document), 1)]
        check_options(options)
    return options


def options_yaml(options: Sequence[Option]) -> str:
    """A file that `read_options` reads back to the same options."""
    entries = [_entry(option) for option in options]
    return yaml.safe_dump({"options": entries}, allow_unicode=True, sort_keys=False)


def _entry(option: Option) -> dict[str, Any]:
    """Without its defaults, but for the hour, which a file must give."""
    entry = option.model_dump(exclude_defaults=True)
    if option.events:
        entry["events"] = [{"hour": 0} | event for event in entry["events"]]
    return entry


def _entries(document: object) -> list[Any]:
    if isinstance(document, Mapping):
        try:
            document = _fields(document, ["options"], "a section of this file").get("options")
        except UserError as error:
            raise UserError(f"{error} Settings such as --repeats go on the command.") from None
    if isinstance(document, Mapping) and "name" not in map(folded, document):
        return [{"name": name} | _mapping(rest or {}) for name, rest in document.items()]
    if not document or not isinstance(document, list | Mapping):
        raise UserError(f"there are no options. {SHAPE}")
    return _listed(document)


def _option(entry: object, position: int) -> Option:
    with at(f"option {position}"):
        is_name = isinstance(entry, str) and not folded(entry).startswith("name:")
        given = {"name": entry} if is_name else _mapping(entry)
        settings = {key: value for key, value in given.items() if _is_setting(key)}
        rest = {key: value for key, value in given.items() if key not in settings}
        fields = _fields(rest, [*Option.model_fields, "note"], "part of an option", OPTION_SYNONYMS)
        fields.pop("note", None)
        return Option.model_validate(
            fields
            | {
                "events": [_event(e, n) for n, e in enumerate(_listed(fields.get("events")), 1)],
                "silence": _listed(fields.get("silence")),
                "reword": {k: _wording(v) for k, v in _mapping(fields.get("reword", {})).items()},
                "drop": _listed(fields.get("drop")),
                "world": _with_text_keys(_mapping(fields.get("world", {})) | settings),
            }
        )


def _event(entry: object, position: int) -> OptionEvent:
    with at(f"event {position}"):
        known = [*OptionEvent.model_fields, *EVENT_SHORTHANDS]
        fields = _fields(_mapping(entry), known, "part of an event", EVENT_SYNONYMS)
        for key in [key for key in EVENT_SHORTHANDS if key in fields]:
            kind, field = EVENT_SHORTHANDS[key]
            if field in fields:
                raise UserError(f"“{key}” gives the {field}, so it cannot be given again.")
            fields |= {"kind": kind, field: fields.pop(key)}
        if "rating" in fields:
            fields["rating"] = signed_points(fields["rating"])
        if "discredits" in fields:
            fields["discredits"] = _listed(fields["discredits"])
        text = str(fields.get("text", "")).strip()
        needs_text = "document" not in fields and fields.get("kind") != "withdrawal"
        if (needs_text and not text) or isinstance(fields.get("text"), dict | list):
            raise UserError("it needs a “text”: what is posted, in quotes.")
        if "hour" not in fields and "trigger" not in fields:
            raise UserError("it needs an “hour”, counted from when the news breaks.")
        fields |= {"text": text, "hour": hours(fields.get("hour", 0))}
        if "platform" in fields:
            platform = chosen(
                fields["platform"], [*PLATFORMS, "both"], "a platform", {"x": "twitter"}
            )
            fields["platform"] = None if platform == "both" else platform
        if "trigger" in fields:
            trigger = _fields(_mapping(fields["trigger"]), ["side", "above"], "part of a trigger")
            fields["trigger"] = {key: number(value) for key, value in trigger.items()}
        return OptionEvent.model_validate(fields)


def _wording(given: object) -> object:
    """A text alone, or with the analyst's rating."""
    if not isinstance(given, Mapping):
        return given
    fields = _fields(given, Reworded.model_fields, "part of a rewording")
    return {
        key: signed_points(value) if key == "rating" else value for key, value in fields.items()
    }


def _is_setting(key: object) -> bool:
    """Settings may stand directly under an option, without `world:`."""
    return folded(str(key).partition(".")[0]) in map(folded, changeable(World))


def _fields(
    given: Mapping[Any, Any],
    names: Collection[str],
    what: str,
    synonyms: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """`given` under its proper names, without what was left blank."""
    fields: dict[str, Any] = {}
    for key, value in given.items():
        if (name := chosen(key, names, what, synonyms)) in fields:
            raise UserError(f"“{name}” is given twice.")
        if value is not None:
            fields[name] = value
    return fields


def _mapping(value: object) -> dict[Any, Any]:
    if not isinstance(value, Mapping):
        raise UserError(
            f"expected lines of “name: value”, with a space after the colon, but found “{value}”."
        )
    return dict(value)


def _listed(value: object) -> list[Any]:
    """One item may stand without its dash."""
    items = value if isinstance(value, list) else [value]
    return [item for item in items if item is not None]


def _with_text_keys(value: object) -> object:
    """A cast member may be named by id, which YAML reads as a number."""
    if isinstance(value, Mapping):
        return {str(key): _with_text_keys(item) for key, item in value.items()}
    return value
