"""The verbs that a model answers with, and the platform actions they stand for."""

import re
from functools import cache

from pydantic import BaseModel, Field, create_model, field_validator, model_validator

from mirofish_core.documents.clipping import clipped
from mirofish_core.models.prompts import short_text
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision

POST_CHARACTERS = 500
VERBS = {
    "post": Action.CREATE_POST,
    "reply": Action.CREATE_COMMENT,
    "quote": Action.QUOTE_POST,
    "repost": Action.REPOST,
    "like": Action.LIKE_POST,
    "dislike": Action.DISLIKE_POST,
    "follow": Action.FOLLOW,
    "mute": Action.MUTE,
    "search": Action.SEARCH_POSTS,
    "find_user": Action.SEARCH_USER,
    "trend": Action.TREND,
    "refresh": Action.REFRESH,
    "nothing": Action.DO_NOTHING,
}
# Servers that ignore the schema let a model use the platform's own words.
SYNONYMS = {action.lower(): verb for verb, action in VERBS.items()} | {
    "tweet": "post",
    "comment": "reply",
    "retweet": "repost",
    "share": "repost",
    "upvote": "like",
    "downvote": "dislike",
    "like_comment": "like",
    "dislike_comment": "dislike",
    "none": "nothing",
}
WRITTEN = {VERBS[verb] for verb in ("post", "reply", "quote", "search", "find_user")}
AIMED = {VERBS[verb] for verb in ("reply", "quote", "repost", "like", "dislike", "follow", "mute")}


class ChosenAction(BaseModel):
    action: str
    target: int
    text: str = short_text(POST_CHARACTERS - 100)

    @field_validator("action")
    @classmethod
    def _known(cls, action: str) -> str:
        word = re.sub(r"[\s-]+", "_", action.strip().lower())
        if (verb := SYNONYMS.get(word, word)) not in VERBS:
            raise ValueError("that is not one of the actions")
        return verb

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, answer: object) -> object:
        """Models leave out what an action does not need, and write a post's number as “[2]”."""
        if not isinstance(answer, dict):
            return answer
        number = re.fullmatch(r"\W*(\d{1,6})\W*", str(answer.get("target")))
        return answer | {"target": number[1] if number else 0, "text": answer.get("text") or ""}

    def decision(self, shown: int) -> Decision:
        """A post that was not among the `shown` gives no target, so the selector refuses it."""
        action = VERBS[self.action]
        target = self.target - 1 if action in AIMED and 1 <= self.target <= shown else None
        text = clipped(self.text, POST_CHARACTERS) if action in WRITTEN else ""
        return Decision(action, target, text)


def _verbs(allowed: tuple[Action, ...]) -> list[str]:
    return [verb for verb, action in VERBS.items() if action in allowed]


@cache
def menu(allowed: tuple[Action, ...]) -> str:
    return ", ".join(_verbs(allowed))


def chosen_among(allowed: tuple[Action, ...]) -> type[ChosenAction]:
    """`ChosenAction`, with a schema that offers only the actions of one platform."""
    action = Field(json_schema_extra={"enum": list(_verbs(allowed))})
    return create_model("ChosenAction", __base__=ChosenAction, action=(str, action))
