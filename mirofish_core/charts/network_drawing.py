"""A picture of the graph as a pyvis `Network`, and the script that shows it.

The page that pyvis writes is not served: it loads files from other sites, can read a tooltip as
HTML, and cannot report a click. Its network and its script go to `network.js` instead, which paints
names on a canvas.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any

import lxml.html
from pyvis.network import Network

from mirofish_core.charts.network import Picture

OPTIONS = {
    "layout": {"randomSeed": 1, "improvedLayout": False},
    "physics": False,
    "interaction": {"hover": True, "zoomSpeed": 0.5},
    "nodes": {"borderWidth": 0, "chosen": False},
    "edges": {"chosen": False},
}
ARROW = {"enabled": True, "scaleFactor": 0.45}
DASHES = {"current": False, "expired": [6, 5], "simulated": [2, 3]}
BENDS = {"current": 0.08, "expired": 0.35, "simulated": 0.2}


def drawing(picture: Picture) -> dict[str, Any]:
    """What `network.js` is given. It adds the colours that depend on the page's theme."""
    network = Network(directed=True)
    network.set_options(json.dumps(OPTIONS))
    for node in picture.nodes:
        size = node.radius * (0.9 if node.shape == "square" else 1)
        # The script places the names itself, and pyvis would write the id for an empty label.
        network.add_node(node.id, label=" ", shape=node.shape, color=node.colour, size=size)
    for link in picture.links:
        network.add_edge(
            link.source,
            link.target,
            width=min(1 + math.log2(link.count) / 4, 2),
            arrows={"to": ARROW, "from": ARROW | {"enabled": link.mutual}},
            dashes=DASHES[link.kind],
            smooth={"type": "curvedCW", "roundness": BENDS[link.kind]},
        )
    nodes, edges, *_, options = network.get_network_data()
    drawn = {"nodes": nodes, "edges": edges, "options": json.loads(options)}
    return picture.model_dump() | {"network": drawn}


@cache
def network_script() -> str:
    """The drawing library, which is the largest script in pyvis's page, and then ours."""
    page = lxml.html.fromstring(Network(cdn_resources="in_line").generate_html())
    library = max(page.xpath("//script/text()"), key=len).partition("//# sourceMappingURL")[0]
    return f"{library};\n{Path(__file__).with_name('network.js').read_text(encoding='utf-8')}"
