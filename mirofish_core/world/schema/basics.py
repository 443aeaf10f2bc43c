"""The limits, scales and kinds that the parts of a world share."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

# Agent ids: the cast from 0, then the author of unsigned events, then the crowd. The crowd's
# ids do not depend on the cast, so adding an actor changes nobody else's random draws.
MAX_CAST = 999
OUTSIDER = 999
FIRST_CROWD_ID = 1000
MAX_CROWD = 5_000_000
MAX_VOICED = 10_000
MAX_SEGMENTS = 24
MAX_ROUNDS = 2_000
SIDE_THRESHOLD = 0.2
# Format 1 scored a message's persuasiveness from -1 to 1 and gave an ordinary sound argument 0.5.
# Such an argument moves its readers about 8 points in experiments.
POINTS_AT_FULL_PERSUASIVENESS = 16

Platform = str
PLATFORM_FILES = Path(__file__).parents[1] / "platforms"
FORMAT_1_PLATFORMS = ("twitter", "reddit")
# Every platform that has a file, and so is in a new world. A run uses its own world's.
PLATFORMS: tuple[Platform, ...] = tuple(
    dict.fromkeys([*FORMAT_1_PLATFORMS, *sorted(f.stem for f in PLATFORM_FILES.glob("*.yaml"))])
)
Side = Literal["support", "neutral", "oppose"]
SIDES: tuple[Side, ...] = get_args(Side)
Role = Literal["institution", "media", "person", "expert"]
Origin = Literal["poll", "analyst", "model", "posts", "inferred", "assumed"]
ArgumentOrigin = Literal["source", "posts", "anticipated", "raised", "analyst"]
EventKind = Literal["post", "leak", "rumour", "correction", "development", "withdrawal"]
StanceOrigin = Literal["read", "inferred", "unsure", "not stated", "unreadable", "edited"]
Slot = Literal["order", "describer", "selector", "updater", "visibility"]

Unit = Annotated[float, Field(ge=0, le=1)]
Signed = Annotated[float, Field(ge=-1, le=1)]
HourOfDay = Annotated[int, Field(ge=0, le=23)]

DAY_RHYTHM = [0.05] * 6 + [0.4] * 3 + [0.7] * 10 + [1.5] * 4 + [0.5]


def side_of(opinion: float) -> Side:
    if abs(opinion) <= SIDE_THRESHOLD:
        return "neutral"
    return "support" if opinion > 0 else "oppose"


def hours_between(first: int, last: int) -> list[int]:
    """Both included. The stretch may run past midnight."""
    return [hour % 24 for hour in range(first, first + (last - first) % 24 + 1)]


def check_unique(values: Iterable[object], kind: str) -> None:
    counts = Counter(" ".join(str(value).casefold().split()) for value in values)
    for value, count in counts.items():
        if not value or count > 1:
            raise ValueError(
                f"the {kind} “{value}” is used twice" if value else f"a {kind} is blank"
            )


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
