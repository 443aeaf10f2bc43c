"""Runs camel-oasis, as a script in its own Python. It imports nothing of MiroFish.

It talks JSON lines with its parent, which makes every model call: no key ever reaches it.
In: `setup`, then `round`s, and an `answer` to each `ask`. Out: `ask`s, and `done` after each.
"""

import asyncio
import itertools
import json
import os
import random
import sys
import traceback
from datetime import datetime, timedelta
from typing import Any

# OASIS prints as it pleases, from import onwards, so the protocol takes standard output first.
PIPE = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)

import oasis  # noqa: E402
from camel.models import BaseModelBackend  # noqa: E402
from camel.prompts import TextPrompt  # noqa: E402
from camel.types import ChatCompletion  # noqa: E402
from oasis.social_platform.channel import Channel  # noqa: E402

Json = dict[str, Any]

# Twitter's usual recommender downloads a model and embeds every user again on every step.
FEEDS: dict[str, Json] = {
    "twitter": {"recsys_type": "random", "refresh_rec_post_count": 2, "max_rec_post_len": 2},
    "reddit": {"refresh_rec_post_count": 5, "max_rec_post_len": 100, "show_score": True},
}


def send(**message: Any) -> None:
    print(json.dumps(message, default=str), file=PIPE, flush=True)


class RoughCounter:
    """Stands in for tiktoken, which would download a vocabulary. The parent trims the history."""

    def count_tokens_from_messages(self, messages: list[Json]) -> int:
        return len(messages)


class ParentModel(BaseModelBackend):  # type: ignore[misc]
    token_counter = RoughCounter()

    def __init__(self) -> None:
        super().__init__("mirofish")
        self.waiting: dict[int, asyncio.Future[Json]] = {}
        self._numbers = itertools.count()

    def _run(self, *_: Any) -> None:
        raise NotImplementedError("OASIS calls its model asynchronously")

    async def _arun(self, messages: list[Json], response_format: Any, tools: list[Json]) -> Any:
        number = next(self._numbers)
        self.waiting[number] = asyncio.get_running_loop().create_future()
        send(type="ask", id=number, messages=messages, tools=tools)
        answer = await self.waiting[number]
        if "error" in answer:
            raise RuntimeError(answer["error"])
        choice = {"index": 0, "finish_reason": "stop", "message": answer["message"]}
        return ChatCompletion.construct(id=str(number), choices=[choice])


class WatchedChannel(Channel):  # type: ignore[misc]
    """Notes each request to the platform with its result. OASIS keeps no trace of a refusal."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[Json] = []

    async def receive_from(self) -> Any:
        message = await super().receive_from()
        _, (self._user, self._argument, self._action) = message
        return message

    async def send_to(self, message: Any) -> None:
        call = {"user": self._user, "action": self._action, "argument": self._argument}
        self.calls.append(call | {"result": message[2]})
        await super().send_to(message)


class SimulatedClock:
    """OASIS's own Reddit clock follows the wall clock, so a slow model would age every post."""

    time_step = 0
    minute = 0
    _readings = 0

    def time_transfer(self, now: datetime, start: datetime) -> datetime:
        self._readings += 1  # A trace row's time is part of its key.
        return start + timedelta(minutes=self.minute, microseconds=self._readings)

    def get_time_step(self) -> str:
        return str(self.time_step)


class Site:
    """One OASIS platform and its users."""

    def __init__(self, name: str, spec: Json, model: ParentModel) -> None:
        self.channel, self.clock = WatchedChannel(), SimulatedClock()
        self.agents = [
            oasis.SocialAgent(
                number,
                oasis.UserInfo(user["name"], user["name"], user["bio"], {"text": user["prompt"]}),
                TextPrompt("{text}"),
                model=model,
                available_actions=spec["actions"],
            )
            for number, user in enumerate(spec["users"])
        ]
        graph = oasis.AgentGraph()
        for agent in self.agents:
            graph.add_agent(agent)
        path = f"{name}.db"
        platform = oasis.Platform(path, self.channel, self.clock, **FEEDS[name])
        self.env = oasis.make(agent_graph=graph, platform=platform, database_path=path)

    async def open(self, follows: list[list[int]]) -> None:
        await self.env.reset()
        await asyncio.gather(*(self.agents[a].env.action.follow(b) for a, b in follows))

    async def play(self, minute: int, plan: Json) -> Json:
        """A platform that has crashed would leave its agents waiting for ever."""
        self.channel.calls, self.clock.minute = [], minute
        turns = asyncio.ensure_future(self._step(plan))
        await asyncio.wait([turns, self.env.platform_task], return_when=asyncio.FIRST_COMPLETED)
        if self.env.platform_task.done():
            self.env.platform_task.result()
        self.clock.time_step += 1
        return {"failures": turns.result(), "calls": self.channel.calls}

    async def _step(self, plan: Json) -> list[str]:
        """What `env.step` does, except that it keeps the errors."""
        for user, text in plan["posts"]:
            await self.agents[user].env.action.create_post(text)
        if plan["turns"]:
            await self.env.platform.update_rec_table()
        turns = (self.agents[user].perform_action_by_llm() for user in plan["turns"])
        return [failure(outcome) for outcome in await asyncio.gather(*turns)]


def failure(outcome: Any) -> str:
    """Why a turn came to nothing, or "" if it did not."""
    if outcome is None:
        return "the model answered without calling a tool"
    if isinstance(outcome, KeyError):
        return f"the model called an unknown tool, {outcome}"
    if isinstance(outcome, json.JSONDecodeError):
        return "the model's tool call was not valid JSON"
    if isinstance(outcome, Exception):
        return str(outcome)
    results = (call.result for call in outcome.info["tool_calls"])
    return next((result for result in results if isinstance(result, str)), "")


async def obey(orders: "asyncio.Queue[Json]", model: ParentModel) -> None:
    setup = await orders.get()
    random.seed(setup["seed"])
    sites = {name: Site(name, spec, model) for name, spec in setup["sites"].items()}
    await asyncio.gather(*(site.open(setup["follows"]) for site in sites.values()))
    send(type="done", sites={})
    while True:
        order = await orders.get()
        plays = (site.play(order["minute"], order["sites"][name]) for name, site in sites.items())
        send(type="done", sites=dict(zip(sites, await asyncio.gather(*plays), strict=True)))


async def listen(orders: "asyncio.Queue[Json]", model: ParentModel) -> None:
    while line := await asyncio.to_thread(sys.stdin.readline):
        message = json.loads(line)
        if message["type"] == "answer":
            model.waiting.pop(message["id"]).set_result(message)
        else:
            orders.put_nowait(message)


async def main() -> None:
    orders: asyncio.Queue[Json] = asyncio.Queue()
    model = ParentModel()
    tasks = [asyncio.ensure_future(work(orders, model)) for work in (listen, obey)]
    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    if error := ended.pop().exception():
        traceback.print_exception(error)
    os._exit(1 if error else 0)  # The thread that reads standard input cannot be cancelled.


if __name__ == "__main__":
    asyncio.run(main())
