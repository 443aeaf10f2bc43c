"""A stand-in for Zep Cloud on loopback. Bodies are read and written as the SDK's own types.

It keeps the documented limits, pages its lists, honours idempotency keys, and "extracts" the
nodes and edges that a test has told it to find.
"""

import json
import re
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import zep_cloud as zep

from mirofish_core.documents.words import terms
from tests.support.graphs import ACTORS, LINKS

KEY = "z_stand-in-0123456789"
TODAY = "2030-01-01T12:00:00Z"
RESERVED = {"uuid", "name", "graph_id", "group_id", "name_embedding", "summary", "created_at"}
NAMES = {id: name for id, name, *_ in ACTORS}


class Refused(Exception):
    def __init__(self, status, message="refused", **headers):
        self.status, self.headers = status, headers
        self.body = zep.ApiError(error=zep.ErrorBody(message=message)).dict()


@dataclass
class Finding:
    """An edge to be found in any episode that holds `cue`, until one holds `ended_by`."""

    cue: str
    source: str
    relation: str
    target: str
    valid_at: str = TODAY
    ended_by: str = ""


def sample_findings():
    return [
        Finding(cue, NAMES[source], relation, NAMES[target], f"{day}T00:00:00Z" if day else TODAY)
        for source, relation, target, cue, day in LINKS
    ]


class StandInZep:
    """`before` and `after` see each request as "METHOD path", and may raise `Refused`."""

    def __init__(self):
        self.most_types = 10
        self.findings = sample_findings()
        self.labels = {name: [type] for _, name, _, type, _ in ACTORS}
        self.graphs, self.batches, self.replies = {}, {}, {}
        self.requests, self.received = [], []
        self.before = self.after = lambda request: None
        self.outcome, self.unreadable, self.largest_page = "succeeded", "\0", 3
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.zep = self
        url = f"http://127.0.0.1:{self._server.server_port}/api/v4"
        self.environment = {"ZEP_API_KEY": KEY, "ZEP_BASE_URL": url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def texts(self):
        """The episodes that each graph holds."""
        return [list(graph["episodes"].values()) for graph in self.graphs.values()]

    def reply(self, method, url, headers, body):
        ids = re.findall(r"[0-9a-f-]{36}", url.path)
        request = f"{method} " + re.sub(r"[0-9a-f-]{36}", "*", url.path.removeprefix("/api/v4/"))
        self.requests.append(request)
        if headers.get("Authorization") != f"Api-Key {KEY}":
            raise Refused(401, "unauthorized")
        self.before(request)
        key = headers.get("Idempotency-Key") or object()
        if key not in self.replies:
            answer = ROUTES[request](self, *ids, **dict(parse_qsl(url.query)), **body)
            self.replies[key] = answer.dict()
        self.after(request)
        return self.replies[key]

    def create_graph(self, name):
        self.graphs[id := str(uuid.uuid4())] = {"name": name, "ontology": None, "episodes": {}}
        return zep.Graph(uuid_=id, name=name)

    def get_graph(self, id):
        return zep.Graph(uuid_=id, name=self._graph(id)["name"])

    def delete_graph(self, id):
        self._graph(id)
        del self.graphs[id]
        return zep.GraphDeleteResult()

    def set_ontology(self, id, **body):
        ontology = zep.Ontology(**body)
        types = [*ontology.entity_types, *ontology.edge_types]
        _require(max(len(ontology.entity_types), len(ontology.edge_types)) <= self.most_types)
        _require(all(each.description and len(each.properties) <= 10 for each in types))
        _require(RESERVED.isdisjoint(p.name for each in types for p in each.properties))
        self._graph(id)["ontology"] = ontology
        return ontology

    def create_batch(self):
        self.batches[id := str(uuid.uuid4())] = {"status": "draft", "items": []}
        return zep.Batch(uuid_=id, status="draft")

    def add_items(self, id, items):
        batch, inputs = self.batches[id], [zep.BatchItemInput(**item) for item in items]
        _require(batch["status"] == "draft" and len(inputs) <= 350)
        _require(all(item.type == "graph_episode" and len(item.data) <= 10_000 for item in inputs))
        lost = [i for i, item in enumerate(inputs) if item.graph_uuid not in self.graphs]
        kept = [item for item in inputs if item.graph_uuid in self.graphs]
        batch["items"] += [(str(uuid.uuid4()), item) for item in kept]
        self.received += [item.data for item in kept]
        return zep.BatchItemsResponse(rejected_items=[zep.RejectedBatchItem(index=i) for i in lost])

    def process(self, id):
        batch = self.batches[id]
        _require(batch["status"] == "draft")
        batch["status"] = "queued"
        for episode, item in batch["items"]:
            if self._is_read(item):
                self.graphs[item.graph_uuid]["episodes"][episode] = item.data
        return zep.ProcessBatchResult(batch=zep.Batch(uuid_=id, status="queued"))

    def get_batch(self, id):
        """Each poll moves a batch one stage on."""
        if id not in self.batches:
            raise Refused(404, "batch not found")
        batch = self.batches[id]
        stages = {"queued": "processing", "processing": self.outcome}
        batch["status"] = stages.get(batch["status"], batch["status"])
        progress = zep.BatchProgress(total_items=len(batch["items"]), succeeded_items=1)
        return zep.Batch(uuid_=id, status=batch["status"], progress=progress)

    def list_items(self, id, **paging):
        items = [
            zep.BatchItem(
                episode_uuid=episode,
                sequence_index=index,
                status="succeeded" if self._is_read(item) else "failed",
            )
            for index, (episode, item) in enumerate(self.batches[id]["items"])
        ]
        return self._page(zep.BatchItemPage, items, **paging)

    def delete_episode(self, id, episode):
        del self._graph(id)["episodes"][episode]
        return zep.AsyncResult()

    def list_nodes(self, id, **paging):
        episodes = self._graph(id)["episodes"]
        nodes = [
            zep.Node(
                uuid_=_named_id(name),
                name=name,
                labels=["Entity", *labels],
                summary=f"Zep's summary of {name}.",
                episode_uuids=[key for key, text in episodes.items() if name in text],
                episode_uuids_truncated=False,
            )
            for name, labels in self.labels.items()
        ]
        return self._page(zep.NodePage, [node for node in nodes if node.episode_uuids], **paging)

    def list_edges(self, id, **paging):
        return self._page(zep.EdgePage, self._edges(id), **paging)

    def search_edges(self, id, query, page_size):
        edges = _matches(query, page_size, {edge.fact: edge for edge in self._edges(id)})
        return zep.EdgePage(items=edges or None)

    def search_episodes(self, id, query, page_size):
        episodes = {
            text: zep.Episode(content=text) for text in self._graph(id)["episodes"].values()
        }
        return zep.EpisodePage(items=_matches(query, page_size, episodes) or None)

    def _edges(self, id):
        episodes = self._graph(id)["episodes"]
        edges = []
        for found in self.findings:
            ended = found.ended_by and any(found.ended_by in text for text in episodes.values())
            edge = zep.Edge(
                uuid_=_named_id(id + found.cue),
                name=found.relation,
                fact=f"{found.source} {found.relation.lower()} {found.target} ({found.cue})",
                source_node_uuid=_named_id(found.source),
                target_node_uuid=_named_id(found.target),
                episode_uuids=[key for key, text in episodes.items() if found.cue in text],
                created_at=TODAY,
                valid_at=found.valid_at,
                invalid_at="2025-06-20T00:00:00Z" if ended else None,
                expired_at=TODAY if ended else None,
            )
            edges += [edge] * bool(edge.episode_uuids)
        return edges

    def _is_read(self, item):
        return self.outcome != "failed" and self.unreadable not in item.data

    def _graph(self, id):
        if id not in self.graphs:
            raise Refused(404, "graph not found")
        return self.graphs[id]

    def _page(self, kind, items, page_size=50, cursor=0):
        _require(int(page_size) <= 100)
        start, end = int(cursor), int(cursor) + min(int(page_size), self.largest_page)
        return kind(items=items[start:end] or None, next_cursor=str(end) * (end < len(items)))


ROUTES = {
    "POST graphs": StandInZep.create_graph,
    "GET graphs/*": StandInZep.get_graph,
    "DELETE graphs/*": StandInZep.delete_graph,
    "PUT graphs/*/ontology": StandInZep.set_ontology,
    "DELETE graphs/*/episodes/*": StandInZep.delete_episode,
    "POST graphs/*/nodes/list": StandInZep.list_nodes,
    "POST graphs/*/edges/list": StandInZep.list_edges,
    "POST graphs/*/search/edges": StandInZep.search_edges,
    "POST graphs/*/search/episodes": StandInZep.search_episodes,
    "POST batches": StandInZep.create_batch,
    "GET batches/*": StandInZep.get_batch,
    "POST batches/*/items": StandInZep.add_items,
    "GET batches/*/items": StandInZep.list_items,
    "POST batches/*/process": StandInZep.process,
}


def _require(condition):
    if not condition:
        raise Refused(400, "the request breaks a limit")


def _named_id(name):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, name))


def _matches(query, page_size, by_text):
    _require(0 < len(query) <= 400 and int(page_size) <= 50)
    shared = {text: len(set(terms(query)) & set(terms(text))) for text in by_text}
    best = sorted(filter(shared.get, by_text), key=lambda text: -shared[text])
    return [by_text[text] for text in best[: int(page_size)]]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # A client may hang up on a refusal.
            super().handle()

    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        status, headers = 200, {}
        try:
            reply = self.server.zep.reply(self.command, urlsplit(self.path), self.headers, body)
        except Refused as refusal:
            status, headers, reply = refusal.status, refusal.headers, refusal.body
        data = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        self.send_response(status)
        for name, value in (headers | {"Content_Length": len(data)}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        return
