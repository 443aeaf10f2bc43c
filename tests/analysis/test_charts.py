import pytest

from mirofish_core.analysis.why import Mover
from mirofish_core.charts.comparison import effects_figure, segment_effects_figure
from mirofish_core.charts.curves import activity_figure, opinion_figure, segments_figure
from mirofish_core.charts.palette import SIDE_COLOURS
from mirofish_core.charts.why import movers_figure, polarisation_figure
from mirofish_core.simulation.schema import RoundEnd, Shares
from tests.support.comparisons import SUPPORT, comparison_of
from tests.support.worlds import PLANS, choice_world, sample_world

MARKUP = "<b>%{x}</b>"
SHARES = Shares(support=0.3, neutral=0.2, oppose=0.5)
ROUNDS = [
    RoundEnd(
        round=n, minute=30 * n, opinion=SHARES, segments={MARKUP: SHARES}, actions={"REPOST": 4}
    )
    for n in range(5)
]


def test_each_mover_has_one_row_under_their_own_name_in_their_options_colour():
    people = [Mover(n, f"Person {n}", 1, 1, 1, option=PLANS[n % 2]) for n in range(4)]
    chart = movers_figure(choice_world(), people)
    assert chart.layout.yaxis.ticktext == tuple(person.name for person in people)
    assert [(bars.y, bars.width) for bars in chart.data] == [((0, 2), 0.8), ((1, 3), 0.8)]
    assert len({bars.marker.color for bars in chart.data}) == 2


def test_a_tiny_change_in_polarisation_is_not_drawn_as_a_climb():
    assert polarisation_figure({"twitter": ROUNDS}).layout.yaxis.rangemode == "tozero"


def test_curves_are_in_simulated_hours_and_in_the_colours_of_their_sides():
    chart = opinion_figure(ROUNDS, hours=72)
    assert [line.line.color for line in chart.data] == list(SIDE_COLOURS.values())
    assert (chart.data[0].x[-1], chart.data[0].y[-1], chart.layout.xaxis.range) == (2, 30, (0, 72))
    assert "Simulated hours" in chart.layout.xaxis.title.text
    assert activity_figure(ROUNDS).data[0].y == (8,) * 4


@pytest.mark.parametrize(
    ("language", "word"), [("es", "simuladas"), ("zh", "模拟"), ("fr", "Simul")]
)
@pytest.mark.parametrize("draw", [opinion_figure, activity_figure, segments_figure])
def test_labels_follow_the_language_even_before_the_first_round(draw, language, word):
    assert word in draw([], language=language).layout.xaxis.title.text


def test_users_text_stays_text():
    comparison = comparison_of({MARKUP + name: values for name, values in SUPPORT.items()})
    for chart in (
        opinion_figure(ROUNDS, marks=[(1, MARKUP)]),
        segments_figure(ROUNDS),
        effects_figure(comparison),
        segment_effects_figure(comparison),
        movers_figure(sample_world(), [Mover(0, MARKUP, 1, 1, 1)]),
    ):
        drawn = str(chart.to_dict())
        assert "&lt;b&gt;%&#123;x}" in drawn
        assert "<b>" not in drawn


@pytest.mark.parametrize(("measure", "right"), [("support", "better →"), ("opposition", "worse →")])
def test_the_effects_chart_says_which_way_is_better(measure, right):
    chart = effects_figure(comparison_of(SUPPORT, measure=measure))
    assert chart.layout.annotations[1].text == right
