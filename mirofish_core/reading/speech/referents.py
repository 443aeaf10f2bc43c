"""Whom "she", "the group" and "its chair" mean, at each point of one document."""

from collections.abc import Sequence

from mirofish_core.reading.passages import Actor, Gender, Mention, Passage
from mirofish_core.reading.schema import Kind
from mirofish_core.reading.speech.titles import outermost
from mirofish_core.reading.wording import as_sentence

# In paragraphs.
PRONOUN_REACH, NOUN_REACH = 2, 12
REMEMBERED = 60
DOMINANT = 8  # In a text about one company, "the company" is that one.


class Referents:
    """`author` is the sender of a memo. A memo's "our" is the first organisation that it names.

    In a text that `names_nobody`, "the council" or "the mayor" is an actor whatever it does.
    """

    def __init__(self, names_nobody: bool) -> None:
        self.author: Actor | None = None
        self._names_nobody = names_nobody
        self._subjects: list[tuple[Mention, int]] = []
        self._mentioned: list[tuple[Mention, int]] = []
        self._is_memo = False
        self._home: Mention | None = None
        self._unnamed: dict[str, Actor] = {}

    def read(self, passage: Passage, subjects: list[Mention], last_acting: list[Actor]) -> None:
        """Give the passage's pointers their actors, and remember who is in it."""
        for mention in outermost(passage):
            if mention.label != "pointer":
                self._note(passage, mention)
            elif mention in subjects or mention.left == 0:
                self._point(passage, mention, last_acting)
            if mention in subjects or mention.is_stranger:
                self._subjects.append((mention, passage.paragraph))
        named = [m for m in passage.mentions if m.actor and not passage.is_quoted(m.start)]
        self._mentioned += [(mention, passage.paragraph) for mention in named]
        if passage.lexicon.finds("author_line", passage.text):
            self._is_memo = True
            self.author = named[0].actor if named else None

    def _note(self, passage: Passage, mention: Mention) -> None:
        words, actor = passage.lexicon, mention.actor
        if actor is None:
            return
        if kin := words.pattern("own_relative").match(mention.title):
            self._relate(passage, mention, kin["owner"], kin["kin"])
        elif own := words.pattern("own_body").match(mention.title):
            self._is_memo |= bool(own["our"])
            self._employ(passage, mention, just_named=bool(own["its"]) or not self._is_memo)
        if mention.title:
            actor.titles.append(mention.title)
            actor.employer = actor.employer or (mention.parent.actor if mention.parent else None)
        if actor.kind == "organization":
            self._home = self._home or (mention if passage.is_sentence else None)
            article = words.before("article", passage.text, mention.start)
            actor.article = article[0].lower() if article else ""

    def _relate(self, passage: Passage, mention: Mention, owner: str, kin: str) -> None:
        """The title "his father" becomes "Ahmed's father"."""
        recent = self._recent(passage, mention, PRONOUN_REACH)
        others = [each for each in recent if each.actor is not mention.actor]
        mention.parent = _person(others, _gender(passage, owner))
        relative = mention.parent.actor if mention.parent else None
        wording = passage.lexicon.wording["relative"]
        mention.title = wording.format(owner=relative.name, kin=kin) if relative else ""

    def _employ(self, passage: Passage, mention: Mention, just_named: bool) -> None:
        """The title "its chair" becomes "chair of the Traders Association"."""
        words, recent = passage.lexicon, self._recent(passage, mention, PRONOUN_REACH)
        bodies = (each for each in recent if each.actor and each.actor.kind == "organization")
        body = next(bodies, None) if just_named else self._home
        mention.title = words.pattern("possessor").sub("", mention.title)
        if body and body.actor and mention.label == "person" and not mention.parent:
            mention.parent = body
            mention.title = words.wording["post"].format(post=mention.title, body=body.actor.name)

    def _point(self, passage: Passage, mention: Mention, last_acting: list[Actor]) -> None:
        words, text = passage.lexicon, mention.text
        if gender := _gender(passage, text):
            person = _person(self._recent(passage, mention, PRONOUN_REACH), gender)
            if person and person.actor and person.actor.kind == "person":
                person.actor.gender = person.actor.gender or gender
            mention.actor = person.actor if person else None
        elif words.has("they", text):
            mention.actor = next((a for a in last_acting[:1] if a.kind != "person"), None)
        elif words.has("it", text):
            acts = words.after("takes_a_view", passage.text, mention.end)
            mention.actor = next(
                (a for a in last_acting if acts and a.kind == "organization"), None
            )
        else:
            mention.actor = self._described(passage, mention)
            is_named = mention.actor is not None and mention.actor.kind == "person"
            mention.is_stranger = words.finds("roles", text) and not is_named

    def _described(self, passage: Passage, mention: Mention) -> Actor | None:
        """Whom "the mayor", "the union" or "a spokesperson" means."""
        words = passage.lexicon
        actors = [each.actor for each in self._recent(passage, mention, NOUN_REACH) if each.actor]
        bodies = [actor for actor in actors if actor.kind == "organization"]
        if words.finds("indefinite", mention.text):
            inside = [m for m in passage.mentions if mention.left <= m.start < mention.right]
            own = [m.actor for m in inside if m.label == "organization"]
            # "For the company" may be the last body named, but "for the parents' group" is another.
            is_anothers = len(passage.text[mention.end : mention.right].split()) > 3
            speaks_for = own or ([] if is_anothers else bodies)
            return next(iter(speaks_for), None) if words.finds("mouthpiece", mention.text) else None
        if not (noun := words.pattern("noun").search(mention.text)):
            return None
        if words.has("roles", noun[0]):
            state = mention.parent.actor if mention.parent else None
            people = [actor for actor in actors if actor.kind == "person"]
            if self._names_nobody:
                return self._nameless(passage, mention, "person", noun[0])
            return _called(noun[0], people) or (state if state and state.is_state else None)
        if mention.parent:
            return mention.parent.actor
        if words.has("any_authority", noun[0]):
            public = (body for body in bodies if words.finds("public_body", body.name))
            return next(public, None) or _called(noun[0], bodies)
        return self._body(passage, mention, noun[0].lower(), bodies)

    def _body(
        self, passage: Passage, mention: Mention, noun: str, bodies: list[Actor]
    ) -> Actor | None:
        """A body that is never named, such as "the council", is an actor once it takes a view."""
        words = passage.lexicon
        called = _called(noun, bodies)
        if words.has("any_body", noun):
            return called or next(iter(bodies), None)
        private = [b for b in bodies if not (b.is_state or words.finds("no_company", b.name))]
        if private and not words.has("institutions", noun):
            main, nearest = max(reversed(private), key=_fame), called or private[0]
            named_so = called and noun in called.name.lower()
            return main if _fame(main) >= DOMINANT * _fame(nearest) and not named_so else nearest
        return called or self._nameless(passage, mention, "organization", noun)

    def _nameless(self, passage: Passage, mention: Mention, kind: Kind, noun: str) -> Actor | None:
        words, verb = passage.lexicon, "verb" if self._names_nobody else "takes_a_view"
        if noun not in self._unnamed and words.after(verb, passage.shape(), mention.right):
            name = as_sentence(mention.text, words)[:-1]
            self._unnamed[noun] = Actor(kind, words.language, name=name)
        return self._unnamed.get(noun)

    def _recent(self, passage: Passage, mention: Mention, reach: int) -> list[Mention]:
        """The likeliest referents first: subjects before others, paragraph by paragraph."""
        here = [
            (each, passage.paragraph)
            for each in passage.mentions
            if each.actor and each.end <= mention.left and not passage.is_quoted(each.start)
        ]
        seen = [*self._subjects[:-REMEMBERED:-1], *here, *self._mentioned[:-REMEMBERED:-1]]
        near = [pair for pair in seen if passage.paragraph - pair[1] <= reach]
        return [each for each, _ in sorted(near, key=lambda pair: -pair[1])]


def _fame(actor: Actor) -> int:
    return actor.names.total()


def _gender(passage: Passage, pronoun: str) -> Gender:
    words = passage.lexicon
    return "male" if words.has("he", pronoun) else "female" if words.has("she", pronoun) else ""


def _person(recent: Sequence[Mention], gender: Gender) -> Mention | None:
    """The first who can be meant. That may be someone unnamed, such as "a teacher"."""
    for mention in recent:
        actor = mention.actor
        fits = actor and actor.kind == "person" and {actor.gender, gender} != {"male", "female"}
        if fits or mention.is_stranger:
            return mention
    return None


def _called(noun: str, actors: Sequence[Actor]) -> Actor | None:
    """The first whose name or title holds the noun."""
    described = ((actor, " ".join([*actor.names, *actor.titles]).lower()) for actor in actors)
    return next((actor for actor, text in described if noun.lower() in text), None)
