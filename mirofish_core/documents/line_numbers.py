"""The numbers down the margin of bills, court papers and manuscripts."""

import re
from collections import defaultdict
from collections.abc import Sequence

LEAST_LINES = 4
LEAST_ALONE = 10
_NUMBERED = re.compile(r"\s*(\d{1,5})(?:\s+|$)")


def without_line_numbers(lines: Sequence[str]) -> list[str]:
    """The same lines, of which one that was only a number is now empty.

    Line numbers keep step with the lines, whether every line has one or every fifth. So do a list
    and a table, but those do not break in the middle of sentences.
    """
    in_step: dict[int, dict[int, str]] = defaultdict(dict)
    printed = [at for at, line in enumerate(lines) if line.strip()]
    for place, at in enumerate(printed):
        if found := _NUMBERED.match(lines[at]):
            in_step[int(found[1]) - place][place] = lines[at][found.end() :]
    bare = list(lines)
    for texts in in_step.values():
        broken = sum(
            place > 0 and _breaks_a_sentence(lines[printed[place - 1]], text)
            for place, text in texts.items()
        )
        is_column = len(texts) >= LEAST_ALONE and not any(texts.values())
        if is_column or (len(texts) >= LEAST_LINES and broken >= max(2, len(texts) / 6)):
            for place, text in texts.items():
                bare[printed[place]] = text
    return bare


def _breaks_a_sentence(before: str, text: str) -> bool:
    return len(before.split()) > 5 and before.rstrip()[-1] not in ".!?:;" and text[:1].islower()
