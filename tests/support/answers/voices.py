"""Agents who read their feed: they answer what opposes them, pass on the rest, and speak up."""

import json
import random
import re

POST = re.compile(r"^\[(\d+)\] (.+?)( \(.*?\))?: (.+)$", re.MULTILINE)
OPENINGS = ["My view has not changed:", "Look at the record:", "Please bear this in mind:"]


def agent_turn(asked):
    chance = random.Random(asked.text)
    offered = re.search(r"^Actions: (.+)$", asked.system, re.MULTILINE)[1]
    known = re.findall(r"^- (.+)$", asked.system, re.MULTILINE)
    unsaid = [line for line in known if line[:40] not in asked.user]
    feed = POST.findall(asked.user)
    roll = chance.random()
    if unsaid and (not feed or roll < 0.25):
        return {"action": "post", "target": 0, "text": f"{chance.choice(OPENINGS)} {unsaid[0]}"}
    if not feed or roll > 0.9:
        return {"action": "nothing", "target": 0, "text": ""}
    number, author, _, text = chance.choice(feed)
    if roll < 0.5:
        view = "".join(re.findall(r"You are now (.+?)\.", asked.user)) or "watching"
        words = f"{author}, you say “{text[:60]}”, and I am {view}. {''.join(unsaid[:1])}"
        return {"action": "reply", "target": int(number), "text": words}
    gestures = [verb for verb in ("like", "repost", "dislike", "follow") if verb in offered]
    return {"action": chance.choice(gestures), "target": int(number), "text": ""}


def tool_call(name, arguments):
    from tests.support.scripted import completion

    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": "call_1", "type": "function", "function": {"name": name, "arguments": text}}
    return completion(None, "tool_calls", tool_calls=[call])


def oasis_agent(asked):
    chance = random.Random(asked.text)
    posts = [int(number) for number in re.findall(r'"post_id": (\d+)', asked.user)]
    known = re.findall(r"^- (.+)$", asked.system, re.MULTILINE) or ["I am following this closely."]
    words = f"{chance.choice(OPENINGS)} {chance.choice(known)}"
    calls = {"create_post": {"content": words}}
    if posts:
        target = {"post_id": chance.choice(posts)}
        calls |= {
            "like_post": target,
            "repost": target,
            "quote_post": target | {"quote_content": words},
            "create_comment": target | {"content": words},
        }
    offered = [tool["function"]["name"] for tool in asked.body["tools"]]
    name = chance.choice([name for name in calls if name in offered])
    return tool_call(name, calls[name])


ANSWERS = {"agent_turn": agent_turn, "oasis_agent": oasis_agent}
