"""`mirofish report` and `mirofish ask`."""

from pathlib import Path

import click

from mirofish_core.cli.output import FILE, ProgressLines, emit, json_option, tell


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
@json_option
def report(
    run: str, outputs: tuple[Path, ...], rewrite: str | None, instruction: str, as_json: bool
) -> None:
    """Write a run's report, unless it is up to date, and print or export it."""
    from mirofish_core.api import report as api
    from mirofish_core.report.exports.formats import format_of
    from mirofish_core.workspace.project import open_run

    if instruction and not rewrite:
        raise click.UsageError("--instruction goes with --rewrite SECTION.")
    for path in outputs:
        format_of(path.suffix)
    if rewrite:
        written = api.rewrite_section(run, rewrite, instruction, ProgressLines())
    else:
        written = api.write_report(run, ProgressLines())
    saved = [str(api.export_report(run, path)) for path in outputs]
    markdown = open_run(run).report_path
    value = {
        "run": run,
        "report": markdown,
        "exports": saved,
        "answer": written.sections[0].prose(),
        "warnings": written.warnings,
        "sections": [
            section.model_dump(include={"key", "title", "tally", "fallback"})
            for section in written.sections
        ],
    }
    emit(as_json, value, "\n".join(saved) or markdown.read_text(encoding="utf-8"))
    if not as_json:
        tell(f"The report is at {markdown}")


@click.command()
@click.argument("run")
@click.argument("question")
@json_option
def ask(run: str, question: str, as_json: bool) -> None:
    """Ask the report agent about a run. Its answer is checked like the report."""
    from mirofish_core.api.report import ask_report
    from mirofish_core.report.exports.markdown import answer_as_markdown
    from mirofish_core.simulation.runs import load_config
    from mirofish_core.workspace.project import open_run

    answer = ask_report(run, question, ProgressLines())
    text = answer_as_markdown(answer, load_config(open_run(run)).world.language)
    value = {"answer": text} | answer.model_dump(include={"trace", "tally", "fallback"})
    emit(as_json, value, text)


COMMANDS = [report, ask]
