"""What a world lacks that only the analyst can supply."""

from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.schema import World, side_of


def gaps(world: World) -> list[str]:
    if unread := [member for member in world.cast if member.stance_origin == "unreadable"]:
        return [
            f"No stance could be read for {len(unread)} of the cast, who start undecided. Offline, "
            "stance is read only in English, Spanish and Chinese. Please set their stances on the "
            "World page, or import them with `mirofish cast PROJECT --import FILE`."
        ]
    if unappraised(world):
        return []
    sides = {side_of(a.appraisal.stance) for a in world.arguments if a.appraisal}
    missing = [
        word for side, word in (("support", "for"), ("oppose", "against")) if side not in sides
    ]
    if not missing:
        return []
    return [
        f"The documents make no argument {' or '.join(missing)} “{world.proposition}”. Check the "
        "proposition and the stances, or add a document or an event that makes the case."
    ]
