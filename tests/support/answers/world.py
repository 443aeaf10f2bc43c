"""Answers for the prompts that build a world, worked out from each prompt's own text."""

import re

FOR = re.compile(
    r"back|welcom|support|prais|defend|approv|clean|cut traffic|pay for|go ahead", re.I
)
AGAINST = re.compile(r"against|condemn|warn|fear|tax on|accus|oppos|angry|block|customers", re.I)


def leaning(text):
    return 7 * (bool(FOR.search(text)) - bool(AGAINST.search(text)))


def long_words(text):
    return list(dict.fromkeys(re.findall(r"\b[a-z]{7,}\b|[\u4e00-\u9fff]{2}", text)))


def numbered(answers):
    return {"answers": [{"n": n, **answer} for n, answer in enumerate(answers, 1)]}


def meaning(asked):
    question = asked.user.rpartition("question: ")[2].strip("¿?？ ")
    if question.endswith("next"):
        return {"kind": "open"}
    if ": " in question:
        names = re.split(r", | or ", question.partition(": ")[2])
        return {"kind": "choice", "options": [{"name": name} for name in names]}
    name = re.split(r" (?:to|in|about) ", question)[-1] or "the plan"
    return {"kind": "for_or_against", "options": [{"name": name}]}


def options_in(asked):
    return re.findall(r"(?m)^(?:Option \d+|People are for or against): (.*)", asked.user)


def cast(asked):
    sentences = re.findall(r"(?m)^\[\d+\] (.*)", asked.user)
    names, options = re.findall(r"(?m)^Actor \d+: (.*)", asked.user), options_in(asked)

    def speaker(text):
        return next((n for n, name in enumerate(names, 1) if name.split()[-1] in text), 0)

    def member(n, name):
        own = [k for k, text in enumerate(sentences, 1) if speaker(text) == n and leaning(text)]
        side = leaning(sentences[own[0] - 1]) if own else 0
        is_body = re.search("Council|Association|Union|University|Now", name)
        return {
            "n": n,
            "role": "institution" if is_body else "person",
            "who": f"{name} is one of those named in the story, and has a part in it.",
            "wants": f"To be heard on {' and '.join(options) or 'the story'}.",
            "voice": f"Writes as one would expect of {name}.",
            "sides": [side] if len(options) == 1 else [7 * (o in name) for o in options],
            "basis": "said" if own or len(options) > 1 else "none",
            "sentence": own[0] if own else 1,
        }

    def point(number, text):
        quoted = re.search(r'["“]([^"”]{20,}?),?["”]', text)
        words = (quoted[1].rstrip(".") + "." if quoted else text)[:200]
        about = next((n for n, option in enumerate(options, 1) if option in text), 1)
        fields = {"speaker": speaker(text) if quoted else 0, "side": leaning(text), "option": about}
        return {"sentence": number, "text": words, **fields}

    most = int(re.search(r"up to (\d+)", asked.system)[1])
    points = sorted((point(*pair) for pair in enumerate(sentences, 1)), key=lambda p: not p["side"])
    return {"cast": [member(*pair) for pair in enumerate(names, 1)], "points": points[:most]}


def outlook(asked):
    story = asked.user.removeprefix("The story:").partition("\nActor 1")[0].strip().splitlines()
    named = re.search(r"story mentions: (.*)", asked.user)
    groups = [name.capitalize() for name in named[1].split("; ")[:5]] if named else ["Residents"]

    def group(name, share):
        text = next((t for t in story if name.casefold() in t.casefold()), " ".join(story))
        lives = ["lives alone near the centre", "has two children at school"]
        details = {"openness": 5, "activity": 10, "ages": [20, 70], "lives": lives}
        return {"name": name, "concerns": long_words(text)[-2:], "share": share, **details}

    return {
        "groups": [*(group(n, 60 // len(groups)) for n in groups), group("General public", 40)],
        "anticipated": [
            {"text": "I fear this is only the thin end of the wedge.", "side": -6, "option": 1},
            {"text": "Every place that tried it came to welcome it.", "side": 6, "option": 1},
        ],
        "developments": [
            {"actor": 1, "text": "A review has been ordered.", "sign": "Talk of listening"},
            {"actor": 1, "text": "Parliament has been dissolved.", "sign": "None"},
        ],
        "news": story[0],
        "hour": 9,
        "topics": long_words(" ".join(story))[:4],
        "reach": 60,
        "reach_why": "It touches most households.",
        "names": ["Ines Varga", "Omar Selby", "Ruth Calloway", "Jon Ferreira"],
    }


def wordings(asked):
    texts = re.findall(r"(?m)^Point \d+ \(.*?\): (.*)", asked.user)
    return numbered({"posts": [f"Just saw this. {t[:90]}", f"{t[:90]} Thoughts?"]} for t in texts)


def rulings(asked):
    proposals = re.findall(r"(?m)^Proposal \d+, for .*?: (.*)", asked.user)
    return numbered(
        {"allowed": "Parliament" not in text, "chance": 40, "ruling": "It is theirs to decide."}
        for text in proposals
    )


ANSWERS = {
    "question_reading": meaning,
    "world_cast": cast,
    "world_public": outlook,
    "world_wordings": wordings,
    "world_referee": rulings,
}
