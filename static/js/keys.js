// The keyboard: each grid is one tab stop with a cursor, and letters press the page's own buttons.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// By grid. They are forgotten behind a curtain, since one could point at a player's last ship.
let cursors = {};
let focusedGrid, hadFocus;

const grids = () => [...form.querySelectorAll(".sea")];
const sideOf = (grid) => grid.classList[1];
const faceAt = (grid, [column, row]) => row > 0 && grid.rows[row]?.cells[column]?.querySelector(".face");
const placeOf = (face) => [face.parentNode.cellIndex, face.closest("tr").rowIndex];

function cursorOf(grid) {
  const place = cursors[sideOf(grid)];
  const suggested = byId(byId("screen").dataset.cursor);
  return (place && faceAt(grid, place)) || (grid.contains(suggested) ? suggested : faceAt(grid, [1, 1]));
}

function setTabStop(grid) {
  for (const face of grid.querySelectorAll(".face")) face.tabIndex = -1;
  cursorOf(grid).tabIndex = 0;
}

function say(selector, textOf) {
  const detail = [...form.querySelectorAll(selector)].map(textOf).join(" ") || byId("hint").textContent;
  form.dispatchEvent(new CustomEvent("announce", { detail }));
}

const ACTIONS = {
  r: () => byId("nudge-turn")?.click(),
  f: () => byId("main")?.click(),
  escape: () => byId("cancel")?.click(),
  l: () => say(".turn", (turn) => `${turn.textContent}.`),
  s: () => say(".afloat", (fleet) => fleet.getAttribute("aria-label")),
  "?": () => byId("keys").showModal(),
};

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  const grid = target.closest(".sea");
  if (grid && key in STEPS) {
    const [column, row] = placeOf(target);
    (faceAt(grid, [column + STEPS[key][0], row + STEPS[key][1]]) || target).focus();
  } else if (key.toLowerCase() in ACTIONS) {
    if (!event.repeat) ACTIONS[key.toLowerCase()]();
  } else return;
  event.preventDefault();
});

form.addEventListener("focusin", ({ target }) => {
  const grid = target.closest(".sea");
  if (grid && target.matches(".face")) {
    cursors[sideOf(grid)] = placeOf(target);
    setTabStop(grid);
  }
});

form.addEventListener("click", ({ target }) => {
  if (target.id === "show-keys") ACTIONS["?"]();
});

form.addEventListener("htmx:beforeSwap", () => {
  hadFocus = form.contains(document.activeElement);
  focusedGrid = document.activeElement.closest(".sea");
});

form.addEventListener("htmx:afterSwap", () => {
  if (!grids().length) cursors = {};
  grids().forEach(setTabStop);
  // htmx has given focus back if its element is still there. If not, or if the main button has
  // nothing to do yet, the next step is on the grid.
  const focused = document.activeElement;
  if (!hadFocus || (form.contains(focused) && !focused.matches("#main[aria-disabled]"))) return;
  const shown = byId("main") ? grids().filter((grid) => grid.offsetParent) : [];
  const grid = shown.find((one) => focusedGrid && one.className === focusedGrid.className) ?? shown[0];
  (grid ? cursorOf(grid) : byId("headline")).focus({ preventScroll: Boolean(grid) });
});

grids().forEach(setTabStop);
