// What scripts add to the review and the lab: keys, speech, and keeping the right part in view.
// htmx morphs each answer, so elements outlive a swap.
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function announce(text) {
  // A new node is spoken even if the words are the same.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

// A group of buttons is one tab stop.
function makeTabStop(buttons, chosen = buttons[0]) {
  for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
}

// Safari allows 100 changes of address in 30 seconds, which a held arrow key would pass.
// So after 40, the address waits for a lull: at most 50 more fit in that time.
let recentAddresses = 0;
let lull;
function showAddress(url) {
  clearTimeout(lull);
  const show = () => {
    history.replaceState(null, "", url);
    recentAddresses++;
    setTimeout(() => recentAddresses--, 30000);
  };
  if (recentAddresses < 40) show();
  else lull = setTimeout(show, 600);
}

function showStage(stage) {
  if (stage.dataset.url) showAddress(stage.dataset.url);
  if (stage.dataset.title) document.title = stage.dataset.title;
  const cells = all("button.face");
  makeTabStop(cells, cells.find((cell) => cell.getAttribute("tabindex") === "0"));
  const [list, current] = [byId("moves"), stage.querySelector("[aria-current]")];
  if (!current) return;
  makeTabStop(all("button", list), current);
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}

function showAnswer(form, pressed) {
  const stage = form.querySelector("#stage");
  if (stage) showStage(stage);
  else showNewGrades();
  if (form.id === "lab") showLab(stage, pressed);
  // On a phone the step lies under the overview.
  if (pressed.name === "step") { for (const id of ["judgement", "chart"]) byId(id).scrollIntoView({ block: "nearest" }); }
  byId("onward")?.lastElementChild.focus({ preventScroll: true });
  const words = all(".spoken", form).map((part) => part.innerText);
  if (pressed.matches(".face")) words.unshift(pressed.getAttribute("aria-label"));
  if (words.length && pressed.id !== "here") announce(words.join("\n"));
}

// The summary's requests do the grading, which the lesson and the move list wait for.
let sidesGraded = byId("summary")?.dataset.graded;
function showNewGrades() {
  if (byId("summary")?.dataset.graded === sidesGraded) return;
  sidesGraded = byId("summary").dataset.graded;
  byId("here")?.click();
}

function showLab(stage, pressed) {
  if (pressed.matches("[value=pick], [value=enter]")) byId("at").value = stage.dataset.typed;
  const refusal = document.querySelector(".refusals .notice");
  refusal?.closest("details")?.setAttribute("open", "");
  (refusal ?? (pressed.id === "use-rules" ? byId("answer") : null))?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#link-name") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  document.querySelector("[data-copy]").click();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || !(key in STEPS)) return;
  const [columns, rows] = STEPS[key];
  if (target.matches("button.face")) {
    const cell = target.parentNode;
    const row = target.closest(".sea").rows[cell.parentNode.rowIndex + rows];
    row?.cells[cell.cellIndex + columns]?.querySelector(".face")?.focus();
  } else if (columns && byId("steps") && !target.matches(".board")) {
    // A held key must not run ahead of the answers.
    if (!(event.repeat && byId("steps").matches(".htmx-request"))) byId(columns > 0 ? "next" : "previous").click();
  } else return;
  event.preventDefault();
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("button.face")) makeTabStop(all("button.face"), target);
});

if (byId("stage")) showStage(byId("stage"));
document.addEventListener("answered", ({ target, detail }) => showAnswer(target, detail));
