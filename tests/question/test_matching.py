from mirofish_core.question.matching import OTHER, QuestionMatcher, masked
from tests.support.local import WordEmbedder

EXAMPLES = {
    "opening": ["When does the shop open?", "What time does it open?", "Is the shop open yet?"],
    "price": ["What does the ticket cost?", "How much does a ticket cost?", "What is the cost?"],
    OTHER: ["Who built the bridge?", "Will it rain?", "Where are my keys?"],
}


def match(question, embedder=None):
    return QuestionMatcher(EXAMPLES, embedder or WordEmbedder(), "en").match(question)


def test_a_new_wording_is_matched():
    assert match("When does your shop open?").kind == "opening"


def test_a_known_wording_needs_no_model():
    assert match("what is the COST", embedder=object()).kind == "price"


def test_the_examples_are_fitted_once_for_all_matchers_with_the_same_model():
    class Counting(WordEmbedder):
        def embed(self, texts, language):
            sizes.append(len(texts))
            return super().embed(texts, language)

    sizes = []
    match("When does your shop open?")
    assert match("When does your shop open?", Counting()).kind == "opening" and max(sizes) == 1


def test_a_doubtful_or_foreign_question_gets_only_the_nearest_kinds():
    for question in ("Who built the tunnel?", "Will it rain?", "Shop ticket open cost"):
        found = match(question)
        assert found.kind is None and sorted(found.nearest) == ["opening", "price"]


def test_only_whole_phrases_are_masked_and_the_longest_first():
    assert masked("Is ann lee in the annex?", ["Ann", "Ann Lee", "Bo"], "Alex") == (
        "Is Alex in the annex?",
        ["Ann Lee"],
    )
    assert masked("你信任Ann吗", ["Ann"], "小张")[0] == "你信任小张吗"
