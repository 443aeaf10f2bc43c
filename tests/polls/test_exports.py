"""Polls as pollsters, survey tools and spreadsheets lay them out."""

import pytest

from mirofish_core.workspace.errors import UserError
from tests.polls.test_layouts import NAMES, imported, offered, opinions, race

PEOPLE = [("Tenants", said) for said in ["Agree"] * 5 + ["Disagree"] * 12 + ["Neutral"] * 3] + [
    ("Owners", said) for said in ["Agree"] * 18 + ["Disagree"] * 6 + ["Neutral"] * 6
]


def people(row):
    return "".join(row.format(n, *person) + "\n" for n, person in enumerate(PEOPLE, 1))


@pytest.mark.parametrize(
    "text",
    [
        "Total,Tenants,Owners,\n100,40,60,Base\n46%,25%,60%,For\n36%,60%,20%,Against\n",
        ",All GB adults (n=100),Tenants (n=40),Owners (n=60)\nFor,46%,25%,60%\nAgainst,36%,60%,20%",
        ",Tenants,Owners\n,n=40,n=60\nFor,25%,60%\nAgainst,60%,20%\n",
        ",Tenants,Owners\nFor,25%,60%\nAgainst,60%,20%\nUnweighted N,(400),(600)\n",
        ",Borough,Tenants,Owners\nBase,1000,400,600\nFor,46,25,60\nAgainst,36,60,20\n",
        ",Tenants,Owners\nFor,100,360\nIn two minds,60,120\nAgainst,240,120\nMean,2.1,3.3\n",
        "Row Labels,Against,For,Unsure,Grand Total\nTenants,12,5,3,20\nOwners,6,18,6,30\n",
        "Row Labels,Against,For,Unsure,Grand Total\nTenants,24%,10%,6%,40%\nOwners,12%,36%,12%,60%",
        ",For,,Against,,\nGroup,n,%,n,%,Base\nTenants,50,25,120,60,200\nOwners,180,60,60,20,300\n",
        "tenure,view,n\nTenants,For,5\n,Against,12\n,Unsure,3\nOwners,For,18\n,Against,6\n,Unsure,6",
        "id,tenure,q1,weight_final\n1,Tenants,For,1\n2,Tenants,Against,2.4\n3,Tenants,Unsure,0.6\n"
        "4,Owners,For,3.6\n5,Owners,Against,1.2\n6,Owners,Unsure,1.2\n7,Owners,Against,\n",
        'ResponseId,Q1,Q2\nResponse ID,Your home,Your view\n"{""ImportId"":""id""}",x,x\n'
        + people("R_{},{},{}"),
        "Respondent ID,Your home,Your view\n,Response,Response\n" + people("{},{},{}"),
        "Respondent ID,Your home,Your view,,\n,Response,Agree,Neutral,Disagree\n"
        + people("{},{},{}").replace(",Neutral", ",,Neutral").replace(",Disagree", ",,,Disagree"),
    ],
)
def test_each_layout_gives_the_same_groups_sizes_and_shares(text):
    assert opinions(text) == {"Tenants": (0.25, 0.6), "Owners": (0.6, 0.2)}
    assert {s.name: round(s.share, 3) for s in imported(text)} == {"Tenants": 0.4, "Owners": 0.6}


@pytest.mark.parametrize(
    "scale",
    [
        "Strongly agree,5|Agree,15|Somewhat agree,10|Somewhat disagree,20|Disagree,15"
        "|Strongly disagree,25",
        "Strongly agree,10|Somewhat agree,20|Agree,30|Somewhat disagree,30|Strongly disagree,30"
        "|Disagree,60",
        "I would support it,30|I wouldn’t support it,60",
        "Extremely supportive,10|A little supportive,20|Not really supportive,30|Unsupportive,30"
        "|Don't know,10",
        "A very good idea,10|A fairly good idea,20|A fairly bad idea,30|A very bad idea,30",
        "Should go ahead,30|Should not go ahead,60",
    ],
)
def test_scales_are_added_up_by_side(scale):
    assert opinions(",Renters\n" + scale.replace("|", "\n")) == {"Renters": (0.3, 0.6)}


@pytest.mark.parametrize(
    "text",
    [
        "For,Against\n30,60\n",
        "Answer,Count\nFor,6\nAgainst,12\nUnsure,2\n",
        ",,Frequency,Percent,Valid Percent,Cumulative Percent\nValid,For,60,27,30,30\n"
        ",Against,120,55,60,90\n,Unsure,20,9,10,100\n,Total,200,91,100,\n",
    ],
)
def test_a_result_for_everyone_is_found_among_its_units(text):
    found = imported(text)
    assert sum(s.share * s.support for s in found) == pytest.approx(0.3, abs=1e-4)
    assert sum(s.share * s.oppose for s in found) == pytest.approx(0.6, abs=1e-4)


@pytest.mark.parametrize(
    "text",
    [
        "Candidate,Party,Share,Change\nDuarte,Red,45,+2\nBrandt,Blue,25,-1\nTan,Grey,20,0\n",
        "Candidate,Votes\nDuarte,4500\nBrandt,2500\nTan,2000\nKarl Meier,1000\n",
        ',%\nDefinitely Duarte,30\nLean Duarte,15\n"Brandt, K.",25\nM. Tan,20\n',
    ],
)
def test_a_choice_is_read_beside_parties_minor_candidates_and_leaners(text):
    found = imported(text, race())
    shares = [sum(s.share * s.choices[name] for s in found) for name in NAMES]
    assert shares == pytest.approx([0.45, 0.25, 0.2], abs=1e-4)


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (",Jan 2026,Feb 2026\nFor,40,35\nAgainst,45,50\n", ["Jan 2026", "Feb 2026"]),
        (
            "Statement,Agree,Disagree\nIt is fair,30,60\nIt works,20,70\n",
            ["It is fair", "It works"],
        ),
        (
            "Round,Group,Answer,%\nI,N,For,75\nI,N,Against,25\nII,N,For,5\nII,N,Against,9",
            ["I", "II"],
        ),
    ],
)
def test_waves_and_statements_are_questions_and_not_groups(text, questions):
    assert list(offered(text)) == questions


def test_breakdowns_are_told_apart_by_their_prefixes():
    rows = ["Home: Rent,9,5", "Home: Own,9,5", "Area: North,9,5", "Area: South,9,5"]
    assert offered("\n".join(["Group,For,Against", *rows])) == {"": ["Home", "Area"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",A1,B1,C1,Total\nFor,40%,30%,30%,100%\nAgainst,30%,30%,40%,100%\n", "across the groups"),
        ("Group,For,Against,Unsure\nA,12,20,3\nB,25,30,8\n", "percentages or numbers of people"),
        ("id,q1\n1,Agree\n2,Agree\n3,Disagree\n4,2\n", "row 5: “2” under “q1” is a code"),
        ("id,q1,weight_a,weight_b\n1,Agree,1,2\n2,Disagree,2,1\n", "weights under both"),
    ],
)
def test_what_cannot_be_told_is_refused(text, message):
    with pytest.raises(UserError, match=message):
        imported(text)
