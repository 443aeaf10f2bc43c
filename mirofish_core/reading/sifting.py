"""Which of the things that were named are actors in the story."""

from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor
from mirofish_core.reading.reader import Reading

MOST_GROUPS = 20
CHARACTERS_PER_MENTION = 12_000
CHARACTERS_OF_A_BOOK = 200_000


def that_matter(
    actors: list[Actor], reading: Reading, active: set[Actor], size: int
) -> list[Actor]:
    """`actors` come most mentioned first, and the `active` ones say or do something."""
    in_prose = {
        mention.actor
        for passage in reading.passages
        for mention in passage.mentions
        if passage.is_prose and mention.actor
        if mention.actor.mentions > 1 or not passage.is_quoted(mention.start)
    }
    # A name that only ever describes a thing, as in "the VAT rate", is no body.
    on_its_own = {
        mention.actor
        for passage in reading.passages
        for mention in passage.mentions
        if not passage.lexicon.after("only_describes", passage.text, mention.end)
    }
    vouched = active | {actor.employer for actor in actors}
    fewest = min(3, 1 + size // CHARACTERS_PER_MENTION)
    groups = [actor for actor in actors if actor.kind == "group" and actor in in_prose]
    groups = [group for group in groups if group in active or group.mentions >= fewest]
    kept_groups = sorted(groups, key=lambda group: group not in active)[:MOST_GROUPS]
    bodies = (actor for actor in actors if actor.kind == "organization" and not actor.is_state)
    brands = {name for actor in bodies for name in actor.names}

    def matters(actor: Actor) -> bool:
        if actor.kind == "group":
            return actor in kept_groups
        named = actor in in_prose or _is_full_name(actor)
        named &= actor.kind == "person" or actor in on_its_own
        in_passing = actor.mentions <= min(2, size // CHARACTERS_OF_A_BOOK)
        return actor in vouched or (named and not in_passing and not _is_product(actor, brands))

    return [actor for actor in actors if actor.known or matters(actor)]


def _is_full_name(actor: Actor) -> bool:
    """A heading or list is believed only for names that leave little doubt."""
    words = lexicon(actor.language)
    return words.finds("full_name" if actor.kind == "person" else "body_name", actor.name)


def _is_product(actor: Actor, brands: set[str]) -> bool:
    """A site that people post on, or a maker's name with a word after it: "Toyota Corolla"."""
    words, maker = lexicon(actor.language), actor.name.partition(" ")[0]
    if words.has("platforms", actor.name) or words.finds("web_address", actor.name):
        return True
    own_body = any(
        words.finds(each, actor.name) for each in ("legal_form", "offshoot", "public_body")
    )
    return maker in brands and maker not in actor.names and not own_body
