import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from mirofish_core.models.errors import Unusable
from mirofish_core.models.parsing import parse_answer

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
texts = st.lists(st.sampled_from(["</think>", "```", "{", "}]", '"', "\\"]) | st.text()).map(
    "".join
)
WRAPPINGS = ["{}", "```json\n{}\n```", "<think>Hmm, {{a}}.</think>\n{}", "Sure: {} Anything else?"]


class Lines(BaseModel):
    lines: list[str]


@seeded
@given(st.lists(texts, max_size=3), st.sampled_from(WRAPPINGS))
def test_any_text_survives_any_wrapping(lines, wrapping):
    assert parse_answer(wrapping.format(json.dumps({"lines": lines})), Lines).lines == lines


@seeded
@given(st.lists(texts, min_size=1, max_size=3), st.data())
def test_an_unfinished_answer_is_never_accepted(lines, data):
    whole = json.dumps({"lines": lines})
    with pytest.raises(Unusable):
        parse_answer(whole[: data.draw(st.integers(0, len(whole) - 1))], Lines)


@seeded
@given(texts)
def test_junk_gives_a_valid_answer_or_a_clear_refusal(junk):
    with contextlib.suppress(Unusable):
        assert isinstance(parse_answer(junk, Lines).lines, list)
