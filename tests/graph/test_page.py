from urllib.parse import urlsplit

import pytest

from mirofish_core.api import graph as api
from tests.support.browser import browser_page, running_app, settle
from tests.support.screens import button, labelled, open_screen

MARKUP = "<img src=/planted onerror=window.ran=1> ![x](/planted) :red[$a$]"


def shown(screen):
    return "\n".join(element.value for element in screen.markdown)


def editing(project, entity):
    screen = open_screen("graph", project)
    labelled(screen.selectbox, "Find").select(entity).run()
    return button(screen, "Edit").click().run()


def test_a_project_with_no_documents_is_told_where_to_go(project):
    assert "Add documents" in open_screen("graph", project).info[0].value


def test_a_graph_that_is_missing_or_out_of_date_offers_the_build(project, graph):
    project.mark_edited("sources")
    assert button(open_screen("graph", project), "Update the graph")
    with project.editing() as info:
        del info.built["graph"]
    assert button(open_screen("graph", project), "Build the graph")


def test_an_entity_shows_its_facts_as_of_a_day_with_their_sentences(project, graph):
    screen = open_screen("graph", project)
    labelled(screen.selectbox, "Find").select("union").run()
    assert "expired, from 2025-03-04 until 2025-06-20" in shown(screen)
    labelled(screen.selectbox, "As of").select_index(2).run()
    assert "→ supports →" not in shown(screen) and "refusing to exempt cabs" in shown(screen)


def test_entities_are_merged_from_the_dialog(project, graph):
    screen = editing(project, "union")
    labelled(screen.multiselect, "These are the same").select("drivers").run()
    button(screen, "Merge").click().run()
    assert not screen.exception and graph.entity_named("Taxi drivers").id == "union"


def test_a_fact_is_corrected_removed_and_added_on_the_page(project, graph):
    screen = open_screen("graph", project)
    labelled(screen.selectbox, "Find").select("union").run()
    first, second, *_ = graph.facts("union")
    screen.button(key=f"graph-fact-{first.id}").click().run()
    labelled(screen.selectbox, "Whom").select("nair")
    button(screen, "Save").click().run()
    screen.button(key=f"graph-fact-{second.id}").click().run()
    button(screen, "Remove this fact").click().run()
    button(screen, "Add a fact").click().run()
    for label, value in {"Who": "union", "Relation": "SUPPORTS", "Whom": "traders"}.items():
        next(box for box in screen.selectbox if box.label == label).select(value)
    next(each for each in screen.button if each.label == "Add").click().run()
    links = {(fact.target, fact.span) for fact in graph.facts("union")}
    assert {("nair", first.span), ("traders", None)} <= links and not screen.exception
    assert {first.id, second.id}.isdisjoint(fact.id for fact in graph.facts())


def test_an_edit_from_a_stale_dialog_is_refused(project, graph):
    screen = editing(project, "nair")
    api.edit_entity(project.id, "Nair", summary="From another tab.")
    labelled(screen.text_area, "Summary").input("From this one.")
    button(screen, "Save").click().run()
    assert "another tab" in screen.error[0].value
    assert graph.entity_named("Nair").summary == "From another tab."


def test_the_search_tab_shows_what_the_desk_finds(model, project, graph):
    screen = open_screen("graph", project)
    screen.session_state["graph-tab"] = "Search"
    labelled(screen.run().text_input, "Search for").input("retail")
    screen.session_state["graph-tab"] = "Search"
    assert "retail parks" in shown(button(screen, "Search").click().run())


@pytest.mark.browser
def test_a_click_on_the_picture_shows_facts_and_markup_stays_text(project, graph):
    api.edit_entity(project.id, "Taxi Union", name=MARKUP, summary=MARKUP)
    with running_app() as address, browser_page() as page:
        requested = []
        page.on("request", lambda request: requested.append(urlsplit(request.url)))
        page.goto(f"{address}/graph?project={project.id}")
        picture = page.locator(".network[data-settled=true]")
        place = picture.evaluate(
            "({drawing: {network}}) => network.canvasToDOM(network.getPositions().union)"
        )
        picture.locator(".canvas").click(position=place)
        page.get_by_text("refusing to exempt cabs").first.wait_for()
        assert page.get_by_text(f"{MARKUP} → opposes").is_visible()
        picture.get_by_role("button", name="Association").click()
        settle(page)
        page.locator(".legend [aria-pressed=false]").wait_for()
        assert picture.evaluate("root => root.drawing.nodes.length") == 9
        assert page.evaluate("window.ran") is None
    assert {url.hostname for url in requested if url.hostname} == {"127.0.0.1"}
    assert not [url for url in requested if "planted" in url.path]
