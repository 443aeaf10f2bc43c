"""`mirofish report` and `mirofish ask`."""

from pathlib import Path

import click

from mirofish_core.cli.export import warn_of_private, without_private_option
from mirofish_core.cli.output import FILE, ProgressLines, emit, json_option, tell

paste_option = click.option(
    "--paste", is_flag=True, help="Have a chat assistant write it, by copying and pasting."
)


@click.command()
@click.argument("run")
@click.option(
    "-o",
    "--output",
    "outputs",
    multiple=True,
    type=FILE,
    help="Also save it as .html, .docx or .md, or its tables as .xlsx or a .zip of CSV files. "
    "May be repeated.",
)
@click.option("--rewrite", metavar="SECTION", help="Write one section again, such as “risks”.")
@click.option("--instruction", default="", help="What a model should do differently in it.")
@click.option("--include", multiple=True, metavar="ID", help="Put this survey or room in it.")
@click.option("--exclude", multiple=True, metavar="ID", help="Leave this survey or room out.")
@click.option("--update", is_flag=True, help="Update a report that an earlier version wrote.")
@paste_option
@without_private_option
@json_option
def report(
    *,
    run: str,
    outputs: tuple[Path, ...],
    rewrite: str | None,
    instruction: str,
    include: tuple[str, ...],
    exclude: tuple[str, ...],
    update: bool,
    paste: bool,
    without_private: bool,
    as_json: bool,
) -> None:
    """Write a run's report, unless it is up to date, and print or export it."""
    from mirofish_core.api import report as api
    from mirofish_core.report.exports.formats import ReportEdition, format_of
    from mirofish_core.report.status import may_hold_private
    from mirofish_core.workspace.project import open_run

    if instruction and not rewrite:
        raise click.UsageError("--instruction goes with --rewrite SECTION.")
    for path in outputs:
        format_of(path.suffix)
    if include or exclude:
        api.choose_for_report(run, include, exclude)
    if rewrite:
        api.rewrite_section(run, rewrite, instruction, ProgressLines(), paste=paste)
    else:
        api.write_report(run, ProgressLines(), paste=paste, update=update)
    opened = open_run(run)
    edition = ReportEdition.of(opened, public=without_private)
    saved = [str(api.export_report(run, p, without_private=without_private)) for p in outputs]
    shown = edition.report
    private = not without_private and may_hold_private(shown, opened)
    value = {
        "run": run,
        "report": opened.report_path,
        "exports": saved,
        "answer": shown.sections[0].prose(),
        "warnings": shown.warnings,
        "private": private,
        "sections": [
            section.model_dump(include={"key", "title", "tally", "fallback"})
            for section in shown.sections
        ],
    }
    emit(as_json, value, "\n".join(saved) or edition.files.markdown(shown))
    if shown.is_earlier_version:
        tell("Note: An earlier version wrote this report. To write it again, add --update.")
    if private:
        warn_of_private("This report")
    if not as_json and not without_private:
        tell(f"The report is at {opened.report_path}")


@click.command()
@click.argument("run")
@click.argument("question")
@paste_option
@json_option
def ask(run: str, question: str, paste: bool, as_json: bool) -> None:
    """Ask the report agent about a run. Its answer is checked like the report."""
    from mirofish_core.api.report import ask_report
    from mirofish_core.pipeline.report import AskReport

    answer = ask_report(run, question, ProgressLines(), paste=paste)
    text = AskReport(run_id=run, question=question).as_text(answer)
    value = {"answer": text} | answer.model_dump(include={"trace", "tally", "fallback", "choices"})
    emit(as_json, value, text)


COMMANDS = [report, ask]
