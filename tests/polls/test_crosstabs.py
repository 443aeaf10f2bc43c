"""Polls with a column for each group."""

import pytest

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.polls.importing import import_segments
from tests.support.worlds import sample_world

ANSWERS = "Support,50,20,60\nOppose,40,70,30\nDon't know,10,10,10\n"


def segments_from(text):
    return import_segments(sample_world(), "poll.csv", text.encode()).crowd.segments


@pytest.mark.parametrize(
    "text",
    [
        f",Total,18-34,35+\nBase: all adults,400,100,300\n{ANSWERS}",
        f"Group,All adults,18-34,35+\nShare,100,25,75\n{ANSWERS}Source: our survey\n",
        "Do you back the charge?\n\n,Total,Age,\n,,18-34,35+\n,A,B,C\nEffective base,350,90,260\n"
        f"Unweighted base,400,200,200\nWeighted base,400,100,300\n,%,%,%\n{ANSWERS}",
        "Q1;;18-34;35+\n;Base;50;150\n;Strongly support;5;45\n;;10%;30%\n;Tend to support;5;45\n"
        ";;10%;30%\n;Oppose;35;45\n;;70%;30%\n",
    ],
)
def test_a_crosstab_is_read_by_its_columns(text):
    young, old = segments_from(text)
    assert (young.name, young.support, young.oppose) == ("18-34", 0.2, 0.7)
    assert (old.name, old.support, old.oppose) == ("35+", 0.6, 0.3)
    assert old.share == pytest.approx(3 * young.share)


def test_groups_that_are_named_like_answers_stay_groups():
    found = segments_from("Segment,Share\nSupport,50\nOppose,30\nUndecided,20\n")
    assert [segment.name for segment in found] == ["Support", "Oppose", "Undecided"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (",Men,Women\nSupport,20,lots\nOppose,70,30\n", "column 3: “lots” under “Support”"),
        (
            f",All,Men,Women\n{ANSWERS}Another question\n{ANSWERS}",
            "holds 2 questions",
        ),
    ],
)
def test_a_mistake_in_a_crosstab_is_named(text, complaint):
    with pytest.raises(UserError, match=complaint):
        segments_from(text)


@pytest.mark.parametrize("remark", ["", ",checked"])
def test_the_answers_may_follow_their_figures(remark):
    rows = ["Total,Men,Women,Answer", "40%,30%,50%,Support", "50%,60%,40%,Oppose"]
    groups = segments_from("".join(f"{row}{remark}\n" for row in rows))
    assert [(g.name, g.support, g.oppose) for g in groups] == [
        ("Men", 0.3, 0.6),
        ("Women", 0.5, 0.4),
    ]
