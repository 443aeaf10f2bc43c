"""A first set of options for a world, in its language, for the analyst to edit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mirofish_core.analysis.option_events import OptionEvent
from mirofish_core.analysis.options import Option
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import terms
from mirofish_core.world.schema import CastMember, Event, World, side_of

LONGEST_CONCERN = 60
DISCLOSURE_HOUR, LEAK_HOUR = 2, 24


def likely_speaker(world: World, question: str = "") -> CastMember | None:
    """Whoever has most to defend: named by the proposition or question, or else a backer."""
    sources = [set(terms(text)) for text in (world.proposition, question)]

    def claim(member: CastMember) -> tuple[object, ...]:
        names = [set(terms(name)) for name in (member.name, *member.aliases)]
        side = side_of(max(world.views(member)))
        owns, asked = (any(name and name <= words for name in names) for words in sources)
        followers = sum(member.id in other.follows for other in world.cast)
        return (
            owns,
            asked and side != "oppose",
            side == "support",
            member.influence * (1 + followers),
        )

    return max(world.cast, key=claim, default=None)


def likely_target(world: World, speakers: Sequence[int], events: Sequence[Event]) -> str:
    """The choice that the first of `speakers` backs, or else the first that stays in the race.

    That a choice loses its own support by withdrawing would be no finding.
    """
    if not world.is_choice:
        return ""
    if speakers:
        views = world.views(world.member(speakers[0]))
        return world.options[views.index(max(views))]
    leaving = {event.option for event in events if event.kind == "withdrawal"}
    return next((option for option in world.options if option not in leaving), "")


def draft_responses(world: World) -> dict[str, str]:
    """An apology and a rebuttal, both about what worries the largest opposed segments.

    They fit only a question of for or against.
    """
    if world.is_choice or world.is_open or not world.cast:
        return {}
    words = _words(world)
    opposed = sorted(world.crowd.segments, key=lambda s: s.share * (s.support - s.oppose))
    worries = [c for s in opposed for c in s.concerns[:1] if len(c) <= LONGEST_CONCERN]
    concerns = words["and"].join(list(dict.fromkeys(worries))[:2]) or words["concerns"]
    return {name: text.format(concerns=concerns) for name, text in words["drafts"].items()}


def baseline(world: World) -> Option:
    return Option(name=_words(world)["baseline"])


def timed_responses(
    world: World, agent: str, wordings: Sequence[tuple[str, str]], hours: Sequence[float]
) -> list[Option]:
    """One option for each (name, text) at each hour."""
    pattern = _words(world)["at_hour"] if len(hours) > 1 else "{name}"
    return [
        Option(
            name=pattern.format(name=name, hour=f"{hour:g}"),
            events=[OptionEvent(hour=hour, agent=agent, text=text)],
        )
        for name, text in wordings
        for hour in hours
    ]


def disclose_or_leak(world: World, agent: str, document: str) -> list[Option]:
    """Coming clean at once, against a leak on the second day, or halfway through a shorter run."""
    words, hours = _words(world), world.clock.hours
    late = LEAK_HOUR if hours > LEAK_HOUR else hours / 2
    early = min(DISCLOSURE_HOUR, late / 2)
    return [
        Option(
            name=words["at_hour"].format(name=words[name], hour=f"{hour:g}"),
            events=[OptionEvent(hour=hour, agent=who, kind="leak", document=document)],
        )
        for name, hour, who in (("leak", late, ""), ("disclosure", early, agent))
    ]


def _words(world: World) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", world.language)
