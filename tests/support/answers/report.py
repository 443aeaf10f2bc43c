"""A competent report writer: it uses each tool, and writes only from the results it is shown."""

import re

FIGURE = re.compile(r"\{F\d+: [^}]+\}")
PASSAGE = re.compile(r"^\[([DS]\d+)\] ", re.MULTILINE)
EXHIBIT = re.compile(r"^(\{[CT]\d+\}) ", re.MULTILINE)


def outline(asked):
    topics = re.search(r"Plan sections for: ([a-z, ]+)\.", asked.user)[1].split(", ")
    return {
        "sections": [
            {"topic": topic, "title": f"On the {topic}", "brief": f"Explain the {topic}."}
            for topic in topics
        ]
    }


def research(asked):
    if "## QuickSearch" in asked.user:
        return {"calls": []}
    subject = re.search(r"refer to: (.*)", asked.user)[1]
    calls = [{"tool": "QuickSearch", "input": subject, "who": ""}]
    if "## Metrics: timeline" in asked.user:
        calls += [{"tool": tool, "input": subject} for tool in ("PanoramaSearch", "InsightForge")]
    if "## Metrics: groups" in asked.user:
        calls.append({"tool": "InterviewAgents", "input": "What do you think?", "who": "someone"})
    return {"calls": calls}


def findings(asked):
    """The sentences that the tools returned, without their tables' rows or their passages."""
    results = asked.user.split("# Results")[1].split("# Your task")[0]
    lines = [line for line in results.splitlines() if line and " | " not in line]
    return [line for line in lines if not re.match(r"##|\[[DS]|\{[CT]|\(|Connection", line)]


def text(asked):
    lines = findings(asked)
    if "exactly five paragraphs" in asked.user:
        return {"paragraphs": lines[:5]}
    quotes = [f"{{{key}}}" for key in PASSAGE.findall(asked.user)[-1:]]
    measured = [line for line in lines if FIGURE.search(line)]
    figures = [f"One measure stood at {figure}." for figure in FIGURE.findall(asked.user)[:1]]
    return {"paragraphs": [*(measured[:3] or figures), *quotes, *EXHIBIT.findall(asked.user)[:1]]}


ANSWERS = {"report_outline": outline, "report_research": research, "report_text": text}
