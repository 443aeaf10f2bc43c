"""The questions that the chat can answer without a model, and which of them some text asks."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.models.embedding import Embedder

PHRASES = Path(__file__).parent / "phrases"
# What a kind of question must name. It may name nothing else, or it asks something narrower.
NEEDS = {
    "actor": [{"actor"}],
    "actor_posts": [{"actor"}],
    "group": [{"group"}],
    "hour": [{"hour"}, {"hour", "group"}],
}
OF_SIDES = ("who", "why", "changed", "hour", "group", "actors", "actor", "risks", "voices")
EXAMPLE_HOUR = 24


@dataclass(frozen=True)
class KnownQuestion:
    kind: str
    actor: str = ""
    group: str = ""
    hour: float | None = None

    @property
    def is_whole(self) -> bool:
        named = {"actor": self.actor, "group": self.group, "hour": self.hour is not None}
        given = {slot for slot, value in named.items() if value}
        return self.kind == "documents" or given in NEEDS.get(self.kind, [set()])

    def text(self, language: str) -> str:
        key = "group_hour" if self.kind == "hour" and self.group else self.kind
        template = str(_phrases(language)["asked"][key])
        return template.format(actor=self.actor, group=self.group, hour=f"{self.hour or 0:g}")


def offered(world: World) -> list[KnownQuestion]:
    """The general questions, then those about each group and each actor."""
    kinds = [kind for kind in _phrases("en")["examples"] if kind not in ("other", "documents")]
    general = [KnownQuestion(kind) for kind in kinds if kind not in NEEDS]
    questions = [
        *general,
        KnownQuestion("hour", hour=min(EXAMPLE_HOUR, world.clock.hours)),
        *(KnownQuestion("group", group=segment.name) for segment in world.crowd.segments),
        *(KnownQuestion(k, member.name) for member in world.cast for k in ("actor", "actor_posts")),
    ]
    return [each for each in questions if not (world.is_open and each.kind in OF_SIDES)]


def understand(
    text: str, world: World, hour: float | None, embedder: "Embedder"
) -> tuple[KnownQuestion | None, list[KnownQuestion]]:
    """The question that `text` asks, if that is sure, and otherwise the nearest ones."""
    from mirofish_core.question.matching import CloseMatcher

    known = offered(world)
    for question in known:
        if question.text(world.language).casefold() == text.casefold():
            return question, []
    matcher = CloseMatcher(_examples(world.language), embedder, world.language)
    nearest: list[KnownQuestion] = []
    for wording, actor, group in _readings(text, world):
        match = matcher.match(wording)
        if match.kind and (sure := KnownQuestion(match.kind, actor, group, hour)).is_whole:
            return sure, []
        nearest += [
            each
            for kind in match.nearest
            for each in known
            if each.kind == kind and each.actor in ("", actor) and each.group in ("", group)
        ]
    return None, list(dict.fromkeys([*nearest, *known]))[:3]


def _readings(text: str, world: World) -> list[tuple[str, str, str]]:
    """The text with stand-ins for its names, and the one actor and one group that it names.

    An actor who is also what people take sides on, such as a firm in a crisis or a candidate, is
    tried as that too. Two actors or two groups make a comparison, which has no offline answer.
    """
    from mirofish_core.question.matching import masked, whole_words

    stand_ins = _phrases(world.language)["stand_ins"]
    cast = {n: m.name for m in world.cast for n in (*m.aliases, m.name)}
    for member in (each for each in world.cast if each.is_person):
        cast.setdefault(member.name.split()[-1], member.name)
    subjects = [o for o in (world.proposition, *world.options) if o not in cast]
    text = re.sub(
        r"\d+(?:[.,]\d+)?", str(EXAMPLE_HOUR), masked(text, subjects, stand_ins["subject"])[0]
    )
    text, groups = masked(text, [s.name for s in world.crowd.segments], stand_ins["group"])
    as_actor, names = masked(text, cast, stand_ins["actor"])
    actors = {cast[name] for name in names}
    if len(actors) > 1 or len(groups) > 1:
        return []
    group = next(iter(groups), "")
    readings = [(as_actor, next(iter(actors), ""), group)]
    if any(whole_words(name).search(world.proposition) for name in names):
        readings.append((masked(text, names, stand_ins["subject"])[0], "", group))
    return readings


@cache
def _examples(language: str) -> dict[str, list[str]]:
    """English too, as analysts often ask in it about documents in another language."""
    files = [_phrases(code)["examples"] for code in dict.fromkeys((language, "en"))]
    return {kind: list(dict.fromkeys(q for f in files for q in f[kind])) for kind in files[-1]}


def _phrases(language: str) -> dict[str, Any]:
    return load_phrases(PHRASES, language)
