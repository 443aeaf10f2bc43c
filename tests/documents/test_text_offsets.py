from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mirofish_core.documents.chunks import chunks
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import keywords, terms

PIECES = ["Mr. Ruiz", "said", "“No.”", "市长表示。", "e\u0301", "👩‍⚕️", " ", ". ", "\n\n", "x" * 90]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=200).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def uncovered(text, bounds):
    covered = {at for start, end in bounds for at in range(start, end)}
    return "".join(letter for at, letter in enumerate(text) if at not in covered).strip()


@seeded
@given(texts)
def test_chunks_are_exact_bounded_and_leave_nothing_out(text):
    found = chunks(Document(name="a", text=text, language="en"))
    assert all(each.text == text[each.start : each.end] for each in found)
    assert all(0 < len(each.text) <= 500 for each in found)
    assert all(a.start < b.start and a.end - b.start <= 50 for a, b in pairwise(found))
    assert not uncovered(text, [(each.start, each.end) for each in found])


@seeded
@given(texts, st.sampled_from(["en", "es", "zh"]))
def test_sentences_are_in_order_and_leave_nothing_out(text, language):
    bounds = sentence_bounds(text, language)
    assert all(first[1] <= second[0] for first, second in pairwise(bounds))
    assert not uncovered(text, bounds)


def test_chunks_of_a_long_sentence_overlap():
    first, second, *_ = chunks(Document(name="a", text="word " * 300, language="en"))
    assert 0 < first.end - second.start <= 50


def test_chinese_is_searched_in_pairs_of_characters():
    assert terms("武汉大学 AI") == ["武汉", "汉大", "大学", "ai"]


def test_keywords_ignore_endings_accents_and_small_words():
    assert keywords("The drivers opposed charges", "en") == keywords("driver opposes charge", "en")
    assert keywords("la contaminación", "es") == keywords("contaminacion", "es")


@pytest.mark.parametrize(
    ("language", "first"), [("en", "The vote is in May."), ("es", "El alcalde dijo que no.")]
)
def test_a_word_that_looks_like_an_abbreviation_can_end_a_sentence(language, first):
    assert sentence_bounds(f"{first} Ana Paz.", language)[0] == (0, len(first))
