"""The World page speaks of a choice by its options, and of an open question without sides."""

from mirofish_core.charts.curves import position_colours
from mirofish_core.charts.palette import (
    ACT_COLOURS,
    CATEGORY_COLOURS,
    OPTION_COLOURS,
    PLATFORM_COLOURS,
    SIDE_COLOURS,
)
from mirofish_core.documents.schema import Span
from mirofish_core.documents.sources import load_documents, set_private
from mirofish_core.question.schema import Question
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.polls.overall import from_quoted_poll
from mirofish_core.world.polls.quoted import QuotedPoll
from tests.support.screens import button, labelled, open_screen
from tests.support.worlds import PLANS, choice_world, sample_world
from tests.world.test_page import on_tab


def shown(project, world, tab):
    save_world(project, world)
    project.mark_built("world")
    screen = on_tab(open_screen("world", project), tab)
    assert not screen.exception, screen.exception
    return screen, "".join(each.proto.body for each in screen.get("html"))


def test_options_have_the_charts_colours_on_every_tab(graphed):
    world = choice_world()
    for tab in ("Cast", "Crowd", "Arguments"):
        screen, html = shown(graphed, world, tab)
        for plan in PLANS:
            assert f'color:{position_colours(world)[plan]}" title="{plan}"' in html
        assert SIDE_COLOURS["support"] not in html
    assert [each.value.rpartition(" ")[0] for each in screen.subheader][:3] == list(PLANS)


def test_second_choices_are_set_on_the_crowd_tab_and_cannot_pass_everybody(graphed):
    world = choice_world()
    world.crowd.second_choices = {}
    first, second, third = PLANS
    screen, _ = shown(graphed, world, "Crowd")
    for percent, saved in ((50, {}), (20, {first: {second: 0.7, third: 0.2}})):
        labelled(screen.number_input, f"{first} to {second}, %").set_value(70)
        labelled(screen.number_input, f"{first} to {third}, %").set_value(percent)
        button(screen, "Save second choices").click()
        assert bool(on_tab(screen, "Crowd").error) == (not saved)
        assert load_world(graphed).crowd.second_choices == saved


def test_no_act_group_or_platform_has_the_colour_of_a_side_or_an_option():
    others = {*ACT_COLOURS, *CATEGORY_COLOURS, *PLATFORM_COLOURS.values()}
    positions = [*OPTION_COLOURS, *SIDE_COLOURS.values()]
    assert len(set(positions) - others) == len(positions)
    assert set(position_colours(choice_world()).values()) <= set(positions)


def test_groups_fitted_to_a_polls_total_are_not_shown_as_polled(graphed):
    source = Span(document="news.txt", start=0, end=22, text="A poll found 40 to 50.")
    poll = QuotedPoll({"support": 0.4, "oppose": 0.5}, 800, source)
    _, html = shown(graphed, from_quoted_poll(sample_world(), poll), "Crowd")
    assert html.count(source.text) == 1
    assert "Estimated" in html
    assert "From a poll" not in html


def test_an_open_question_has_no_sides_to_show_or_set(graphed):
    world = sample_world(question=Question(kind="open"))
    screen, html = shown(graphed, world, "Arguments")
    assert len(screen.subheader) == 1
    assert "●" not in html
    button(screen, "Add an argument").click()
    assert not on_tab(screen, "Arguments").radio


def test_offline_an_open_question_is_built_by_paste(graphed, monkeypatch):
    started = []
    monkeypatch.setattr("pages.widgets.jobs.start_job", lambda _, task: started.append(task))
    screen = open_screen("world", graphed)
    labelled(screen.radio, "It is about").set_value("open").run()
    button(screen, "Save and build").click().run()
    assert [task.by_paste for task in started] == [True]
    assert "LLM" not in screen.info[0].value


def test_doubts_are_settled_without_a_command_and_a_doubtful_argument_can_be_removed(graphed):
    world = sample_world()
    world.cast[0].stance_origin, world.arguments[0].unsure = "unsure", True
    screen, _ = shown(graphed, world, "Arguments")
    notices = " ".join(each.value for each in screen.warning)
    assert "on the Cast tab" in notices
    assert "mirofish" not in notices
    screen.button("world-argument-0").click()
    button(on_tab(screen, "Arguments"), "Remove").click()
    on_tab(screen, "Arguments")
    assert world.arguments[0].text not in [each.text for each in load_world(graphed).arguments]


def test_news_from_a_document_made_private_is_not_shown_as_the_announcement(graphed):
    screen, _ = shown(graphed, sample_world(), "What may happen")
    for document in load_documents(graphed):
        set_private(graphed, document.name, True)
    box = labelled(on_tab(screen, "What may happen").text_area, "Every document is private")
    assert box.placeholder.startswith("Left empty")
