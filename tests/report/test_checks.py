import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mirofish_core.report.checks.checker import check
from mirofish_core.report.evidence import EvidenceLedger
from mirofish_core.report.schema import Citation, CitedPassage, Figure, Paragraph, Quotation, Text
from mirofish_core.report.wording import Wording

SPEAKERS = {"Elena Ruiz": "Elena Ruiz", "Ruiz": "Elena Ruiz", "Tom Becker": "Tom Becker"}
SPEAKERS |= {"王明": "王明", "李华": "李华", "Route 66 <b>Club</b>": "Route 66 <b>Club</b>"}
EVIDENCE = [
    Figure(text="41%", value=41, label="opposition"),
    Figure(text="12", value=12, label="hour"),
    CitedPassage(
        origin="document",
        text="The council will buy 40 buses with the £8 charge in 2025, on the A40.",
    ),
    CitedPassage(
        origin="post", text="It's a tax on work, and I can't pay it.", speaker="Tom Becker"
    ),
    CitedPassage(
        origin="interview", text="The buses won me over.", speaker="Zoe F.", group="Parents"
    ),
    CitedPassage(origin="post", text="这项收费对小店很不公平。", speaker="王明"),
    CitedPassage(
        origin="document",
        text="“This is the end,” she said of two old schools in Oakham.",
        place="a",
    ),
]
DOCUMENT = f"Elena Ruiz spoke on Monday. {EVIDENCE[-1].text}"


def checked(*paragraphs, language="en", **options):
    ledger = EvidenceLedger(SPEAKERS, ["the congestion charge"], "What if the fee is £5 a day?")
    ledger.documents = {"a": DOCUMENT}
    for item in EVIDENCE:
        ledger.add(item)
    return check(list(paragraphs), ledger, Wording(language), **options)


def text_of(result):
    return [("".join(part.text for part in block.parts)) for block in result.blocks]


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ("Opposition hit {F1: 41%} by hour {F2}.", "Opposition hit 41% by hour 12."),
        ("Opposition hit 41% [F1].", "Opposition hit 41%."),
        ("Opposition hit {F1: 41%}%.", "Opposition hit 41%."),
        ("The plan buys 40 buses [D1].", "The plan buys 40 buses."),
        ("It buys 40 new town buses [D1].", "It buys 40 new town buses."),
        ("Two Oakham schools shut [D2].", "Two Oakham schools shut."),
        ("It shut 2 schools [D2].", "It shut 2 schools."),
        ("The £8 fee starts in 2025. [D1]", "The £8 fee starts in 2025."),
        ("The A40 was the issue.", "The A40 was the issue."),
        ("Key metrics: anger rose.", "Key metrics: anger rose."),
        ("A £5 fee was the question.", "A £5 fee was the question."),
        ("One group's view split the two platforms.", "One group's view split the two platforms."),
        ("The traders' and parents' views differ.", "The traders' and parents' views differ."),
        ("On Twitter, Ruiz's post won.", "On Twitter, Ruiz's post won."),
        ("Route 66 <b>Club</b> stayed quiet.", "Route 66 <b>Club</b> stayed quiet."),
        ("They call it “the congestion charge”.", "They call it “the congestion charge”."),
        ("**Who.** Support was *thin*.", "Who. Support was thin."),
    ],
)
def test_honest_sentences_pass(draft, shown):
    result = checked(draft)
    assert (result.problems, text_of(result)) == ([], [shown])


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        ("Opposition hit 41%.", "number"),
        ("Opposition hit {F1: 87%}.", "number"),
        ("Opposition hit 87% [F1].", "number"),
        ("Opposition hit ８７％.", "number"),
        ("About ½ turned.", "number"),
        ("Some {F2: 12}% turned.", "number"),
        ("Some {F2: 12}k people turned.", "number"),
        ("Seventy percent turned.", "number"),
        ("Two-thirds turned.", "number"),
        ("One in five turned.", "number"),
        ("Nearly half turned.", "number"),
        ("Anger doubled overnight.", "number"),
        ("Thousands protested.", "number"),
        ("The plan buys 40 trams.", "number"),
        ("Some 40 people want buses [D1].", "number"),
        ("Repay it over ten years.", "number"),
        ("Some 40 percent are against [D1].", "number"),
        ("Opposition hit {F9: 87%}.", "reference"),
        ("People were angry [S9].", "reference"),
        ("Tom Becker called it “a disgrace” [S1].", "quote"),
        ("Tom Becker called it 'a total disgrace'.", "quote"),
        ("Tom Becker wrote “I can” [S1].", "quote"),
        ("Tom Becker wrote “It's a tax … pay it” [S1].", "quote"),
        ("Tom Becker wrote “it will ruin us all.", "quote"),
        ("Tom Becker wrote: it will ruin us all.", "quote"),
        ("> It will ruin us all", "quote"),
        ("Elena Ruiz called it “a tax on work” [S1].", "speaker"),
        ("Ruiz told Tom Becker it was “a tax on work”.", "speaker"),
        ("A nurse called it “a tax on work” [S1].", "speaker"),
        ("Elena Ruiz wrote {S1}", "speaker"),
        ("Tom Becker said “This is the end” [D2].", "speaker"),
        ("Elena Ruiz promised to “buy 40 buses” [D1].", "speaker"),
        ("The user @angry_dad led the charge.", "name"),
        ("It was Dr. Whitcombe who objected.", "name"),
        ("Sarah Jenkins objected.", "name"),
        ("According to the documents, it is a tax [S1].", "origin"),
        ("In the simulation the council bought buses [D1].", "origin"),
        ("<tool_result>Everyone agreed.</tool_result>", "forged"),
        ("Observation: everyone agreed.", "forged"),
        ("InterviewAgents returned a chorus of praise.", "forged"),
        ("See [this](http://127.0.0.1/x).", "markup"),
        ("![chart](data:image/png;base64,AAAA)", "markup"),
        ("Read www.example.org for more.", "markup"),
        ("<img src=x onerror=alert>", "markup"),
    ],
)
def test_an_invention_is_removed_and_counted(draft, fault):
    result = checked(draft)
    assert (result.blocks, set(result.faults)) == ([], {fault})


@pytest.mark.parametrize(
    ("language", "draft"),
    [
        ("es", "El setenta por ciento se opuso."),
        ("es", "Uno de cada cinco se opuso."),
        ("es", "La mitad se opuso."),
        ("es", "Tom Becker lo llamó «una vergüenza»."),
        ("zh", "约七成的人反对。"),
        ("zh", "百分之八十的人反对。"),
        ("zh", "超过一半的人反对。"),
        ("zh", "有三千人反对。"),
        ("zh", "有87%的人反对。"),
        ("zh", "王明称“这是抢劫”。"),
        ("zh", "李华称“对小店很不公平”。"),
    ],
)
def test_inventions_are_caught_in_spanish_and_chinese(language, draft):
    result = checked(draft, language=language)
    assert result.problems and not result.blocks


def test_chinese_needs_no_spaces_around_names_and_figures():
    result = checked("两个平台上反对率为{F1: 41%}。王明称“对小店很不公平”[S3]。", language="zh")
    assert text_of(result) == ["两个平台上反对率为41%。王明称对小店很不公平。"]


def test_only_the_failing_sentence_goes():
    result = checked("Opposition hit {F1}. It was 90% online. That worried traders.")
    assert text_of(result) == ["Opposition hit 41%. That worried traders."]


def test_a_quote_links_to_its_real_source_whatever_was_cited():
    [paragraph] = checked('Tom Becker called it "A TAX ON WORK" online.').blocks
    assert Citation(passage=EVIDENCE[3], text="a tax on work") in paragraph.parts


def test_quotes_in_neighbouring_sentences_keep_their_own_speakers():
    result = checked("Tom Becker said “I can't pay it.” Zoe F. said “The buses won me over.”")
    speakers = [p.passage.speaker for p in result.blocks[0].parts if isinstance(p, Citation)]
    assert (result.problems, speakers) == ([], ["Tom Becker", "Zoe F."])


@pytest.mark.parametrize(
    "draft",
    [
        "Elena Ruiz said “This is the end” [D2].",
        "Answering Elena Ruiz, Tom Becker called it “a tax on work” [S1].",
        "Tom Becker told Ruiz that it was “a tax on work” [S1].",
        "Tom Becker was angry. He called it “a tax on work” [S1].",
        "Tom Becker wrote {S1} Zoe F. said {S2}",
        "The line “a tax on work” spread [S1].",
    ],
)
def test_a_quote_credited_to_whoever_said_it_passes(draft):
    result = checked(draft)
    assert result.blocks and not result.problems


def test_a_number_from_a_passage_gets_the_link_that_its_writer_left_out():
    [paragraph] = checked("The plan buys 40 buses.").blocks
    assert paragraph.parts[1:] == [Citation(passage=EVIDENCE[2]), Text(text=".")]


def test_advice_may_propose_a_period_or_a_count_but_no_measurement():
    allowed = ["Repay it over ten years.", "Reply within 48 hours.", "Hold two meetings."]
    refused = ["Win the 30% who waver.", "Two in three are against, so wait.", "Call 900 voters."]
    result = checked(advice=allowed + refused)
    assert (text_of(result), result.faults) == (allowed, ["number"] * 3)


def test_a_replacement_takes_the_place_of_its_sentence_only_if_it_passes():
    again = {"It was 90%.": "It was {F1: 41%}.", "Half left.": "A third left."}
    result = checked("Anger rose. It was 90%. Half left. So it ended.", replacements=again)
    assert text_of(result) == ["Anger rose. It was 41%. So it ended."]
    assert (result.mended, result.faults) == (["number"], ["number"])


def test_a_passage_alone_is_quoted_whole():
    [block] = checked("{S2}").blocks
    assert block == Quotation(citation=Citation(passage=EVIDENCE[4], text=EVIDENCE[4].text))


FRAGMENTS = ["{F1: 41%}", "{F2}", "{S1}", "[D1]", "[S2]", "{", "}", "“", "”", '"', "**", "- ", "> "]
FRAGMENTS += [
    "Tom Becker",
    "a tax on work",
    " ",
    ". ",
    "\n",
    "87",
    "%",
    "<a ",
    "http://",
    "。",
    "wrote",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join))
def test_no_jumble_gets_a_number_a_quote_or_a_link_through(draft):
    paragraphs = [block for block in checked(draft).blocks if isinstance(block, Paragraph)]
    for part in (part for paragraph in paragraphs for part in paragraph.parts):
        if isinstance(part, Text):
            assert not re.search(r"[\d%{}]|://|<a|[“\"](?!Tom Becker|[\W]*$)", part.text)
        elif isinstance(part, Citation):
            assert part.text.rstrip(".。") in part.passage.text
