// Dragging a ship from its button or from the sea. The server has said where each ship fits, and
// decides again on the drop.
const form = document.getElementById("game");
// A tap that slips by fewer pixels than this is still a tap.
const SLIP = 10;
let drag;

function sea() {
  const cells = [...form.querySelectorAll(".placing:not(.calls) .sea th ~ td")];
  if (!cells.length) return null;
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => cell.getBoundingClientRect());
  const size = Math.sqrt(cells.length);
  return {
    cells,
    size,
    left: first.left,
    top: first.top,
    width: (last.right - first.left) / size,
    height: (last.bottom - first.top) / size,
  };
}

// The ship under the pointer, and which of its cells is `held`, counted from its start.
function shipAt(target, { cells, size }) {
  const index = cells.indexOf(target.closest("td"));
  for (const button of form.querySelectorAll("[data-ship]")) {
    const [number, length, direction, fits] = button.dataset.ship.split(" ");
    const ship = { number, length, direction, fits, start: Number(button.dataset.start), home: button };
    if (button.contains(target)) return { ...ship, held: Math.floor((length - 1) / 2) };
    const held = (index - ship.start) / (direction === "down" ? size : 1);
    if (Number.isInteger(held) && held >= 0 && held < length) return { ...ship, held, home: cells[ship.start] };
  }
}

function lift({ cells, width, height }) {
  drag.ghost = Object.assign(document.createElement("div"), { className: "ghost" });
  drag.ghost.append(Object.assign(document.createElement("i"), { className: `hull ${drag.direction} n${drag.length}` }));
  Object.assign(drag.ghost.style, { width: `${width}px`, height: `${height}px`, fontSize: getComputedStyle(cells[0]).fontSize });
  // Inside the form, so that whatever covers the sea covers this too.
  form.append(drag.ghost);
  cells[drag.start]?.classList.add("lifted");
  form.setPointerCapture(drag.pointerId);
}

function follow({ clientX, clientY }, { size, left, top, width, height }) {
  const pointer = [(clientX - left) / width, (clientY - top) / height];
  const back = drag.direction === "down" ? [0, drag.held] : [drag.held, 0];
  const [column, row] = pointer.map((along, axis) => Math.floor(along) - back[axis]);
  drag.isOverSea = pointer.every((along) => along >= 0 && along < size);
  drag.index = column >= 0 && column < size ? row * size + column : NaN;
  drag.press = `drop ${drag.number} ${column} ${row} ${drag.direction}`;
  drag.ghost.firstChild.classList.toggle("misfit", drag.fits[drag.index] !== "1");
  // Over the sea it snaps to the cells, and elsewhere it follows the pointer.
  const [x, y] = drag.isOverSea ? [column, row] : pointer.map((along, axis) => along - back[axis] - 0.5);
  moveTo(drag.ghost, { left: left + x * width, top: top + y * height });
}

function moveTo(ghost, { left, top }) {
  ghost.style.transform = `translate(${left}px, ${top}px)`;
}

function goBack({ ghost, home }) {
  ghost.classList.add("going-back");
  moveTo(ghost, home.getBoundingClientRect());
  form.querySelector(".lifted")?.classList.remove("lifted");
  setTimeout(() => ghost.remove(), 250);
}

function drop({ type }) {
  const { ghost, fits, index, start, isOverSea, home, press } = drag;
  const isCalledOff = type === "pointercancel" || index === start || (!isOverSea && home.matches("button"));
  if (isCalledOff || fits[index] !== "1") goBack(drag);
  else form.addEventListener("screen", () => ghost.remove(), { once: true });
  if (!isCalledOff) form.dispatchEvent(new CustomEvent("press", { detail: { value: press } }));
  // Letting go is not a click as well. Safari aims that click at the ship's button, which would submit.
  const swallow = (click) => {
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

form.addEventListener("pointerdown", ({ target, button, isPrimary, pointerId, clientX, clientY }) => {
  if (drag?.ghost || !isPrimary || button) return;
  const ship = target.closest(".grip, [data-ship]") && sea() && shipAt(target, sea());
  drag = ship && { ...ship, pointerId, x: clientX, y: clientY };
});

addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.pointerId || !sea()) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) >= SLIP) lift(sea());
  if (drag.ghost) follow(event, sea());
});

// Otherwise Chrome takes a quick drag for a fling, and the next tap for the one that stops it.
form.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (event.pointerId !== drag?.pointerId) return;
    if (drag.ghost) drop(event);
    drag = null;
  });
}

// The time to place can run out in the middle of a drag.
form.addEventListener("screen", () => {
  if (sea()) return;
  for (const ghost of form.querySelectorAll(".ghost")) ghost.remove();
  drag = null;
});
