import io
from pathlib import Path

import openpyxl
import pytest

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import amended, with_member
from mirofish_core.world.polls.importing import import_segments
from mirofish_core.world.tables.cast import cast_table, import_cast
from mirofish_core.world.tables.saving import table_file
from mirofish_core.world.tables.segments import segments_table
from tests.support.worlds import sample_world

EXAMPLE_POLL = Path(__file__).parents[2] / "examples" / "congestion-charge" / "poll.csv"
HEADINGS = ["Segment", "Support", "Oppose"]


def segments_from(text, name="poll.csv"):
    content = text.encode() if isinstance(text, str) else text
    return import_segments(sample_world(), name, content).crowd.segments


def workbook(hidden=(), number_format="General", **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cell in sheet[len(rows)]:
            cell.number_format = number_format
    book.save(content := io.BytesIO())
    return content.getvalue()


def cast_from(text, **options):
    return import_cast(sample_world(), "cast.csv", text.encode(), **options)


@pytest.mark.parametrize(
    "text",
    [
        "Segment,Share,Support,Oppose\nCafé owners,0.25,0.125,0.6\nCyclists,0.75,0.8,0.01\n",
        "GROUP;SHARE;FOR;AGAINST\r\nCafé owners;25 %;12,5 %;60 %\r\nCyclists;75 %;80 %;1 %\r\n",
        "March poll\n\nname\tpopulation\tsupport\toppose\nCafé owners\t2,500\t12.5\t60\n"
        "Cyclists\t7,500\t80\t1\nTotal\t10,000\t63\t16\n\nSource: our survey\n",
        "sep=;\nGrupo;Peso (%);A favor (%);Indecisos (%)\nCafé owners;25;12,5;27,5\n"
        "Cyclists;75;80;19\n".encode("cp1252"),
        "Segment,Share,Support,Oppose\nCafé owners,1,12.5%,60%\nCyclists,3,80%,1%".encode("utf-16"),
        "Group,Share,Opinion,\n,,For,Against\nAll adults,100,63,16\nCafé owners,25,12.5,60\n"
        "Cyclists,75,80,1\n",
        "Group,Share,Strongly support,Tend to support,Tend to oppose,Strongly oppose\n"
        "Café owners,25,2.5,10,20,40\nCyclists,75,50,30,1,0\n",
        "Group,Share,Strongly agree,Agree,Disagree,Strongly disagree,Unsure\n"
        "Café owners,25,2.5,10,20,40,27.5\nCyclists,75,50,30,1,0,19\n",
        "Group,Share,Agree,Strongly agree,Disagree,Unsure\n"
        "Café owners,25,12.5,5,60,27.5\nCyclists,75,80,30,1,19\n",
    ],
)
def test_a_poll_reads_the_same_however_it_was_saved(text):
    found = segments_from(text)
    assert [(s.name, s.origin) for s in found] == [("Café owners", "poll"), ("Cyclists", "poll")]
    figures = [figure for s in found for figure in (s.share, s.support, s.oppose)]
    assert figures == pytest.approx([0.25, 0.125, 0.6, 0.75, 0.8, 0.01])


def test_a_workbook_is_read_from_the_sheet_with_the_table_and_its_percent_formats():
    book = openpyxl.Workbook()
    book.active.append(["About this poll"])
    sheet = book.create_sheet("Results")
    for row in (
        ["Poll"],
        ["Segment", "Support (%)", "Oppose (%)", "N"],
        ["Cyclists", 0.8, 0.01, 400],
    ):
        sheet.append(row)
    sheet["B3"].number_format = sheet["C3"].number_format = "0%"
    book.save(content := io.BytesIO())
    [cyclists] = segments_from(content.getvalue(), "poll.xlsx")
    assert (cyclists.support, cyclists.oppose, cyclists.margin) == (0.8, 0.01, 0.049)


def test_of_two_sheets_with_a_poll_one_is_picked_or_hidden():
    waves = {"March": [HEADINGS, ["A", 10, 80]], "June": [HEADINGS, ["A", 50, 40]]}
    with pytest.raises(UserError, match=r"--question.* 1\. March; 2\. June"):
        segments_from(workbook(**waves), "poll.xlsx")
    assert segments_from(workbook(["March"], **waves), "poll.xlsx")[0].support == 0.5


def test_a_percent_sign_that_is_only_shown_does_not_multiply():
    content = workbook(number_format='0"%"', Poll=[HEADINGS, ["A", 45, 30]])
    assert segments_from(content, "poll.xlsx")[0].support == 0.45


def test_a_formula_with_no_saved_result_is_not_taken_for_an_empty_cell():
    with pytest.raises(UserError, match="row 2: a formula was saved without its result"):
        segments_from(workbook(Poll=[HEADINGS, ["A", "=1/4", "=1/2"]]), "poll.xlsx")


def test_census_shares_keep_what_is_known_of_a_group_and_assume_the_rest():
    before = sample_world().crowd.segments[1]
    shops, nurses = segments_from("Group,Population\nshop OWNERS,300\nNurses,900\n")
    assert (shops.share, shops.oppose, shops.concerns) == (0.25, before.oppose, before.concerns)
    assert (nurses.origin, nurses.margin) == ("assumed", 0.25)


def test_every_group_of_the_example_poll_has_something_to_say():
    world = import_segments(sample_world(), "poll.csv", EXAMPLE_POLL.read_bytes())
    names = [segment.name for segment in world.crowd.segments]
    assert len(names) == 6
    assert all(list(argument.lines) == names for argument in world.arguments)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", "needs a column headed “Segment”"),
        ("Segment,Share\n", "no rows"),
        ("Segment,Share\nA,lots\n", "row 2: “lots” under “Share” is not a number"),
        ("Segment,Share\nA,1\na,2\n", "row 3: .* no other row has"),
        ("Segment,Support,Oppose\nA,70%,60%\n", "more than 100%"),
        ("Segment,Strongly agree,Agree,Disagree\nA,10,30,30\n", "may or may not include"),
        ("Segment,Support,Oppose\nA,12,5,60\n", "more cells than headings"),
        ("Segment,Share\n" + "".join(f"G{n},1\n" for n in range(25)), "1 to 24 groups"),
    ],
)
def test_a_bad_poll_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(UserError, match=message):
        segments_from(text)


def test_a_file_that_is_no_workbook_is_refused():
    with pytest.raises(UserError, match="damaged"):
        segments_from("Segment,Share\nA,1\n", "poll.xlsx")


@pytest.mark.parametrize("name", ["table.csv", "table.xlsx"])
def test_exports_import_again_without_changing_anything(name):
    world = sample_world()
    world = with_member(world, amended(world.cast[3], name="=Tom, “B”", bio="@shop; 1,5"))
    cast = table_file(cast_table(world), name, "Cast")
    segments = table_file(segments_table(world), name, "Segments")
    assert import_cast(world, name, cast, replace=True) == world
    assert import_segments(world, name, segments).crowd == world.crowd


def test_cast_rows_update_members_by_name_or_alias_and_add_the_rest():
    world = cast_from("Name;Stance;Role;Follows\nbecker;0,5;;\nAda Obi;against;Media;Mayor Ruiz\n")
    becker, obi = world.member("Tom Becker"), world.member("Ada Obi")
    assert (becker.stance, becker.stance_origin, becker.stance_source) == (0.5, "edited", None)
    assert (obi.stance, obi.influence, obi.follows) == (-0.7, 2.5, [0])
    assert len(world.cast) == len(sample_world().cast) + 1


def test_a_name_matches_however_its_accents_are_encoded():
    world = import_cast(cast_from("Name\nJosé\n"), "b.csv", "Name,Stance\nJose\u0301,1\n".encode())
    assert (world.cast[-1].name, world.cast[-1].stance) == ("José", 1)


def test_replacing_the_cast_removes_the_arguments_of_those_who_go():
    authors = {event.agent for event in sample_world().events if event.agent}
    world = cast_from("\n".join(["Name", *sorted(authors), "Ada Obi"]), replace=True)
    assert len(world.cast) == len(authors) + 1
    assert {a.speaker for a in world.arguments} <= {None, *(m.id for m in world.cast)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Stance\nAda,5\n", "from -1 to 1"),
        ("Name,Stance\nAda,maybe\n", "support, neutral, oppose"),
        ("Name,Role\nAda,wizard\n", "one of institution"),
        ("Name,Follows\nAda,Nobody\n", "Nobody, who is not in the cast"),
        ("Name,Active hours\nAda,late\n", "8 to 12"),
        ("Name,Stance\nAda,1\nADA,0\n", "row 3"),
    ],
)
def test_a_bad_cast_is_refused_with_the_cause(text, message):
    with pytest.raises(UserError, match=message):
        cast_from(text)
