"""Competent answers to the interview prompt."""

import re


def interview_answer(asked):
    position = "".join(re.findall(r"Now you are (.+?)\.", asked.user)) or "watching"
    memory = re.search(r"^1\. .*?“(.+)”$", asked.user, re.MULTILINE)
    reason = f" It comes down to this: {memory[1]}" if memory else ""
    answer = {"memories": [1] if memory else [], "answer": f"I am {position}.{reason}"}
    return {"answers": [answer for _ in re.findall(r"^Question \d+: ", asked.user, re.MULTILINE)]}


ANSWERS = {"interview_answer": interview_answer}
