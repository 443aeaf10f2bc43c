import threading
import time

import pytest

from mirofish_core.jobs import desk as desks
from mirofish_core.jobs.desk import Desk
from mirofish_core.jobs.status import Call
from mirofish_core.workspace.errors import UserError


@pytest.fixture
def desk(project, monkeypatch):
    """A desk served by a thread. It sleeps for `seconds`, then echoes its question."""

    def answer(call, progress):
        time.sleep(call.params["seconds"])
        if call.task == "refuse":
            raise UserError("No such agent.")
        return call.task

    desk, threads = Desk.of(project), []

    def spawn(*_, **__):
        threads.append(threading.Thread(target=desk.serve, args=(answer, None)))
        threads[-1].start()

    monkeypatch.setattr(desks, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr(desks, "leave_with", lambda *_: None)
    monkeypatch.setattr(desks, "spawn", spawn)
    monkeypatch.setattr(desks, "living", lambda _: any(each.is_alive() for each in threads))
    yield desk
    for thread in threads:
        thread.join()


def send(desk, question, seconds=0):
    return desk.send(Call(task=question, title="", params={"seconds": seconds}))


def answer_to(ticket, **options):
    return list(ticket.follow(**options))[-1].results[0]


def test_replies_reach_their_own_sender_in_any_order(desk):
    slow, quick = send(desk, "slow", 0.3), send(desk, "quick")
    assert answer_to(quick) == "quick"
    assert answer_to(slow) == "slow"


def test_it_leaves_when_idle_and_comes_back_on_demand(desk):
    assert answer_to(send(desk, "first")) == "first"
    while desks.living(desk.record):
        time.sleep(0.02)
    assert answer_to(send(desk, "second")) == "second"


def test_a_refusal_and_a_silence_each_give_their_message(desk):
    with pytest.raises(UserError, match="No such agent"):
        answer_to(send(desk, "refuse"))
    with pytest.raises(UserError, match=r"No answer came in 0\.1 seconds"):
        answer_to(send(desk, "slow", 0.6), timeout=0.1)


def test_other_settings_get_another_desk(project, monkeypatch):
    before = Desk.of(project)
    monkeypatch.setenv("LLM_MODEL_NAME", "another")
    assert Desk.of(project) != before
