from contextlib import closing

import pytest

from mirofish_core.models.errors import EndpointError
from mirofish_core.models.store import AnswerStore
from mirofish_core.pipeline.costs import spending
from tests.support.scripted import completion


def numbered(asked):
    lines = [line.split("=") for line in asked.user.splitlines() if "=" in line]
    return {"answers": [{"n": int(n), "side": item} for n, item in reversed(lines)]}


def test_an_answer_is_paid_for_once(model, gateway, judge):
    model.intercept = lambda asked: {"side": asked.user}
    first = gateway.ask_all([judge.request(text=n) for n in (1, 2, 1)])
    assert [answer.side for answer in first] == ["1", "2", "1"]
    assert gateway.ask(judge.request(text=2)).side == "2"
    assert len(model.requests) == 2
    gateway.ask(judge.request(text=2, salt="another turn"))
    assert len(model.requests) == 3


def test_the_first_answer_stored_wins(tmp_path):
    with (
        closing(AnswerStore(tmp_path / "a.db")) as one,
        closing(AnswerStore(tmp_path / "a.db")) as two,
    ):
        one.put({"key": "1"})
        assert two.put({"key": "2"}) == {"key": "1"}


def test_batches_are_stored_item_by_item_and_matched_by_number(model, gateway, judge_each):
    model.intercept = numbered
    gateway.ask_each(judge_each, ["a", "b", "c"], per_call=2)
    answers = gateway.ask_each(judge_each, ["c", "d", "a"], per_call=5)
    assert [answer.side for answer in answers] == ["c", "d", "a"]
    assert model.requests[-1].user == "1=d"


def test_a_batch_that_is_cut_off_is_asked_again_in_halves(model, gateway, judge_each):
    cut = completion('{"answers": [', "length")
    model.intercept = lambda asked: cut if asked.user.count("=") > 4 else numbered(asked)
    items = [str(n) for n in range(15)]
    assert [a.side for a in gateway.ask_each(judge_each, items, per_call=15)] == items


def test_a_fallback_is_stored_counted_and_announced(model, kit, judge):
    model.intercept = lambda asked: "I would rather not."
    gateway = kit.choose(with_model=lambda gateway: gateway, offline=pytest.fail)
    assert gateway.ask_all([judge.request(text="x")]) == [None]
    model.intercept = lambda asked: {"side": "for"}
    assert gateway.ask_all([judge.request(text="x")]) == [None]
    kit.close()
    assert spending(kit.project)["Test"].fallbacks == 1
    assert "1 of the model's answers could not be used" in kit.progress.notices[0]


def test_a_model_that_only_talks_nonsense_stops_the_job(model, gateway, judge):
    model.intercept = lambda asked: "Lorem ipsum."
    with pytest.raises(EndpointError, match="could not be used"):
        gateway.ask_all([judge.request(text=n) for n in range(300)])
    assert len(model.requests) < 120


def test_answers_that_fail_again_on_a_retry_do_not_stop_the_job(model, gateway, judge):
    model.intercept = lambda asked: {"side": "for"} if asked.user.isalpha() else "Lorem ipsum."
    for number in range(15):
        gateway.ask_all([judge.request(text=number)])
        gateway.ask(judge.request(text="fine", salt=number))
    gateway.forget_fallbacks()
    model.requests = []
    assert gateway.ask_all([judge.request(text=n) for n in range(15)]) == [None] * 15
    assert len(model.requests) == 30
