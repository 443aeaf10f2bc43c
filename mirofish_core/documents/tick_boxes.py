"""Forms. An answer that was not ticked was not given."""

import re

TICKED, EMPTY = "☒", "☐"
# The private-use characters are those of the Wingdings font.
_TICKED = r"[☒☑⊠\uf0fe\uf0fd\uf078]|\[ ?[xX✓✔] ?\]"
_MAYBE_EMPTY = r"[□❑\uf0a8\uf06f\uf071]|\[ {1,3}\]"
BOX = re.compile(f"({_TICKED}|{EMPTY}|{_MAYBE_EMPTY})")
_LAST_LABEL = re.compile(r"(.*[?:;.？：；。]\s*)?(.+?)[\s:：]*", re.S)


def ticked_only(paragraphs: list[str]) -> tuple[list[str], int]:
    """The paragraphs without their unticked answers, and how many of those there were.

    Squares and brackets are also used as bullets, so they are boxes only where something is ticked.
    """
    is_form = any(re.search(_TICKED, text) for text in paragraphs)
    box = BOX if is_form else re.compile(f"({EMPTY})")
    kept, dropped = [], 0
    for text in paragraphs:
        first, *rest = box.split(text)
        ticks, labels = [bool(re.fullmatch(_TICKED, each)) for each in rest[::2]], rest[1::2]
        if (
            ticks
            and not labels[-1].strip(" .;")
            and (last := _LAST_LABEL.fullmatch(first.rstrip(" :：")))
        ):
            # Each box follows its label, and the first label follows the question.
            first, labels = last[1] or "", [last[2], *labels[:-1]]
        given = [label.strip(" :;") for label, tick in zip(labels, ticks, strict=True) if tick]
        kept.append(" ".join([first, "; ".join(given)]) if ticks else text)
        dropped += ticks.count(False)
    return kept, dropped
