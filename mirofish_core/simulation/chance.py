"""Random draws that are hashes of what they are about.

No draw depends on how many came before it, so two runs that differ in one post share every draw
that the post does not touch.
"""

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Part = int | str | NDArray[np.int64]

_MASK = 2**64 - 1
# The constants of SplitMix64.
_GOLDEN = 0x9E3779B97F4A7C15
_ROUNDS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
_LAST_SHIFT = 31
# NumPy takes longer over a Python integer than over a few hundred elements.
_ARRAY_ROUNDS = [(np.array(shift, np.uint64), np.array(by, np.uint64)) for shift, by in _ROUNDS]
_ARRAY_GOLDEN, _ARRAY_LAST_SHIFT = np.array(_GOLDEN, np.uint64), np.array(_LAST_SHIFT, np.uint64)


def uniform(seed: int, *parts: int | str) -> float:
    """A number in [0, 1) that depends on these values alone."""
    state = _start(seed)
    for part in parts:
        state = _absorb(state, part)
    return (_scramble(state) >> 11) * 2.0**-53


def uniforms(seed: int, *parts: Part) -> NDArray[np.float64]:
    """`uniform` for each element of the arrays among `parts`, which broadcast together."""
    draws = (bits(seed, *parts) >> 11).view(np.int64).astype(np.float64)
    draws *= 2.0**-53
    return draws


def quartets(seed: int, *parts: Part) -> NDArray[np.float32]:
    """Four independent draws in (0, 1) for the price of one, as rows, with 16 bits each."""
    pieces = bits(seed, *parts).view(np.uint16).reshape(-1, 4)
    draws = pieces.T.astype(np.float32, order="C")
    draws += 0.5
    draws *= 2.0**-16
    return draws


def bits(seed: int, *parts: Part) -> NDArray[np.uint64]:
    """64 random bits for each element. At least one part must be an array."""
    state: Any = _start(seed)
    for part in parts:
        if isinstance(part, np.ndarray):
            state = part.view(np.uint64) ^ state
            state *= _ARRAY_GOLDEN
        else:
            state = _absorb(state, part)
    mixed: NDArray[np.uint64] = state
    for shift, factor in _ARRAY_ROUNDS:
        mixed ^= mixed >> shift
        mixed *= factor
    mixed ^= mixed >> _ARRAY_LAST_SHIFT
    return mixed


def bell(draws: NDArray[Any]) -> NDArray[Any]:
    """Uniform draws reshaped to a logistic curve with mean 0 and standard deviation 1."""
    shaped: NDArray[Any] = np.log(draws / (1 - draws)) * (3**0.5 / np.pi)
    return shaped


def _absorb(state: Any, part: int | str) -> Any:
    number = _number(part) if isinstance(part, str) else int(part) & _MASK
    return (state ^ number) * _GOLDEN & _MASK


@lru_cache(maxsize=256)
def _start(seed: int) -> int:
    return _scramble((int(seed) + 1) * _GOLDEN & _MASK)


def _scramble(state: int) -> int:
    for shift, factor in _ROUNDS:
        state = (state ^ state >> shift) * factor & _MASK
    return state ^ state >> _LAST_SHIFT


@lru_cache(maxsize=4096)
def _number(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())
