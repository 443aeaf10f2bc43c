"""An answer for the prompt that sorts real posts: one point for each side, by its words."""

import re

from tests.support.answers.world import leaning


def points(asked):
    posts = re.findall(r"(?m)^(\d+)\. (.*)", asked.user)
    options = re.findall(r"\((\d)\) ([^;\n]+?)(?:;|\.\n)", asked.system)
    groups = {}
    for number, text in posts:
        side = "for" if leaning(text) > 0 else "against" if leaning(text) < 0 else "none"
        option = next((int(n) for n, name in options if name.split()[-1] in text), 0)
        groups.setdefault((side, option), []).append((int(number), text))
    found = [
        {
            "text": f"Many say: {members[0][1]}",
            "side": side,
            "option": option,
            "posts": [number for number, _ in members],
            "wordings": [f"honestly, {text.lower()}" for _, text in members[:3]],
        }
        for (side, option), members in groups.items()
    ]
    return {"points": found, "others": [], "names": []}


ANSWERS = {"posts_points": points}
