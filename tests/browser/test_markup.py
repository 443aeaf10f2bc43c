"""Markup in documents, names and a model's words stays text on every screen."""

import re

import pytest

from mirofish_core.api import graph, projects, report, simulation, world
from tests.support.commands import EXAMPLE

MARKUP = "<img src=/marked onerror=window.marked=1> ![a](/marked) <script>window.marked=1</script>"
VIEWS = {
    "Projects": [],
    "Ontology": [],
    "Graph": [],
    "World": ["Crowd", "Arguments", "Events"],
    "Simulation": ["Feed", "Why"],
    "Report": [],
    "Compare": [],
}


@pytest.mark.browser
def test_no_script_runs_and_nothing_is_fetched(model, analyst, tmp_path):
    source = tmp_path / "news.txt"
    source.write_text(EXAMPLE.documents[0].read_text("utf-8").replace("buses", f"buses {MARKUP}"))
    made = projects.run([source], f"{EXAMPLE.question} {MARKUP}", name=MARKUP, until="graph")
    graph.edit_entity(made.project, graph.entities(made.project).iloc[0]["name"], name=MARKUP)
    world.build_world(made.project)
    post = {"agent": MARKUP, "text": MARKUP}
    played = simulation.simulate(made.project, crowd=300, hours=6, events=[post], name=MARKUP)
    report.write_report(played.run)

    page, requested = analyst.page, []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{analyst.address}/?project={made.project}")
    for screen, tabs in VIEWS.items():
        analyst.open(screen)
        for tab in tabs:
            analyst.click(re.compile(f"^{tab}$"), "tab")
        assert page.get_by_test_id("stException").count() == 0
        if screen not in ("Ontology", "Graph", "Compare"):
            assert "onerror=window.marked=1" in analyst.main.inner_text(), screen
        analyst.shot(f"markup-{screen}")
    analyst.open("Interview")
    analyst.say(MARKUP)
    analyst.sees("· simulated")
    analyst.open("Rooms")
    analyst.click("Debate", "radio")
    analyst.click("Open the room")
    analyst.sees("The scene")
    exported = report.export_report(played.run, tmp_path / "report.html")
    assert not any(frame.evaluate("window.marked") for frame in page.frames)
    page.set_content(exported.read_text("utf-8"))
    assert "onerror=window.marked=1" in page.inner_text("body")
    assert not page.evaluate("window.marked")
    local = (analyst.address, "data:", "blob:")
    assert [url for url in requested if "/marked" in url or not url.startswith(local)] == []
