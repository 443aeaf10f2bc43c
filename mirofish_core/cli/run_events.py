"""The options that add events to a run or a branch."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from mirofish_core.world.schema import Event, EventKind

F = TypeVar("F", bound=Callable[..., Any])

POST = "HOUR:AGENT:TEXT"
FORMS = {
    "event": (POST, "A post. AGENT is a name or id; leave it empty for unsigned news."),
    "rumour": (POST, "A claim that the crowd may take up and spread."),
    "correction": (POST, "An answer to a rumour, or to a false statement."),
    "leak": ("HOUR:DOCUMENT[:FACT]", "Make a private document public, or one fact of it."),
    "withdraw": ("HOUR:OPTION", "Take an option out of a choice."),
}
EXAMPLES = {
    POST: "“6:Elena Ruiz:We are sorry”, or “6::A court has ruled” for unsigned news",
    "HOUR:DOCUMENT[:FACT]": "“24:memo.txt”, or “24:memo.txt:2” for its second fact",
    "HOUR:OPTION": "“12:the tram”",
}


def event_options(command: F) -> F:
    """Hand the command's values to `with_parsed_events`."""
    for name, (form, hint) in reversed(FORMS.items()):
        option = click.option(f"--{name}", multiple=True, metavar=form, help=f"{hint} Repeatable.")
        command = option(command)
    return command


def with_parsed_events(values: dict[str, Any]) -> dict[str, Any]:
    """`values`, with `events`, `leaks` and `withdrawals` in place of what was typed."""
    typed = {name: values.get(name, ()) for name in FORMS}
    kinds: dict[str, EventKind] = {"event": "post", "rumour": "rumour", "correction": "correction"}
    events = [_post(name, kind, text) for name, kind in kinds.items() for text in typed[name]]
    return {name: value for name, value in values.items() if name not in FORMS} | {
        "events": events,
        "leaks": _fields("leak", typed["leak"], "document", "fact"),
        "withdrawals": _fields("withdraw", typed["withdraw"], "option"),
    }


def _post(name: str, kind: "EventKind", text: str) -> "Event":
    from mirofish_core.workspace.errors import UserError
    from mirofish_core.world.leaks import LONGEST_EVENT
    from mirofish_core.world.schema import Event

    hour, (agent, words) = _split(name, text, 2, 2)
    if not words:
        raise UserError(f"The event at hour {hour:g} needs some text to post.")
    if len(words) > LONGEST_EVENT:
        raise UserError(f"The event at hour {hour:g} is over {LONGEST_EVENT:,} characters long.")
    return Event(hour=hour, agent=agent, text=words, kind=kind)


def _fields(name: str, typed: Sequence[str], *keys: str) -> list[dict[str, Any]]:
    parts = (_split(name, text, 1, len(keys)) for text in typed)
    return [{"hour": hour, **dict(zip(keys, rest, strict=False))} for hour, rest in parts]


def _split(name: str, text: str, least: int, most: int) -> tuple[float, list[str]]:
    """The hour, and from `least` to `most` parts after it."""
    from mirofish_core.workspace.errors import UserError

    first, *rest = (part.strip() for part in text.split(":", most))
    try:
        hour = float(first)
    except ValueError:
        hour = math.nan
    if len(rest) < least or not math.isfinite(hour):
        form = FORMS[name][0]
        raise UserError(
            f"“{text[:80]}” is not an event. Write --{name} {form}, such as {EXAMPLES[form]}."
        )
    if hour < 0:
        raise UserError(f"Hours count from 0, when the news breaks, so {hour:g} is too early.")
    return hour, rest
