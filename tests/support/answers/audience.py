"""Answers for the judge's prompts, worked out from each prompt's own text."""

import re

from tests.support.answers.world import leaning, long_words, numbered

INSULT = re.compile(r"idiot|lazy|greedy|whin|dinosaur", re.I)
CONCESSION = re.compile(r"sorry|apolog|exempt|refund|discount|we hear", re.I)


def _shared(one, other):
    return len(set(long_words(one.lower())) & set(long_words(other.lower())))


def _reaction(asked, about, text):
    side = 7 * (("in favour" in about) - ("against" in about)) or leaning(text)
    shift = 0.8 * side
    if INSULT.search(text) or CONCESSION.search(text):
        side, shift = 7, -10 if INSULT.search(text) else 10
    options = re.findall(r"\((\d)\) ([^;\n]+?)(?:;|\.\n)", asked.system)
    option = next((int(n) for n, name in options if name.split()[-1] in about + text), 0)
    return {"option": option, "side": side, "shift": shift, "heat": 8 if shift < -9 else 4}


def messages(asked):
    groups = re.findall(r"(?m)^(\d+)\. (.*)", asked.system)

    def answer(about, text):
        reaction = _reaction(asked, about, text)
        named = [[int(n), 2 * reaction["shift"]] for n, group in groups if _shared(group, text)]
        return reaction | {"why": "It is plain.", "draw": 45, "groups": named}

    found = re.findall(r"(?m)^Message \d+ \((.*?)\): (.*)", asked.user)
    return numbered(answer(*each) for each in found)


def turns(asked):
    points = re.findall(r"(?m)^(\d+)\. (.*)", asked.system)

    def answer(text):
        point = next((int(n) for n, known in points if _shared(known, text) > 1), 0)
        return _reaction(asked, "", text) | {"point": point}

    return numbered(map(answer, re.findall(r"(?m)^Post \d+ \(.*?\): (.*)", asked.user)))


def answers(asked):
    """Later answers are more popular, and more so with each group whose name is longer."""
    found, count = [], 0
    for line in asked.user.splitlines():
        if re.match(r"The \d+ answers: ", line):
            count = line.count(" | ") + 1
        elif group := re.match(r"Group \d+: (.*)", line):
            shares = [20 + n * (len(group[1]) % 5) for n in range(count)]
            found.append({"why": "They have a stake in it.", "shares": shares})
    return numbered(found)


ANSWERS = {"audience_messages": messages, "audience_turns": turns, "audience_answers": answers}
