import pytest

from mirofish_core.world.changes import changed
from mirofish_core.world.files import load_world, save_world
from tests.support.screens import labelled, open_screen
from tests.support.worlds import sample_world
from tests.world.test_tables import EXAMPLE_POLL


@pytest.fixture
def built(graphed):
    save_world(graphed, sample_world())
    graphed.mark_built("world")
    return graphed


def on_tab(screen, tab):
    screen.session_state["world-tab"] = tab
    return screen.run()


def click(screen, label, tab="Cast"):
    labelled(screen.button, label).click()
    on_tab(screen, tab)
    assert not screen.exception, screen.exception


def test_it_says_what_is_missing(project):
    assert "Build the graph first" in open_screen("world", project).info[0].value


def test_it_offers_to_build_the_world(graphed):
    assert labelled(open_screen("world", graphed).button, "Build the world")


def test_a_stance_is_corrected_in_its_row(built):
    screen = open_screen("world", built)
    labelled(screen.selectbox, "Stance of Tom Becker").set_value(0.6).run()
    becker = load_world(built).member("Tom Becker")
    assert (becker.stance, becker.stance_origin) == (0.6, "edited")


def test_an_edit_does_not_overwrite_another_tabs(built):
    screen = open_screen("world", built)
    save_world(built, changed(sample_world(), turn_budget=7))
    labelled(screen.selectbox, "Stance of Tom Becker").set_value(0.6).run()
    assert "another tab" in screen.error[0].value
    assert load_world(built) == changed(sample_world(), turn_budget=7)


def test_a_new_member_gets_the_habits_of_their_role(built):
    screen = open_screen("world", built)
    click(screen, "Add someone")
    labelled(screen.text_input, "Name").set_value("Ada Obi")
    labelled(screen.selectbox, "Role").set_value("media")
    click(screen, "Save")
    assert load_world(built).member("Ada Obi").reply_delay == (5, 30)


def test_a_group_that_no_document_names_is_added_and_a_mistake_loses_nothing(built):
    screen = on_tab(open_screen("world", built), "Crowd")
    click(screen, "Add a group", "Crowd")
    labelled(screen.text_input, "Name of the group").set_value("Cyclists")
    labelled(screen.text_area, "What they care about").set_value("safe roads\nbike lanes")
    labelled(screen.number_input, "Support").set_value(90.0)
    click(screen, "Save", "Crowd")
    assert "more than 100%" in screen.error[0].value
    labelled(screen.number_input, "Oppose").set_value(5.0)
    click(screen, "Save", "Crowd")
    segments = {segment.name: segment for segment in load_world(built).crowd.segments}
    cyclists = segments["Cyclists"]
    assert (cyclists.share, cyclists.support, cyclists.concerns) == (
        0.1,
        0.9,
        ["safe roads", "bike lanes"],
    )
    assert sum(segment.share for segment in segments.values()) == pytest.approx(1)


def test_a_poll_is_imported(built):
    screen = on_tab(open_screen("world", built), "Crowd")
    click(screen, "Import a poll", "Crowd")
    screen.file_uploader[0].set_value(("poll.csv", EXAMPLE_POLL.read_bytes(), "text/csv"))
    click(on_tab(screen, "Crowd"), "Import the groups", "Crowd")
    assert {segment.origin for segment in load_world(built).crowd.segments} == {"poll"}


def test_an_event_with_a_trigger_is_added(built):
    screen = on_tab(open_screen("world", built), "Events")
    click(screen, "Add an event", "Events")
    labelled(screen.text_area, "The post").set_value("Taxis will be exempt.")
    labelled(screen.selectbox, "Posted by").set_value("Elena Ruiz")
    labelled(screen.selectbox, "When").set_value("oppose")
    click(screen, "Save", "Events")
    event = load_world(built).events[-1]
    assert (event.agent, event.trigger.side, event.trigger.above) == ("Elena Ruiz", "oppose", 0.5)


def test_the_clock_and_platforms_are_saved_and_nothing_else_changes(built):
    tab = "Clock and platforms"
    screen = on_tab(open_screen("world", built), tab)
    labelled(screen.number_input, "Simulated hours").set_value(96)
    labelled(screen.slider, "Reddit: echo chamber").set_value(0.9)
    click(screen, "Save the settings", tab)
    expected = sample_world()
    expected.clock.hours, expected.platforms["reddit"].echo_chamber = 96, 0.9
    assert load_world(built) == expected


def test_the_arguments_are_listed_by_side(built):
    screen = on_tab(open_screen("world", built), "Arguments")
    assert [each.value.split()[0] for each in screen.subheader] == ["For", "Against", "Background"]


def test_a_changed_graph_puts_the_world_out_of_date(built):
    built.mark_edited("graph")
    screen = open_screen("world", built)
    assert "out of date" in screen.warning[0].value
    assert labelled(screen.button, "Build the world again")
