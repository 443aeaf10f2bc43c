"""Who may reach the app. It is checked on every request, before Streamlit sees it."""

import asyncio
import secrets
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from mirofish_core.workspace.serving import Access, access

# Should any text ever slip through as markup, the browser still fetches nothing from elsewhere.
CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "form-action 'self'; frame-ancestors 'self'"
)
SIGN_IN_PAGE = Path(__file__).with_name("sign_in.html")
WRONG_PASSWORD_SECONDS = 1
SESSION_SECONDS = 12 * 3600


def guards() -> list[Middleware]:
    allowed = access()
    return [
        Middleware(TrustedHostMiddleware, allowed_hosts=allowed.hosts, www_redirect=False),
        Middleware(
            SessionMiddleware,
            secret_key=secrets.token_hex(32),
            session_cookie="mirofish",
            max_age=SESSION_SECONDS,
        ),
        Middleware(Guard, allowed=allowed),
    ]


class Guard:
    def __init__(self, app: ASGIApp, allowed: Access) -> None:
        self._app = app
        self._allowed = allowed
        self._one_guess_at_a_time = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = CONTENT_POLICY
            await send(message)

        handler = self._app if scope["type"] == "lifespan" else await self._handler(scope, receive)
        await handler(scope, receive, send_with_policy)

    async def _handler(self, scope: Scope, receive: Receive) -> ASGIApp:
        connection = HTTPConnection(scope)
        refusal = self._refusal(connection)
        signed_in = not self._allowed.password or connection.session.get("signed_in")
        if signed_in and not refusal:
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose(code=1008)
        if refusal:
            return PlainTextResponse(refusal, status_code=403)
        return await self._sign_in(Request(scope, receive))

    def _refusal(self, connection: HTTPConnection) -> str:
        origin = connection.headers.get("origin")
        if origin and urlsplit(origin).netloc != connection.headers.get("host"):
            return "Requests from other sites are refused."
        if not self._allowed.shared and not ip_address(connection.scope["server"][0]).is_loopback:
            return "MiroFish serves this computer only, until MIROFISH_SERVE_HOST is set."
        return ""

    async def _sign_in(self, request: Request) -> Response:
        problem = ""
        if request.method == "POST":
            guess = str((await request.form(max_files=0)).get("password", ""))
            async with self._one_guess_at_a_time:
                if secrets.compare_digest(guess.encode(), self._allowed.password.encode()):
                    request.session["signed_in"] = True
                    back = f"/{request.url.path.lstrip('/')}?{request.url.query}"
                    return RedirectResponse(back.rstrip("?"), status_code=303)
                await asyncio.sleep(WRONG_PASSWORD_SECONDS)
            problem = "That is not the password."
        page = SIGN_IN_PAGE.read_text(encoding="utf-8").replace("{problem}", problem)
        return HTMLResponse(page, status_code=401)
