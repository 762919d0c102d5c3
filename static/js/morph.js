// The swap named "morph": change the target into the answer, keeping the elements that both have.
// What is kept holds on to its focus, its scroll position and any press that is waiting on it.

// The player sets these, by opening a section or moving over a grid.
const PLAYERS_OWN = ["open", "tabindex"];
// Once a control has been used, it no longer follows these attributes by itself.
const CONTROL_STATE = ["value", "checked", "selected"];

// An element without an id is known by the first id inside it, or else by its place among its kind.
const keyOf = (element) => `${element.tagName} ${element.id || element.querySelector("[id]")?.id}`;

// A folding section may move to another parent, and takes along whatever is typed in it.
let sections = new Map();

function morphAttributes(old, fresh) {
  // What somebody is typing is theirs until its form is reset.
  const isBeingTyped = old.type === "text" && old.value !== old.defaultValue;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (PLAYERS_OWN.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    if (CONTROL_STATE.includes(name) && old.matches("input, option") && !isBeingTyped) old[name] = fresh[name];
  }
}

function morphChildren(old, fresh) {
  const spares = {};
  for (const child of old.children) (spares[keyOf(child)] ??= []).push(child);
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = node.tagName && (spares[keyOf(node)]?.shift() ?? sections.get(node.id));
    return kept ? morph(kept, node) : node;
  });
  // Removing comes first, so that what stays need not move: a moved element loses its focus.
  for (const node of [...old.childNodes]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
  });
}

function morph(old, fresh) {
  if (!old.isEqualNode(fresh)) {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
  return old;
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    sections = new Map([...target.querySelectorAll("details[id]")].map((section) => [section.id, section]));
    htmx.process(morph(target, fragment.firstElementChild));
    return true;
  },
});
