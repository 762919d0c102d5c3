// The keyboard: each grid is one tab stop with a cursor, and letters press the page's own buttons.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const all = (selector, root = form) => [...root.querySelectorAll(selector)];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let hadFocus;

// Where the player left it, or else where the server suggests.
function cursorOf(grid) {
  return grid.querySelector("[tabindex='0']") ?? grid.querySelector(".cursor .face") ?? grid.querySelector(".face");
}

function setCursor(grid, cursor = cursorOf(grid)) {
  for (const face of all(".face", grid)) face.tabIndex = face === cursor ? 0 : -1;
}

function say(selector, textOf) {
  const detail = all(selector).map(textOf).join(" ") || byId("hint").textContent;
  form.dispatchEvent(new CustomEvent("announce", { detail }));
}

const ACTIONS = {
  r: () => byId("rotate")?.click(),
  m: () => document.activeElement.dispatchEvent(new Event("pencil", { bubbles: true })),
  f: goOn,
  escape: () => byId("cancel")?.click(),
  l: () => say(".turn", (turn) => `${turn.textContent.trim().replace(/\s+/g, " ")}.`),
  s: () => say(".afloat", (fleet) => fleet.getAttribute("aria-label")),
  t: sayTotals,
  "?": showKeys,
};

function sayTotals() {
  const cell = document.activeElement.closest(".totalled td");
  if (!cell) return;
  const row = `.totalled tr:nth-child(${cell.parentNode.rowIndex + 1}) .total`;
  const column = `.totalled tr:last-child .total:nth-child(${cell.cellIndex + 1})`;
  say(`${row}, ${column}`, (total) => `${total.getAttribute("aria-label")}, ${total.getAttribute("aria-description")}.`);
}

// Never the button that reveals a fleet, nor one that waits for the result of the game to appear.
function goOn() {
  const button = form.querySelector("#main, #resume, #again, .actions .main");
  const isEarly = form.querySelector(".finished") && document.querySelector(".shield");
  if (button && !isEarly && getComputedStyle(button).visibility === "visible") button.click();
}

function showKeys() {
  const list = byId("keys");
  if (document.activeElement.closest("#menu")) byId("menu").firstElementChild.focus();
  byId("menu")?.removeAttribute("open");
  if (list.showModal) return list.showModal();
  // Safari before 15.4 has no dialogs, so there the list opens under the game and stays.
  list.setAttribute("open", "");
  list.querySelector("form")?.remove();
  list.scrollIntoView();
}

// A layout without Latin letters, such as Russian, goes by where the key is.
function letterOf({ key, code }) {
  return (/^[!-~]+$/.test(key) && key !== "Process" ? key : code.replace(/^Key/, "")).toLowerCase();
}

form.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  const grid = target.closest(".sea");
  if (grid && key in STEPS) {
    const [columns, rows] = STEPS[key];
    const cell = target.parentNode;
    grid.rows[cell.parentNode.rowIndex + rows]?.cells[cell.cellIndex + columns]?.querySelector(".face")?.focus();
  } else if (letterOf(event) in ACTIONS) {
    if (!event.repeat) ACTIONS[letterOf(event)]();
  } else return;
  event.preventDefault();
});

form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".sea .face")) setCursor(target.closest(".sea"), target);
});

form.addEventListener("click", ({ target }) => {
  if (target.id === "show-keys") showKeys();
});

form.addEventListener("htmx:beforeSwap", () => {
  hadFocus = form.contains(document.activeElement) && document.activeElement;
});

form.addEventListener("htmx:afterSwap", ({ detail: { requestConfig } }) => {
  const wasPress = requestConfig.elt === form;
  const grids = all(".sea");
  for (const grid of grids) setCursor(grid);
  if (!hadFocus) return;
  // Focus stays, unless its element has gone or is a main button with nothing to do yet.
  const stays = hadFocus.offsetParent && !(wasPress && hadFocus.matches("#main[aria-disabled], [value=look], h1"));
  const grid = form.querySelector("#main, .searching #next-match") && form.querySelector(".shown .sea");
  const next = byId("resume") ?? (stays ? hadFocus : grid ? cursorOf(grid) : byId("headline"));
  next.focus({ preventScroll: Boolean(grid) });
});

for (const grid of all(".sea")) setCursor(grid);
