"""Cascades: a post with every reply, repost and quote that descends from it."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

COLUMNS = ["cascade_id", "node", "parent", "minutes"]
NO_PARENT = -1


def in_cascade_order(posts: pd.DataFrame) -> pd.DataFrame:
    """A post table with each cascade together, in order of time, and with `COLUMNS` added."""
    ordered = posts.sort_values(["root_id", "minute", "id"], ignore_index=True)
    cascades = ordered.groupby("root_id", sort=False)
    node = cascades.cumcount().to_numpy()
    parent_ids = ordered["parent_id"].fillna(NO_PARENT).astype("int64")
    parent_rows = pd.Index(ordered["id"]).get_indexer(pd.Index(parent_ids))
    return ordered.assign(
        cascade_id=cascades.ngroup(),
        node=node,
        parent=np.where(node == 0, NO_PARENT, node[parent_rows]),
        minutes=ordered["minute"] - cascades["minute"].transform("first"),
    )


def cascade_table(posts: pd.DataFrame) -> pd.DataFrame:
    """One row a post. Node 0 is the root, with parent -1; minutes count from the root."""
    return in_cascade_order(posts)[COLUMNS]


def cascade_shapes(table: pd.DataFrame) -> pd.DataFrame:
    """One row a cascade: `size`, `depth`, `breadth`, `virality` and `half_time`.

    `virality` is the mean distance between two nodes, and `half_time` the minute by which half
    of the responses had come. Neither is defined for a post that nobody answered.
    """
    table = table.sort_values(["cascade_id", "node"], ignore_index=True)
    node, parent = table["node"].to_numpy(), table["parent"].to_numpy()
    parent_rows = np.where(parent < 0, NO_PARENT, np.arange(len(table)) - node + parent)
    depth = depths(parent_rows)
    size = table.groupby("cascade_id")["node"].transform("size").to_numpy()
    below = subtree_sizes(parent_rows, depth)
    # An edge lies on the path of every pair that it separates.
    cascades = table.assign(depth=depth, paths=below * (size - below)).groupby("cascade_id")
    sizes = cascades.size()
    levels = table.assign(depth=depth).groupby(["cascade_id", "depth"]).size()
    halfway = table[(node > 0) & (node == size // 2)]
    return pd.DataFrame(
        {
            "size": sizes,
            "depth": cascades["depth"].max(),
            "breadth": levels.groupby("cascade_id").max(),
            "virality": cascades["paths"].sum() / (sizes * (sizes - 1) / 2),
            "half_time": halfway.set_index("cascade_id")["minutes"],
        }
    )


def depths(parents: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many steps each node is from its root. `parents` holds positions, -1 for a root."""
    depth = np.zeros(len(parents), np.int64)
    climbing = np.flatnonzero(parents >= 0)
    ancestors = parents[climbing]
    while len(climbing):
        depth[climbing] += 1
        ancestors = parents[ancestors]
        climbing, ancestors = climbing[ancestors >= 0], ancestors[ancestors >= 0]
    return depth


def subtree_sizes(parents: NDArray[np.int64], depth: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many nodes hang from each node, itself included."""
    sizes = np.ones(len(parents), np.int64)
    for level in range(depth.max(initial=0), 0, -1):
        rows = np.flatnonzero(depth == level)
        np.add.at(sizes, parents[rows], sizes[rows])
    return sizes
