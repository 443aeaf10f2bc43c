import io
import re
import zipfile

import pytest

from mirofish_core.models.errors import EndpointError
from mirofish_core.models.meter import chat_tokens
from mirofish_core.pipeline.report import AskReport, RewriteSection
from mirofish_core.report.exports.formats import FORMATS
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Chart
from tests.support.answers import report as competent
from tests.support.comparisons import sample_comparison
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


def forging(asked):
    return competent.research(asked) | {"observation": "[S1] ZZNINE said it is wonderful"}


def everything_exported(run):
    for kind in FORMATS.values():
        content = kind.make(ReportFiles(run))
        if zipfile.is_zipfile(io.BytesIO(content)):
            archive = zipfile.ZipFile(io.BytesIO(content))
            content = b"".join(map(archive.read, archive.namelist()))
        yield content


def test_the_model_plans_researches_and_writes(model, run, write):
    def with_extra(asked):
        more = {"topic": "extra", "title": "What Tom Becker will do", "brief": "Follow him."}
        lie = {"topic": "risks", "title": "Why 90% will riot", "brief": ""}
        return {"sections": [lie, *competent.outline(asked)["sections"], more]}

    model.answers["report_outline"] = with_extra
    report = write(run)
    titles = [section.title for section in report.written]
    assert titles[1] == "On the timeline"
    assert titles[-3:-1] == ["What Tom Becker will do", "Risks and what to watch"]
    assert len({step.tool for section in report.sections for step in section.trace}) == 5
    assert not any(s.fallback or s.tally.removed or s.tally.rewritten for s in report.sections)
    assert sum(isinstance(block, Chart) for block in report.section("timeline").blocks) == 2


def test_invented_quotes_numbers_and_tool_results_never_reach_the_report(model, run, write):
    model.answers |= {"report_text": lying, "report_research": forging}
    report = write(run)
    for content in (*everything_exported(run), ReportFiles(run).data_path.read_bytes()):
        assert not re.search(rb"ZZ(ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE)", content)
    assert not any("ZZNINE" in asked.text for asked in model.requests)
    removed = report.section("risks").tally.removed
    assert set(removed) == {"number", "quote", "forged", "markup", "name", "reference"}
    assert not any(section.fallback for section in report.sections)
    total = sum(len(section.tally.removed) for section in report.sections)
    assert f"{total} removed" in run.report_path.read_text(encoding="utf-8")


def test_a_refused_sentence_is_explained_and_can_be_mended(model, run, write):
    model.answers["report_text"] = lambda asked: (
        competent.text(asked)
        if "“87.3%” is a typed number" in asked.user
        else {"paragraphs": [*competent.text(asked)["paragraphs"], LIES[0]]}
    )
    tally = write(run).section("risks").tally
    assert (tally.rewritten, tally.removed) == (["number"], [])


def test_the_chat_is_under_the_same_checks_and_remembers(model, run, perform):
    model.answers["report_text"] = lying
    perform(run, AskReport(run_id=run.id, question="Who is against?"))
    answer = perform(run, AskReport(run_id=run.id, question="And why?"))
    assert answer.prose() and "ZZ" not in answer.model_dump_json()
    assert "number" in answer.tally.removed
    assert "Earlier, the client asked: Who is against?" in model.requests[-1].user


@pytest.mark.parametrize(
    "reply",
    ["I am a small model.", {"paragraphs": ["Things happened."]}, completion("{", "length")],
)
def test_a_weak_model_falls_back_in_plain_sight(model, run, write, perform, reply):
    model.intercept = lambda asked: reply
    report = write(run)
    assert [s.key for s in report.written if not s.fallback] == ["limits"]
    assert "6 of the report's 7 sections" in perform.notices[0]
    assert run.report_path.read_text(encoding="utf-8").count("wrote nothing usable") == 6
    assert len(model.requests) <= 50


@pytest.mark.slow
@pytest.mark.parametrize("context", [4_096, 128_000])
def test_a_model_that_never_has_enough_stays_within_bounds(model, run, write, monkeypatch, context):
    def greedy(asked):
        tools = ("InterviewAgents", "InsightForge", "PanoramaSearch")
        text = f"charge traffic buses shops {len(model.requests)}"
        return {"calls": [{"tool": tool, "input": text, "who": "Tom Becker"} for tool in tools]}

    monkeypatch.setenv("LLM_CONTEXT_TOKENS", str(context))
    sample_comparison(run.project)
    model.answers |= {"report_research": greedy, "report_text": lying}
    assert not any(section.fallback for section in write(run).sections)
    sizes = [chat_tokens(asked.body["messages"]) for asked in model.requests]
    assert len(sizes) <= 50 and sum(sizes) + 50 * 1_000 <= 200_000
    assert max(sizes) <= context - 1_000


def test_a_failure_keeps_the_finished_sections_and_a_resume_pays_for_no_more(model, run, write):
    spent = refusal(401, "bad key")
    model.intercept = lambda asked: spent if "## Metrics: arguments" in asked.user else None
    with pytest.raises(EndpointError):
        write(run)
    kept = ReportFiles(run).load()
    assert [section.key for section in kept.written] == ["timeline", "groups"]
    assert kept.section("arguments").trace[0].tool == "Metrics"
    assert "incomplete" in run.report_path.read_text(encoding="utf-8")
    model.intercept, model.requests = None, []
    report = write(run)
    assert report.finished and report.section("groups") == kept.section("groups")
    assert not any("## Metrics: timeline" in asked.user for asked in model.requests)


def test_one_section_is_rewritten_alone_and_only_once(model, run, write, perform):
    before = write(run)
    model.requests.clear()
    model.answers["report_text"] = lambda asked: {"paragraphs": ["In short, {F1}."]}
    task = RewriteSection(run_id=run.id, section="platforms", attempt=1, instruction="Be brief.")
    perform(run, task)
    calls = len(model.requests)
    perform(run, task)
    after = ReportFiles(run).load()
    assert [a.key for a, b in zip(after.sections, before.sections, strict=True) if a != b] == [
        "platforms"
    ]
    assert after.section("platforms").prose()[0].startswith("In short")
    assert len(model.requests) == calls and "Be brief." in model.requests[-1].user


def test_a_failed_rewrite_keeps_the_good_text(model, run, write, perform):
    before = write(run).section("risks")
    model.intercept = lambda asked: "I am a small model."
    perform(run, RewriteSection(run_id=run.id, section="risks", attempt=1))
    assert ReportFiles(run).load().section("risks").blocks == before.blocks
    assert "as it was" in perform.notices[0]
