import json
from dataclasses import replace

import pytest

from mirofish_core.documents.reading import typed_text
from mirofish_core.models.together import together
from mirofish_core.workspace.errors import UserError
from tests.support.files import word_file
from tests.support.pasting import attempt, paste


def asking(project, ask):
    return attempt(project, lambda kit: kit.choose(with_model=ask, offline=pytest.fail))


def labels(message):
    return [part.label for part in message.parts]


def test_requests_made_together_share_a_message_and_their_instructions(project, judge, judge_each):
    def ask(gateway):
        return together(
            lambda: gateway.ask(judge.request(text="first")),
            lambda: gateway.ask_all([judge.request(text="second")]),
            lambda: gateway.ask_each(judge_each, ["a", "b", "c"], per_call=1),
        )

    _, [message] = asking(project, ask)
    assert message.text.count("Judge the text.") == message.text.count("Judge each.") == 1
    reply = {
        part.label: {"answers": [{"n": n, "side": f"item {n}"} for n in (3, 1, 2)]}
        if part.numbered
        else {"side": part.request.chat[-1]["content"]}
        for part in message.parts
    }
    paste(project, json.dumps(reply))
    (one, [other], each), _ = asking(project, ask)
    sides = [answer.side for answer in (one, other, *each)]
    assert sides == ["first", "second", "item 1", "item 2", "item 3"]


@pytest.mark.parametrize(
    "reply",
    [
        'Sure!\n```json\n{"LABEL": {"side": "a “fair”, “new” tax"}}\n```\nAnything {else}?',
        "{“LABEL”: {“side”: “a “fair”, “new” tax”}}",
        "{”LABEL”:\u00a0{”side”:”a “fair”, “new” tax”,},}",
        '### LABEL\n```json\n{"side": "a “fair”, “new” tax"}\n```',
        '{"LABEL": {"side": "no"}}\nSorry, I meant:\n{"LABEL": {"side": "a “fair”, “new” tax"}}',
    ],
)
def test_a_reply_is_read_as_assistants_write_it(project, judge, reply):
    _, [message] = asking(project, lambda gateway: gateway.ask(judge.request(text="x")))
    paste(project, reply.replace("LABEL", *labels(message)))
    answer, _ = asking(project, lambda gateway: gateway.ask(judge.request(text="x")))
    assert answer.side == "a “fair”, “new” tax"


def test_only_what_a_cut_off_reply_lacks_is_asked_again(project, judge_each):
    def ask(gateway):
        return gateway.ask_each(judge_each, ["ant", "bee", "cow"], per_call=1)

    _, [message] = asking(project, ask)
    [label] = labels(message)
    paste(project, f'{{"{label}": {{"answers": [{{"n": 1, "side": "A"}}, {{"n": 2, "side": "B')
    _, [rest] = asking(project, ask)
    assert "1=bee\n2=cow" in rest.text
    assert "=ant" not in rest.text
    items = [{"n": 1, "side": "B"}, {"n": 2, "side": "C"}]
    paste(project, json.dumps({labels(rest)[0]: {"answers": items}}))
    assert [answer.side for answer in asking(project, ask)[0]] == ["A", "B", "C"]


def test_an_answer_in_the_wrong_form_is_asked_once_more_and_then_left(project, judge):
    def ask(gateway):
        return gateway.ask_all([judge.request(text="x")])

    _, [message] = asking(project, ask)
    wrong = json.dumps({labels(message)[0]: {"colour": "red"}})
    paste(project, wrong)
    assert "Your first try failed" in asking(project, ask)[1][0].text
    paste(project, wrong)
    assert asking(project, ask) == ([None], [])


@pytest.mark.parametrize("declined", [{"answers": []}, "I would rather not.", None])
def test_what_the_assistant_declines_twice_is_given_up(project, judge_each, declined):
    def ask(gateway):
        return gateway.ask_each(judge_each, ["ant"], per_call=1)

    for _ in range(2):
        _, [message] = asking(project, ask)
        paste(project, json.dumps({labels(message)[0]: declined}))
    assert asking(project, ask) == ([None], [])


def test_what_is_no_answer_is_refused_with_the_reason(project, judge):
    _, [message] = asking(project, lambda gateway: gateway.ask(judge.request(text="x")))
    for reply, reason in [
        ('{"r0000000": {"side": "for"}}', "another message"),
        ("I cannot help with that.", "No answer was found"),
        (message.text, "the message itself"),
        (f'{{"{labels(message)[0]}": {{"side": "fo', "cut off"),
    ]:
        with pytest.raises(UserError, match=reason):
            paste(project, reply)


def test_long_material_and_long_answers_take_more_messages(project, judge, judge_each):
    requests = [judge.request(text=f"{n} " * 6_000) for n in range(5)]
    _, messages = asking(project, lambda gateway: gateway.ask_all(requests))
    assert [len(message.parts) for message in messages] == [2, 2, 1]
    assert max(len(message.text) for message in messages) <= 30_000
    wordy = replace(judge_each, answer_tokens=100)
    _, messages = asking(project, lambda g: g.ask_each(wordy, range(90), per_call=5))
    assert [len(message.parts[0].keys) for message in messages] == [40, 40, 10]


def test_a_request_that_can_shrink_does_so_to_fit_a_message(project, judge):
    def build(scale):
        return judge.request(text="x" * int(50_000 * scale))

    _, [message] = asking(project, lambda gateway: gateway.ask_fitting(build))
    assert 25_000 < len(message.text) <= 30_000


def test_private_and_public_requests_never_share_a_message(project, judge, judge_each):
    def ask(gateway):
        secret = replace(judge, private=True).request(text="the memo")
        return together(
            lambda: gateway.ask_all([secret, judge.request(text="the article")]),
            lambda: gateway.ask_each(replace(judge_each, private=True), ["the leak"], per_call=1),
            lambda: gateway.ask_each(judge_each, ["the apology"], per_call=1),
        )

    _, messages = asking(project, ask)
    texts = ("the article", "the apology", "the memo", "the leak")
    assert [(m.private, [text for text in texts if text in m.text]) for m in messages] == [
        (False, ["the article", "the apology"]),
        (True, ["the memo", "the leak"]),
    ]


def test_a_needed_answer_that_is_declined_twice_fails_and_can_be_asked_afresh(project, judge):
    def ask(gateway):
        return gateway.ask(judge.request(text="x"))

    for _ in range(2):
        _, [message] = asking(project, ask)
        paste(project, json.dumps({labels(message)[0]: "I would rather not."}))
    with pytest.raises(UserError, match="no usable answer"):
        asking(project, ask)
    assert "first try failed" not in asking(project, ask)[1][0].text


ANT, BEE, COW = (f'{{"n": {n}, "side": "{side}"}}' for n, side in enumerate("ABC", 1))
ITEMS = f'{{"answers": [\n{ANT},\n{BEE},\n{COW}]}}'


@pytest.mark.parametrize(
    "reply",
    [
        '{"LABEL": ' + ITEMS.replace("1", "0").replace("2", "1").replace("3", "2") + "}",
        '{"LABEL": ' + ITEMS.replace(",\n", ", // the next one\n") + "}",
        f'```json\n{{"LABEL": {{"answers": [{ANT}, {{"n": 2, "side": "Wr\n```\nHere is the rest:\n'
        f"```json\n{BEE}, {COW}]}}}}\n```",
        f"Request LABEL (the animals)\n\njson\nCopy code\n{ITEMS}",
        '> {"LABEL":\n> ' + ITEMS.replace("\n", "\n> ") + "}",
        json.dumps({"LABEL": ITEMS}),
    ],
)
def test_each_item_of_a_reply_reaches_its_own_request(project, judge_each, reply):
    def ask(gateway):
        return gateway.ask_each(judge_each, ["ant", "bee", "cow"], per_call=1)

    _, [message] = asking(project, ask)
    paste(project, reply.replace("LABEL", *labels(message)))
    assert [answer.side for answer in asking(project, ask)[0]] == ["A", "B", "C"]


def test_a_reply_that_an_editor_saved_in_its_own_format_is_read(tmp_path):
    (tmp_path / "a.txt").write_bytes(rb'{\rtf1\ansi \{"side": "caf\'e9 \\"x\\" [1]"\}}')
    (tmp_path / "a.docx").write_bytes(word_file('<w:p>[{"side": "café"}]</w:p>'))
    assert json.loads(typed_text(tmp_path / "a.txt")) == {"side": 'café "x" [1]'}
    assert json.loads(typed_text(tmp_path / "a.docx")) == {"side": "café"}
