"""How members of each segment put an argument: the point itself, in a frame of their own."""

import re

from mirofish_core.workspace.files import digest
from mirofish_core.world.offline.arguments import as_told
from mirofish_core.world.offline.senses import capitalised, grammar, is_worded, wording
from mirofish_core.world.schema import Argument, CastMember, World

LINES_EACH = 4
KEEN = 0.6


def crowd_lines(world: World, *, name_the_proposition: bool) -> list[dict[str, list[str]]]:
    if not is_worded(world.language):
        return [{} for _ in world.arguments]
    known = {"proposition": world.proposition} if name_the_proposition else {}
    return [_lines(world, argument, known) for argument in world.arguments]


def _lines(world: World, argument: Argument, known: dict[str, str]) -> dict[str, list[str]]:
    score = argument.appraisal
    frames, fields = _frames(world, argument)
    lines = {}
    for index, segment in enumerate(world.crowd.segments):
        # A concern is named only beside a point that speaks of it.
        touched = [
            c for c in segment.concerns if c.split()[-1:] and c.split()[-1] in fields["point"]
        ]
        keen = score and score.interest[index] >= KEEN and touched
        filled = known | fields | ({"concern": touched[0]} if keen else {})
        usable = [frame for frame in frames if set(re.findall(r"{(\w+)}", frame)) <= set(filled)]
        usable.sort(key=lambda frame: digest(frame, argument.text, segment.name))
        lines[segment.name] = [capitalised(frame.format(**filled)) for frame in usable[:LINES_EACH]]
    return lines


def _frames(world: World, argument: Argument) -> tuple[list[str], dict[str, str]]:
    """Quotation marks go only around a speaker's real words, unless there is no other way."""
    language, text = world.language, argument.text
    side = argument.side
    making, quoting, agreeing = (
        wording(language)[k][side] for k in ("making", "quoting", "agreeing")
    )
    if argument.speaker is None:
        return making, {"point": text}
    member = world.member(argument.speaker)
    fields = {"point": text, "name": member.name, "who": _with_article(member, language)}
    source = argument.source.text if argument.source else ""
    verbatim = text[1:-1] in source and re.search('["“«「]', source)
    if not re.search(grammar(language)["first_person"], text):
        return making + (quoting if verbatim else agreeing), fields
    if not verbatim and (reported := as_told(source, language)):
        return making, {"point": reported}
    return quoting, fields


def _with_article(member: CastMember, language: str) -> str:
    """“The Taxi Union”, if that is how the documents put it."""
    pattern = grammar(language)["article"].lstrip("^") + re.escape(member.name)
    found = re.search(rf"\b{pattern}", " ".join(fact.text for fact in member.facts), re.I)
    return found[0][0].lower() + found[0][1:] if found and not member.is_person else member.name
