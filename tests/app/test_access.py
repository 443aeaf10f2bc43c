"""Who reaches the app: the guards around a stand-in for Streamlit."""

import tomllib

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from mirofish_core.workspace.errors import UserError
from pages.widgets import guard
from tests.support.screens import ROOT

PASSWORD = "correct horse"


async def stream(socket):
    await socket.accept()
    await socket.send_text("live")


def visitor(host="localhost", arrives_at="127.0.0.1"):
    """An in-process client: the addresses are only labels, and no socket is opened."""
    routes = [
        Route("/report", lambda _: PlainTextResponse("secret")),
        WebSocketRoute("/ws", stream),
    ]
    app = Starlette(routes=routes, middleware=guard.guards())

    async def server(scope, receive, send):
        await app(scope | {"server": (arrives_at, 80)}, receive, send)

    return TestClient(server, base_url=f"http://{host}")


@pytest.fixture
def shared(monkeypatch):
    monkeypatch.setenv("MIROFISH_SERVE_HOST", "office.test")
    monkeypatch.setenv("MIROFISH_PASSWORD", PASSWORD)
    monkeypatch.setattr(guard, "WRONG_PASSWORD_SECONDS", 0)


def test_streamlit_is_set_to_loopback_and_no_telemetry():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False


def test_this_computer_needs_no_sign_in():
    response = visitor().get("/report")
    assert response.text == "secret"
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_other_hosts_sites_and_interfaces_are_refused():
    assert visitor("rebound.test").get("/report").status_code == 400
    assert visitor().get("/report", headers={"Origin": "http://other.test"}).status_code == 403
    assert visitor(arrives_at="192.0.2.1").get("/report").status_code == 403


def test_sharing_needs_a_password(monkeypatch):
    monkeypatch.setenv("MIROFISH_SERVE_HOST", "office.test")
    with pytest.raises(UserError, match="MIROFISH_PASSWORD"):
        guard.guards()


def test_a_cold_deep_link_asks_for_the_password_then_opens(shared):
    client = visitor("office.test", "192.0.2.1")
    assert "secret" not in client.get("/report?project=a").text
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("ws://office.test/ws"):
        pass
    assert client.post("/report?project=a", data={"password": "guess"}).status_code == 401
    opened = client.post("/report?project=a", data={"password": PASSWORD})
    assert (opened.text, opened.url.query) == ("secret", b"project=a")
    with client.websocket_connect("ws://office.test/ws") as socket:
        assert socket.receive_text() == "live"
