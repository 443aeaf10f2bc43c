"""Shortening text to a number of characters, the ellipsis included."""


def clipped(text: str, characters: int) -> str:
    """`text` on one line, cut short at a word where there is one near the limit."""
    line = " ".join(text.split())
    if len(line) <= characters:
        return line
    cut = line[: max(characters - 1, 0)]
    space = cut.rfind(" ")
    return f"{cut[:space] if space > characters * 0.8 else cut}…"


def truncated(text: str, characters: int) -> str:
    """Cut at the limit, even inside a word."""
    return text if len(text) <= characters else f"{text[: characters - 1].rstrip()}…"
