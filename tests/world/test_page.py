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
    labelled(screen.number_input, "At the start: Support").set_value(90.0)
    click(screen, "Save", "Crowd")
    assert "more than 100%" in screen.error[0].value
    labelled(screen.number_input, "At the start: Oppose").set_value(5.0)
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


def test_a_question_that_cannot_be_read_is_put_back_and_a_suggestion_is_one_click(graphed):
    graphed.set_question("Why is everyone so cross?")
    screen = open_screen("world", graphed)
    assert "does not say" in screen.warning[0].value
    assert "Build the world" not in [each.label for each in screen.button]
    labelled(screen.button, "How will people react").click().run()
    assert "handling of the situation" in screen.markdown[1].value
    assert labelled(screen.button, "Build the world")


def test_doubtful_sides_come_first_and_are_settled_in_one_click(built):
    world = sample_world()
    world.cast[2].stance, world.cast[2].stance_origin = 0, "unsure"
    world.cast[2].guess = {world.proposition: -0.4}
    world.arguments[1].unsure, world.arguments[1].stance = True, 0.3
    save_world(built, world)
    screen = open_screen("world", built)
    click(screen, "Opposes (best guess)")
    click(on_tab(screen, "Arguments"), "For (best guess)", "Arguments")
    world = load_world(built)
    assert (world.cast[2].stance, world.cast[2].stance_origin) == (-0.6, "edited")
    assert (world.arguments[1].side, world.arguments[1].unsure) == ("support", False)


def test_an_argument_is_added_with_the_analysts_own_rating(built):
    screen = on_tab(open_screen("world", built), "Arguments")
    click(screen, "Add an argument", "Arguments")
    labelled(screen.text_area, "The point").set_value("The cameras will track us.")
    labelled(screen.number_input, "Your own rating").set_value(-4.0)
    click(screen, "Save", "Arguments")
    added = load_world(built).arguments[-1]
    assert (added.origin, added.side, set(added.appraisal.shifts)) == ("analyst", "oppose", {-4})
    assert added.lines


def test_the_analyst_is_asked_where_opinion_starts(built):
    world = sample_world()
    for segment in world.crowd.segments:
        segment.origin = "assumed"
    save_world(built, world)
    screen = on_tab(open_screen("world", built), "Crowd")
    labelled(screen.number_input, "Estimated: Oppose").set_value(70.0)
    click(screen, "Use for every group", "Crowd")
    world = load_world(built)
    assert world.opinion_is_known
    assert {(s.oppose, s.origin) for s in world.crowd.segments} == {(0.7, "analyst")}


def test_the_storys_size_and_a_development_are_set(built):
    tab = "What may happen"
    screen = on_tab(open_screen("world", built), tab)
    click(screen, "Change its size", tab)
    labelled(screen.slider, "Would come across it").set_value(12)
    click(screen, "Save", tab)
    click(screen, "Add a development", tab)
    labelled(screen.text_area, "The news of it").set_value("The vote is put off.")
    click(screen, "Save", tab)
    world = load_world(built)
    assert (world.story.reach, world.story.origin) == (0.12, "analyst")
    assert world.developments[-1].text == "The vote is put off."
