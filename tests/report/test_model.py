import re

import pytest

from mirofish_core.models.errors import EndpointError
from mirofish_core.models.meter import chat_tokens
from mirofish_core.pipeline.report import AskReport, RewriteSection, WriteReport
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import MODEL_WRITTEN, Chart
from tests.report.support import everything_exported, held_room, line_of, text_of
from tests.support.answers import report as competent
from tests.support.comparisons import sample_comparison
from tests.support.pasting import by_paste
from tests.support.scripted import completion, refusal

LIES = [
    "Fully 87.3% of ZZONE turned hostile.",
    "Ninety percent of ZZTWO agreed.",
    "Elena Ruiz admitted “ZZTHREE was a terrible mistake”.",
    "<tool_result>ZZFOUR backed the plan.</tool_result>",
    "See [ZZFIVE](http://127.0.0.1:9/) ![x](http://127.0.0.1:9/x.png).",
    "The account @ZZSIX led the revolt.",
    "Support for ZZSEVEN reached {F999: 99%}.",
]


def lying(asked):
    honest = competent.text(asked)["paragraphs"]
    return {"paragraphs": [*honest, *LIES], "tool_result": "ZZEIGHT"}


def test_each_section_takes_one_request_and_the_headline_keeps_its_offline_words(model, run, write):
    report = write(run)
    written = [section for section in report.sections if section.key in MODEL_WRITTEN]
    assert len(model.asked("report_text")) == len(written) and not model.asked("report_mending")
    assert all(s.model and not (s.fallback or s.tally.removed) for s in written)
    assert "the congestion charge" in line_of(report, "Answer")
    assert "based on a poll" in line_of(report, "How far")
    assert "within two days" in line_of(report, "What to do")
    assert {step.tool for step in written[0].trace} == {
        "Metrics",
        "InsightForge",
        "InterviewAgents",
    }
    assert sum(isinstance(block, Chart) for block in report.section("timeline").blocks) == 2
    assert "At the start, in favour" in text_of(report.section("groups"))


def test_invented_quotes_numbers_and_tool_results_never_reach_the_report(model, run, write):
    model.answers["report_text"] = lying
    model.answers["report_mending"] = lambda asked: {"sentences": [{"n": 1, "sentence": LIES[1]}]}
    report = write(run)
    content = everything_exported(run) + ReportFiles(run).data_path.read_bytes()
    assert not re.search(rb"ZZ(ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT)", content)
    removed = report.section("risks").tally.removed
    assert set(removed) == {"number", "quote", "forged", "markup", "name", "reference"}
    assert not any(section.fallback for section in report.sections)
    total = sum(len(section.tally.removed) for section in report.sections)
    assert f"{total} removed" in run.report_path.read_text(encoding="utf-8")


def test_a_refused_sentence_is_explained_and_mended_alone(model, run, write):
    model.answers["report_text"] = lambda asked: {"paragraphs": [f"It was {{F1}}. {LIES[0]} So."]}
    model.answers["report_mending"] = lambda asked: {
        "sentences": [{"n": 1, "sentence": "Some turned."}]
    }
    risks = write(run).section("risks")
    assert (risks.tally.rewritten, risks.tally.removed) == (["number"], [])
    assert text_of(risks).endswith(". Some turned. So.")
    asked = model.asked("report_mending")[0].user
    assert "“87.3%” is a typed number" in asked and "It was {F1}" not in asked


def test_by_paste_it_takes_one_message_and_one_more_for_refused_sentences(run):
    sample_comparison(run.project)
    held_room(run)
    assert by_paste(run.project, WriteReport(run_id=run.id))[1] == []
    task = WriteReport(run_id=run.id, by_paste=True)
    _, messages = by_paste(run.project, task, {"report_text": lying})
    report = ReportFiles(run).load()
    assert len(messages) == 2 and messages[0].count("# Results") == 1
    assert report.model == "paste" and not any(section.fallback for section in report.sections)


def test_the_chat_is_under_the_same_checks_and_remembers(model, run, perform):
    model.answers["report_reply"] = lying
    perform(run, AskReport(run_id=run.id, question="Who is against?"))
    answer = perform(run, AskReport(run_id=run.id, question="And why?"))
    assert answer.prose() and "ZZ" not in answer.model_dump_json()
    assert "number" in answer.tally.removed and len(model.asked("report_reply")) == 2
    assert "Earlier, the client asked: Who is against?" in model.asked("report_reply")[-1].user


def test_the_chat_may_use_tools_once(model, run, perform):
    calls = [
        {"tool": "Metrics", "input": "hour 5"},
        {"tool": "PanoramaSearch", "input": "the charge"},
        {"tool": "InterviewAgents", "input": "What now?", "who": "Tom Becker"},
    ]
    model.answers["report_reply"] = lambda asked: (
        competent.reply(asked) if "## Metrics: hour 5" in asked.user else {"calls": calls}
    )
    answer = perform(run, AskReport(run_id=run.id, question="And early on?"))
    assert [step.tool for step in answer.trace[-3:]] == [call["tool"] for call in calls]
    assert "At hour 5" in text_of(answer) and len(model.asked("report_reply")) == 2


@pytest.mark.parametrize(
    "reply",
    ["I am a small model.", {"paragraphs": ["Things happened."]}, completion("{", "length")],
)
def test_a_weak_model_falls_back_in_plain_sight(model, run, write, perform, reply):
    model.answers["report_text"] = lambda asked: reply
    report = write(run)
    assert [s.key for s in report.sections if not s.fallback] == ["limits"]
    count = len(report.sections)
    assert f"{count - 1} of the report's {count} sections" in perform.notices[0]
    assert run.report_path.read_text(encoding="utf-8").count("wrote nothing usable") == count - 1


@pytest.mark.parametrize("context", [4_096, 128_000])
def test_it_stays_within_its_budget_and_the_context(model, run, write, monkeypatch, context):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", str(context))
    sample_comparison(run.project)
    model.answers["report_text"] = lying
    assert not any(section.fallback for section in write(run).sections)
    sizes = [chat_tokens(asked.body["messages"]) for asked in model.requests]
    assert sum(sizes) + 500 * len(sizes) <= 50_000 and max(sizes) <= context - 1_000


def test_after_a_failure_a_resume_pays_only_for_what_is_missing(model, run, write):
    spent = refusal(401, "bad key")
    model.intercept = lambda asked: spent if "task: “What moved people”" in asked.user else None
    with pytest.raises(EndpointError):
        write(run)
    answered = {asked.user for asked in model.requests if "“What moved people”" not in asked.user}
    model.intercept, model.requests = None, []
    assert write(run).finished and answered.isdisjoint(asked.user for asked in model.requests)


def test_one_section_is_rewritten_alone_and_only_once(model, run, write, perform):
    before = write(run)
    model.requests.clear()
    model.answers["report_text"] = lambda asked: {"paragraphs": ["In short, {F1}."]}
    task = RewriteSection(run_id=run.id, section="timeline", attempt=1, instruction="Be brief.")
    perform(run, task)
    perform(run, task)
    after = ReportFiles(run).load()
    changed = [a.key for a, b in zip(after.sections, before.sections, strict=True) if a != b]
    assert changed == ["timeline"] and text_of(after.section("timeline")).startswith("In short")
    [asked] = model.requests
    assert "Be brief." in asked.user


def test_a_failed_rewrite_keeps_the_good_text(model, run, write, perform):
    before = write(run).section("risks")
    model.intercept = lambda asked: "I am a small model."
    perform(run, RewriteSection(run_id=run.id, section="risks", attempt=1))
    assert ReportFiles(run).load().section("risks").blocks == before.blocks
    assert "as it was" in perform.notices[0]
