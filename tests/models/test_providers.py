"""Errors and demands in the words of real providers, sent by a server on loopback."""

import json
from dataclasses import replace

import pytest
from pydantic import BaseModel

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.connection import list_models
from mirofish_core.models.dialect import Ask, Dialect
from mirofish_core.models.errors import EndpointError
from mirofish_core.models.prompts import schema_of, short_list, short_text
from mirofish_core.models.schemas import for_servers
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import load_settings
from tests.support.scripted import KEY, Raw, ScriptedModel, completion, refusal

GOOD = '{"side": "for"}'


def error(status, code, message, **more):
    return Raw({"error": {"code": code, "message": message, **more}}, status)


def ask_anew(project, request):
    with Toolkit(project, Unwatched()) as kit:
        return kit.choose(with_model=lambda gateway: gateway.ask(request), offline=pytest.fail)


@pytest.mark.parametrize(
    "moderated",
    [
        error(400, "invalid_request_error", "Content Exists Risk"),
        error(400, "invalid_prompt", "Your prompt was flagged as violating our usage policy."),
        error(403, 403, "Request blocked", metadata={"patterns": ["x"]}),
        error(200, 403, "Input was flagged", metadata={"reasons": ["violence"]}),
        completion("", "content_filter"),
    ],
)
def test_moderated_requests_never_stop_a_job_however_many(model, gateway, judge, moderated):
    model.intercept = lambda asked: GOOD if asked.user == "19" else moderated
    *refused, last = gateway.ask_all([judge.request(text=n) for n in range(20)])
    assert (refused, last.side, len(model.requests)) == ([None] * 19, "for", 20)


@pytest.mark.parametrize("status", [400, 403])
def test_a_request_refused_for_no_known_reason_fails_alone(model, gateway, judge, status):
    model.intercept = lambda asked: refusal(status, "No.") if asked.user == "odd" else GOOD
    assert gateway.ask_all([judge.request(text="odd")]) == [None]
    assert gateway.ask(judge.request(text="plain")).side == "for"
    assert model.requests[-1].body["response_format"]["type"] == "json_schema"
    model.intercept = lambda asked: refusal(status, "No.")
    with pytest.raises(EndpointError, match="refuses every request"):
        gateway.ask_all([judge.request(text="other")])


def test_moderated_documents_get_their_types_from_the_catalogue(model, kit):
    save_document(kit.project, Document(name="a.txt", text="Mayor Ann Lee spoke.", language="en"))
    model.intercept = lambda asked: error(400, "data_inspection_failed", "Input data is improper.")
    assert "Official" in [each.name for each in MakeOntology().run(kit).entity_types]
    assert "content filter" in kit.progress.notices[0]


def test_types_with_attributes_as_strings_and_pairs_as_lists_are_read(model, kit):
    save_document(kit.project, Document(name="a.txt", text="Mayor Ann Lee spoke.", language="en"))
    model.intercept = lambda asked: {
        "entity_types": [{"name": "Mayor", "attributes": ["party"]}],
        "relation_types": [{"name": "BACKS", "pairs": [["Mayor", "Person"]]}],
    }
    ontology = MakeOntology().run(kit)
    assert ontology.entity_types[0].attributes[0].name == "party"
    assert ontology.relation_types[0].pairs == [("Mayor", "Person")]


@pytest.mark.parametrize(
    "limit",
    [
        error(429, "insufficient_quota", "Allocated quota exceeded, please increase your limit."),
        refusal(402, "This request would exceed your credits in flight.", Retry_After="0.05"),
        error(200, 429, "Provider returned error"),
    ],
)
def test_a_passing_limit_is_waited_out(model, gateway, judge, limit):
    replies = iter([limit, GOOD])
    model.intercept = lambda asked: next(replies)
    assert gateway.ask(judge.request(text="x")).side == "for"


@pytest.mark.parametrize("inside_the_message", [True, False])
def test_a_document_echoed_in_an_error_does_not_decide_its_cause(
    model, gateway, judge, inside_the_message
):
    text = "Tenants in arrears had an insufficient balance and an invalid API key."
    said = {"msg": f"Bad input: {text}"} if inside_the_message else {"msg": "Bad", "input": text}
    echo = Raw({"detail": [said]}, 422)
    model.intercept = lambda asked: echo if "response_format" in asked.body else GOOD
    assert gateway.ask(judge.request(text=text)).side == "for"


def test_thinking_that_ends_in_an_error_gets_room_within_the_window(
    model, project, judge, monkeypatch
):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4096")
    spent = refusal(400, "Could not finish because max_tokens or model output limit was reached.")
    model.intercept = lambda asked: GOOD if asked.body["max_tokens"] > 2000 else spent
    assert ask_anew(project, judge.request(text="word " * 500)).side == "for"
    assert model.requests[-1].body["max_tokens"] < 4096 - 500


@pytest.mark.parametrize("address", ["https://api.openai.com/v1", "http://localhost:11434/v1"])
def test_reasoning_is_turned_down_as_far_as_the_model_allows(address):
    ask, dialect, sent = Ask("name", [], None, 10, 0), Dialect.expected_at(address), []
    while dialect:
        sent.append(dialect.body("m", ask, stream=False).get("reasoning_effort"))
        dialect = dialect.after_refusal("Unsupported value for reasoning_effort", ask)
    assert sent == ["none", "minimal", "low", None]


def test_a_model_that_takes_tools_only_without_reasoning_gets_that():
    ask = replace(Ask("name", [], None, 10, 0), tools=[{"type": "function"}])
    adapted = Dialect().after_refusal("Function tools with reasoning_effort are not supported", ask)
    assert adapted.body("m", ask, stream=False)["reasoning_effort"] == "none"


def test_what_a_server_accepts_is_remembered_for_the_next_step(model, project, judge):
    fussy = refusal(400, "Unsupported parameter: 'temperature'")
    model.intercept = lambda asked: fussy if "temperature" in asked.body else GOOD
    for text in ("first", "second"):
        ask_anew(project, judge.request(text=text))
    assert len(model.requests) == 3
    assert model.requests[-1].body["response_format"]["json_schema"]["strict"] is True


def test_a_schema_is_strict_where_it_can_be_and_leaves_room_to_end_a_sentence():
    class Line(BaseModel):
        text: str = short_text(100)
        mood: str = "calm"

    class Lines(BaseModel):
        lines: list[Line] = short_list(3)

    class Shares(BaseModel):
        shares: dict[str, float]

    schema, strict = for_servers(json.dumps(schema_of(Lines)))
    line = schema["$defs"]["Line"]
    assert (strict, line["additionalProperties"], line["required"]) == (
        True,
        False,
        ["text", "mood"],
    )
    assert line["properties"] == {
        "text": {"type": "string", "description": "Up to 100 characters.", "maxLength": 300},
        "mood": {"type": "string"},
    }
    assert not for_servers(json.dumps(schema_of(Shares)))[1]


def test_a_model_on_this_computer_is_never_reached_through_a_proxy(
    model, project, judge, monkeypatch
):
    with ScriptedModel() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        model.intercept = proxy.intercept = lambda asked: GOOD
        ask_anew(project, judge.request(text="secret"))
    assert (len(model.requests), len(proxy.requests)) == (1, 0)


def test_another_server_is_reached_through_the_proxy_with_its_own_key_or_login(
    model, project, judge, monkeypatch
):
    monkeypatch.setenv("http_proxy", model.url.removesuffix("/v1"))
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    model.intercept = lambda asked: GOOD
    for login in ("", "ana:secret@"):
        monkeypatch.setenv("LLM_BASE_URL", f"http://{login}model.invalid/v1")
        ask_anew(project, judge.request(text=login))
    sent = [(each.headers["Host"], each.headers["Authorization"]) for each in model.requests]
    assert sent == [("model.invalid", f"Bearer {KEY}"), ("model.invalid", "Basic YW5hOnNlY3JldA==")]


def test_a_proxy_never_sees_the_key_of_a_server_that_is_reached_by_https(model, monkeypatch):
    monkeypatch.setenv("https_proxy", model.url.removesuffix("/v1"))
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LLM_BASE_URL", "https://model.invalid/v1")
    with pytest.raises(UserError, match="cannot be reached"):
        list_models(load_settings())
    [headers] = model.tunnels
    assert KEY not in str(headers)
