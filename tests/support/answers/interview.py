"""Competent answers to the interview prompt."""

import re


def interview_answer(asked):
    position = re.search(r"Now you are (.+)\.", asked.user)[1]
    memory = re.search(r"^1\. .*?“(.+)”$", asked.user, re.MULTILINE)
    reason = f" It comes down to this: {memory[1]}" if memory else ""
    return {"memories": [1] if memory else [], "answer": f"I am {position}.{reason}"}


ANSWERS = {"interview_answer": interview_answer}
