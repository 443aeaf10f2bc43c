"""`mirofish interview` and `mirofish survey`."""

from pathlib import Path
from typing import Any

import click

from mirofish_core.cli.export import chosen_copy, without_private_option
from mirofish_core.cli.output import FILE, ProgressLines, emit, json_option, tell

platform_option = click.option("--platform", help="One platform, such as twitter. Default: all.")
hour_option = click.option(
    "--hour", type=float, help="Ask at this simulated hour. Nothing later is known."
)


@click.command()
@click.argument("run")
@click.argument("agent")
@click.argument("question")
@platform_option
@hour_option
@click.option("--new", is_flag=True, help="Start a new conversation instead of carrying on.")
@click.option("--then", multiple=True, metavar="QUESTION", help="Ask this next. Repeatable.")
@click.option("--also", multiple=True, metavar="AGENT", help="Ask this agent too. Repeatable.")
@click.option("--also-in", multiple=True, metavar="RUN", help="Ask in this run too. Repeatable.")
@click.option("--memories", is_flag=True, help="Print the memories that each answer rests on.")
@without_private_option
@json_option
def interview(
    run: str,
    agent: str,
    question: str,
    new: bool,
    then: tuple[str, ...],
    also: tuple[str, ...],
    also_in: tuple[str, ...],
    memories: bool,
    without_private: bool,
    as_json: bool,
    **where: Any,
) -> None:
    """Ask an agent a question, during a run or after it.

    AGENT is an id, a name, a role, a segment, or words such as "someone who changed their mind".
    """
    from mirofish_core.api import interview as api
    from mirofish_core.interview.text import conversations_text
    from mirofish_core.report.exports.hearings import screened_conversations

    where["watch"], questions = ProgressLines(), [question, *then]
    if also or also_in:
        asked = api.side_by_side([run, *also_in], [agent, *also], questions, **where)
    else:
        asked = [api.converse(run, agent, questions, new=new, **where)]
    asked = chosen_copy(screened_conversations(asked), "This interview", without_private)
    question = asked[0].exchanges[-len(questions)].question if without_private else question
    listed = [
        {"run": one.run, "question": exchange.question} | answer.model_dump(exclude={"subject"})
        for one in asked
        for exchange in one.exchanges[-len(questions) :]
        for answer in exchange.answers
    ]
    text = conversations_text(asked, len(questions), memories=memories)
    emit(as_json, {"question": question, "simulated": True, "answers": listed}, text)


@click.command()
@click.argument("run")
@without_private_option
@json_option
def interviews(run: str, without_private: bool, as_json: bool) -> None:
    """List a run's past interviews."""
    from mirofish_core.api import interview as api
    from mirofish_core.report.exports.hearings import screened_conversations

    held = chosen_copy(screened_conversations(api.interviews(run)), "This list", without_private)
    text = "\n".join(
        f"{one.id}  {one.agent}: {' '.join(each.question for each in one.exchanges)}"
        for one in held
    )
    value = {"simulated": True, "interviews": [one.model_dump() for one in held]}
    emit(as_json, value, text or "Nobody in this run has been interviewed yet.")


@click.command()
@click.argument("run")
@click.argument("question")
@click.option("--choice", "choices", multiple=True, help="An answer to offer. Repeat for each.")
@click.option("--scale", type=int, metavar="N", help="Answer on a scale from 1 to N.")
@click.option("--group", "groups", multiple=True, help="Ask only this group. Repeatable.")
@click.option("--sample", type=int, default=400, show_default=True, help="People to ask offline.")
@platform_option
@hour_option
@click.option(
    "--output",
    "-o",
    type=FILE,
    help="Also write the result to this .csv or .xlsx file.",
)
@click.option("--estimate", is_flag=True, help="Only say what it would cost.")
@without_private_option
@json_option
def survey(
    run: str,
    output: Path | None,
    estimate: bool,
    without_private: bool,
    as_json: bool,
    **asked: Any,
) -> None:
    """Survey the crowd, before the run and after it."""
    from mirofish_core.api import interview as api
    from mirofish_core.interview.survey.questionnaire import Questionnaire
    from mirofish_core.interview.tables import SURVEY_FILES, survey_text
    from mirofish_core.pipeline.costs import cost_notice
    from mirofish_core.pipeline.survey import SurveyCrowd
    from mirofish_core.report.exports.hearings import screened_survey
    from mirofish_core.workspace.files import write_file
    from mirofish_core.workspace.project import open_run

    if output and output.suffix.lower() not in SURVEY_FILES:
        raise click.BadParameter("the name must end in .csv or .xlsx.", param_hint="--output")
    task = SurveyCrowd(run_id=run, questionnaire=Questionnaire(**asked))
    cost = cost_notice(open_run(run).project, task)
    if estimate:
        emit(as_json, {"estimate": cost}, cost or "No language model is set, so it costs nothing.")
        return
    if cost:
        tell(cost)
    result = api.survey(run, **asked, watch=ProgressLines())
    result = chosen_copy(screened_survey(result), "This survey", without_private)
    if output:
        write_file(output, SURVEY_FILES[output.suffix.lower()](result))
    value = {"simulated": True} | result.model_dump(exclude={"responses"})
    emit(as_json, value, survey_text(result))


@click.command()
@click.argument("run")
@click.option("--delete", metavar="ID", help="Delete this survey first.")
@json_option
def surveys(run: str, delete: str | None, as_json: bool) -> None:
    """List a run's saved surveys."""
    from mirofish_core.api import interview as api

    if delete:
        api.delete_survey(run, delete)
    listed = [{"id": each.id, "question": each.question} for each in api.surveys(run)]
    text = "\n".join(f"{each['id']}  {each['question']}" for each in listed)
    emit(as_json, listed, text or "This run has no surveys.")


COMMANDS = [interview, interviews, survey, surveys]
