import pytest

from mirofish_core.jobs.job import Job
from mirofish_core.report.files import ReportFiles
from tests.report.support import held_room, leaked_run
from tests.support.comparisons import sample_comparison
from tests.support.screens import open_screen


def labels(screen):
    return [button.label for button in screen.button]


def test_without_a_run_it_points_to_the_simulation(project):
    assert labels(open_screen("report", project)) == ["Go to Simulation"]


def test_a_report_shows_with_its_charts_and_says_when_it_is_out_of_date(run, write):
    assert labels(open_screen("report", run.project, run))[0] == "Write the report"
    report = write(run)
    screen = open_screen("report", run.project, run)
    assert [each.value for each in screen.subheader][:-1] == [s.title for s in report.sections]
    assert len(screen.get("plotly_chart")) >= 2 and len(screen.get("download_button")) == 5
    assert not {"Update the report", "Rewrite"} & set(labels(screen))
    assert {"Show the message", "Rewrite by paste"} <= set(labels(screen))
    sample_comparison(run.project)
    assert "Update the report" in labels(screen.run())


def test_the_analyst_unticks_a_room(run, write):
    held_room(run)
    write(run)
    screen = open_screen("report", run.project, run)
    assert "Update the report" not in labels(screen)
    assert "Update the report" in labels(screen.checkbox[0].uncheck().run())
    assert "hearings" not in [section.key for section in write(run).sections]


def test_downloads_leave_private_material_out_until_asked_and_then_warn(project, write):
    write(run := leaked_run(project))
    screen = open_screen("report", project, run)
    assert screen.toggle[0].value and len(screen.get("download_button")) == 5
    screen.toggle[0].set_value(False).run()
    assert "What you download holds private material." in [each.value for each in screen.warning]


@pytest.mark.slow
def test_it_is_written_rewritten_and_questioned_through_the_page(model, run):
    screen = open_screen("report", run.project, run)
    screen.button[0].click().run()
    Job(run.project).wait()
    screen.run().button(key="rewrite-risks").click().run()
    Job(run.project).wait()
    assert ReportFiles(run).load().section("risks").attempt == 1
    screen.run().chat_input[0].set_value("Who is against?").run()
    assert not screen.exception and len(screen.chat_message) == 2
    next(box for box in screen.selectbox if "pick" in box.label).select("What is the result?").run()
    assert len(open_screen("report", run.project, run).chat_message) == 4
