// Draws a page by changing only what differs, so that focus, open folds and half-filled forms survive.
// Text only ever becomes text nodes.

export const words = JSON.parse(document.body.dataset.words);

/** `key` tells siblings apart, `on…` handles an event, and `--…` sets a style variable. */
export function h(tag, properties, ...children) {
  return { tag, properties, children: children.flat().filter((child) => child || child === 0) };
}

export function draw(parent, children) {
  const wanted = new Map(children.filter(Boolean).map((child, place) => [keyOf(child, place), child]));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    if (wanted.has(node.drawnKey)) kept.set(node.drawnKey, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? (child.tag ? document.createElement(child.tag) : new Text());
    node.drawnKey = key;
    if (child.tag) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function keyOf(child, place) {
  return `${child.tag} ${child.properties?.key ?? child.properties?.id ?? place}`;
}

function update(element, { properties, children }) {
  const before = element.drawnProperties ?? {};
  for (const name of Object.keys({ ...before, ...properties })) {
    const value = properties[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.drawnProperties = properties;
  draw(element, children);
}
