import pytest

from mirofish_core.analysis.drafts import draft_responses, likely_speaker, timed_responses
from mirofish_core.analysis.options_file import options_yaml, read_options
from mirofish_core.workspace.errors import UserError
from tests.support.worlds import MEMO, SECRET_FACTS, sample_world, secret_world

WORLD = sample_world()
CLEAN = """\
options:
  - name: Say nothing
  - name: Apology
    events:
      - hour: 2.5
        agent: Elena Ruiz
        text: Perdón, we are sorry.
    world:
      twitter:
        echo_chamber: 0.2
"""
EVENT = "{hour: 2.5, agent: Elena Ruiz, text: 'Perdón, we are sorry.'}"


def applied(content):
    options = read_options(content.encode() if isinstance(content, str) else content)
    return [(option.name, option.applied_to(WORLD)) for option in options]


def one(body):
    (option,) = read_options(f"options:\n  - {{name: A, {body}}}".encode())
    return option.applied_to(WORLD), option.described(WORLD)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"```yaml\n{CLEAN}```\n".replace(" ", "\xa0"),
        CLEAN.replace("  ", "\t"),
        CLEAN.removeprefix("options:\n"),
        CLEAN.replace("options", "Options").replace("name", "NAME").replace("echo_c", "Echo C"),
        CLEAN.replace("hour: 2.5", "at: 2,5 h").replace("agent", "who").replace("0.2", "20%"),
        CLEAN.replace("2.5", "150 min").replace("events:\n      -", "event:\n       "),
        CLEAN.replace("- name: Say nothing", "- name: Say nothing\n    events:\n    note: as is"),
        f"options: [Say nothing, {{name: Apology, events: [{EVENT}], twitter.echo_chamber: 0.2}}]",
        f"options: {{Say nothing: , Apology: {{events: {EVENT}, twitter: {{echo_chamber: .2}}}}}}",
    ],
)
def test_a_file_as_people_write_it_means_the_same(content):
    assert applied(content) == applied(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ("events", "evnts", ["option 2", "“evnts”", "Did you mean “events”", "silence"]),
        ("Elena Ruiz", "Elena Ruz", ["Option “Apology”", "event 1", "Tom Becker", "leak"]),
        ("2.5", "72", ["Option “Apology”", "event 1", "ends at hour 24"]),
        ("2.5", "soon", ["option 2", "event 1", "“soon” is not a number of hours"]),
        ("2.5", "2:30", ["option 2", "event 1", "“2:30” is not a number of hours"]),
        ("2.5", "-1", ["event 1", "hour", "greater than or equal to 0"]),
        ("hour: 2.5", "platform: reddit", ["event 1", "needs an “hour”"]),
        ("hour: 2.5", "hour: 1\n        platform: tiktok", ["“tiktok”", "twitter, reddit"]),
        ("Perdón, we are sorry.", "", ["event 1", "needs a “text”"]),
        ("echo_chamber", "echo", ["Option “Apology”", "twitter", "“echo”", "viral_threshold"]),
        ("0.2", "20", ["twitter", "echo_chamber", "less than or equal to 1"]),
        ("twitter", "proposition", ["“proposition” is not a setting that an option can change"]),
        ("Say nothing", "apology", ["Two options are called “Apology”"]),
        ("  - name: Apology", "    name: Apology", ["line 3", "“name” is given twice"]),
        ("name: Say", "name:Say", ["option 1", "a space after the colon"]),
        ("options", "choices", ["“choices”", "options"]),
        (CLEAN, "", ["there are no options", "- name: Apology"]),
        ("    world:", "   world:", ["line 8"]),
    ],
)
def test_a_mistake_is_told_with_its_place_its_cause_and_the_choices(old, new, parts):
    with pytest.raises(UserError) as error:
        applied(CLEAN.replace(old, new))
    assert all(part in str(error.value) for part in parts), error.value


@pytest.mark.parametrize("post", ["Sorry #WeListened", "@courier we are sorry", "To be clear: no."])
def test_an_unquoted_post_keeps_its_hashtags_mentions_and_colons(post):
    _, world = applied(CLEAN.replace("Perdón, we are sorry.", post))[1]
    assert world.events[-1].text == post


def test_a_real_comment_after_a_post_is_still_a_comment():
    assert applied(CLEAN.replace("sorry.", "sorry.  # note: a draft")) == applied(CLEAN)


def test_names_that_yaml_would_take_for_something_else_stay_names():
    options = read_options(b"options: [{name: No}, {name: 2}, {name: 2027-01-02}]")
    assert [option.name for option in options] == ["No", "2", "2027-01-02"]


def test_a_silenced_actor_loses_its_turns_and_its_planned_posts():
    world, changes = one("silence: hta")
    assert [member.name for member in world.cast if member.silenced] == [WORLD.cast[1].name]
    assert world.events == WORLD.events[:2]
    assert changes == ["Harwick Traders Association stays silent"]


def test_a_reworded_post_keeps_its_place_and_is_appraised_again():
    world, _ = one("reword: {I am proposing: We have listened.}, drop: 1")
    reworded, kept = world.events
    assert (reworded.agent, reworded.text, reworded.appraisal) == (
        "Elena Ruiz",
        "We have listened.",
        None,
    )
    assert kept == WORLD.events[2]
    with pytest.raises(UserError, match="does not pick out one of the world's events"):
        one("drop: charge")


def test_segments_and_cast_are_changed_by_name_and_nothing_else_moves():
    world, changes = one(
        "crowd: {segments: {parents: {openness: 0.9}}}, cast: [{name: Dr Nair, influence: 5}]"
    )
    assert changes == ["Priya Nair › influence: 2 → 5", "Parents › openness: 0.55 → 0.9"]
    assert (world.crowd.segments[3].openness, world.cast[4].influence) == (0.9, 5)
    assert sample_world() == WORLD


def test_unsigned_news_has_no_author_and_a_trigger_needs_no_hour():
    world, changes = one("events: {text: A memo leaks., trigger: {side: oppose, above: 45%}}")
    assert (world.events[-1].agent, world.events[-1].trigger.above) == ("", 0.45)
    assert changes == ["When opposition passes 45%, from hour 0, unsigned news: “A memo leaks.”"]


@pytest.mark.parametrize("language", ["en", "es", "zh", "fr"])
def test_drafted_options_survive_being_saved_as_yaml(language):
    world = WORLD.model_copy(update={"language": language})
    drafts = draft_responses(world)
    options = timed_responses(world, likely_speaker(world).name, list(drafts.items()), [2, 12])
    assert len({option.name for option in options}) == 4
    assert all("the daily cost" in text for text in drafts.values())
    assert options[0].events[0].agent == "Elena Ruiz"
    assert read_options(options_yaml(options).encode()) == options


@pytest.mark.parametrize(
    ("proposition", "question", "speaker"),
    [
        ("Dr Nair's plan", "Will Ruiz be blamed?", "Priya Nair"),
        ("the plan", "Will the Courier's apology be believed?", "Harwick Courier"),
        ("the plan", "Will Tom Becker come round?", "Elena Ruiz"),
    ],
)
def test_the_first_speaker_offered_is_the_one_with_most_to_defend(proposition, question, speaker):
    assert likely_speaker(sample_world(proposition=proposition), question).name == speaker


def in_secret_world(event):
    (option,) = read_options(f"options:\n  - {{name: A, events: {{{event}}}}}".encode())
    return option.applied_to(secret_world()).events[-1]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ("hour: 0.5 days, leak: Cabinet_Memo", {"hour": 12, "kind": "leak", "document": MEMO}),
        ("hour: 1, leak: cabinet_memo.txt, fact: 2", {"text": SECRET_FACTS[1]}),
        (
            "hour: 1, disclose: cabinet_memo, who: Ruiz, text: I must tell you.",
            {"agent": "Elena Ruiz", "document": MEMO, "text": "I must tell you."},
        ),
        ("hour: 1, rumor: It will double.", {"kind": "rumour", "text": "It will double."}),
        ("hour: 1, who: Ruiz, correction: It will not.", {"kind": "correction"}),
    ],
)
def test_a_leak_a_rumour_and_a_correction_each_take_a_line(event, expected):
    assert in_secret_world(event).model_dump(include=set(expected)) == expected


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ("hour: 1, leak: budget.xlsx", "Choose from: cabinet_memo.txt"),
        ("hour: 1, leak: cabinet_memo, fact: 9", "names no one fact"),
        ("hour: 1, withdraw: the tram", "has just one"),
        ("hour: 1, text: Sorry., rating: high", "not a number of points"),
        ("hour: 1, text: Sorry., rating: 400", "less than or equal to 100"),
    ],
)
def test_a_mistake_in_one_of_them_names_its_cause(event, message):
    with pytest.raises(UserError, match=message):
        in_secret_world(event)


@pytest.mark.parametrize(("typed", "points"), [("+4", 4), ("'−2,5 points'", -2.5), ("0", 0)])
def test_the_analysts_rating_replaces_the_judge(typed, points):
    score = in_secret_world(f"hour: 1, who: Ruiz, text: Sorry., rating: {typed}").appraisal
    assert (score.judge, score.shifts[0], score.stance) == ("analyst", points, 0.9)
    world, _ = one(f"reword: {{1: {{text: It is free., rating: {typed}}}}}")
    assert world.events[0].appraisal.shifts[0] == points
