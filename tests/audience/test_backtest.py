import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from mirofish_core.audience.backtest.reading import read_results
from mirofish_core.audience.backtest.record import (
    errors_of,
    forget_backtest,
    save_backtest,
    track_record,
)
from mirofish_core.audience.backtest.scoring import backtest, correlation_within
from mirofish_core.audience.backtest.tables import summary
from mirofish_core.audience.error import UNTESTED_MODEL
from mirofish_core.charts.backtest import backtest_figure
from mirofish_core.documents.sheets import to_xlsx
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.models.errors import NeedsModel
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.backtest import RunBacktest, backtests_project
from mirofish_core.pipeline.pasting import waiting_tasks
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import list_projects
from mirofish_core.world.appraisal import appraised
from mirofish_core.world.schema import Event
from tests.support.answers.world import numbered
from tests.support.commands import invoke
from tests.support.pasting import attempt, by_paste, reply_to
from tests.support.screens import button, open_screen
from tests.support.worlds import sample_world

MESSAGES = b"""proposition,text,effect
a toll,We welcome the toll,7.77
a ban,Critics warn of harm,-3.33
a toll,Nothing much,1.11
a toll,Drivers are idiots,-12.22
"""
POLL = b"proposition,group,support\na toll,Drivers,20%\na toll,Cyclists,80%\na ban,Nurses,55%\n"
PAIRS = b"a,b,winner\n#1 reason to go,Why go,a\nShort,A longer one,B\nx,y,tie\nOne,Two more,One\n"


def run(content, judge, **options):
    return backtest(read_results("past.csv", content, **options), judge)


def test_messages_are_predicted_in_order_without_their_outcomes(model_judge, model):
    result = run(MESSAGES, model_judge)
    assert [row.predicted for row in result.rows] == [5.6, -5.6, 0, -10]
    assert [row.real for row in result.rows] == [7.77, -3.33, 1.11, -12.22]
    assert result.rows[0].high - 5.6 == pytest.approx(1.96 * UNTESTED_MODEL.message, abs=0.01)
    assert not any(figure in r.text for r in model.requests for figure in ("7.77", "12.22"))
    correlation, error, covered = result.scores
    assert (correlation.judge > 0.99, error.judge, covered.judge) == (True, 1.94, 100)
    assert error.baseline == pytest.approx(8.14, abs=0.01)
    assert list(backtest_figure(result).data[-1].y) == [7.77, -3.33, 1.11, -12.22]


def test_a_correlation_within_propositions_ignores_their_levels():
    x, y = np.array([1.0, 2, 11, 12]), np.array([2.0, 1, 12, 11])
    assert correlation_within(x, y, list("aabb")) == -1


@pytest.mark.parametrize(
    ("cell", "kind", "real", "predicted"),
    [("62%", "share", 62, 70), ("0.62", "share", 62, 70), ("62", "rating", 62, 67.5)],
)
def test_a_poll_is_predicted_as_what_it_measured(model_judge, model, cell, kind, real, predicted):
    model.answers["audience_answers"] = lambda _: numbered([{"why": "", "shares": [1, 1, 1, 4, 3]}])
    result = run(f"proposition,group,support\na toll,Drivers,{cell}\n".encode(), model_judge)
    assert (result.kind, result.rows[0].real, result.rows[0].predicted) == (kind, real, predicted)


def test_offline_declines_a_poll(offline_judge):
    with pytest.raises(NeedsModel, match="predict a poll"):
        run(POLL, offline_judge)


def test_an_ab_test_gives_the_chance_that_a_wins(model_judge, model):
    def by_length(asked):
        texts = [line.partition("): ")[2] for line in asked.user.splitlines()]
        plain = {"why": "", "side": 0, "shift": 0, "heat": 0}
        return numbered(plain | {"draw": 4 * len(text)} for text in texts)

    model.answers["audience_messages"] = by_length
    result = run(PAIRS, model_judge)
    assert [row.real for row in result.rows] == [1, 0, None, 1]
    assert [np.sign(row.predicted - 0.5) for row in result.rows] == [1, -1, 0, -1]
    assert all(row.low < row.predicted < row.high for row in result.rows)
    assert (result.scored, result.scores[0].judge) == (3, 66.7)


def test_a_spreadsheet_reads_as_the_plain_file_does():
    plain = read_results("past.csv", MESSAGES)
    table = pd.DataFrame(
        {
            "Message": [case.text for case in plain.cases],
            "Effect (points)": [result.real for result in plain.results],
            "Issue": [case.proposition for case in plain.cases],
        }
    )
    european = b"Results 2025\n\n" + MESSAGES.replace(b",", b";").replace(b".", b",")
    for name, content in (("past.xlsx", to_xlsx({"Past": table})), ("past.csv", european)):
        read = read_results(name, content)
        assert (read.cases, read.results) == (plain.cases, plain.results)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"x,y\n1,2\n", "proposition, text and effect"),
        (b"proposition,text\na,b\n", "of the columns that a backtest reads"),
        (b"a,b,winner\nx,y,c\n", "row 2: “c” under “winner” must be a, b or tie"),
        (b"proposition,text,effect\na toll,,3\n", "row 2: the empty cell under “text”"),
        (b"proposition,text,effect\na toll,Go,much\n", "“much” under “effect” is not a number"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(content, message):
    with pytest.raises(UserError, match=message):
        read_results("past.csv", content)


def test_a_saved_result_sets_that_judges_error_even_in_worlds_already_judged(model, kit):
    world = appraised(sample_world(events=[Event(hour=1, text="We welcome it")]), judge(kit))
    result = run(MESSAGES, judge(kit))
    assert not track_record()
    save_backtest(result)
    save_backtest(result)
    expected = ((4 * result.error**2 + 5 * UNTESTED_MODEL.message**2) / 9) ** 0.5
    asked = len(model.requests)
    assert appraised(world, judge(kit)).events[0].appraisal.error == pytest.approx(expected, 0.01)
    assert (len(model.requests), errors_of("another model")) == (asked, UNTESTED_MODEL)
    forget_backtest(track_record()[0].id)
    assert errors_of("scripted") == UNTESTED_MODEL


def test_sampling_error_is_not_held_against_the_judge(model_judge):
    noisy = (
        MESSAGES.replace(b"effect", b"effect,se").replace(b"\n", b",3\n").replace(b"se,3", b"se")
    )
    assert run(noisy, model_judge).error < run(MESSAGES, model_judge).error - 1


def test_the_page_shows_the_latest_result_and_saves_it(monkeypatch):
    task = RunBacktest(past=read_results("past.csv", MESSAGES))
    _, pastes = by_paste(backtests_project(), task)
    monkeypatch.setenv("LLM_MODEL_NAME", "paste")
    screen = open_screen("backtest")
    assert len(pastes) == 1
    assert screen.dataframe[0].value["The judge"][1] == "1.94"
    button(screen, "Save, to set this judge's error").click().run()
    assert [(each.judge, each.scored) for each in track_record()] == [("paste", 4)]
    button(screen, "Forget it").click().run()
    assert not track_record()
    assert not list_projects()


@pytest.mark.slow
def test_the_command_waits_for_a_paste_and_then_gives_the_rows(monkeypatch):
    monkeypatch.setenv("LLM_MODEL_NAME", "paste")
    Path("poll.csv").write_bytes(POLL)
    project = backtests_project()
    try:
        waiting = invoke("backtest", "poll.csv", "--save", "--json")
        assert (waiting.exit_code, json.loads(waiting.stdout)["project"]) == (3, project.id)
        _, [message] = attempt(project, RunBacktest(past=read_results("poll.csv", POLL)).run)
        Path("reply.txt").write_text(reply_to(message), "utf-8")
        done = json.loads(invoke("resume", project.id, "--answer", "reply.txt", "--json").stdout)
    finally:
        dismiss_desks(project)
    assert [row["group"] for row in done["result"]["rows"]] == ["Drivers", "Cyclists", "Nurses"]
    assert not waiting_tasks(project)
    assert "poll.csv" in invoke("track-record").stdout


def test_offline_the_page_offers_paste_for_an_uploaded_poll():
    screen = open_screen("backtest")
    screen.file_uploader[0].upload("poll.csv", POLL).run()
    assert screen.radio[0].value == "share"
    assert button(screen, "Do this by paste")
    screen.file_uploader[0].set_value(("past.csv", MESSAGES, "text/csv")).run()
    assert button(screen, "Predict 4 rows")


@pytest.mark.parametrize(
    ("table", "read"),
    [
        (
            "Issue,Question,Support\nRoads,a toll,40%\nRoads,a ban,70%",
            [("a toll", 40), ("a ban", 70)],
        ),
        ("proposition,wording,support,change\na toll,Do you?,45%,+2", [("a toll", 45)]),
        ("proposition,text,effect\na toll,One,4\n,Two,2", [("a toll", 4), ("a toll", 2)]),
        (
            "Subject A,Subject B,Winner\nu,v,A wins\nw,x,Variant B\ny,z,No difference",
            [("u", 1), ("w", 0), ("y", None)],
        ),
    ],
)
def test_past_results_are_read_as_analysts_keep_them(table, read):
    past = read_results("past.csv", table.encode())
    rows = zip(past.cases, past.results, strict=True)
    assert [(case.proposition or case.a, result.real) for case, result in rows] == read


def test_effects_that_look_like_fractions_are_pointed_out(model_judge):
    fractions = b"proposition,text,effect\na toll,One,0.04\na toll,Two,-0.02\n"
    warned = ["under 1 point" in summary(run(each, model_judge)) for each in (fractions, MESSAGES)]
    assert warned == [True, False]
