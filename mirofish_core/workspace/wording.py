"""Counts and simulated hours, as the interface's English writes them."""


def counted(count: int, one: str, several: str = "") -> str:
    """As in “1 run” and “1,200 runs”. `several` is for a plural that does not just add an s."""
    return f"{count:,} {one if count == 1 else several or f'{one}s'}"


def hour_at(minute: int, decimals: int = 2) -> str:
    return f"{round(minute / 60, decimals):g}"


def hour_text(hour: float) -> str:
    """As in “hour 6” and “hour 2.5”, counted from when the news breaks."""
    return f"hour {round(hour, 1):g}"
