"""The commands that play, list and delete rooms."""

import click

from mirofish_core.cli.export import chosen_copy, without_private_option
from mirofish_core.cli.output import ProgressLines, emit, json_option


@click.command()
@click.argument("scene")
@click.option("--project", help="The project whose cast and crowd take part.")
@click.option("--run", help="A run that they remember.")
@click.option("--topic", default="", help="What is discussed. By default, the proposition.")
@click.option("--seat", "seats", multiple=True, metavar="LABEL:NAME", help="Who takes a seat.")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0)
@without_private_option
@json_option
def room(
    scene: str,
    project: str | None,
    run: str | None,
    topic: str,
    seats: tuple[str, ...],
    seed: int,
    without_private: bool,
    as_json: bool,
) -> None:
    """Play a turn-based scene.

    SCENE is a YAML file, or one of press_conference, focus_group, town_hall, debate, classroom
    and prisoners_dilemma.
    """
    from mirofish_core.api.rooms import hold_room
    from mirofish_core.report.exports.hearings import screened_room
    from mirofish_core.rooms.saved import load_room
    from mirofish_core.rooms.tables import lines_table, stances_table
    from mirofish_core.workspace.project import open_project, open_run

    people: dict[str, list[str]] = {}
    for label, _, name in (seat.partition(":") for seat in seats):
        people.setdefault(label.strip(), []).append(name.strip())
    held = hold_room(
        scene, project, run=run, topic=topic, people=people, seed=seed, watch=ProgressLines()
    )
    if opened := open_project(project) if project else open_run(run).project if run else None:
        screened = screened_room(opened, load_room(opened, held.id))
        held = chosen_copy(screened, "This room", without_private)
    lines = lines_table(held).to_dict("records")
    text = [
        f"{line['turn']:>3}  {line['speaker'] or '—'}"
        + ("" if line["heard_by"] == "everyone" else f" (to {line['heard_by']})")
        + f": {line['text']}"
        for line in lines
    ]
    value = {
        "room": held.id,
        "topic": held.topic,
        "transcript": lines,
        "stances": stances_table(held).to_dict("records"),
        "ending": held.ending,
        "failed_turns": held.failed_turns,
    }
    heading = f"{held.title}: {held.topic} (simulated speech)"
    emit(as_json, value, "\n".join([heading, *text, f"Ended: {held.ending}."]))


@click.command()
@click.argument("project")
@click.option("--delete", metavar="ROOM", help="Delete this room first.")
@json_option
def rooms(project: str, delete: str | None, as_json: bool) -> None:
    """List a project's rooms, or delete one."""
    from mirofish_core.api import rooms as api

    if delete:
        api.delete_room(project, delete)
    listed = [
        {"room": held.id, "title": held.title, "topic": held.topic, "ending": held.ending}
        for held in api.rooms(project)
    ]
    text = "\n".join("{room}  {title}: {topic}".format(**held) for held in listed)
    emit(as_json, {"rooms": listed}, text or "This project has no rooms.")


COMMANDS = [room, rooms]
