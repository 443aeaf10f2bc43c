import pytest

from mirofish_core.analysis.options import Option
from mirofish_core.analysis.rewording import changed_amounts, with_amounts
from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.schema import Event, Story
from tests.support.worlds import sample_world


@pytest.mark.parametrize(
    ("old", "new", "said", "becomes"),
    [
        (
            "Fares rise 8%.",
            "Fares rise 25%.",
            "8 per cent, not 18% or 0.8%",
            "25 per cent, not 18% or 0.8%",
        ),
        ("Fares rise 8%.", "Fares rise 25%.", "8% of us will walk.", "8% of us will walk."),
        (
            "From £4 to £5.",
            "From £5 to £9.",
            "Was £4, now £5, not £5m.",
            "Was £5, now £9, not £5m.",
        ),
        ("From £4 to £5.", "Up to £9, from £4.", "Was £4, now £5.", "Was £4, now £9."),
        (
            "It costs £5.",
            "We will charge £4.50.",
            "£5, or £50 or 5 coins",
            "£4.50, or £50 or 5 coins",
        ),
        ("3 wards close.", "Only 2 wards close.", "3 wards in 3 weeks", "2 wards in 3 weeks"),
        ("We cut 1,200 jobs.", "We cut 300 jobs.", "1,200 families", "300 families"),
        ("Sube un 8 %.", "Sube un 3 %.", "un 8 por ciento", "un 3 por ciento"),
        ("票价上涨8%。", "票价上涨30%。", "上涨8%太多了", "上涨30%太多了"),
        ("Fares rise 8%.", "Fares rise a little.", "8% is a lot", "8% is a lot"),
    ],
)
def test_only_the_same_amount_is_replaced(old, new, said, becomes):
    world = sample_world(story=Story(text=said))
    assert with_amounts(world, changed_amounts(old, new)).story.text == becomes


def test_a_new_figure_replaces_the_old_one_in_the_whole_world():
    news = "The charge comes to £1,400 a year."
    world = sample_world(story=Story(text=news), events=[Event(text=news)])
    world.cast[6].bio = "Says that £1,400 is too much."
    world.cast[6].stance_source = None
    option = Option(name="Cheaper", reword={"1": news.replace("1,400", "200")})
    cheaper = option.applied_to(world)
    assert cheaper.events[0].replaces == news
    cheaper.events[0].replaces = ""
    assert "1,400" not in cheaper.model_dump_json()
    assert "£200" in cheaper.arguments[10].text and "£200" in cheaper.cast[6].bio
    assert all("£200" in line for lines in cheaper.arguments[10].lines.values() for line in lines)
    assert not any("£200" in fact.text for fact in cheaper.cast[6].facts)
    assert cheaper.events[0] in unappraised(cheaper)
    assert "£1,400 becomes £200 throughout the debate" in option.described(world)
