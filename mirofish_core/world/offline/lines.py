"""How members of each segment put an argument: the point itself, in a frame of their own."""

import re

from mirofish_core.workspace.files import digest
from mirofish_core.world.offline.senses import capitalised, grammar, is_worded, wording
from mirofish_core.world.schema import Argument, Segment, World, side_of

LINES_EACH = 4
KEEN = 0.6


def crowd_lines(world: World, *, name_the_proposition: bool) -> list[dict[str, list[str]]]:
    if not is_worded(world.language):
        return [{} for _ in world.arguments]
    return [
        {
            segment.name: _lines(world, argument, index, segment, name_the_proposition)
            for index, segment in enumerate(world.crowd.segments)
        }
        for argument in world.arguments
    ]


def _lines(
    world: World, argument: Argument, index: int, segment: Segment, name_the_proposition: bool
) -> list[str]:
    words, score = wording(world.language), argument.appraisal
    side = side_of(score.stance if score else 0)
    fields = {"point": argument.text}
    if name_the_proposition:
        fields |= {"proposition": world.proposition}
    if argument.speaker is not None:
        fields["name"] = world.member(argument.speaker).name
    if score and score.interest[index] >= KEEN and segment.concerns:
        fields["concern"] = segment.concerns[0]
    personal = re.search(grammar(world.language)["first_person"], argument.text)
    frames = words["quoting"][side] + ([] if personal else words["making"][side])
    usable = [frame for frame in frames if set(re.findall(r"{(\w+)}", frame)) <= set(fields)]
    usable.sort(key=lambda frame: digest(frame, argument.text, segment.name))
    return [capitalised(frame.format(**fields)) for frame in usable[:LINES_EACH]]
