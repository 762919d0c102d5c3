// A tap meant for one screen must not press what the next screen, or page, puts under the finger.
const controlAt = (element) => element?.closest("a, button, summary, select, input");
const meaningOf = (control) => control && `${control.id || control.textContent} ${control.value?.split(" ")[0]}`;
const isGameOver = () => Boolean(document.querySelector(".screen.finished"));
const isPlacing = () => Boolean(document.querySelector(".screen.placing"));
const TOGGLES = "#show-hint, #name-switch, .switch";
// In milliseconds.
const DOUBLE = 350;
const UNSEEN = 200;
const AFTER_THE_END = 700;

let isMouse, last;
let wasOver = isGameOver();
let wasPlacing = isPlacing();

function noteClick(event) {
  const control = controlAt(event.target);
  if (!control || !event.detail) return;
  const [meaning, at] = [meaningOf(control), performance.timeOrigin + event.timeStamp];
  // A mouse counts its own clicks, at the pace that its owner has set. Whoever goes on clicking means it.
  const isRepeat = event.detail === 2 || (event.detail > 2 && at - last?.at < DOUBLE);
  const isSecond = isRepeat && last?.isMouse && !last.isCell;
  const isQuick = isSecond || (!isMouse && at - last?.at < DOUBLE);
  const wouldUndo = control.matches("#show-hint.pending") || (isQuick && meaning === last.meaning && control.matches(TOGGLES));
  // A second pick would undo the first.
  if (wouldUndo || (isSecond && (meaning !== last.meaning || control.id === "pick"))) {
    event.preventDefault();
    return event.stopPropagation();
  }
  const [isCell, box] = [control.matches(".face"), control.getBoundingClientRect()];
  last = { meaning, at, isMouse, isCell, box, x: event.clientX, y: event.clientY };
}

// Only the place of the last tap goes deaf, so fast taps elsewhere all count.
function guard() {
  // A notice on the first search grid says that the setup timer has run out.
  const hasEnded = (isGameOver() && !wasOver) || (wasPlacing && document.querySelector(".searching #hint.notice"));
  if (hasEnded) shield({ left: 0, top: 0, width: innerWidth, height: innerHeight }, AFTER_THE_END);
  [wasOver, wasPlacing] = [isGameOver(), isPlacing()];
  if (!last || last.isCell || last.isMouse) return;
  if (meaningOf(controlAt(document.elementFromPoint(last.x, last.y))) === last.meaning) return;
  const since = performance.timeOrigin + performance.now() - last.at;
  shield(last.box, Math.min(Math.max(DOUBLE - since, UNSEEN), DOUBLE));
  last = null;
}

function shield({ left, top, width, height }, milliseconds) {
  const element = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  document.body.append(element);
  setTimeout(() => element.remove(), milliseconds);
}

addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
addEventListener("click", noteClick, true);
addEventListener("screen", guard, true);

try {
  last = JSON.parse(sessionStorage.getItem("last tap"));
  // Where a cell was tapped is a secret on a shared device.
  addEventListener("pagehide", () => sessionStorage.setItem("last tap", JSON.stringify(last?.isCell ? null : last ?? null)));
  guard();
} catch {
  // A browser that blocks cookies blocks this storage too.
}
document.documentElement.classList.add("guarded");
