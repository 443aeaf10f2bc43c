"""What real servers and models do, and the answer that must still come out."""

import time

import pytest

from mirofish_core.models.dialect import Ask, Dialect
from mirofish_core.models.errors import EndpointError, Unusable
from tests.support.scripted import KEY, Raw, completion, refusal

GOOD = '{"side": "for"}'


def in_turn(*replies):
    pending = iter(replies)
    return lambda asked: next(pending, GOOD)


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>Is it {{'side': 'against'}}? No.</think>{GOOD}",
        f"Weighing it up.</think>\n{GOOD}",
        f"```json\n{GOOD}\n```",
        f"Here you are: {GOOD} Hope that helps {{smile}}.",
        "{'side': 'for',}",
        completion(None, reasoning=GOOD),
        completion("", reasoning_content=f"So the answer is {GOOD}"),
    ],
)
def test_a_wrapped_answer_is_read_without_a_second_call(model, gateway, judge, reply):
    model.intercept = in_turn(reply)
    assert gateway.ask(judge.request(text="x")).side == "for"
    assert len(model.requests) == 1


def test_a_cut_off_answer_is_never_completed_but_asked_for_again_shorter(model, gateway, judge):
    model.intercept = in_turn(completion('{"side": "aga', "length"))
    assert gateway.ask(judge.request(text="x")).side == "for"
    assert "briefer" in model.requests[1].user


def test_a_model_that_spends_its_limit_thinking_is_given_room(model, gateway, judge):
    thinking = completion("<think>Let me see", "length")
    model.intercept = lambda asked: GOOD if asked.body["max_tokens"] > 2000 else thinking
    assert gateway.ask(judge.request(text="x")).side == "for"
    gateway.ask(judge.request(text="y"))
    assert len(model.requests) == 3


def test_an_invalid_answer_is_sent_back_with_the_reason(model, gateway, judge):
    model.intercept = in_turn('{"stance": "for"}')
    assert gateway.ask(judge.request(text="x")).side == "for"
    assert "side: Field required" in model.requests[1].user


def test_refused_parameters_are_given_up_and_stay_given_up(model, gateway, judge):
    def fussy(asked):
        for name in ("max_tokens", "temperature", "response_format"):
            if name in asked.body:
                return refusal(400, f"Unsupported parameter: '{name}'")
        return GOOD

    model.intercept = fussy
    answers = gateway.ask_all([judge.request(text=n) for n in range(5)])
    assert [answer.side for answer in answers] == ["for"] * 5
    calls = len(model.requests)
    gateway.ask(judge.request(text="later"))
    assert len(model.requests) == calls + 1
    assert model.requests[-1].body["max_completion_tokens"] == 100
    assert '"side"' in model.requests[-1].system


def test_thinking_is_switched_off_where_it_breaks_json():
    ask = Ask("name", [{"role": "system", "content": ""}], None, 10, 0)
    body = Dialect.expected_at("https://api.deepseek.com/v1").body("m", ask, stream=False)
    assert body["thinking"] == {"type": "disabled"}


@pytest.mark.parametrize(
    ("reply", "cause", "calls"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "refused the API key", 1),
        (Raw([{"error": {"message": "API key not valid."}}], 400), "refused the API key", 1),
        (Raw({"error": {"code": "insufficient_quota", "message": "Spent"}}, 429), "quota", 1),
        (refusal(402, "Payment required"), "quota is spent", 1),
        (refusal(404, "no such model"), "LLM_MODEL_NAME", 1),
        (Raw("<html>Welcome</html>"), "web page", 3),
        (Raw({"error": {"message": f"upstream broke for {KEY}"}}), "upstream broke", 3),
        (refusal(503, "overloaded"), "overloaded", 3),
        (refusal(429, "slow down", Retry_After="86400"), "rate limit", 1),
    ],
)
def test_a_broken_endpoint_stops_with_its_cause(model, gateway, judge, reply, cause, calls):
    model.intercept = lambda asked: reply
    with pytest.raises(EndpointError, match=cause) as raised:
        gateway.ask(judge.request(text="x"))
    assert KEY not in str(raised.value)
    assert len(model.requests) == calls


def test_a_bad_key_stops_the_calls_that_were_waiting(model, gateway, judge):
    model.intercept = lambda asked: refusal(401, "no")
    with pytest.raises(EndpointError):
        gateway.ask_all([judge.request(text=n) for n in range(200)])
    assert len(model.requests) <= 16


def test_a_redirect_is_not_followed(model, gateway, judge):
    model.intercept = lambda asked: Raw("", 307, {"Location": f"{model.url}/elsewhere"})
    with pytest.raises(EndpointError, match="LLM_BASE_URL"):
        gateway.ask(judge.request(text="x"))
    assert len(model.requests) == 1


def test_a_rate_limit_is_waited_out(model, gateway, judge):
    times = []

    def limited(asked):
        times.append(time.monotonic())
        return GOOD if len(times) > 1 else refusal(429, "slow down", Retry_After="0.3")

    model.intercept = limited
    assert gateway.ask(judge.request(text="x")).side == "for"
    assert times[1] - times[0] >= 0.3


def test_a_rate_limit_that_advertises_the_billing_page_is_no_spent_quota(model, gateway, judge):
    said = "Rate limit reached. Please try again in 0.05s. Need more? See settings/billing."
    replies = iter([refusal(429, said, Retry_After="0.05"), GOOD])
    model.intercept = lambda asked: next(replies)
    assert gateway.ask(judge.request(text="x")).side == "for"


def test_concurrency_falls_to_what_the_server_allows(model, gateway, judge):
    serving, refused = [], []

    def three_at_once(asked):
        if len(serving) >= 3:
            refused.append(asked)
            return refusal(429, "too many", Retry_After="0.05")
        serving.append(asked)
        time.sleep(0.02)
        serving.pop()
        return GOOD

    model.intercept = three_at_once
    assert all(gateway.ask_all([judge.request(text=n) for n in range(80)]))
    assert len(refused) < 60


def test_a_request_too_long_for_the_server_is_built_smaller(model, gateway, judge):
    too_long = refusal(400, "This model's maximum context length is 4096 tokens")
    model.intercept = lambda asked: too_long if len(asked.user) > 300 else GOOD

    def build(scale):
        return judge.request(text="x" * int(1000 * scale))

    assert gateway.ask_fitting(build).side == "for"
    assert [len(asked.user) for asked in model.requests] == [1000, 500, 250]
    gateway.ask_fitting(build)
    assert len(model.requests) == 3


def test_a_request_longer_than_the_window_set_is_never_sent(model, gateway, judge):
    with pytest.raises(Unusable, match="LLM_CONTEXT_TOKENS"):
        gateway.ask(judge.request(text="word " * 50_000))
    assert not model.requests


def test_a_filtered_request_falls_back_alone(model, gateway, judge):
    filtered = Raw({"error": {"code": "data_inspection_failed", "message": "No"}}, 400)
    model.intercept = lambda asked: filtered if asked.user == "1" else GOOD
    answers = gateway.ask_all([judge.request(text=n) for n in range(3)])
    assert [answer is None for answer in answers] == [False, True, False]


def test_streamed_text_arrives_in_pieces_without_the_thinking(model, gateway, chat):
    model.intercept = lambda asked: "<think>They want my view.</think>I back the plan, on balance."
    drafts = []
    assert gateway.ask(chat.request(text="x"), drafts.append).text == drafts[-1]
    assert len(drafts) > 1
    assert all("I back the plan, on balance.".startswith(draft) for draft in drafts)
