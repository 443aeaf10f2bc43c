import pytest
from click.testing import CliRunner

from mirofish_core.api import projects
from mirofish_core.api.report import choose_for_report
from mirofish_core.cli import main
from mirofish_core.pipeline.report import RewriteSection
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.status import is_current
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_project
from tests.journey.test_format_1 import SAMPLE
from tests.report.support import everything_exported, faults, held_room, held_survey, text_of
from tests.support.comparisons import sample_comparison


def test_a_held_room_goes_in_but_no_demonstration_or_room_that_was_only_opened(run, write):
    before = write(run)
    held_room(run, "room-2", "Define a prime number.", own=False)
    held_room(run, "room-3", "Welcome, everyone.", ending=None)
    assert is_current(before, run, "")
    held_room(run)
    assert not is_current(before, run, "")
    quoted = write(run).section("hearings").model_dump_json()
    assert "my deliveries" in quoted and "prime" not in quoted and "Welcome" not in quoted


def test_the_analyst_chooses_which_rooms_and_surveys_go_in(run, write):
    held_room(run, "room-2", "Define a prime number.", own=False)
    held_survey(run)
    choose_for_report(run.id, include=["room-2"], exclude=["s-1"])
    write(run)
    exported = everything_exported(run)
    assert b"prime number" in exported and "Pay £6".encode() not in exported
    with pytest.raises(UserError, match="Choose from: s-1, room-2"):
        choose_for_report(run.id, exclude=["room-9"])
    assert "not a survey" in CliRunner().invoke(main, ["report", run.id, "--include", "x"]).stderr


def rewrite(model, run, perform, section):
    competent = model.answers["report_text"]
    model.answers["report_text"] = lambda asked: {"paragraphs": ["In short, {F1}."]}
    perform(run, RewriteSection(run_id=run.id, section=section, attempt=1, instruction="Be brief."))
    model.answers["report_text"] = competent
    return ReportFiles(run).load().section(section)


def test_an_update_keeps_a_rewritten_section_and_asks_only_for_what_changed(
    model, run, write, perform
):
    write(run)
    rewritten = rewrite(model, run, perform, "risks")
    model.requests.clear()
    held_survey(run)
    assert write(run).section("risks") == rewritten and "In short" in text_of(rewritten)
    assert len(model.asked("report_text")) == 1


def test_a_rewritten_section_whose_findings_changed_follows_its_instruction(
    model, run, write, perform
):
    write(run)
    rewrite(model, run, perform, "overview")
    sample_comparison(run.project)
    assert "“Apologise” did best" in text_of(write(run).sections[0])
    assert "Be brief." in model.asked("report_text")[-1].user
    assert "with your instruction" in perform.notices[0]


def test_a_models_text_outlasts_an_update_made_offline(model, run, write, monkeypatch):
    before = write(run)
    monkeypatch.setenv("LLM_MODEL_NAME", "")
    held_survey(run)
    after = write(run)
    assert after.section("risks") == before.section("risks") and after.section("hearings").blocks


def test_a_run_of_format_1_can_be_reported_on_again(write):
    [run] = open_project(projects.import_project(SAMPLE)).runs()
    old = ReportFiles(run).load()
    assert everything_exported(run) and old.is_earlier_version and is_current(old, run, "")
    assert "add --update" in CliRunner().invoke(main, ["report", run.id]).stderr
    assert ReportFiles(run).load() == old
    report = write(run)
    assert not report.is_earlier_version
    assert not faults(report) and "cannot say which side is ahead" in text_of(report.sections[0])
    assert {"arguments", "options"} <= {section.key for section in report.sections}


def test_an_old_survey_that_got_the_support_tally_is_never_a_finding(run, write):
    held_survey(
        run, "Will it be scrapped?", method="Read from each person's opinion of the charge."
    )
    with pytest.raises(UserError, match="Ask it again"):
        choose_for_report(run.id, include=["s-1"])
    write(run)
    assert b"scrapped" not in everything_exported(run)
