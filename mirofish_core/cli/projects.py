"""Commands for the whole journey and for whole projects."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mirofish_core.cli.compare import show_comparison
from mirofish_core.cli.export import warn_of_private, without_private_option
from mirofish_core.cli.output import EXISTING_FILE, FILE, ProgressLines, emit, json_option, tell
from mirofish_core.cli.question import meaning_options, meant
from mirofish_core.cli.simulation import parsed_options, run_options

if TYPE_CHECKING:
    from mirofish_core.api.projects import Outcome


@click.command()
@click.argument("files", nargs=-1, type=EXISTING_FILE, metavar="FILE...")
@click.option("-q", "--question", default="", help="What you want to know.")
@click.option("--example", help="Use a bundled scenario in place of files and a question.")
@click.option(
    "--until",
    type=click.Choice(["ontology", "graph", "world", "simulation", "report"]),
    default="report",
    help="The last step to run.",
)
@click.option("--private", multiple=True, metavar="FILE", help="Only its insiders know it.")
@click.option("--public", multiple=True, metavar="FILE", help="Everyone may know it.")
@meaning_options
@click.option("--poll", type=EXISTING_FILE, help="A poll to start from, as CSV or XLSX.")
@click.option("--poll-question", help="Which of the poll's questions, by number or name.")
@click.option("--poll-breakdown", help="Which of the poll's breakdowns, by number or name.")
@click.option("--poll-reverse", is_flag=True, help="The poll asked it the other way round.")
@click.option("--posts", type=EXISTING_FILE, help="Real posts or comments to start from.")
@run_options
@json_option
def run(
    files: tuple[Path, ...],
    question: str,
    example: str | None,
    until: Any,
    private: tuple[str, ...],
    public: tuple[str, ...],
    proposition: str | None,
    choices: tuple[str, ...],
    poll: Path | None,
    poll_question: str | None,
    poll_breakdown: str | None,
    poll_reverse: bool,
    posts: Path | None,
    as_json: bool,
    **values: Any,
) -> None:
    """Make a project from documents and run every step."""
    from mirofish_core.api import projects
    from mirofish_core.workspace.examples import find_example

    name, meaning = "", meant(proposition, choices)
    if example:
        chosen = find_example(example)
        if not (poll or question or meaning):  # The example's poll is about its own question.
            poll = chosen.poll
        files, question, name = (
            (*chosen.documents, *files),
            question or chosen.question,
            chosen.title,
        )
    if not (files or private or public) or not question.strip():
        raise click.UsageError("Give at least one FILE and a question with -q, or use --example.")
    options = parsed_options(**values)
    outcome = projects.run(
        files,
        question,
        name=name,
        until=until,
        options=options,
        private=private,
        public=public,
        meaning=meaning,
        poll=poll,
        poll_question=poll_question,
        poll_breakdown=poll_breakdown,
        poll_reverse=poll_reverse,
        posts=posts,
        watch=ProgressLines(),
    )
    _emit_outcome(as_json, outcome)


@click.command()
@click.argument("project")
@click.option("--answer", type=EXISTING_FILE, help="In paste mode: the chat assistant's reply.")
@json_option
def resume(project: str, answer: Path | None, as_json: bool) -> None:
    """Finish a job that was stopped, paused or killed, or go on after a paste."""
    from mirofish_core.api import projects
    from mirofish_core.documents.reading import typed_text

    reply = typed_text(answer) if answer else None
    outcome = projects.resume(project, answer=reply, watch=ProgressLines())
    if isinstance(outcome, projects.PastedOutcome):
        emit(as_json, outcome.model_dump(), outcome.text)
    elif isinstance(outcome, projects.ComparedOutcome):
        from mirofish_core.api.comparison import open_comparison

        result = open_comparison(project, outcome.comparison)
        show_comparison(project, result, as_json=as_json, also=outcome.model_dump())
    else:
        _emit_outcome(as_json, outcome)


@click.command()
@click.argument("project")
@json_option
def stop(project: str, as_json: bool) -> None:
    """Stop the project's job. Finished work is kept."""
    from mirofish_core.api import projects

    stopped = projects.stop(project)
    text = "Stopped." if stopped else "Nothing was running."
    emit(as_json, {"project": project, "stopped": stopped}, text)


@click.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List projects and their runs."""
    from mirofish_core.api import projects

    found, lines = projects.summaries(), []
    for each in found:
        lines.append(f"{each.project}  [{each.status}]  {each.question}")
        lines += [f"  {r.run}  [{r.status}]  {r.rounds_done} rounds" for r in each.runs]
    emit(as_json, [each.model_dump() for each in found], "\n".join(lines) or "No projects yet.")


@click.group()
def project() -> None:
    """Export, import or delete a project, or see what it has cost."""


@project.command("export")
@click.argument("project")
@click.argument("target", type=FILE)
@without_private_option
@json_option
def export_project(project: str, target: Path, without_private: bool, as_json: bool) -> None:
    """Write a project as one zip file."""
    from mirofish_core.api import projects
    from mirofish_core.pipeline.public_copy import holds_private
    from mirofish_core.workspace.project import open_project

    path = projects.export_project(project, target, without_private=without_private)
    private = holds_private(open_project(project))
    emit(as_json, {"path": path, "private": private and not without_private}, str(path))
    if private and without_private:
        tell("It holds the public documents, the world, and the runs in which nothing leaked.")
    elif private:
        warn_of_private("This file")


@project.command("import")
@click.argument("source", type=EXISTING_FILE)
@json_option
def import_project(source: Path, as_json: bool) -> None:
    """Add an exported project as a new one."""
    from mirofish_core.api import projects

    added = projects.import_project(source)
    emit(as_json, {"project": added}, added)


@project.command()
@click.argument("project")
@click.confirmation_option(prompt="Delete this project and all its runs?")
@json_option
def delete(project: str, as_json: bool) -> None:
    """Remove a project and everything in it."""
    from mirofish_core.api import projects

    projects.delete(project)
    emit(as_json, {"deleted": project}, "Deleted.")


@project.command()
@click.argument("project")
@json_option
def costs(project: str, as_json: bool) -> None:
    """Show model calls, tokens and fallbacks by step."""
    from mirofish_core.api import projects

    table = projects.costs(project).round(2)
    text = "No model has been called." if table.empty else table.to_string(index=False)
    emit(as_json, table.to_dict("records"), text)


def _emit_outcome(as_json: bool, outcome: "Outcome") -> None:
    fields = outcome.model_dump()
    emit(as_json, fields, "\n".join(f"{name}: {value}" for name, value in fields.items() if value))


COMMANDS = [run, resume, stop, list_, project]
