"""The log reader, on logs that grow by any amounts."""

import json
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mirofish_core.simulation import tail
from mirofish_core.simulation.recording.log import ActionLog, event_line
from mirofish_core.simulation.schema import RoundEnd, Shares
from mirofish_core.simulation.tail import CurveTail
from mirofish_core.workspace.errors import UserError

TEXTS = st.text(max_size=30) | st.sampled_from(['{"event_type":"round_end"}\n', "event_type"])
ROUNDS = st.lists(st.tuples(st.lists(TEXTS, max_size=4), TEXTS), min_size=1, max_size=5)
SEEDED = settings(derandomize=True, max_examples=80, deadline=None)


def written(rounds):
    """Each round's bytes and figures, from its posts and the name of a segment."""
    for number, (posts, segment) in enumerate(rounds):
        lines = "".join(json.dumps({"content": text}, ensure_ascii=False) + "\n" for text in posts)
        figures = RoundEnd(
            round=number, minute=60 * number, opinion=Shares(), segments={segment: Shares()}
        )
        yield lines.encode() + event_line("round_end", figures, len(lines.encode())), figures


@SEEDED
@given(ROUNDS, st.lists(st.floats(0, 1), max_size=8), st.sampled_from([7, 64, 1 << 14]))
def test_a_tail_gives_exactly_the_whole_rounds_however_the_log_arrives(
    tmp_path_factory, rounds, cuts, chunk
):
    path = tmp_path_factory.getbasetemp() / "growing.jsonl"
    pieces, figures = zip(*written(rounds), strict=True)
    log, following = b"".join(pieces), CurveTail(path)
    with patch.object(tail, "CHUNK", chunk):
        for length in sorted(int(cut * len(log)) for cut in [*cuts, 1]):
            path.write_bytes(log[:length])
            whole = [f for n, f in enumerate(figures) if len(b"".join(pieces[: n + 1])) <= length]
            assert following.read() == CurveTail(path).read() == whole


@SEEDED
@given(ROUNDS, st.floats(0, 1))
def test_a_log_cut_anywhere_is_completed_by_writing_it_again(tmp_path_factory, rounds, cut):
    path = tmp_path_factory.getbasetemp() / "cut.jsonl"
    pieces = [piece for piece, _ in written(rounds)]
    whole = b"".join(pieces)
    path.write_bytes(whole[: int(cut * len(whole))])
    log = ActionLog(path)
    for number, piece in enumerate(pieces):
        log.write(number, piece)
    log.close()
    assert path.read_bytes() == whole


def test_a_missing_log_is_empty_and_one_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "actions.jsonl"
    assert CurveTail(path).read() == []
    pieces, figures = zip(*written([([], "a"), (["x", "y"], "a"), (["z"], "a")]), strict=True)
    path.write_bytes(b"\xef\xbb\xbf" + b"".join(pieces).replace(b"\n", b"\r\n"))
    assert CurveTail(path).read() == list(figures)


@pytest.mark.parametrize("damage", [(b'"opinion"', b'"opinio'), (b'"round":1', b'"round":7')])
def test_a_damaged_log_is_named(tmp_path, damage):
    path = tmp_path / "actions.jsonl"
    path.write_bytes(b"".join(piece for piece, _ in written([([], "a")] * 2)).replace(*damage))
    with pytest.raises(UserError, match=r"actions\.jsonl has been changed or damaged"):
        CurveTail(path).read()
