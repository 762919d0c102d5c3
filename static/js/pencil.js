// A long press, a right click or M puts a pencil mark on a cell of the search grid, or rubs it out.
const form = document.getElementById("game");
const cellAt = (element) => element.closest(".searching .search.shown th ~ td");
const LONG_PRESS = 450;
// A finger that slips by more pixels than this is scrolling.
const SLIP = 10;
let timer, start, hasMarked;

function mark(cell) {
  clearTimeout(timer);
  if (hasMarked) return;
  hasMarked = true;
  if (cell.matches(".water, .hit, .sunk")) return;
  const verb = cell.classList.toggle("pencilled") ? "mark" : "unmark";
  const name = String.fromCharCode(64 + cell.cellIndex) + cell.parentNode.rowIndex;
  form.dispatchEvent(new CustomEvent("press", { detail: { value: `${verb} ${name}` } }));
}

addEventListener("pointerdown", (event) => {
  clearTimeout(timer);
  [start, hasMarked] = [event, false];
  const cell = event.pointerType !== "mouse" && event.isPrimary && cellAt(event.target);
  if (cell) timer = setTimeout(() => mark(cell), LONG_PRESS);
}, true);

addEventListener("pointermove", ({ clientX, clientY }) => {
  if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLIP) clearTimeout(timer);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
addEventListener("keydown", () => (hasMarked = false), true);

// Android sends this for a long press as well, and Safari on an iPad never does.
form.addEventListener("contextmenu", (event) => {
  if (!cellAt(event.target)) return;
  event.preventDefault();
  mark(cellAt(event.target));
});
form.addEventListener("pencil", ({ target }) => cellAt(target) && mark(cellAt(target)));

// Letting go after a mark must not search.
addEventListener("click", (event) => {
  if (!(hasMarked && event.detail)) return;
  hasMarked = false;
  event.preventDefault();
  event.stopPropagation();
}, true);
