"""How members of each segment put an argument: the source's words, in a frame of their own."""

import re

from mirofish_core.reading.lexicon import READ_LANGUAGES, lexicon
from mirofish_core.workspace.files import digest
from mirofish_core.world.offline.phrases import capitalised, wording
from mirofish_core.world.schema import Argument, CastMember, World

LINES_EACH = 4


def crowd_lines(world: World) -> list[dict[str, list[str]]]:
    if world.language not in READ_LANGUAGES:
        return [{} for _ in world.arguments]
    return [_lines(world, argument) for argument in world.arguments]


def _lines(world: World, argument: Argument) -> dict[str, list[str]]:
    frames, fields = _frames(world, argument)
    lines = {}
    for segment in world.crowd.segments:
        # A concern is named only beside a point that speaks of it.
        touched = [concern for concern in segment.concerns if concern in argument.text]
        filled = fields | ({"concern": touched[0]} if touched else {})
        usable = [frame for frame in frames if set(re.findall(r"{(\w+)}", frame)) <= set(filled)]
        usable.sort(key=lambda frame: digest(frame, argument.text, segment.name))
        lines[segment.name] = [capitalised(frame.format(**filled)) for frame in usable[:LINES_EACH]]
    return lines


def _frames(world: World, argument: Argument) -> tuple[list[str], dict[str, str]]:
    """People agree only with a speaker who takes a side. Anything else they just pass on.

    Quotation marks go only around a speaker's very words.
    """
    words, text = wording(world.language), argument.text
    if argument.speaker is None:
        return words["passing_on"], {"point": text}
    member = world.member(argument.speaker)
    fields = {"point": text, "name": member.name, "who": _with_article(member, world.language)}
    source = argument.source.text if argument.source else ""
    is_personal = lexicon(world.language).finds("first_person", text)
    is_quoted = is_personal or (text[1:-1] in source and re.search('["“«「]', source))
    frames = words["quoting" if is_quoted else "reporting"]
    return frames["neutral" if argument.side == "neutral" else "agreeing"], fields


def _with_article(member: CastMember, language: str) -> str:
    """“the Taxi Union”, if that is how the documents put it."""
    told = " ".join(fact.text for fact in member.facts)
    article = lexicon(language).before("article", told, max(0, told.find(member.name)))
    return (article[0].lower() if article and not member.is_person else "") + member.name
