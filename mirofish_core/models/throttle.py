"""How many calls may be in flight: halved at a rate limit, then regained slowly."""

import asyncio
import time
from collections import deque


class Throttle:
    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._in_flight = 0
        self._closed_until = 0.0
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def __aenter__(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
            while (wait := self._closed_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
        except asyncio.CancelledError:
            if not turn.cancelled():
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._in_flight -= 1
        self._admit()

    def succeeded(self) -> None:
        self._limit = min(self._most, self._limit + 1 / self._limit)

    def back_off(self, seconds: float) -> None:
        now = time.monotonic()
        if now >= self._closed_until:  # A burst of refusals counts once.
            self._limit = max(1, self._limit / 2)
        self._closed_until = max(self._closed_until, now + seconds)

    def _admit(self) -> None:
        while self._waiting and self._in_flight < int(self._limit):
            if not (turn := self._waiting.popleft()).done():
                self._in_flight += 1
                turn.set_result(None)
