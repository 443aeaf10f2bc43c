import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from mirofish_core.simulation.chance import quartets, uniform, uniforms
from mirofish_core.simulation.state.columns import NumberSet, firsts

NUMBERS = st.integers(-(2**62), 2**62)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(), st.text(), st.lists(NUMBERS, min_size=1), NUMBERS)
def test_the_array_draw_is_the_single_draw(seed, purpose, agents, last):
    expected = [uniform(seed, purpose, agent, last) for agent in agents]
    assert uniforms(seed, purpose, np.array(agents), last).tolist() == expected


def test_draws_are_even_and_independent_for_neighbouring_inputs():
    agents = np.arange(50_000)
    neighbours = [(0, "a", agents), (1, "a", agents), (0, "b", agents), (0, "a", agents + 1)]
    draws = np.vstack([*(uniforms(*parts) for parts in neighbours), quartets(0, "c", agents)])
    assert np.abs(np.corrcoef(draws) - np.eye(len(draws))).max() < 0.02
    for row in draws:
        assert np.abs(np.histogram(row, 10, (0, 1))[0] / 5_000 - 1).max() < 0.06


def test_a_number_set_holds_what_a_python_set_does():
    numbers, plain, everything = NumberSet(), set(), np.arange(9_000)
    for batch in np.random.default_rng(0).integers(9_000, size=(12, 500)):
        assert batch[firsts(batch)].tolist() == list(dict.fromkeys(batch.tolist()))
        numbers.add(batch)
        plain |= set(batch.tolist())
        assert set(everything[numbers.has(everything)].tolist()) == plain
