"""Reading a document in order, to credit "she said" and "the group wants" to the right actor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from mirofish_core.graph.extraction.clauses import Clause, as_sentence, clauses_of
from mirofish_core.graph.extraction.passages import Actor, Gender, Mention, Passage
from mirofish_core.graph.extraction.titles import outermost

PRONOUN_REACH, NOUN_REACH = 2, 12


@dataclass(frozen=True)
class Credit:
    """A clause, and the actors that its subjects turned out to be."""

    passage: Passage
    clause: Clause
    actors: list[Actor]

    @property
    def kind(self) -> Literal["said", "did", "about"]:
        return "said" if self.clause.said else "did" if self.clause.active else "about"

    def words(self) -> str:
        """What was said or, with names in place of pronouns and titles, what was done."""
        clause, text, words = self.clause, self.passage.text, self.passage.lexicon
        if clause.said:
            return clause.said
        opening = words.pattern("discourse_opening").sub(
            "", text[clause.start : clause.subjects[0].left]
        )
        names = [self._name(subject, bool(opening)) for subject in clause.subjects]
        subject = words.wording["and"].join(filter(None, [", ".join(names[:-1]), names[-1]]))
        rest = words.pattern("trails_off").sub("", text[clause.verb : clause.end])
        return as_sentence(opening + subject + rest, self.passage.lexicon)

    def _name(self, subject: Mention, inside: bool) -> str:
        text, actor = self.passage.text, subject.actor
        if actor is None or subject.label == "group":
            return text[subject.left : subject.right].rstrip(", ")
        if actor.kind == "group" and inside:
            return next(iter(actor.names), actor.name)
        return actor.article + actor.name


class Discourse:
    """What a reader has in mind at each point of one document."""

    def __init__(self) -> None:
        self._subjects: list[tuple[Mention, int]] = []
        self._mentioned: list[tuple[Mention, int]] = []
        self._last: Credit | None = None
        self._author: Actor | None = None
        self._is_memo = False
        self._home: Mention | None = None
        self._unnamed: dict[str, Actor] = {}

    def read(self, passage: Passage) -> list[Credit]:
        clauses = clauses_of(passage)
        subjects = [subject for clause in clauses for subject in clause.subjects]
        for mention in outermost(passage):
            self._resolve(passage, mention, mention in subjects or mention.left == 0)
            if mention.actor and mention.label == "organization":
                self._home = self._home or (mention if passage.is_sentence else None)
                article = passage.lexicon.before("article", passage.text, mention.start)
                mention.actor.article = article[0].lower() if article else ""
            if mention.actor and mention.title:
                mention.actor.titles.append(mention.title)
                mention.actor.employer = mention.actor.employer or (
                    mention.parent.actor if mention.parent else None
                )
            if mention in subjects or mention.is_stranger:
                self._subjects.append((mention, passage.paragraph))
        self._mentioned += [
            (m, passage.paragraph)
            for m in passage.mentions
            if m.actor and not passage.is_quoted(m.start)
        ]
        if passage.lexicon.finds("author_line", passage.text):
            self._is_memo = True
            self._author = next((m.actor for m in passage.mentions if m.actor), None)
        credits = [self._credit(passage, clause) for clause in clauses]
        if self._author and self._is_authors_own(passage, credits):
            said = as_sentence(passage.text, passage.lexicon)
            whole = Clause([], 0, 0, len(passage.text), said=said, quoted=True)
            credits = [Credit(passage, whole, [self._author])]
        self._last = credits[-1] if credits else None
        return [credit for credit in credits if credit.actors and credit.words()]

    def _is_authors_own(self, passage: Passage, credits: Sequence[Credit]) -> bool:
        """In a memo or letter, a sentence with "I" or "we" is its sender speaking."""
        first_person = passage.lexicon.finds("first_person", passage.shape())
        return first_person and passage.is_sentence and not any(c.actors for c in credits)

    def _credit(self, passage: Passage, clause: Clause) -> Credit:
        actors = [subject.actor for subject in clause.subjects if subject.actor]
        if not clause.subjects and self._last and _keeps_the_floor(self._last, passage):
            actors = self._last.actors[:1]
        return Credit(passage, clause, list(dict.fromkeys(actors)))

    def _resolve(self, passage: Passage, mention: Mention, is_subject: bool) -> None:
        words = passage.lexicon
        if mention.label == "pointer" and is_subject:
            mention.actor = self._referent(passage, mention)
            someone = words.finds("roles", mention.text) or words.finds("mouthpiece", mention.text)
            named = mention.actor is not None and mention.actor.kind == "person"
            mention.is_stranger = someone and not named
        elif (kin := words.pattern("own_relative").match(mention.title)) and mention.actor:
            others = [
                m for m in self._recent(passage, PRONOUN_REACH) if m.actor is not mention.actor
            ]
            mention.parent = _person(others, _gender(passage, kin["owner"]))
            owner = mention.parent.actor if mention.parent else None
            relative = words.wording["relative"].format(owner=owner and owner.name, kin=kin["kin"])
            mention.title = relative if owner else ""
        elif (own := words.pattern("own_body").match(mention.title)) and not mention.parent:
            self._is_memo |= bool(own["our"])
            self._place(passage, mention, just_named=bool(own["its"]) or not self._is_memo)

    def _place(self, passage: Passage, mention: Mention, just_named: bool) -> None:
        """Whose "its chair" is or, in a memo, "our finance director"."""
        words = passage.lexicon
        recent = self._recent(
            passage, PRONOUN_REACH, [m for m in passage.mentions if m.end <= mention.left]
        )
        bodies = (m for m in recent if m.actor and m.actor.kind == "organization")
        body = next(bodies, None) if just_named else self._home
        mention.title = words.pattern("possessor").sub("", mention.title)
        if body and body.actor and mention.label == "person":
            mention.parent = body
            mention.title = words.wording["post"].format(post=mention.title, body=body.actor.name)

    def _referent(self, passage: Passage, mention: Mention) -> Actor | None:
        words, text = passage.lexicon, mention.text
        earlier = [m for m in passage.mentions if m.end <= mention.start and m.actor]
        recent = self._recent(passage, PRONOUN_REACH, earlier)
        if words.has("he", text) or words.has("she", text):
            person = _person(recent, _gender(passage, text))
            if person and person.actor and not person.actor.gender:
                person.actor.gender = _gender(passage, text)
            return person.actor if person else None
        if words.has("they", text) or words.has("it", text):
            kinds = ("group", "organization") if words.has("they", text) else ("organization",)
            speaks = words.has("they", text) or words.after(
                "takes_a_view", passage.text, mention.end
            )
            actor = self._last.actors[0] if self._last and self._last.actors and speaks else None
            return actor if actor and actor.kind in kinds else None
        return self._described(passage, mention, self._recent(passage, NOUN_REACH, earlier))

    def _described(self, passage: Passage, mention: Mention, recent: list[Mention]) -> Actor | None:
        """Whom "the mayor", "the union" or "a spokesperson" means."""
        words = passage.lexicon
        actors = [m.actor for m in recent if m.actor]
        bodies = [actor for actor in actors if actor.kind == "organization"]
        if words.finds("mouthpiece", mention.text) and words.finds("indefinite", mention.text):
            named = [
                m.actor
                for m in passage.mentions
                if mention.left <= m.start < mention.right and m.label == "organization"
            ]
            return next(iter(named or bodies), None)
        if words.finds("indefinite", mention.text) or not (
            noun := words.pattern("noun").search(mention.text)
        ):
            return None
        if mention.parent and mention.parent.actor and not words.has("roles", noun[0]):
            return mention.parent.actor
        wanted = "person" if words.has("roles", noun[0]) else "organization"
        for actor in actors:
            if (
                actor.kind == wanted
                and noun[0].lower() in " ".join([*actor.names, *actor.titles]).lower()
            ):
                return actor
        return self._body(passage, mention, noun[0], bodies) if wanted == "organization" else None

    def _body(
        self, passage: Passage, mention: Mention, noun: str, bodies: list[Actor]
    ) -> Actor | None:
        words = passage.lexicon
        if not words.has("institutions", noun):
            fitting = (
                b
                for b in bodies
                if words.has("any_body", noun) or not words.finds("public_body", b.name)
            )
            if body := next(fitting, None):
                return body
        if words.has("any_body", noun) or not words.after(
            "takes_a_view", passage.shape(), mention.right
        ):
            return self._unnamed.get(noun.lower())
        name = as_sentence(mention.text, passage.lexicon)[:-1]
        actor = self._unnamed.setdefault(
            noun.lower(), Actor("organization", words.language, name=name)
        )
        actor.names[name] += 1
        return actor

    def _recent(
        self, passage: Passage, reach: int, earlier: Sequence[Mention] = ()
    ) -> list[Mention]:
        """The likeliest referents first: subjects before others, paragraph by paragraph."""
        ranked = [
            (-paragraph, rank, age, mention)
            for rank, seen in enumerate((self._subjects, self._mentioned))
            for age, (mention, paragraph) in enumerate(reversed(seen[-60:]))
            if passage.paragraph - paragraph <= reach
        ]
        ranked += [
            (-passage.paragraph, 0, 60 + age, m)
            for age, m in enumerate(earlier)
            if not passage.is_quoted(m.start)
        ]
        return [entry[-1] for entry in sorted(ranked, key=lambda entry: entry[:3])]


def _gender(passage: Passage, pronoun: str) -> Gender:
    words = passage.lexicon
    return "male" if words.has("he", pronoun) else "female" if words.has("she", pronoun) else ""


def _person(recent: Sequence[Mention], gender: Gender) -> Mention | None:
    """The first who can be meant. That may be someone unnamed, such as "a teacher"."""
    for mention in recent:
        actor = mention.actor
        if mention.is_stranger or (
            actor and actor.kind == "person" and {actor.gender, gender} != {"male", "female"}
        ):
            return mention
    return None


def _keeps_the_floor(last: Credit, passage: Passage) -> bool:
    """Whether words with no speaker go on from the last. In dialogue, a new line is a new voice."""
    if last.passage.paragraph == passage.paragraph:
        return last.clause.active
    before = last.passage
    introduced = before.text.endswith((":", "："))
    left_open = (
        bool(before.quotes)
        and before.text.endswith(tuple(".!?"))
        and before.is_quoted(len(before.text) - 1)
    )
    reported = bool(last.clause.said) and not last.clause.quoted and len(passage.text) > 60
    return before.paragraph + 1 == passage.paragraph and (
        introduced or left_open or reported or not passage.quotes
    )
