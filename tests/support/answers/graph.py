import re


def sub_queries(asked):
    question = re.search(r"^Question: (.*)$", asked.user, re.MULTILINE)[1]
    actors = re.findall(r"^- (.+) \(\w+\)$", asked.user, re.MULTILINE)
    topic = " ".join(sorted(re.findall(r"\w+", question), key=len, reverse=True)[:3])
    return {"queries": [topic, *(f"{actor} {topic}" for actor in actors[:3])]}


ANSWERS = {"sub_queries": sub_queries}
