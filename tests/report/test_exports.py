import io
import json
import zipfile

import docx
import lxml.html
import pandas as pd
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from mirofish_core.cli import main
from mirofish_core.report.exports.formats import FORMATS, ReportEdition
from mirofish_core.report.schema import Chart
from tests.report.support import held_survey
from tests.support.runs import finished_run
from tests.support.worlds import sample_world, statement

MARKUP = '<script>alert(1)</script> ![x](http://127.0.0.1:9/a.png) [b](javascript:c) "d" | $e$'


def exported(run, suffix):
    return FORMATS[suffix].make(ReportEdition.of(run))


@pytest.fixture
def marked_up(project, write):
    """A report whose question, names and posts are all markup or formulas."""
    project.set_question(f"What of {MARKUP}?")
    world = sample_world(400, 8, proposition=f"the {MARKUP}")
    world.cast[3].name = f"Tom {MARKUP}"
    world.crowd.segments[0].name = f"=1+1 {MARKUP}"
    world.events.append(statement(3, world.cast[3].name, text=f"Look\x07: {MARKUP}"))
    run = finished_run(project, world)
    assert not any(section.tally.removed for section in write(run).sections)
    return run


def test_text_stays_text_in_every_export(marked_up):
    rendered = MarkdownIt("js-default", {"html": True}).render(exported(marked_up, ".md").decode())
    for source in (exported(marked_up, ".html").decode(), rendered):
        page = lxml.html.fromstring(source)
        assert not page.xpath("//script")
        assert all(
            link.startswith(("#", "data:image/png")) for link in page.xpath("//@src|//@href")
        )
        assert f"Look: {MARKUP}" in page.text_content()
    word = docx.Document(io.BytesIO(exported(marked_up, ".docx")))
    assert any(f"Look: {MARKUP}" in paragraph.text for paragraph in word.paragraphs)
    assert not any(relation.is_external for relation in word.part.rels.values())
    groups = pd.read_excel(io.BytesIO(exported(marked_up, ".xlsx")), "groups")
    assert f"=1+1 {MARKUP}" in list(groups["Group"])
    archive = zipfile.ZipFile(io.BytesIO(exported(marked_up, ".zip")))
    assert b"'=1+1" in archive.read("simulated-groups.csv")


def test_every_citation_links_to_a_note_and_simulated_speech_is_marked(run, write):
    write(run)
    page = lxml.html.fromstring(exported(run, ".html"))
    links = {link.removeprefix("#") for link in page.xpath("//@href")}
    assert links == set(page.xpath("//@id")) and {"note-D1", "note-S1"} <= links
    quoted = page.xpath("//td[sup/a[starts-with(@href, '#note-S')]]")
    assert quoted and all("(simulated)" in cell.text_content() for cell in quoted)
    assert len(page.xpath("//img")) >= 2

    word = docx.Document(io.BytesIO(exported(run, ".docx")))
    anchors = set(word.element.xpath("//w:hyperlink/@w:anchor"))
    assert anchors == set(word.element.xpath("//w:bookmarkStart/@w:name")) and len(anchors) == len(
        links
    )
    assert len(word.inline_shapes) == len(page.xpath("//img"))

    markdown = exported(run, ".md").decode()
    sources = pd.read_excel(io.BytesIO(exported(run, ".xlsx")), "sources")
    for mark, origin in zip(sources["mark"], sources["origin"], strict=True):
        assert ("simulated" in origin) == mark.startswith("S")
        assert f"[^{mark}]: " in markdown


def test_surveys_are_in_the_text_and_the_tables(run, write):
    held_survey(run)
    assert "“Yes”, at 62%" in write(run).section("hearings").prose()[0]
    sheets = pd.read_excel(io.BytesIO(exported(run, ".xlsx")), None)
    assert list(sheets["survey-1"]["after"]) == list(sheets["hearings"]["After (%)"]) == [62, 38]


def test_a_chart_from_an_imported_report_cannot_fetch_anything():
    figure = {"data": [{"type": "image", "source": "x"}], "layout": {"images": [{"source": "x"}]}}
    assert Chart(title="", figure=figure).figure == {"data": [], "layout": {}}


def test_the_command_exports_an_up_to_date_report_without_a_job(run, write, tmp_path):
    write(run)
    result = CliRunner().invoke(
        main, ["report", run.id, "-o", "a.DOCX", "-o", "b/c.html", "--json"]
    )
    printed = json.loads(result.stdout)
    assert printed["report"] == str(run.report_path) and len(printed["answer"]) == 5
    assert all((tmp_path / name).stat().st_size for name in printed["exports"])
    assert not run.project.work.exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [(["-o", "a.pdf"], "cannot be saved as “.pdf”"), (["--rewrite", "risks"], "no report yet")],
)
def test_a_mistake_gives_one_message_before_any_work(run, options, message):
    result = CliRunner().invoke(main, ["report", run.id, *options])
    assert result.exit_code == 1 and message in result.stderr
    assert not run.report_path.exists()
