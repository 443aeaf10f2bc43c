"""Reading posts with a language model, in one request whatever the size of the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.language import language_name
from mirofish_core.models.errors import TooLong
from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.models.spending import Estimate
from mirofish_core.posts.names import Anonymiser
from mirofish_core.posts.schema import FoundPoint, Leaning, PostsReading, RealPost
from mirofish_core.question.schema import Question

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

# With the instructions, this is what one pasted message holds.
BUDGET_BYTES, MOST_TEXTS, LONGEST_READ = 24_000, 240, 320
SMALL_CONTEXT = 0.25
MOST_POINTS, MOST_EXAMPLES = 12, 3
ESTIMATE = Estimate(1, 7_000, 2_000, 1)


class SortedPosts(BaseModel):
    side: Literal["for", "against", "none"]
    option: int = 0
    posts: list[int] = short_list(MOST_TEXTS)


class SharedPoint(SortedPosts):
    text: str = short_text(240)
    wordings: list[str] = short_list(3)


class PostsAnswer(BaseModel):
    points: list[SharedPoint] = short_list(MOST_POINTS)
    others: list[SortedPosts] = short_list(12)
    names: list[str] = short_list(60)


POINTS = Prompt(
    Path(__file__).parent / "prompts" / "posts_points.txt",
    PostsAnswer,
    max_tokens=3_800,
    answer_tokens=ESTIMATE.output_tokens,
)


@dataclass(frozen=True)
class ModelPostsReader:
    gateway: "Gateway"
    name: str

    def read(
        self, posts: Sequence[RealPost], question: Question, names: Anonymiser, language: str
    ) -> PostsReading:
        texts = [clipped(names.masked(post.text), LONGEST_READ) for post in posts]
        answer, read = self._asked(texts, question, language)
        different = list(dict.fromkeys(read))
        names = names.also_hiding(answer.names)
        leanings: dict[str, Leaning] = {}
        points = []
        for group in [*answer.points[:MOST_POINTS], *answer.others]:
            listed = (different[n - 1] for n in group.posts if 1 <= n <= len(different))
            members = [text for text in dict.fromkeys(listed) if text not in leanings]
            leaning = _leaning(group, question)
            leanings |= dict.fromkeys(members, leaning)
            if isinstance(group, SharedPoint) and members:
                places = [at for text in members for at, each in enumerate(read) if each == text]
                wordings = [w for each in group.wordings if (w := names.speakable(one_line(each)))]
                examples = [names.masked(text) for text in members[:MOST_EXAMPLES]]
                text = names.speakable(one_line(group.text)) or (wordings or examples)[0]
                points.append(FoundPoint(text, leaning, places, wordings, examples))
        return PostsReading(self.name, [leanings.get(text, Leaning()) for text in read], points)

    def _asked(
        self, texts: list[str], question: Question, language: str
    ) -> tuple[PostsAnswer, list[str]]:
        """The answer, and the texts that it is about: fewer if the model's context is small."""

        def ask(scale: float) -> tuple[PostsAnswer, list[str]]:
            read = _within(texts, scale)
            request = POINTS.request(
                kind=question.kind,
                asked=question.asked,
                options=[option.subject for option in question.options],
                most=MOST_POINTS,
                language=language_name(language),
                posts=list(dict.fromkeys(read)),
            )
            return self.gateway.ask(request), read

        try:
            return ask(1)
        except TooLong:
            return ask(SMALL_CONTEXT)


def _within(texts: list[str], scale: float) -> list[str]:
    """The first texts, as many as fit. One that is repeated is sent once."""
    seen: dict[str, int] = {}
    for at, text in enumerate(texts):
        seen[text] = len(text.encode()) + 6
        if at and (sum(seen.values()) > scale * BUDGET_BYTES or len(seen) > scale * MOST_TEXTS):
            return texts[:at]
    return texts


def _leaning(group: SortedPosts, question: Question) -> Leaning:
    number = group.option if question.kind == "choice" else 1
    if group.side == "none" or not 1 <= number <= len(question.options):
        return Leaning()
    option = question.options[number - 1]
    is_for = (group.side == "for") == (option.sign > 0)
    return Leaning("support" if is_for else "oppose", option.name * (question.kind == "choice"))
