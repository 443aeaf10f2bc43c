"""Exports of posts, as tools and people save them."""

import json
from datetime import datetime

import pytest

from mirofish_core.posts.columns import holds_posts
from mirofish_core.posts.importing import SAMPLE, imported_posts
from mirofish_core.posts.names import Anonymiser
from mirofish_core.workspace.errors import UserError
from tests.world.test_tables import workbook

EARLY, LATE = "The toll is a tax on work, plain and simple", "Cleaner air is worth every penny"
NESTED = [
    {"id": 1, "text": text, "created_at": at, "public_metrics": {"like_count": likes}}
    for text, at, likes in [
        (EARLY, "2026-03-14T09:00:00.000Z", 1200),
        (LATE, "2026-03-14T12:00Z", 3),
    ]
]
EXPORTS = {
    "listening.csv": "Report:,Tolls\nDate,14 March\n\nDate,Url,Title,Snippet,Full Text,X Likes\n"
    f'2026-03-14 09:00:00.0,http://x.example/1,A post,The toll,"{EARLY}","1,200"\n'
    f"2026-03-14 12:00:00.0,http://x.example/2,A post,Cleaner air,{LATE},3\n",
    "polis.csv": "timestamp,datetime,comment-id,agrees,disagrees,moderated,comment-body\n"
    f'1773478800000,Sat Mar 14 09:00:00 GMT 2026,0,1200,4,1,"{EARLY}"\n'
    f"1773489600000,Sat Mar 14 12:00:00 GMT 2026,1,3,0,0,{LATE}\n"
    "1773489600000,Sat Mar 14 12:00:00 GMT 2026,2,0,0,-1,Buy cheap pills here\n",
    "survey.csv": "EndDate;Q1;Q2;Upvotes\nEnd Date;Your view;Why do you say so?;Votes\n"
    '"{""ImportId"":""endDate""}";x;x;x\n'
    f"14/03/2026 09:00;Against;{EARLY};1.2K\n"
    f"14/03/2026 12:00;For;{LATE};3\n14/03/2026 13:00;For;;0\n",
    "lines.jsonl": "\n".join(map(json.dumps, NESTED)),
    "page.json": json.dumps({"data": NESTED, "meta": {"count": 2}}, indent=1),
    "book.xlsx": workbook(
        About=[["Exported on Monday"]],
        Posts=[
            ["When", "Comentario", "Me gusta"],
            [datetime(2026, 3, 14, 9), EARLY, 1200],
            [datetime(2026, 3, 14, 12), LATE, 3],
            [""],
        ],
    ),
}


def imported(name, content, **corrections):
    return imported_posts(
        name, content.encode() if isinstance(content, str) else content, corrections
    )


@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_gives_the_same_posts(name):
    posts = imported(name, EXPORTS[name])
    assert {(p.text, p.age, p.likes) for p in posts.sample} == {(EARLY, 3, 1200), (LATE, 0, 3)}
    assert (posts.rows, posts.ends) == (2, "2026-03-14T12:00")


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("heading", ["", "Comment\n"])
def test_a_post_on_each_line_keeps_its_commas(name, heading):
    assert {p.text for p in imported(name, f"{heading}{EARLY}\n{LATE}\n").sample} == {EARLY, LATE}


def test_a_wrong_guess_is_corrected_by_heading():
    posts = imported("a.csv", EXPORTS["survey.csv"], group="q1", time="none")
    assert (posts.by_group, posts.ends) == ({"Against": 1, "For": 1}, "")


def test_dates_that_could_be_read_two_ways_say_which_was_taken():
    posts = imported("a.csv", f"Date,Text\n03/04/2026,{LATE}\n04/04/2026,{LATE}\n")
    assert posts.by_age == {0: 1, 24: 1} and "day/month" in posts.notices[0]


def test_a_large_file_is_counted_in_full_and_sampled_evenly():
    rows = [f"{1_770_000_000 + 36 * n},{LATE} {n}" for n in range(3_000)]
    posts = imported("a.csv", "\n".join(["created_utc,body", *rows]))
    assert (posts.rows, len(posts.sample), set(posts.by_age.values())) == (3_000, SAMPLE, {100})
    assert sum(post.age < 15 for post in posts.sample[:200]) == pytest.approx(100, abs=20)


@pytest.mark.parametrize(
    ("name", "content", "corrections", "message"),
    [
        ("a.pdf", "x", {}, "cannot be read as posts"),
        ("a.csv", "id,likes\n1,2\n", {}, "--text: “id”, “likes”"),
        ("a.csv", "Text,Likes\n", {}, "no posts under “Text”"),
        ("a.jsonl", '{"text": "a b"}\n{"text": \n', {}, "line 3: this is not JSON"),
        ("a.csv", EXPORTS["polis.csv"], {"text": "body"}, "no column “body”"),
        ("a.csv", EXPORTS["survey.csv"], {"time": "Q1"}, "“Q1: Your view” does not hold times"),
    ],
)
def test_a_bad_export_is_refused_with_the_cause(name, content, corrections, message):
    with pytest.raises(UserError, match=message):
        imported(name, content, **corrections)


@pytest.mark.parametrize(
    ("name", "text", "is_posts"),
    [
        ("a.csv", EXPORTS["polis.csv"], True),
        ("a.txt", EXPORTS["listening.csv"], True),
        ("a.txt", "".join(f"@rider{n}: {EARLY}\n" for n in range(30)), True),
        ("a.txt", "".join(f"{EARLY}, said speaker {n}.\n" for n in range(30)), False),
        ("a.csv", f"Body,Members,Position\nTaxi union,400,{LATE}\n", False),
        ("a.txt", "Feedback\n" + f"{LATE}, the mayor said.\n" * 30, False),
        ("a.csv", f"Time,Speaker,Text\n2026-03-14 09:00,Ana Gil,{LATE}\n", False),
        ("a.csv", "Segment,Support,Oppose\nDrivers,20,70\n", False),
    ],
)
def test_posts_are_told_from_documents(name, text, is_posts):
    assert holds_posts(name, text.encode()) is is_posts


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("RT @kit_92: @amy_b no way https://t.example/x", "no way"),
        ("ask @kit_92 or u/amy-b why", "ask [name] or [name] why"),
        ("@ElenaRuiz you owe us, says Ruiz", "Elena Ruiz you owe us, says Ruiz"),
        (
            "my friend joe bloggs pays £1,200, Will says",
            "my friend [name] pays £1,200, [name] says",
        ),
        (
            "it will end: call 020 7946 0000 or jo@example.org now",
            "it will end: call [name] or [name] now",
        ),
        ("Never again. @kit_92 @amy_b", "Never again."),
    ],
)
def test_handles_and_private_names_are_taken_out(text, masked):
    names = Anonymiser(("Elena Ruiz",), ("Joe Bloggs", "Will", "Ruiz"))
    assert names.masked(text) == masked
    assert names.speakable(text) == ("" if "[name]" in masked else masked)


@pytest.mark.parametrize("likes", ["1.2E+03", "1,20E+03", "1.200e3"])
def test_likes_may_have_an_exponent(likes):
    posts = imported("posts.csv", f"Text;Likes\n{EARLY};{likes}\n{LATE};3\n")
    assert {post.likes for post in posts.sample} == {1200, 3}


def test_the_authors_of_an_export_without_its_texts_are_not_taken_for_posts():
    with pytest.raises(UserError, match="No column"):
        imported_posts("a.csv", b"Author,Likes\nAna Gil,3\nTom Becker,5\n", {})


def test_a_time_that_a_spreadsheet_counts_in_days_keeps_its_minute():
    export = f"Date,Text\n46095.3819444444,{LATE}\n".encode()
    assert imported_posts("a.csv", export, {}).ends == "2026-03-14T09:10"
