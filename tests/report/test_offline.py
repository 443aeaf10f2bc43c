import re
import string

import pytest

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.pipeline.report import WriteReport
from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import EvidenceLedger
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Citation, Figure
from mirofish_core.report.wording import PHRASES, Wording
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model
from tests.report.support import faults, line_of
from tests.support.comparisons import sample_comparison
from tests.support.runs import finished_run, started_run
from tests.support.worlds import sample_world, statement

LANGUAGES = ("en", "es", "zh")
NOT_CHECKED = ("marks", "front", "notes", "origins", "places", "tally", "faults", "charts")
NOT_CHECKED += ("tables", "times", "labels", "checks", "titles", "group_names")


def flattened(entries, prefix=""):
    for key, value in entries.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def phrases(language):
    every = flattened(load_phrases(PHRASES, language))
    return {key: value for key, value in every if not key.startswith("group_names")}


def placeholders(phrase):
    return {name for _, name, _, _ in string.Formatter().parse(phrase) if name} - {"proposition"}


def test_the_first_page_has_the_answer_how_far_to_trust_it_and_what_to_do(run, write):
    report = write(run)
    leads = [line.partition(".")[0] for line in report.sections[0].prose()]
    assert leads == ["Answer", "Who", "Why", "How far to trust it", "What to do"]
    keys = ["overview", "groups", "arguments", "risks", "timeline", "limits"]
    assert [s.key for s in report.sections if s.key != "platforms"] == keys and not faults(report)
    markdown = run.report_path.read_text(encoding="utf-8")
    assert markdown.count("not a forecast") == 1
    assert "are people for or against the congestion charge?" in markdown.split("## ")[0]
    pictures = re.findall(r"!\[.*\]\((.*)\)", markdown)
    assert len(pictures) >= 2 and all((run.folder / name).exists() for name in pictures)


def test_figures_and_quotes_agree_with_the_record(run, write):
    report = write(run)
    parts = [part for section in report.sections for part in section.inlines()]
    quotes = [p.passage for p in parts if isinstance(p, Citation) and p.passage.origin == "post"]
    with RunRecord(run) as record:
        ends = [rounds[-1].opinion.oppose for rounds in record.curves().values()]
        assert f"{round(100 * sum(ends) / 2)}% against" in line_of(report, "Answer")
        for passage in quotes:
            post = record.post(passage.place.split(",")[0].lower(), passage.locator.split()[-1])
            assert (post.author, post.content) == (passage.speaker, passage.text)
    assert quotes


def test_a_figure_is_labelled_in_words(run, write):
    parts = [part for section in write(run).sections for part in section.inlines()]
    labels = [part.label for part in parts if isinstance(part, Figure)]
    assert "Support: Bus riders" in labels and not re.search(r"[{}›_*]", "".join(labels))


def test_a_strong_statement_is_told_at_its_hour_with_its_effect(project, write):
    event = statement(hour=6, stance=0.9, persuasiveness=1)
    report = write(finished_run(project, sample_world(1_500, 12, events=[event])))
    [turn] = [line for line in report.section("timeline").prose() if event.text in line]
    assert turn.startswith("Hour 6: Elena Ruiz") and "towards support" in turn


def test_writing_again_gives_the_same_bytes(run, write):
    write(run)
    first = run.report_path.read_bytes()
    ReportFiles(run).data_path.unlink()
    write(run)
    assert run.report_path.read_bytes() == first


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_every_phrase_with_the_same_blanks(language):
    english, other = phrases("en"), phrases(language)
    assert english.keys() == other.keys()
    for key, phrase in english.items():
        if isinstance(phrase, str) and not key.startswith(("times", "checks", "marks.group")):
            assert placeholders(phrase) == placeholders(other[key]), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_passes_the_checks(language):
    ledger = EvidenceLedger({}, ["Xx"], "")
    for key, phrase in phrases(language).items():
        if key.split(".")[0] not in NOT_CHECKED and isinstance(phrase, str):
            filled = re.sub(r"\{[^}]*\}", " Xx ", phrase)
            assert check([filled], ledger, Wording(language)).problems == [], key


@pytest.mark.parametrize(("language", "heading"), [("es", "La respuesta"), ("zh", "结论")])
def test_it_is_written_in_the_language_of_the_documents(project, write, language, heading):
    sample_comparison(project)
    report = write(finished_run(project, sample_world(600, 12, language=language)))
    assert (report.sections[0].title, len(report.sections[0].prose())) == (heading, 6)
    assert report.finished and not faults(report)


@pytest.mark.parametrize(
    "changes",
    [{"crowd": 0}, {"crowd": 1}, {"arguments": []}, {"events": [], "cast": [], "arguments": []}],
    ids=["no crowd", "one person", "no arguments", "nobody speaks"],
)
def test_a_bare_run_still_gets_a_whole_report(project, write, changes):
    report = write(finished_run(project, sample_world(**{"crowd": 200, "hours": 2} | changes)))
    assert report.finished and not faults(report)
    assert all(line_of(report, lead) for lead in ("Answer", "How far", "What to do"))


def test_the_answer_speaks_of_the_groups_that_the_question_names(run, write):
    run.project.set_question("How will parents and bus riders react?")
    who = line_of(write(run), "Who")
    assert "Among parents" in who and "Among bus riders" in who and "shop" not in who


def test_who_is_missing_is_named(run, write):
    assert "Taxi Union" in " ".join(write(run).section("limits").prose())


@pytest.mark.parametrize(("status", "warning"), [("running", "unfinished"), ("failed", "failed")])
def test_a_run_that_stopped_early_says_so_at_the_top(run, write, status, warning):
    write_model(
        run.state_path, load_state(run).model_copy(update={"status": status, "rounds_done": 5})
    )
    write(run)
    top = run.report_path.read_text(encoding="utf-8").split("## ")[0]
    assert warning in top and "first 5 of its 12" in top


def test_an_oasis_run_says_so_and_claims_nothing_about_a_crowd(run, write):
    write_model(run.config_path, load_config(run).model_copy(update={"engine": "oasis"}))
    report = write(run)
    assert "OASIS" in report.warnings[0] and "had no crowd" in report.sections[0].prose()[0]
    assert "simulated public" not in run.report_path.read_text(encoding="utf-8")


def test_a_run_that_has_not_begun_is_refused(project, perform):
    run = started_run(project)
    with pytest.raises(UserError, match="nothing to report"):
        perform(run, WriteReport(run_id=run.id))
    assert not run.report_path.exists()
