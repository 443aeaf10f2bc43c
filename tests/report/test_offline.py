import re
import string

import pytest

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.pipeline.report import AskReport, WriteReport
from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import Ledger
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Chart, Citation, Figure
from mirofish_core.report.status import is_current
from mirofish_core.report.wording import PHRASES, Wording
from mirofish_core.rooms.saved import room_path
from mirofish_core.rooms.transcript import Line, Transcript
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model
from tests.support.comparisons import sample_comparison
from tests.support.runs import finished_run, started_run
from tests.support.worlds import sample_world, statement

LANGUAGES = ("en", "es", "zh")
NOT_CHECKED = ("marks", "front", "notes", "origins", "places", "tally", "faults", "charts")
NOT_CHECKED += ("tables", "cues", "checks", "titles", "group_names")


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


def faults(report):
    return [fault for section in report.sections for fault in section.tally.removed]


def test_it_opens_with_five_lines_and_has_every_section(run, write):
    report = write(run)
    keys = ["overview", "timeline", "groups", "arguments", "platforms", "risks", "limits"]
    assert [section.key for section in report.written] == keys
    assert len(report.sections[0].prose()) == 5
    markdown = run.report_path.read_text(encoding="utf-8")
    assert markdown.count("not a forecast") == 1
    pictures = re.findall(r"!\[.*\]\((.*)\)", markdown)
    assert len(pictures) >= 2 and all((run.folder / name).exists() for name in pictures)


def test_figures_and_quotes_agree_with_the_record(run, write):
    report = write(run)
    parts = [part for section in report.sections for part in section.inlines()]
    figures = {part.label: part.value for part in parts if isinstance(part, Figure)}
    quotes = [p.passage for p in parts if isinstance(p, Citation) and p.passage.origin == "post"]
    with RunRecord(run) as record:
        ends = [rounds[-1].opinion.oppose for rounds in record.curves().values()]
        assert figures["overview › oppose › at end"] == round(100 * sum(ends) / 2)
        for passage in quotes:
            post = record.post(passage.place.split(",")[0].lower(), passage.locator.split()[-1])
            assert (post.author, post.content) == (passage.speaker, passage.text)
    assert quotes


def test_a_strong_statement_shows_as_the_turning_point(project, write):
    event = statement(hour=6, stance=0.9, persuasiveness=1)
    report = write(finished_run(project, sample_world(1_500, 12, events=[event])))
    [turn] = [line for line in report.section("timeline").prose() if event.text in line]
    assert "towards support" in turn and "Elena Ruiz" in turn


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
        if isinstance(phrase, str) and not key.startswith(("cues", "checks", "marks.group")):
            assert placeholders(phrase) == placeholders(other[key]), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_passes_the_checks(language):
    ledger = Ledger({}, ["Xx"], "")
    for key, phrase in phrases(language).items():
        if key.split(".")[0] not in NOT_CHECKED:
            filled = re.sub(r"\{[^}]*\}", " Xx ", phrase)
            assert check([filled], ledger, Wording(language)).problems == [], key


@pytest.mark.parametrize(("language", "heading"), [("es", "La respuesta"), ("zh", "结论")])
def test_it_is_written_in_the_language_of_the_documents(project, write, language, heading):
    sample_comparison(project)
    report = write(finished_run(project, sample_world(600, 12, language=language)))
    assert (report.sections[0].title, len(report.sections[0].prose())) == (heading, 5)
    assert report.finished and not faults(report)


@pytest.mark.parametrize(
    "changes",
    [{"crowd": 0}, {"crowd": 1}, {"arguments": []}, {"events": [], "cast": [], "arguments": []}],
    ids=["no crowd", "one person", "no arguments", "nobody speaks"],
)
def test_a_bare_run_still_gets_a_whole_report(project, write, changes):
    report = write(finished_run(project, sample_world(**{"crowd": 200, "hours": 2} | changes)))
    assert report.finished and not faults(report)
    assert len(report.sections[0].prose()) == 5


def test_a_new_comparison_or_room_puts_it_out_of_date_and_is_then_cited(run, write):
    before = write(run)
    sample_comparison(run.project)
    line = Line(turn=1, speaker="Tom Becker", text="Who pays for my deliveries?")
    room = Transcript(
        id="room-1", scene="hall", title="Town hall", topic="", people=[], lines=[line]
    )
    write_model(room_path(run.project, room.id), room)
    assert not is_current(before, run, "")
    report = write(run)
    assert "“Apologise” did best on support" in report.sections[0].prose()[-1]
    assert any(isinstance(block, Chart) for block in report.section("options").blocks)
    assert f"{line.text}”\n>\n> — Tom Becker, simulated speech" in run.report_path.read_text(
        "utf-8"
    )


def test_the_answer_speaks_of_the_groups_that_the_question_names(run, write):
    run.project.set_question("How will parents and bus riders react?")
    who = write(run).sections[0].prose()[2]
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


def test_the_chat_answers_what_was_asked_and_keeps_it(run, perform):
    expected = {
        "How did shop owners react?": "Among shop owners",
        "What did Mayor Ruiz say?": "Elena Ruiz was in favour",
        "Was Reddit different?": "both platforms",
        "What are the main risks?": "undecided",
        "What do the documents say about taxi drivers?": "closest passages",
        "Best lasagne recipe?": "Neither the run nor",
    }
    for question, words in expected.items():
        answer = perform(run, AskReport(run_id=run.id, question=question))
        assert words in " ".join(answer.prose()), question
    assert [each.title for each in ReportFiles(run).chat().exchanges] == list(expected)
