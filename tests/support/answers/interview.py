"""Competent answers to the interview and survey prompts."""

import re


def interview_answer(asked):
    position = re.search(r"Now you are (.+)\.", asked.user)[1]
    memory = re.search(r"^1\. .*?“(.+)”$", asked.user, re.MULTILINE)
    reason = f" It comes down to this: {memory[1]}" if memory else ""
    return {"memories": [1] if memory else [], "answer": f"I am {position}.{reason}"}


def survey_answers(asked):
    """The first choice for those in favour, the last for those against, else the middle one."""
    letters = re.findall(r"^([A-K]): ", asked.system, re.MULTILINE)
    answers = []
    for number, position in re.findall(
        r"Person (\d+): .*?(?:\. Is|; is now) ([\w ]+)[,.]", asked.user
    ):
        place = 0 if "favour" in position else -1 if "against" in position else len(letters) // 2
        answers.append({"n": int(number), "reason": f"I am {position}.", "choice": letters[place]})
    return {"answers": answers}


ANSWERS = {"interview_answer": interview_answer, "survey_answers": survey_answers}
