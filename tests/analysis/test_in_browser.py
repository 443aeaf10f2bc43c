import pytest

from mirofish_core.world.files import save_world
from tests.support.browser import browser_page, running_app, settle
from tests.support.worlds import sample_world

MARKUP = "<img src=/marked> ![x](/marked)"


@pytest.mark.browser
def test_a_comparison_is_set_up_run_and_reopened_with_names_kept_as_text(model, built):
    world = sample_world(crowd=300, hours=14, turn_budget=10)
    world.crowd.segments[0].name = MARKUP
    save_world(built, world)
    with running_app() as app, browser_page() as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{app}/compare?project={built.id}")
        page.get_by_label("Name of option 1").fill(MARKUP)
        page.get_by_text("More settings").click()
        page.get_by_role("spinbutton", name="Repeats").fill("3")
        page.keyboard.press("Enter")
        settle(page)
        page.get_by_role("button", name="Compare 5 options").click()
        page.get_by_role("tab", name="By segment").wait_for()
        page.reload()
        page.get_by_text("not a forecast").wait_for()
        page.get_by_role("tab", name="Read a repeat").click()
        page.get_by_text(f"{MARKUP}, hour 12", exact=True).last.wait_for()
    assert not [url for url in requested if "marked" in url]
