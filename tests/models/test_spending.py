import time
from dataclasses import replace

import pytest

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.connection import check_connection
from mirofish_core.models.errors import EndpointError
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.costs import spending
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import Paused
from mirofish_core.workspace.settings import load_settings
from tests.support.browser import free_port
from tests.support.scripted import KEY, ScriptedModel


def ask_all(project, requests):
    with Toolkit(project, Unwatched(), step="Test") as kit:
        return kit.choose(with_model=lambda g: g.ask_all(requests), offline=pytest.fail)


@pytest.mark.parametrize(
    "cap",
    [
        {"LLM_TOKEN_CAP": "2000"},
        {"LLM_MONEY_CAP": "2", "LLM_INPUT_PRICE": "1000", "LLM_OUTPUT_PRICE": "1000"},
    ],
)
def test_the_cap_is_never_passed_and_raising_it_resumes(model, project, judge, monkeypatch, cap):
    model.intercept = lambda asked: {"side": "for"}
    requests = [judge.request(text=f"{n} " + "word " * 80) for n in range(40)]
    for name, value in cap.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(Paused, match="Raise the cap"):
        ask_all(project, requests)
    assert 1500 < spending(project)["Test"].tokens <= 2000
    monkeypatch.setenv(next(iter(cap)), "100000")
    assert all(ask_all(project, requests))
    assert len(model.requests) == spending(project)["Test"].calls == 40


def test_agent_turns_go_to_the_second_endpoint_without_the_first_key(
    model, project, judge, monkeypatch
):
    with ScriptedModel() as second:
        model.intercept = second.intercept = lambda asked: {"side": "for"}
        monkeypatch.setenv("LLM_BOOST_BASE_URL", second.url)
        monkeypatch.setenv("LLM_BOOST_MODEL_NAME", "small")
        ask_all(project, [judge.request(text="a"), replace(judge, boost=True).request(text="b")])
    assert [asked.user for asked in model.requests] == ["a"]
    assert [asked.body["model"] for asked in second.requests] == ["small"]
    assert KEY not in str(second.requests[0].headers)


def test_the_connection_test_makes_a_real_call(model):
    assert check_connection(load_settings()) > 0
    assert KEY in str(model.requests[0].headers)


def test_an_unreachable_server_is_named(model, monkeypatch):
    port = free_port()
    monkeypatch.setenv("LLM_BASE_URL", f"http://127.0.0.1:{port}/v1")
    with pytest.raises(EndpointError, match=f"127.0.0.1:{port} cannot be reached"):
        check_connection(load_settings())


def test_a_server_that_hangs_times_out(model, monkeypatch):
    monkeypatch.setenv("LLM_TIMEOUT", "0.1")
    model.intercept = lambda asked: time.sleep(0.5)
    with pytest.raises(EndpointError, match="timed out"):
        check_connection(load_settings())


def test_a_model_with_no_address_sends_nothing_anywhere(model, monkeypatch):
    monkeypatch.delenv("LLM_BASE_URL")
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    with pytest.raises(EndpointError, match="LLM_BASE_URL"):
        check_connection(load_settings())
    assert not model.requests


def test_the_time_estimate_tells_long_answers_from_short_and_waiting_from_side_by_side():
    long, short = Estimate(2, 100, 2_000, waves=1), Estimate(40, 100, 2_000)
    assert (long.seconds(16), short.seconds(16), short.seconds(2)) == (30, 9, 60)
    assert ((long + short).seconds(16), (long | short).seconds(16)) == (39, 30)
    assert ((long + short) * 2).seconds(16) == 75
