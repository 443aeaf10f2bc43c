"""Head counts, marks, several questions and breakdowns, respondents, and choices."""

import pytest

from mirofish_core.pipeline.sources import AddSources
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import changed
from mirofish_core.world.polls.importing import import_segments, read_polls
from mirofish_core.world.tables.saving import table_file
from mirofish_core.world.tables.segments import segments_table
from tests.support.worlds import sample_world

NAMES = ["Ines Duarte", "Karl Brandt", "Mei Tan"]


def race():
    question = Question(kind="choice", options=[QuestionOption(name=name) for name in NAMES])
    return changed(sample_world(), question=question, proposition=question.proposition)


def imported(text, world=None, **picks):
    return import_segments(
        world or sample_world(), "poll.csv", text.encode(), **picks
    ).crowd.segments


def opinions(text, **picks):
    return {s.name: (round(s.support, 3), round(s.oppose, 3)) for s in imported(text, **picks)}


def offered(text):
    polls = read_polls(sample_world(), "poll.csv", text.encode())
    return {question: list(breakdowns) for question, breakdowns in polls.items()}


@pytest.mark.parametrize(
    "text",
    [
        "Group,N,Support,Oppose,Unsure\nTenants,40,10,24,6\nOwners,50,30,10,10\n",
        'Group,Support,Oppose,Unsure\nTenants,100,240,60\nOwners,"1,200",400,400\n',
        "Group,Base,Support,Oppose\nTenants,400,100,240\nOwners,500,300,100\n",
        "Group,Base,Support (count),Oppose (count)\nTenants,40,10,24\nOwners,50,30,10\n",
        "Group,Support,Oppose\nTenants,10 (25%),24 (60%)\nOwners,30 (60%),10 (20%)\n",
        ",Tenants,Owners\nFor,10,30\nAgainst,24,10\nDon't know,6,10\nTotal,40,50\n",
        "Group,N,Support,Oppose,Unsure\nTenants,80,25,60,15\nOwners,90,60,20,20\n",
        "Group,Answer,%\nTenants,For,25\nTenants,Against,60\nOwners,Against,20\nOwners,For,60\n",
        "Group,Approve,Disapprove,Net approval\nTenants,25,60,-35\nOwners,60,20,+40\n",
        ";Tenants;Owners\nDe acuerdo;25;60\nPoco de acuerdo;30;10\nNada de acuerdo;30;10\n",
        ",,Tenants,Owners\nFor,Count,10,30\n,% within Tenure,25%,60%\nAgainst,Count,24,10\n"
        ",% within Tenure,60%,20%\n",
        "Group,N,Support,Oppose\nTenants,800,25b,60 AC\nOwners,900,60%*,20↓\n",
        "Group,Strongly for,Fairly in favour,Do not support\nTenants,5,20,60\nOwners,30,30,20\n",
        ",Tenants,Owners\nStrongly agree,5,30\nSlightly agree,20,30\nNET: Agree,25,60\n"
        "Neither agree nor disagree,10,10\nDisagree,60,20\nDon't know,5,10\n",
    ],
)
def test_counts_percentages_and_marked_figures_give_the_same_shares(text):
    assert opinions(text) == {"Tenants": (0.25, 0.6), "Owners": (0.6, 0.2)}


def test_figures_that_could_be_counts_or_percentages_are_not_guessed():
    with pytest.raises(UserError, match="percentages or numbers of people"):
        imported("Group,N,Support,Oppose\nTenants,90,25,60\nOwners,85,60,20\n")


def test_a_starred_group_is_kept_and_its_footnote_is_not():
    assert opinions("Group,For,Against\n*Farmers,10,80\n* Small base\n") == {"*Farmers": (0.1, 0.8)}


def test_signs_for_nearly_nobody_and_a_region_called_na_are_read():
    found = opinions("Region,Support,Oppose\nNA,<1%,90%\nEU,*,80%\nAPAC,70%,-\n")
    assert found == {"NA": (0.005, 0.9), "EU": (0, 0.8), "APAC": (0.7, 0)}


@pytest.mark.parametrize(
    "text",
    [
        ",Tolls,,Trams,\nGroup,Support,Oppose,Support,Oppose\nA,10,80,70,20\nB,20,70,60,30\n",
        "Group,Tolls support,Trams support,Tolls oppose,Trams oppose\n"
        "A,10,70,80,20\nB,20,60,70,30\n",
        "Question,Group,For,Against\nTolls,A,10,80\nTolls,B,20,70\nTrams,A,70,20\nTrams,B,60,30\n",
        "Tolls\nGroup,For,Against\nA,10,80\nB,20,70\n\nTrams\nGroup,For,Against\nA,70,20\nB,60,30\n",
        ",All,A1,B\nTolls\nFor,15,10,20\nAgainst,75,80,70\nTrams\nFor,65,70,60\nAgainst,25,20,30\n",
    ],
)
def test_one_of_several_questions_must_be_picked(text):
    with pytest.raises(UserError, match=r"(?i)2 questions.*--question.*1\. Tolls; 2\. Trams"):
        imported(text)
    assert opinions(text, question="trams")["B"] == opinions(text, question="2")["B"] == (0.6, 0.3)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            ",Total,Area,,Tenure,\n,,North,South,Rent,Own\nFor,5,5,5,20,5\nAgainst,9,9,9,70,9\n",
            ["Area", "Tenure"],
        ),
        (
            ",Total,North,South,Rent,Own\nBase,900,400,500,300,550\nFor,5,5,5,20,5\n"
            "Against,9,9,9,70,9\n",
            ["North, South", "Rent, Own"],
        ),
        (",Men,Women,Rent,Own\nFor,5,5,20,5\nAgainst,9,9,70,9\n", ["Gender", "Rent, Own"]),
        (
            "Group,For,Against\nArea\nNorth,5,9\nSouth,5,9\nTenure\nRent,20,70\nOwn,5,9\n",
            ["Area", "Tenure"],
        ),
        (
            "Category,Group,For,Against\nArea,North,5,9\n,South,5,9\nTenure,Rent,20,70\n,Own,5,9\n",
            ["Area", "Tenure"],
        ),
    ],
)
def test_overlapping_groups_are_never_one_population(text, names):
    assert offered(text) == {"": names}
    with pytest.raises(UserError, match="--breakdown"):
        imported(text)
    assert opinions(text, breakdown="2") == {"Rent": (0.2, 0.7), "Own": (0.05, 0.09)}


def test_those_whom_a_breakdown_leaves_out_make_up_the_polls_total():
    text = ",Total,Reds,Blues\nBase,1000,250,250\nFor,30,80,20\nAgainst,60,10,70\n"
    assert opinions(text)["Everyone else"] == (0.1, 0.8)
    assert imported(text)[-1].share == 0.5


def test_respondents_are_counted_with_their_weights():
    rows = ["22,Agree,3", "30,Strongly disagree,1", "60,Don't know,1", "71,Agree,1", "65,,9"]
    young, old = imported("\n".join(["Age,Q4,Weight", *rows]))
    assert (young.name, young.support, young.oppose) == ("18-34", 0.75, 0.25)
    assert (old.name, old.support, old.oppose, old.share) == ("55+", 0.5, 0, pytest.approx(1 / 3))


def test_respondents_offer_each_question_and_breakdown():
    rows = ["1,F,North,Yes,Oppose", "2,M,North,No,Oppose", "3,F,South,No,Support"]
    text = "\n".join(["id,Sex,Area,Trams?,Tolls?", *rows])
    assert offered(text) == {"Trams?": ["Sex", "Area"], "Tolls?": ["Sex", "Area"]}


def test_a_poll_records_its_question_and_which_sizes_are_assumed():
    [sized, _], [unsized, _] = (
        imported(text)
        for text in ("Group,N,For,Against\nA,500,1,9\nB,300,1,9", "Group,For,Against\nA,1,9\nB,1,9")
    )
    assert (sized.size_assumed, unsized.size_assumed) == (False, True)
    assert sized.measured == sample_world().proposition


def test_a_poll_of_the_opposite_question_is_reversed():
    assert opinions("Group,For,Against\nA,10,80\n", reverse=True) == {"A": (0.8, 0.1)}


def test_a_result_for_everyone_keeps_the_groups_and_their_order():
    before, after = sample_world().crowd.segments, imported("Answer,%\nSupport,20\nOppose,70\n")
    assert sum(s.share * s.oppose for s in after) == pytest.approx(0.7, abs=1e-4)
    assert sum(s.share * s.support for s in after) == pytest.approx(0.2, abs=1e-4)
    ranks = [
        [s.name for s in sorted(each, key=lambda s: s.support / s.oppose)]
        for each in (before, after)
    ]
    assert ranks[0] == ranks[1]


@pytest.mark.parametrize(
    "text",
    [
        "Group,Tan,Duarte (Green),Karl Brandt,Others\nNorth,25,50,25,0\nSouth,10,10,70,10\n",
        ",North,South\nInes Duarte,50%,10%\nBrandt,25%,70%\nMei Tan,25%,10%\nUndecided,-,10%\n",
        "Area,Vote\nNorth,Duarte\nNorth,Duarte\nNorth,Brandt\nNorth,Tan\nSouth,Not sure\n",
        "Candidate,Share\nDuarte,50\nBrandt,25\nTan,25\n",
    ],
)
def test_a_choice_has_a_column_or_a_row_for_each_option(text):
    shares = imported(text, race())[0].choices
    assert shares == pytest.approx(dict(zip(NAMES, [0.5, 0.25, 0.25], strict=True)), abs=1e-4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Group,Duarte,Brandt\nNorth,50,25\n", "no figure for “Mei Tan”"),
        ("Group,Share,Support,Oppose\nNorth,1,50,25\n", "columns for “Ines Duarte”"),
    ],
)
def test_a_poll_that_lacks_an_option_is_refused(text, message):
    with pytest.raises(UserError, match=message):
        imported(text, race())


def test_a_poll_added_as_a_document_says_how_to_start_from_it(kit, tmp_path, monkeypatch):
    monkeypatch.setattr(kit.progress, "notice", (said := []).append)
    (tmp_path / "poll.csv").write_text("Group,For,Against\nTenants,10,80\n")
    assert AddSources(files=[tmp_path / "poll.csv"]).run(kit) == ["poll.csv"]
    assert "looks like a poll" in said[0]


def test_a_choice_is_exported_and_imported_unchanged():
    text = b"Group,Tan,Duarte,Brandt\nNorth,25,50,20\nSouth,10,10,70\n"
    world = import_segments(race(), "poll.csv", text)
    saved = table_file(segments_table(world), "out.csv", "Segments")
    assert import_segments(world, "out.csv", saved).crowd == world.crowd
