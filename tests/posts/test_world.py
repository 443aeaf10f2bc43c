"""What a world takes from posts, offline and with a model."""

import json

import pytest
from click.testing import CliRunner

from mirofish_core.charts.curves import opinion_figure
from mirofish_core.charts.observed import with_observed
from mirofish_core.cli import main
from mirofish_core.pipeline.posts import ImportPosts, with_imported_posts
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.posts.applying import with_posts
from mirofish_core.posts.importing import imported_posts, load_posts, save_posts
from mirofish_core.posts.model import ModelPostsReader
from mirofish_core.posts.offline import OfflinePostsReader
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import changed
from mirofish_core.world.files import load_world, save_world, staleness
from mirofish_core.world.polls.importing import import_segments
from tests.polls.test_layouts import race
from tests.support.commands import refusal_of, result_of
from tests.support.graphs import save_sample_graph
from tests.support.local import WordEmbedder
from tests.support.names import ListedNames
from tests.support.pasting import by_paste
from tests.support.posts import posts_export
from tests.support.screens import labelled, open_screen
from tests.support.scripted import refusal
from tests.support.worlds import sample_world


class SaysSo:
    """A text supports a claim if it has the claim's verb."""

    def __init__(self):
        self.asked = []

    def reads(self, language):
        return True

    def entails(self, pairs, language, label):
        self.asked += pairs
        return [0.9 if claim.split()[2][:-1] in text.lower() else 0.01 for text, claim in pairs]


def offline(entailment=None):
    entailment = entailment or SaysSo()
    return OfflinePostsReader(
        entailment, entailment, WordEmbedder(), ListedNames(["Priya Nandakumar"])
    )


def posts(content=None):
    return imported_posts("posts.csv", content or posts_export(), {})


def opposition(world):
    return sum(segment.share * segment.oppose for segment in world.crowd.segments)


def test_posts_become_counted_points_and_the_crowds_words():
    world = with_posts(sample_world(), posts(), offline())
    seen = world.observed
    assert (seen.posts, seen.support, seen.oppose, seen.margin) == (80, 0.25, 0.75, 0)
    assert sorted((p.side, p.posts) for p in seen.points) == [
        ("oppose", 20),
        ("oppose", 40),
        ("support", 20),
    ]
    nurses, air = (a for a in world.arguments if a.origin == "posts")
    assert (nurses.side, air.side) == ("oppose", "support")
    assert nurses.weight == pytest.approx(2 * air.weight, rel=0.05)
    assert all("night nurses" in line for lines in nurses.lines.values() for line in lines)
    assert not any(name in world.model_dump_json() for name in ("kit_", "Nandakumar"))


def test_hostile_posts_raise_opposition_with_a_wide_margin_but_not_over_a_poll():
    before = sample_world()
    after = with_posts(before, posts(), offline())
    assert opposition(before) < opposition(after) < 0.75
    assert {(s.origin, s.margin) for s in after.crowd.segments} == {("posts", 0.25)}
    polled = import_segments(before, "poll.csv", b"Group,For,Against\nA,60,20\n")
    assert with_posts(polled, posts(), offline()).crowd == polled.crowd


def test_a_handful_of_posts_says_nothing_of_opinion():
    assert (
        with_posts(sample_world(), posts(posts_export(8)), offline()).crowd == sample_world().crowd
    )


def test_the_run_starts_where_the_observed_hours_end():
    world = with_posts(sample_world(), posts(), offline())
    periods = [(p.hour, p.hours, p.posts) for p in world.observed.periods]
    assert periods == [(-18, 6, 8), (-12, 6, 24), (-6, 6, 24), (0, 6, 24)]
    assert world.clock.start_hour == 19


def test_the_chart_shows_the_observed_hours_before_the_simulated_ones():
    world = with_posts(sample_world(), posts(), offline())
    chart = with_observed(opinion_figure([], of="voice"), world)
    dots = {trace.name: (trace.x, trace.y) for trace in chart.data if trace.mode == "markers"}
    assert dots["Oppose (Observed)"] == ((-21, -15, -9, -3), (75, 75, 75, 75))
    assert chart.layout.xaxis.range == (-24, world.clock.hours)


@pytest.fixture(params=["offline", "model"])
def reader(request):
    if request.param == "offline":
        return offline()
    return ModelPostsReader(request.getfixturevalue("gateway"), "scripted")


def test_a_reversed_question_mirrors_the_sides(reader):
    question = Question(options=[QuestionOption(name="scrapping the charge", undoes="the charge")])
    seen = with_posts(changed(sample_world(), question=question), posts(), reader).observed
    assert (seen.support, seen.oppose) == (0.75, 0.25)


def test_in_a_choice_posts_back_or_attack_one_option(reader):
    lines = ["I support Duarte", "I support Duarte fully", "We support Tan", "I oppose Brandt"] * 10
    world = with_posts(race(), posts("\n".join(lines).encode()), reader)
    assert world.observed.choices == {"Ines Duarte": 0.5, "Karl Brandt": 0, "Mei Tan": 0.25}
    made = {(a.side, a.option) for a in world.arguments if a.origin == "posts"}
    assert made == {("support", "Ines Duarte"), ("support", "Mei Tan"), ("oppose", "Karl Brandt")}


def test_the_work_does_not_grow_with_the_rows(model, gateway):
    sizes = []
    for rows in (1_000, 4_000):
        many = posts("\n".join(f"I oppose it for reason {n:04}" for n in range(rows)).encode())
        with_posts(sample_world(), many, offline(entailment := SaysSo()))
        seen = with_posts(sample_world(), many, ModelPostsReader(gateway, "scripted")).observed
        sizes.append(
            (len(entailment.asked), len(model.requests[-1].text), seen.points[0].posts / rows)
        )
    assert sizes[0] == sizes[1] and len(model.requests) == 2


@pytest.mark.parametrize(("rows", "close"), [(20, True), (400, False)])
def test_a_small_file_is_read_by_the_close_reader(rows, close):
    reader = OfflinePostsReader(SaysSo(), SaysSo(), WordEmbedder(), ListedNames())
    lines = "\n".join(f"I oppose the charge for reason {n}" for n in range(rows))
    with_posts(sample_world(), posts(lines.encode()), reader)
    assert (bool(reader.close.asked), bool(reader.quick.asked)) == (close, not close)


def test_the_model_sees_no_handle_and_its_mistakes_are_dropped(model, gateway):
    point = {"text": "Shops shut.", "side": "against", "option": 0, "posts": [1, 1, 999]}
    point["wordings"] = ["ask Priya Nandakumar", "shops will shut", "tell @kit_92 so", "Jo agrees"]
    model.answers["posts_points"] = lambda asked: {"points": [point], "names": ["Jo"]}
    world = with_posts(sample_world(), posts(), ModelPostsReader(gateway, "scripted"))
    assert "kit_" not in model.requests[0].text
    assert set(map(tuple, world.arguments[-1].lines.values())) == {("shops will shut",)}
    assert world.observed.oppose == 0.25


def test_posts_cost_one_paste_and_outlive_a_rebuild_and_a_poll(project):
    save_sample_graph(project)
    by_paste(project, BuildWorld())
    save_posts(project, posts())
    assert "imported posts" in staleness(project)
    _, messages = by_paste(project, BuildWorld())
    assert (
        sum("night nurses cannot catch any" in m and "sort real posts" in m for m in messages) == 1
    )
    save_world(
        project, import_segments(load_world(project), "p.csv", b"Group,For,Against\nA,60,20")
    )
    by_paste(project, BuildWorld())
    world = load_world(project)
    assert (world.observed.oppose, world.crowd.segments[0].support) == (0.75, 0.6)
    assert [list(a.lines) for a in world.arguments if a.origin == "posts"] == [["A"], ["A"]]


def test_posts_given_as_a_document_are_imported_as_posts(kit, tmp_path):
    (tmp_path / "posts.txt").write_bytes(posts_export())
    assert AddSources(files=[tmp_path / "posts.txt"]).run(kit) == []
    assert load_posts(kit.project).rows == 80


def test_the_command_imports_and_removes(model, project, tmp_path):
    save_sample_graph(project)
    (tmp_path / "posts.csv").write_bytes(posts_export())
    found = result_of("posts", project.id, "--import", "posts.csv", "--likes", "none")
    assert (found["rows"], found["support"], found["oppose"]) == (80, 0.25, 0.75)
    assert load_posts(project).columns.likes == "" and "kit_" not in json.dumps(found)
    result_of("posts", project.id, "--remove")
    assert "has no posts" in refusal_of("posts", project.id)


def test_the_page_shows_its_guess_and_takes_a_correction(project, monkeypatch):
    save_sample_graph(project)
    save_world(project, with_posts(sample_world(), posts(), offline()))
    project.mark_built("world")
    started = []
    monkeypatch.setattr(
        "pages.widgets.world.posts.start_job", lambda _, *tasks: started.extend(tasks)
    )
    screen = open_screen("world", project)

    def after(_change):
        screen.session_state["world-tab"] = "Real posts"
        assert not screen.run().exception

    after(None)
    assert any("Observed, not simulated" in each.value for each in screen.markdown)
    after(labelled(screen.button, "Import posts").click())
    after(screen.file_uploader[0].set_value(("posts.csv", posts_export(), "text/csv")))
    assert labelled(screen.selectbox, "Text").value == "Full Text"
    after(labelled(screen.selectbox, "Time").set_value(""))
    after(labelled(screen.button, "Import and read").click())
    columns = {"text": "Full Text", "time": "", "likes": "Likes", "group": ""}
    assert started == [ImportPosts(file=started[0].file, columns=columns), BuildWorld()]


def test_a_run_starts_from_the_breakdown_that_is_picked(project, tmp_path, monkeypatch):
    (tmp_path / "brief.txt").write_text("The city plans a charge.")
    (tmp_path / "poll.csv").write_text(
        ",Total,Age,,Gender,\n,,18-34,35+,Men,Women\nBase,1000,300,700,500,500\n"
        "Support,40%,54%,34%,30%,50%\nOppose,50%,36%,56%,60%,40%\n"
    )

    def no_job(*_):
        raise UserError("No job.")

    monkeypatch.setattr("mirofish_core.api.projects.create_project", lambda *_: project)
    monkeypatch.setattr("mirofish_core.api.projects.start_job", no_job)
    run = ["run", "brief.txt", "-q", "Will it be liked?", "--poll-breakdown", "gender"]
    assert "needs a poll" in CliRunner().invoke(main, run).output
    assert "No job" in CliRunner().invoke(main, [*run, "--poll=poll.csv", "--poll-reverse"]).output
    save_sample_graph(project)
    by_paste(project, BuildWorld())
    groups = load_world(project).crowd.segments
    assert {group.name: group.support for group in groups} == {"Men": 0.6, "Women": 0.4}


def test_posts_that_a_content_filter_refuses_are_read_offline(model, kit, monkeypatch):
    monkeypatch.setattr("mirofish_core.pipeline.posts.offline_reader", lambda kit: offline())
    model.intercept = lambda asked: refusal(400, "Content Exists Risk")
    save_posts(kit.project, posts())
    seen = with_imported_posts(kit, sample_world()).observed
    assert seen.oppose == with_posts(sample_world(), posts(), offline()).observed.oppose > 0
    assert "read offline" in kit.progress.notices[0]
    assert "content filter" in kit.progress.notices[0]
