"""A competent report writer: it writes only from the results that it is shown."""

import re

FIGURE = re.compile(r"\{F\d+: [^}]+\}")
PASSAGE = re.compile(r"^\[([DS]\d+)\] ", re.MULTILINE)


def results(asked):
    return asked.user.split("# Results")[1].split("# Your task")[0]


def findings(asked):
    """The sentences that hold a figure, without the tables' rows or the passages."""
    lines = [line for line in results(asked).splitlines() if FIGURE.search(line)]
    return [line for line in lines if " | " not in line and "**Answer" not in line]


def text(asked):
    cited = PASSAGE.findall(results(asked))
    figures = [f"One measure stood at {figure}." for figure in FIGURE.findall(results(asked))[:1]]
    wants_advice = "give as advice" in asked.user
    return {
        "paragraphs": [*(findings(asked)[:2] or figures), *(f"{{{key}}}" for key in cited[-1:])],
        "advice": [f"Answer this point within two days [{key}]." for key in cited[:wants_advice]],
    }


def reply(asked):
    return text(asked) | {"calls": []}


def mending(asked):
    return {"sentences": []}


ANSWERS = {"report_text": text, "report_reply": reply, "report_mending": mending}
