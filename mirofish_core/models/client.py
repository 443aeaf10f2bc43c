"""HTTP requests to one model server.

They go straight through aiohttp. With a model that answers at once, the layers of a provider's
own client would take a third of a run's CPU time.
"""

import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore
from pydantic_core import from_json, to_json
from yarl import URL

from mirofish_core.models.address import Address
from mirofish_core.models.errors import EndpointError, ServerError
from mirofish_core.workspace.settings import is_on_this_computer

CONNECT_SECONDS = 5
LONGEST_LINE = 2**20  # Of a streamed reply, in bytes. Some servers stream it all in one event.


class Client:
    """Use it from one event loop. A redirect is not followed, as the key would go with it."""

    def __init__(self, address: Address, timeout: float) -> None:
        self._base = _checked_url(address)
        self._proxy = _proxy_for(self._base)
        self._timeout = aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS, sock_read=timeout)
        self._headers = {"Content-Type": "application/json"}
        if not (self._base.user or self._base.password):  # A login in the address is sent instead.
            self._headers["Authorization"] = f"Bearer {address.key or 'none'}"
        self._session: aiohttp.ClientSession | None = None

    @asynccontextmanager
    async def request(
        self, path: str, body: object = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """A POST of `body` as JSON, or a GET without one. Raises `ServerError` unless it is OK."""
        self._session = self._session or self._new_session()
        async with self._session.request(
            "GET" if body is None else "POST",
            (self._base / path).with_query(self._base.query),
            data=None if body is None else to_json(body),
            # Not on the session, whose headers aiohttp also sends to a proxy, unencrypted.
            headers=self._headers,
            proxy=self._proxy,
            allow_redirects=False,
        ) as response:
            if response.status >= 300:
                said = _json_or_text(await response.text(errors="replace"))
                raise ServerError(said, response.status, response.headers.get("retry-after", ""))
            yield response

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _new_session(self) -> aiohttp.ClientSession:
        """It trusts the system's certificates, among which a company puts its own."""
        trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trusted, limit=0),
            timeout=self._timeout,
            read_bufsize=LONGEST_LINE,
        )


def _checked_url(address: Address) -> URL:
    if not (address.key.isascii() and address.key.isprintable()):
        raise EndpointError(f"{address.prefix}_API_KEY holds odd characters. Paste it again.")
    try:
        url = URL(address.base_url)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or re.search(r"\s", address.base_url):
        raise EndpointError(
            f"{address.prefix}_BASE_URL is not a web address. "
            "Set it to the model server's, such as http://localhost:11434/v1."
        )
    return url


def _proxy_for(url: URL) -> str | None:
    """Found once. Left to itself, aiohttp would look for it, and for a login, at every call."""
    if is_on_this_computer(str(url)) or proxy_bypass(f"{url.host}:{url.port}"):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _json_or_text(text: str) -> object:
    try:
        return from_json(text)
    except ValueError:
        return text
