"""An answer being put together, sentence by sentence, from the phrases of its language."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mirofish_core.agents.memory import Recollection
from mirofish_core.agents.standpoint import Standpoint, degree
from mirofish_core.agents.wording import question_phrase
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.memories import point_of
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Subject
from mirofish_core.simulation.chance import uniform
from mirofish_core.world.schema import OUTSIDER, side_of

PHRASES = Path(__file__).parent / "phrases"
LONGEST_QUOTE = 320

_PERSON_OR_BODY = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


@dataclass
class AnswerDraft:
    """`told` holds the points not to be brought up again, and `used` the phrases said so far."""

    recall: Recall
    subject: Subject
    told: set[str] = field(default_factory=set)
    sentences: list[str] = field(default_factory=list)
    memories: list[Recollection] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    named: int | None = None

    @property
    def phrases(self) -> dict[str, Any]:
        return load_phrases(PHRASES, self.recall.world.language)

    @property
    def _the_proposition(self) -> str:
        """In a choice, the option that the agent backs. By now "a charge" is "the charge"."""
        world, favourite = self.recall.world, self.recall.standpoint.favourite
        if world.is_choice:
            return favourite or question_phrase(world)
        first, space, rest = world.proposition.partition(" ")
        return f"{self.phrases['definite'].get(first, first)}{space}{rest}"

    @property
    def text(self) -> str:
        return str(self.phrases["between_sentences"]).join(dict.fromkeys(self.sentences))

    def say(self, key: str, **fields: object) -> None:
        """Add a sentence. `{proposition}` and `{position}` are always at hand.

        A phrase that comes up a second time takes its `_too` form, where it has one.
        """
        if key in self.used and f"{key}_too" in self.phrases:
            key = f"{key}_too"
        self.used.add(key)
        standing = {
            "proposition": self._the_proposition,
            "position": self.position(),
        }
        sentence = self.words(key, **(standing | fields))
        for apart, together in self.phrases["contractions"].items():
            own_words, mark, quoted = sentence.partition("“")
            sentence = own_words.replace(apart, together) + mark + quoted
        self.sentences.append(sentence[0].upper() + sentence[1:])

    def sum_up(self) -> None:
        """End on where the agent stands, if the question has sides."""
        if not self.recall.world.is_open:
            self.say("now" if self.recall.world.is_choice else "overall")

    def cite(self, key: str, memory: Recollection, words: str = "", **fields: object) -> None:
        """Add a sentence that rests on a memory, with its `{quote}`, `{who}` and `{when}`.

        `words` are the part of the memory to quote, if not all of it.
        """
        self.rest_on(memory)
        who = memory.origin
        if memory.post_id is not None and memory.kind != "wrote":
            author = self.recall.post(memory.post_id).author_id
            self.bring_up(author)
            who = self.name(author)
        when = self.when(memory.minute or 0)
        self.say(key, quote=quoted(words or memory.text), who=who, when=when, **fields)

    def cite_first(self, key: str, memories: Iterable[Recollection], **fields: object) -> bool:
        """Cite the first of these that has not been told, if there is one."""
        for memory in self.untold(memories)[:1]:
            self.cite(key, memory, "", **fields)
            return True
        return False

    def rest_on(self, *memories: Recollection) -> None:
        self.memories += memories
        self.told.update(map(self.point_of, memories))

    def untold(self, memories: Iterable[Recollection]) -> list[Recollection]:
        return [m for m in memories if m.text and self.point_of(m) not in self.told]

    def point_of(self, memory: Recollection) -> str:
        return point_of(self.recall, memory)

    def bring_up(self, agent: int) -> None:
        if self.named is None:
            self.named = agent

    def words(self, key: str, **fields: object) -> str:
        """A phrase, in the wording that this agent always picks, as "I" or as "we"."""
        wordings = self.phrases[key]
        if isinstance(wordings, list):
            wordings = wordings[int(uniform(0, key, self.recall.agent.id) * len(wordings))]
        voice = r"\2" if self.recall.persona.says_we else r"\1"
        return _PERSON_OR_BODY.sub(voice, wordings).format(**fields)

    def name(self, agent: int) -> str:
        return self.words("outsider") if agent == OUTSIDER else self.recall.record.agent(agent).name

    def position(self, standpoint: Standpoint | None = None) -> str:
        """Such as "firmly opposed". By default, the agent's present one."""
        standpoint = standpoint or self.recall.standpoint
        position = str(self.phrases["positions"][degree(standpoint.opinion)])
        if standpoint.favourite:
            return self.words("backing", position=position, option=standpoint.favourite)
        return position

    def leaning(self, stance: float, option: str) -> str:
        """The side that a post argues for, such as "in favour"."""
        leanings = self.phrases["option_leanings" if option else "leanings"]
        return str(leanings[side_of(stance)]).format(option=option)

    def direction(self, change: float, option: str) -> str:
        side = "support" if change > 0 else "oppose"
        key = "further" if self.recall.start.side == side else "directions"
        return str(self.phrases["option_directions" if option else key][side]).format(option=option)

    def when(self, minute: int) -> str:
        return self.words("at_hour" if minute >= 60 else "at_first", hour=minute // 60)

    def counted(self, thing: str, count: int) -> str:
        one, several = self.phrases["counts"][thing]
        return str(one if count == 1 else several.format(count=f"{count:,}"))

    def listed(self, items: Sequence[str]) -> str:
        *others, last = items
        if not others:
            return last
        return self.words("list", others=self.phrases["between_items"].join(others), last=last)


def quoted(text: str) -> str:
    """In quotation marks, with any of its own turned into single ones, and a full stop."""
    line = clipped(text, LONGEST_QUOTE)
    if re.fullmatch(r'["“][^"“”]*["”]', line):
        line = line[1:-1]
    line = re.sub(r'"([^"]*)"', r"‘\1’", line).translate(str.maketrans("“”", "‘’"))
    stop = "。" if re.search(r"[\u4e00-\u9fff]$", line) else "." if line[-1:].isalnum() else ""
    return f"“{line[:1].upper()}{line[1:]}{stop}”"
