"""Answers as plain text, for a terminal."""

from collections.abc import Sequence

from mirofish_core.interview.schema import Answer, Conversation, Exchange
from mirofish_core.models.errors import needs_model
from mirofish_core.workspace.wording import hour_text


def conversations_text(
    conversations: Sequence[Conversation], questions: int, *, memories: bool = False
) -> str:
    """The answers to the last so many `questions` of each conversation."""
    several_runs = len({conversation.run for conversation in conversations}) > 1
    parts = []
    for turn in range(-questions, 0):
        asked = conversations[0].exchanges[turn]
        parts += [asked.question] * (questions > 1)
        answers = [(c.run, answer) for c in conversations for answer in c.exchanges[turn].answers]
        parts += [_shown(a, run * several_runs, asked, memories) for run, a in answers]
        if offered := next((a.suggestions for _, a in answers if a.declined), None):
            parts.append(f"{needs_model('answer this')} Offline, try: {' '.join(offered)}")
    return "\n\n".join(parts)


def _shown(answer: Answer, run: str, asked: Exchange, memories: bool) -> str:
    place = f"{answer.platform.title()}{f' in {run}' if run else ''}"
    when = hour_text(answer.minute / 60)
    lines = [f"{answer.agent} (id {answer.agent_id}), {place}, {when}, simulated:"]
    if answer.taken_as not in ("", asked.question):
        lines.append(f"(Taken to mean: {answer.taken_as})")
    lines.append(answer.text)
    if memories:
        lines += [f"  · {memory.occasion}: {memory.text}" for memory in answer.memories]
    return "\n".join(lines)
