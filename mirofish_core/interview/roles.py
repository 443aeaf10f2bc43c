"""Which of the cast a role or a title means, such as "the CEO" or "a journalist"."""

import re
from functools import cache
from pathlib import Path

from mirofish_core.documents.words import keywords
from mirofish_core.workspace.yaml_files import parse_yaml
from mirofish_core.world.schema import CastMember, World

TITLES = Path(__file__).with_name("titles.yaml")
# A biography opens with what someone is. What follows is as likely to be about others.
OPENING_WORDS = 4


def with_role(world: World, role: str) -> list[CastMember]:
    """Those who go by these very words or, failing that, by another name for the same role."""
    language = world.language
    if not (words := set(keywords(role, language))):
        return []
    titles = [(member, _titles(member, language)) for member in world.cast]
    if exact := [member for member, own in titles if words <= own]:
        return exact
    others = next((names for names in _synonyms(language) if words in names), [])
    found = [member for member, own in titles if any(name <= own for name in others)]
    is_press = set(keywords("journalist", language)) in others
    return found or [member for member in world.cast if is_press and member.role == "media"]


def with_title(world: World, title: str) -> list[CastMember]:
    """Like `with_role`, for words in a sentence, which count only if they are a known title."""
    language, words = world.language, set(keywords(title, world.language))
    known = any(words in names for names in _synonyms(language))
    return [
        member
        for member in with_role(world, title)
        if known or words <= set(keywords(member.name.split()[-1], language))
    ]


def _titles(member: CastMember, language: str) -> set[str]:
    kind = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", member.type)
    role = "" if member.role == "person" else member.role
    names = " . ".join([member.name, *member.aliases])
    about = re.split(r"[,.;，。；]", member.bio.replace(member.name, " ").lstrip(" ,:，："))[0]
    opening = keywords(about, language)[: OPENING_WORDS * (3 if language == "zh" else 1)]
    return {*keywords(f"{kind} . {role} . {names}", language), *opening}


@cache
def _synonyms(language: str) -> list[list[set[str]]]:
    rows = parse_yaml(TITLES.read_bytes(), TITLES.name)
    return [[words for name in row if (words := set(keywords(name, language)))] for row in rows]
