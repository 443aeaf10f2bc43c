import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from mirofish_core.api import projects
from mirofish_core.api.analysis import export_table
from mirofish_core.api.report import export_report
from mirofish_core.cli import main
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.interview.saved import add_exchange, saved_surveys
from mirofish_core.interview.schema import Answer, Conversation, Exchange
from mirofish_core.interview.tables import conversations_table, survey_workbook
from mirofish_core.report.exports.formats import ReportEdition
from mirofish_core.report.exports.hearings import screened_conversations, screened_survey
from mirofish_core.report.privacy import LEFT_OUT
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_project
from mirofish_core.world.files import load_world, save_world
from tests.report.support import (
    everything_exported,
    held_room,
    held_survey,
    leaked_run,
    line_of,
    secret_run,
    text_of,
    unpacked,
)
from tests.support.answers import report as competent
from tests.support.comparisons import SUPPORT, sample_comparison
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.worlds import DOCUMENT, MEMO, PLANTED, SOURCE_TEXT, sample_world, statement

SECRET = re.compile("|".join([*PLANTED, MEMO, "paraphrase"]).encode(), re.IGNORECASE)


def test_a_secret_that_was_kept_is_marked_for_the_analyst_and_shown_to_no_model(
    model, project, write
):
    report = write(run := secret_run(project))
    assert MEMO in line_of(report, "Still secret") and report.section("private").holds_private
    assert "holds private material" in run.report_path.read_text("utf-8").split("## ")[0]
    assert not any(SECRET.search(asked.text.encode()) for asked in model.requests)
    assert SECRET.search(everything_exported(run))
    assert not SECRET.search(everything_exported(run, public=True))
    assert ReportEdition.of(run, public=True).report.section("risks").model


def test_after_a_leak_nothing_private_is_in_a_public_copy_not_even_a_models_paraphrase(
    model, project, write
):
    def paraphrasing(asked):
        seen = SECRET.search(asked.user.encode())
        written = competent.text(asked)
        return written | {"paragraphs": ["A paraphrase." * bool(seen), *written["paragraphs"]]}

    model.answers["report_text"] = paraphrasing
    run = leaked_run(project)
    held_room(run, text="A paraphrase of it.")
    report = write(run)
    assert "A paraphrase." in text_of(report.sections[0])
    assert not SECRET.search(everything_exported(run, public=True))
    public = ReportEdition.of(run, public=True).report
    assert not public.holds_private and "left out" in public.warnings[0]
    assert line_of(public, "Answer") == line_of(report, "Answer")


def test_what_the_analyst_typed_from_a_secret_is_left_out_too(project, write):
    word = PLANTED[0]
    project.set_question(f"What if {word} comes up?")
    run = secret_run(project, statement(text=f"We hired {word} fairly."))
    held_survey(run, f"Do you trust {word}?")
    held_room(run, text=f"And {word}?")
    sample_comparison(project, SUPPORT | {f"Name {word}": [50, 51, 52, 50, 53, 51]})
    write(run)
    assert not SECRET.search(everything_exported(run, public=True))
    assert not SECRET.search(export_table(run.id, "posts", without_private=True).to_csv().encode())


def test_a_verdict_stays_public_when_only_a_statements_text_is_private(project, write):
    text = {"text": PLANTED[0], "place": "", "shift": 3, "error": 4, "judge": "offline"}
    answer = {"name": "Tom Becker", "backs": False, "repeats": 5, "quote": "A paraphrase."}
    sample_comparison(project, details={"Apologise": {"judgements": [text], "reactions": [answer]}})
    write(run := secret_run(project))
    assert "Apologise" in line_of(ReportEdition.of(run, public=True).report, "The options")
    assert not SECRET.search(everything_exported(run, public=True))


def test_a_document_made_private_since_the_run_blocks_a_public_copy(project, write):
    write(run := finished_run(project, sample_world(200, 2)))
    save_document(project, Document(name=DOCUMENT, text=SOURCE_TEXT, language="en", private=True))
    with pytest.raises(UserError, match="Update it first"):
        export_report(run.id, "a.html", without_private=True)
    assert write(run).holds_private
    for export in (
        lambda: ReportEdition.of(run, public=True),
        lambda: export_table(run.id, "posts", without_private=True),
    ):
        with pytest.raises(UserError, match="now private"):
            export()
    assert not Path("a.html").exists()


@pytest.mark.parametrize("command", [["report"], ["export", "posts"]])
def test_commands_warn_of_private_material_and_can_leave_it_out(project, write, command):
    write(run := leaked_run(project))
    arguments = [command[0], run.id, *command[1:]]
    whole, public = (
        CliRunner().invoke(main, arguments + more) for more in ([], ["--without-private"])
    )
    assert "holds private material" in whole.stderr and SECRET.search(whole.stdout_bytes)
    assert len(public.stdout) > 1_000 and not SECRET.search(public.output_bytes)
    assert "private material" not in public.stderr


def test_a_report_with_nothing_private_says_so_and_is_exported_whole(run, write):
    report = write(run)
    assert not json.loads(CliRunner().invoke(main, ["report", run.id, "--json"]).stdout)["private"]
    assert ReportEdition.of(run, public=True).report == report


def test_a_project_is_exported_with_a_warning_or_with_nothing_private(project, write):
    kept, leaked = secret_run(project), leaked_run(project)
    save_world(project, load_config(leaked).world)
    held_room(kept, text=PLANTED[0])
    for run in (kept, leaked):
        write(run)
    arguments = ["project", "export", project.id, "a.zip"]
    assert "holds private material" in CliRunner().invoke(main, arguments).stderr
    assert SECRET.search(unpacked(Path("a.zip").read_bytes()))
    assert CliRunner().invoke(main, [*arguments, "--without-private"]).exit_code == 0
    assert not SECRET.search(unpacked(Path("a.zip").read_bytes()))

    copy = open_project(projects.import_project("a.zip"))
    [run] = copy.runs()
    assert load_world(copy).cast == load_config(kept).world.cast
    assert export_table(run.id, "posts").equals(export_table(kept.id, "posts"))
    assert everything_exported(run)
    assert all(not open_screen(name, copy).error for name in ("simulation", "report"))
    assert write(run).finished


def printed(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "--json"])
    assert result.exit_code == 0, result.output
    return result


def test_interviews_lose_what_follows_a_leak_or_a_private_question_and_nothing_before(project):
    run = leaked_run(project)

    def held(name, minute, *questions):
        said = Answer(agent_id=3, agent="Tom", platform="reddit", text="Retold.", minute=minute)
        exchanges = [Exchange(question=question, answers=[said]) for question in questions]
        return Conversation(id=name, run=run.id, agent_id=3, agent="Tom", exchanges=exchanges)

    talks = [held("a", 60, "Why?", f"And {PLANTED[0]}?", "Why?"), held("b", 600, "Why?")]
    table = conversations_table(screened_conversations(talks).copy(without_private=True))
    assert list(table["simulated_answer"]) == ["Retold.", *[LEFT_OUT] * 3]
    assert list(table["question"]) == ["Why?", LEFT_OUT, "Why?", "Why?"]
    assert not screened_conversations([held("c", 60, "Why?")]).holds_private
    for talk in talks:
        add_exchange(run, talk.model_copy(update={"exchanges": []}), *talk.exchanges)
    whole, public = (
        printed("interviews", run.id),
        printed("interviews", run.id, "--without-private"),
    )
    assert SECRET.search(whole.stdout_bytes) and "--without-private" in whole.stderr
    assert not SECRET.search(public.stdout_bytes) and not public.stderr


def test_a_survey_keeps_its_figures_and_the_page_leaves_its_private_words_out(project):
    run = leaked_run(project)
    held_survey(run, f"Do you mind {PLANTED[0]}?", reasons={"Riders": "A paraphrase."})
    [survey] = saved_surveys(run)
    public = screened_survey(survey).copy(without_private=True)
    assert public.tallies == survey.tallies
    assert SECRET.search(unpacked(survey_workbook(survey)))
    assert not SECRET.search(unpacked(survey_workbook(public)))
    page = open_screen("interview", project, run)
    page.session_state["view"] = "Survey"
    page.run()
    [toggle] = [each for each in page.toggle if each.label == "Leave out private material"]
    assert toggle.value and not page.warning
    assert "private material" in toggle.set_value(False).run().warning[0].value


def test_a_room_held_after_a_leak_loses_its_lines_and_one_that_knows_of_none_keeps_them(project):
    run = leaked_run(project)
    save_world(project, load_config(run).world)
    after = printed("room", "focus_group", "--run", run.id, "--without-private")
    assert {line["text"].split("] ")[-1] for line in json.loads(after.stdout)["transcript"]} == {
        LEFT_OUT
    }
    apart = printed("room", "focus_group", "--project", project.id, "--without-private")
    assert LEFT_OUT not in apart.stdout and json.loads(apart.stdout)["transcript"]
