"""The layout of a platform's database, for its writer and its readers."""

import numpy as np

SCHEMA = """
CREATE TABLE IF NOT EXISTS rounds (
    round INTEGER PRIMARY KEY, minute INTEGER, last_post INTEGER, figures TEXT,
    moved BLOB, leaders BLOB, echoes BLOB
);
CREATE TABLE IF NOT EXISTS lines (
    id INTEGER PRIMARY KEY, text TEXT, stance REAL, argument INTEGER, option TEXT
);
CREATE TABLE IF NOT EXISTS happenings (round INTEGER, minute INTEGER, json TEXT);
CREATE TABLE IF NOT EXISTS added_arguments (round INTEGER, minute INTEGER, json TEXT);
CREATE TABLE IF NOT EXISTS posts (
    id INTEGER PRIMARY KEY, key INTEGER, action INTEGER, author INTEGER, minute INTEGER,
    line INTEGER, parent INTEGER, root INTEGER
);
CREATE INDEX IF NOT EXISTS posts_by_root ON posts (root);
CREATE TABLE IF NOT EXISTS acts (
    round INTEGER, agent INTEGER, place INTEGER, minute INTEGER, action INTEGER,
    post INTEGER, target INTEGER, line INTEGER, PRIMARY KEY (round, agent, place)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS memories (
    agent INTEGER, round INTEGER, minute INTEGER, kind TEXT, post INTEGER, text TEXT
);
CREATE INDEX IF NOT EXISTS memories_by_agent ON memories (agent);
CREATE TABLE IF NOT EXISTS opinions (
    block INTEGER, round INTEGER, rows BLOB, PRIMARY KEY (block, round)
);
CREATE TABLE IF NOT EXISTS counts (
    block INTEGER, round INTEGER, rows BLOB, PRIMARY KEY (block, round)
);
"""

# Opinions and counts change tens of millions of times in a large run. Each round's changes are
# stored as arrays of these rows, cut into blocks of ids so that one id is quick to look up.
BLOCK_BITS = 10
# An opinion's id is its cell, as in `Board.opinion`.
OPINION_ROW = np.dtype([("id", "<i4"), ("opinion", "<f4"), ("cause", "<i4")])
COUNTS = ("likes", "dislikes", "reposts", "replies", "views")
COUNT_ROW = np.dtype([("id", "<i4"), *((name, "<i4") for name in COUNTS), ("moved", "<f4")])

LEADERS = 500  # The top posts kept with each round, for each way of ranking them.
