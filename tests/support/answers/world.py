"""Answers for the prompts that build a world, worked out from each prompt's own text."""

import re

FOR = re.compile(
    r"back|welcom|support|prais|defend|approv|clean|cut traffic|pay for|go ahead", re.I
)
AGAINST = re.compile(r"against|condemn|warn|fear|tax on|accus|oppos|angry|block|customers", re.I)
ROLES = {"media": "Media|Journalist", "expert": "Expert", "institution": "Official|Gov|Org|Assoc"}


def leaning(text):
    return 7 * (bool(FOR.search(text)) - bool(AGAINST.search(text)))


def long_words(text):
    return list(dict.fromkeys(re.findall(r"\b[a-z]{7,}\b|[\u4e00-\u9fff]{2}", text)))


def numbered(answers):
    return {"answers": [{"n": n, **answer} for n, answer in enumerate(answers, 1)]}


def proposition(asked):
    question = asked.user.rpartition("question: ")[2].strip("¿?？ ")
    return {"proposition": re.split(r" (?:to|in|about) ", question)[-1] or "the plan"}


def personas(asked):
    def persona(block):
        name, kind, summary = re.match(r"(.*) \((.*?)\)\. ?(.*)", block).groups()
        leanings = [leaning(text) for text in re.findall(r"Passage \d+: (.*)", block)]
        evidence = next((n for n, lean in enumerate(leanings, 1) if lean), 0)
        return {
            "role": next(
                (role for role, kinds in ROLES.items() if re.search(kinds, kind)), "person"
            ),
            "bio": summary or f"{name} is named in the story.",
            "goals": f"To be heard on {' and '.join(long_words(block)[:2]) or 'the story'}.",
            "voice": f"Writes as one would expect of {name}.",
            "evidence": evidence,
            "stance": leanings[evidence - 1] if evidence else 0,
        }

    return numbered(map(persona, re.split(r"(?m)^Actor \d+: ", asked.user)[1:]))


def habits(asked):
    def usual(role):
        row = re.search(rf"\| {role} \|(.*)", asked.system)[1]
        names = "turns_per_day first_hour last_hour quickest_reply slowest_reply influence"
        return dict(zip(names.split(), map(int, re.findall(r"\d+", row)), strict=True))

    roles = re.findall(r"(?m)^Actor \d+: .*? \((institution|media|expert|person)\)", asked.user)
    return numbered(map(usual, roles))


def publics(asked):
    excerpts = re.findall(r"Excerpt \d+: (.*)", asked.user)
    named = re.search(r"documents mention: (.*)", asked.user)

    def public(name, share):
        found = [(n, t) for n, t in enumerate(excerpts, 1) if name.casefold() in t.casefold()]
        number, text = found[0] if found else (0, " ".join(excerpts))
        lean = leaning(text) if found else 0
        return {
            "name": name,
            "concerns": long_words(text)[-2:],
            "share": share,
            "evidence": number if lean else 0,
            "support": 30 + 3 * lean,
            "oppose": 30 - 3 * lean,
            "openness": 5,
            "activity": 10,
        }

    groups = named[1].split("; ")[:6] if named else ["Local residents"]
    return {
        "groups": [public(name.capitalize(), 60 // len(groups)) for name in groups],
        "general_public": public("General public", 40),
    }


def points(asked):
    def point(text):
        quoted = re.search(r'["“]([^"”]{20,}?),?["”]', text)
        return {"text": (quoted[1].rstrip(".") + "." if quoted else text)[:280]}

    return numbered(map(point, re.findall(r"(?m)^  Text: (.*)", asked.user)))


def news(asked):
    return {
        "posts": asked.user.splitlines()[:1],
        "hot_topics": long_words(asked.user)[:4],
        "hour": 9,
    }


def lines(asked):
    texts = re.findall(r"(?m)^Item \d+ \(.*?\): (.*)", asked.user)
    return numbered({"posts": [f"Just saw this. {text}", f"{text} Thoughts?"]} for text in texts)


ANSWERS = {
    "world_proposition": proposition,
    "world_personas": personas,
    "world_habits": habits,
    "world_publics": publics,
    "world_points": points,
    "world_news": news,
    "world_lines": lines,
}
