"""What a judge is told has happened. It never holds private material."""

from mirofish_core.documents.clipping import clipped
from mirofish_core.world.appraisal import is_news
from mirofish_core.world.schema import World

LONGEST_STORY = 4_000


def public_story(world: World, characters: int = LONGEST_STORY) -> str:
    """A world of format 1 has no story of its own, so its news and sources stand in."""
    told = [event.text for event in world.events if is_news(event)]
    told += [argument.source.text for argument in world.arguments if argument.source]
    return clipped(world.story.text or " ".join(dict.fromkeys(told)), characters)
