"""What a world lacks that only the analyst can supply."""

from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import World


def gaps(world: World, *, on_page: bool = False) -> list[str]:
    """On the World page itself, each names the tab that closes it, and no command."""
    found = (_cast(world, on_page), _opinion(world, on_page), _arguments(world))
    return [gap for gap in found if gap]


def _where(tab: str, command: str, on_page: bool) -> str:
    if on_page:
        return f"on the {tab} tab"
    return f"on the World page's {tab} tab or with `mirofish {command} PROJECT --import FILE`"


def _cast(world: World, on_page: bool) -> str:
    importing = _where("Cast", "cast", on_page)
    origins = [member.stance_origin for member in world.cast]
    if not origins:
        return f"No public document names anyone, so only the crowd speaks. Add people {importing}."
    if unread := origins.count("unreadable"):
        return (
            f"No stance could be read for {unread} of the cast, who start undecided. Offline, "
            f"stance is read only in English, Spanish and Chinese. Set their stances {importing}."
        )
    if unsure := origins.count("unsure"):
        return (
            f"{counted(unsure, 'stance')} could not be read with confidence, and until settled "
            f"will count as undecided. Settle them {importing}."
        )
    return ""


def _opinion(world: World, on_page: bool) -> str:
    if world.opinion_is_known or world.is_open or not world.crowd.size:
        return ""
    return (
        "Where does opinion start? Nothing here measures it, so results will show how it changes "
        "but not which side is ahead. Give your own figures or a poll "
        f"{_where('Crowd', 'segments', on_page)}, or have a model judge it: paste mode needs no "
        "key."
    )


def _arguments(world: World) -> str:
    sides = {argument.side for argument in world.arguments}
    words = {"support": "for", "oppose": "against"}
    missing = [word for side, word in words.items() if side not in sides]
    if world.is_open or world.is_choice or not missing:
        return ""
    return (
        f"No argument {' or '.join(missing)} “{world.proposition}” was found. Check the question "
        "and the stances, or add an argument that makes the case."
    )
