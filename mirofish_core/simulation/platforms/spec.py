"""A platform as its YAML file describes it."""

from functools import cache

from pydantic import BaseModel, ConfigDict, JsonValue

from mirofish_core.simulation.schema import Action
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.yaml_files import parse_yaml
from mirofish_core.world.schema import PLATFORM_FILES, PLATFORMS, Platform, Slot


class Habits(BaseModel):
    """How the crowd behaves on a platform. Chances are for one post seen."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    visits: float  # In an hour, for an ordinary member, when the news breaks.
    like: float
    dislike: float = 0
    repost: float = 0
    quote: float = 0
    reply: float
    post: float  # Starting a thread of one's own.
    follow: float
    mute: float = 0
    answer: float  # Replying to a reply to oneself.
    onward: float  # Scales responses to reposts and comments, against those to first posts.
    stranger: float = 1  # Scales responses to recommended posts, against those to alerts.
    spark_spread: float  # How much `onward` varies between cascades, as a log deviation.
    herding: float  # How much the votes on a post add to the chance of another.
    traction: float  # The score at which the ranking begins to favour a post in earnest.
    delay: float  # Median minutes until a follower comes across a post.
    pace_spread: float  # How much `delay` varies between cascades, as a log deviation.


class PlatformSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    actions: tuple[Action, ...]
    rules: dict[Slot, dict[str, JsonValue]]
    habits: Habits


@cache
def platform_spec(platform: Platform) -> PlatformSpec:
    if platform not in PLATFORMS:
        raise UserError(f"There is no platform “{platform}”. Choose from: {', '.join(PLATFORMS)}.")
    file = PLATFORM_FILES / f"{platform}.yaml"
    return PlatformSpec.model_validate(parse_yaml(file.read_bytes(), file.name))
