"""Leaks and withdrawals as events, and the check of any event."""

from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Any

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.leaks import LONGEST_EVENT
from mirofish_core.world.schema import Event, Secret, World


def event_phrases(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", language)


def leak_event(world: World, hour: float, document: str, fact: str = "", agent: str = "") -> Event:
    """A private document, or one `fact` of it, made public. With an `agent`, it is a disclosure.

    `fact` is its number in the document, from 1, or words that only it holds.
    """
    secret = secret_named(world, document)
    if not secret.facts:
        raise UserError(f"No facts were read from “{secret.document}”, so it has nothing to leak.")
    if fact.strip():
        text = _fact_named(secret, fact.strip())
    else:
        facts = " ".join(each.text for each in secret.facts)
        text = facts if agent else event_phrases(world.language)["leak"].format(facts=facts)
    text = clipped(text, LONGEST_EVENT)
    return Event(hour=hour, agent=agent, text=text, kind="leak", document=secret.document)


def withdrawal_event(world: World, hour: float, option: str) -> Event:
    name = option_named(world, option)
    text = event_phrases(world.language)["withdrawal"].format(option=name)
    return Event(hour=hour, text=text, kind="withdrawal", option=name)


def check_event(world: World, event: Event) -> None:
    """Refuse an event that names something that the world lacks."""
    if not event.text.strip():
        raise UserError("An event needs some text to post.")
    if event.agent.strip():
        world.member(event.agent)
    if event.platform not in (None, *world.platforms):
        known = ", ".join(world.platforms)
        raise UserError(f"There is no platform “{event.platform}”. Choose from: {known}.")
    if event.kind == "withdrawal" and option_named(world, event.option) != event.option:
        raise UserError(f"Name the option that withdraws in full: {', '.join(world.options)}.")
    is_named_leak = event.kind == "leak" and event.document
    if is_named_leak and (name := secret_named(world, event.document).document) != event.document:
        raise UserError(f"Name the document that leaks in full: {name}.")


def secret_named(world: World, document: str) -> Secret:
    """By its file's name, in any letter case, with or without its folder or ending."""
    if not world.secrets:
        raise UserError("This world has no private document, so there is nothing to leak.")
    wanted = PurePath(document.strip()).name.casefold()
    found = [s for s in world.secrets if s.document.casefold() == wanted] or [
        s for s in world.secrets if PurePath(s.document).stem.casefold() == wanted
    ]
    if len(found) != 1:
        names = ", ".join(secret.document for secret in world.secrets)
        raise UserError(f"“{document}” names no one private document. Choose from: {names}.")
    return found[0]


def option_named(world: World, option: str) -> str:
    """By its name or a part of it that no other has, in any letter case."""
    if not world.is_choice:
        raise UserError("Only an option in a choice can withdraw, and this question has just one.")
    if (name := _only_match(world.options, option)) is None:
        raise UserError(f"“{option}” names no one option. Choose from: {', '.join(world.options)}.")
    return name


def _fact_named(secret: Secret, fact: str) -> str:
    texts = [each.text for each in secret.facts]
    numbered = {str(number): text for number, text in enumerate(texts, 1)}
    if text := numbered.get(fact) or _only_match(texts, fact):
        return text
    listed = "\n".join(f"{number}. {clipped(text, 100)}" for number, text in numbered.items())
    raise UserError(f"“{fact}” names no one fact of {secret.document}. Give a number:\n{listed}")


def _only_match(texts: Iterable[str], typed: str) -> str | None:
    wanted = typed.strip().casefold()
    holding = [text for text in texts if wanted and wanted in text.casefold()]
    found = [text for text in holding if text.casefold() == wanted] or holding
    return found[0] if len(found) == 1 else None
