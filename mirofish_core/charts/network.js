// Draws a pyvis network (see network_drawing.py), as a Streamlit component.

const MARGIN = { x: 70, y: 34 };
const LAYOUT_STEPS = 250;
const MOST_LINK_LABELS = 12;
const SHORT_LABEL = 14;
const LINK_NAMES = { current: "fact", expired: "expired fact", simulated: "simulated" };

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".network");
  root.drawing ??= new Drawing(root, data.network.options);
  root.drawing.show(data, setTriggerValue);
}

class Drawing {
  constructor(root, options) {
    this.root = root;
    this.canvas = root.querySelector(".canvas");
    this.nodes = new vis.DataSet();
    this.edges = new vis.DataSet();
    this.network = new vis.Network(this.canvas, { nodes: this.nodes, edges: this.edges }, options);
    this.network.on("click", ({ nodes }) => this.send("picked", { id: nodes[0] ?? null }));
    this.network.on("hoverNode", ({ node }) => this.hover(node));
    this.network.on("blurNode", () => this.hover(null));
    this.network.on("resize", () => this.fill());
    this.network.on("afterDrawing", (context) => this.label(context));
  }

  show(picture, send) {
    this.picture = picture;
    this.send = send;
    this.showLegend();
    const ids = picture.nodes.map((node) => node.id);
    const wanted = new Set(ids);
    const rearrange = ids.length !== this.nodes.length || ids.some((id) => !this.nodes.get(id));
    this.edges.clear(); // First: each change redraws, and a line must not outlive its ends.
    this.nodes.remove(this.nodes.getIds().filter((id) => !wanted.has(id)));
    this.paint();
    if (rearrange) this.arrange();
  }

  paint() {
    const { network, links, selected } = this.picture;
    const near = this.neighbourhood(selected);
    const ink = this.colour("text");
    const strength = Math.max(0.45, 1 - links.length / 150); // Many lines are drawn fainter.
    this.nodes.update(network.nodes.map((node) => ({
      ...node,
      opacity: !near || near.has(node.id) ? 1 : 0.3,
      borderWidth: node.id === selected ? 3 : 0,
      color: { background: node.color, border: ink },
    })));
    this.edges.add(links.map((link, index) => ({
      ...network.edges[index],
      color: {
        color: link.kind === "simulated" ? this.colour("primary") : ink,
        opacity: strength * (!near ? 0.5 : touches(link, selected) ? 0.85 : 0.12),
      },
      link,
    })));
  }

  // The layout is settled out of sight, from where things stood, and then stands still.
  arrange() {
    this.root.dataset.settled = "false";
    this.network.once("stabilizationIterationsDone", () => {
      this.network.setOptions({ physics: false });
      this.fill();
      this.root.dataset.settled = "true";
    });
    this.network.setOptions({
      physics: {
        enabled: true,
        solver: "forceAtlas2Based",
        forceAtlas2Based: { centralGravity: 0.02, springLength: 70, springConstant: 0.05 },
        stabilization: { fit: false, updateInterval: LAYOUT_STEPS },
      },
    });
    this.network.stabilize(LAYOUT_STEPS);
  }

  // Stretching the layout to the frame, in place of zooming, keeps dots and arrows their size.
  fill() {
    const places = Object.entries(this.network.getPositions());
    const across = spread(places.map(([, p]) => p.x), this.canvas.clientWidth - 2 * MARGIN.x);
    const down = spread(places.map(([, p]) => p.y), this.canvas.clientHeight - 2 * MARGIN.y);
    places.forEach(([id], i) => this.network.moveNode(id, across[i], down[i]));
    this.network.moveTo({ position: { x: 0, y: 0 }, scale: 1 });
  }

  hover(id) {
    this.hovered = id;
    this.canvas.style.cursor = id ? "pointer" : "";
    this.network.redraw();
  }

  neighbourhood(id) {
    if (!this.picture.nodes.some((node) => node.id === id)) return null;
    const links = this.picture.links.filter((link) => touches(link, id));
    return new Set([id, ...links.flatMap((link) => [link.source, link.target])]);
  }

  // Labels keep their size at any zoom. One that has no free place waits for a closer look.
  label(context) {
    const places = this.network.getPositions();
    if (!this.picture?.nodes.every(({ id }) => id in places)) return;
    const { nodes, selected } = this.picture;
    const near = this.neighbourhood(selected);
    const dots = nodes.map(({ id, radius }) => box(places[id], 2 * radius, 2 * radius));
    const pen = new Pen(context, this.network.getScale(), dots, this);
    const bold = ({ id }) => id === this.hovered || id === selected;
    const faint = (node) => Boolean(near) && !near.has(node.id) && !bold(node);
    for (const node of nodes.toSorted((a, b) => bold(b) - bold(a) || faint(a) - faint(b))) {
      const place = places[node.id];
      const style = { size: 13, bold: bold(node), alpha: faint(node) ? 0.45 : 1 };
      const drops = [...this.neighbourhood(node.id)].map((id) => places[id].y - place.y);
      const side = drops.reduce((sum, drop) => sum + drop) > 0 ? -1 : 1;
      const write = (text) => pen.beside(text, place, node.radius, side, style);
      write(node.name) || write(clipped(node.name));
    }
    this.labelLinks(pen, this.hovered ?? selected);
  }

  labelLinks(pen, entity) {
    const drawn = this.network.body.edges;
    const edges = this.edges.get({ filter: ({ id, link }) => id in drawn && touches(link, entity) });
    for (const { id, link } of edges.slice(0, MOST_LINK_LABELS)) {
      const curve = drawn[id].edgeType;
      const words = link.kind === "expired" ? `${link.words} (expired)` : link.words;
      const places = [0.5, 0.35, 0.65, 0.25].map((share) => curve.getPoint(share));
      pen.along(words, places, { size: 11, alpha: 0.8 });
    }
  }

  showLegend() {
    const types = this.picture.legend.map(({ type, colour, shape, count, hidden }) => {
      const button = element("button", "", `${type} (${count})`);
      button.prepend(element("span", `mark ${shape}`));
      button.style.setProperty("--colour", colour);
      button.setAttribute("aria-pressed", String(!hidden));
      button.title = hidden ? "Show this type" : "Hide this type";
      button.onclick = () => this.send("toggled", type);
      return button;
    });
    const kinds = new Set(this.picture.links.map((link) => link.kind));
    const lines = Object.keys(LINK_NAMES).filter((kind) => kinds.has(kind)).map((kind) => {
      const key = element("span", "key", LINK_NAMES[kind]);
      key.prepend(element("span", `line ${kind}`));
      return key;
    });
    this.root.querySelector(".legend").replaceChildren(...types, ...lines);
  }

  colour(name) {
    return getComputedStyle(this.root).getPropertyValue(`--st-${name}-color`);
  }
}

// Writes each text in the first of its possible places that covers nothing else.
class Pen {
  constructor(context, scale, taken, drawing) {
    Object.assign(this, { context, scale, taken });
    this.family = getComputedStyle(drawing.root).fontFamily;
    const corner = drawing.network.DOMtoCanvas({ x: 0, y: 0 });
    this.left = corner.x;
    this.right = corner.x + drawing.canvas.clientWidth / scale;
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineWidth: 4 / scale,
      fillStyle: drawing.colour("text"),
      strokeStyle: drawing.colour("background"),
    });
  }

  // `side` is 1 to try below first, -1 above: away from the lines.
  beside(text, { x, y }, radius, side, style) {
    const [width, height] = this.measure(text, style);
    const [dx, dy] = [radius + width / 2 + 2, side * (radius + height / 2 + 1)];
    const framed = (at) => Math.min(Math.max(at, this.left + width / 2), this.right - width / 2);
    const middle = x < this.left || x > this.right ? x : framed(x);
    const sides = [x + dx, x - dx].filter((at) => framed(at) === at).map((at) => ({ x: at, y }));
    const places = [{ x: middle, y: y + dy }, { x: middle, y: y - dy }, ...sides];
    return this.along(text, places, style);
  }

  along(text, places, style) {
    const [width, height] = this.measure(text, style);
    const boxes = places.map((place) => box(place, width, height));
    const free = boxes.find((one) => !this.taken.some((other) => overlap(one, other)));
    const chosen = free ?? (style.bold ? boxes[0] : null);
    if (!chosen) return false;
    this.taken.push(chosen);
    this.context.strokeText(text, chosen.x, chosen.y);
    this.context.globalAlpha = style.alpha;
    this.context.fillText(text, chosen.x, chosen.y);
    this.context.globalAlpha = 1;
    return true;
  }

  measure(text, { size, bold }) {
    this.context.font = `${bold ? 600 : 400} ${size / this.scale}px ${this.family}`;
    return [this.context.measureText(text).width + 4 / this.scale, (size + 2) / this.scale];
  }
}

// Half the true position and half the rank: outliers come in, and a crowded middle opens up.
function spread(values, room) {
  const sorted = values.toSorted((a, b) => a - b);
  const range = sorted.at(-1) - sorted[0];
  if (!range) return values.map(() => 0);
  const rank = (value) => sorted.indexOf(value) / (values.length - 1);
  return values.map((value) => room * (((value - sorted[0]) / range + rank(value)) / 2 - 0.5));
}

function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

const clipped = (text) => (text.length > SHORT_LABEL ? `${text.slice(0, SHORT_LABEL)}…` : text);
const touches = (link, id) => link.source === id || link.target === id;
const box = ({ x, y }, width, height) => ({ x, y, width, height });
const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
