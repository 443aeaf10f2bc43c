"""`mirofish world` and `mirofish cast`."""

from pathlib import Path

import click

from mirofish_core.cli.output import FILE, ProgressLines, emit, json_option, note_if_outdated, tell

import_option = click.option("--import", "source", type=FILE, help="First read a CSV or XLSX file.")
export_option = click.option("--export", "target", type=FILE, help="Also save as CSV or XLSX.")


@click.command()
@click.argument("project")
@click.option("--build", is_flag=True, help="First build it, or build it again. Edits are kept.")
@click.option("--proposition", help="Measure stance against this, and read the stances again.")
@json_option
def world(project: str, build: bool, proposition: str | None, as_json: bool) -> None:
    """Print the proposition, events and arguments of PROJECT."""
    from mirofish_core.api import world as api

    if build or proposition is not None:
        api.build_world(project, proposition, ProgressLines())
    found = api.world(project)
    note_if_outdated(project, "world")
    measured = found.question.in_words() if found.question else found.proposition
    lines = [f"Measured: {measured}", f"Hot topics: {'; '.join(found.hot_topics)}"]
    lines += ["", "Events"]
    lines += [f"  hour {e.hour:g}, {e.agent or 'unsigned'}: {e.text}" for e in found.events]
    lines += ["", "Arguments"]
    for argument in found.arguments:
        stance = f"{argument.appraisal.stance:+.1f}" if argument.appraisal else "    "
        speaker = "" if argument.speaker is None else f"{found.member(argument.speaker).name}: "
        notes = [argument.option, "unsure" * argument.unsure]
        notes += [argument.origin] * (argument.origin != "source")
        note = f" [{', '.join(filter(None, notes))}]" if any(notes) else ""
        lines.append(f"  {stance}  {speaker}{argument.text}{note}")
    lines += ["", "Developments"] * bool(found.developments)
    lines += [f"  {each.chance:4.0%}  {each.text}" for each in found.developments]
    lines += [f"\nPrivate: {secret.document}" for secret in found.secrets]
    emit(as_json, found.model_dump(mode="json"), "\n".join(lines))


@click.command()
@click.argument("project")
@import_option
@click.option("--replace", is_flag=True, help="Remove members that the import does not name.")
@export_option
@json_option
def cast(
    project: str, source: Path | None, replace: bool, target: Path | None, as_json: bool
) -> None:
    """Print the cast of PROJECT, each with its stance and the sentence that shows it."""
    from mirofish_core.api import world as api
    from mirofish_core.world.gaps import gaps

    if replace and not source:
        raise click.UsageError("--replace goes with --import FILE.")
    if source:
        api.import_cast(project, source, replace=replace)
    if target:
        tell(f"Saved {api.export_cast(project, target)}")
    found = api.world(project)
    note_if_outdated(project, "world")
    for gap in gaps(found):
        tell(f"Note: {gap}")
    lines = [f"Stance on {found.proposition}, from -1 (opposes) to +1 (supports)"]
    for member in found.cast:
        stances = " ".join(f"{view:+.1f}" for view in found.views(member))
        shown = member.stance_source.text if member.stance_source else ""
        basis = f"{member.stance_origin}: {member.stance_reason or shown}".rstrip(": ")
        lines += [f"{stances}  {member.name} ({member.type})", f"      {basis}"]
    emit(as_json, [member.model_dump(mode="json") for member in found.cast], "\n".join(lines))


COMMANDS = [world, cast]
