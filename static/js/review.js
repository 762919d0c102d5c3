// What scripts add to the review and the lab: presses that wait their turn, keys, speech, and
// asking again for work that is not done yet. htmx morphs each answer, so elements outlive a swap.
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONGEST_DELAY = 4000;

function announce(text) {
  // A new node is spoken even if the words are the same.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

// A group of buttons is one tab stop.
function makeTabStop(buttons, chosen = buttons[0]) {
  for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
}

function showStage(stage) {
  if (stage.dataset.url) history.replaceState(null, "", stage.dataset.url);
  const cells = all("button.face");
  makeTabStop(cells, cells.find((cell) => cell.getAttribute("tabindex") === "0"));
  const [list, current] = [byId("moves"), stage.querySelector("[aria-current]")];
  if (!current) return;
  makeTabStop(all("button", list), current);
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}

// Each press builds on the answer to the one before, so one request runs at a time.
function enliven(form) {
  const waiting = [];
  let isBusy, pressed, timer;
  let refusals = 0;

  function goOn() {
    while (!isBusy && waiting.length) waiting.shift().click();
    const again = !isBusy && form.querySelector("[data-again]");
    if (!again || again.dataset.again === "0") refusals = 0;
    if (!again) return;
    // Asking ever less often, and out of step with others, lets a crowded server catch up.
    const delay = Math.max(again.dataset.again, Math.min(again.dataset.again * 2 ** refusals++, LONGEST_DELAY));
    timer = setTimeout(() => again.click(), delay * (0.5 + Math.random()));
  }

  form.addEventListener("click", (event) => {
    const control = event.target.closest("button, [type=radio]");
    if (!control) return;
    if (isBusy || control.hasAttribute("aria-disabled")) event.preventDefault();
    if (isBusy) waiting.push(control);
    else pressed = control;
    if (control.matches(".face")) control.classList.add("pending");
  });

  form.addEventListener("htmx:configRequest", () => {
    isBusy = true;
    clearTimeout(timer);
  });

  form.addEventListener("htmx:afterRequest", ({ detail: { successful } }) => {
    const hasFailed = !successful;
    byId("trouble").hidden = !hasFailed;
    if (hasFailed) waiting.length = 0;
    else showAnswer(form, pressed);
    for (const cell of all(".pending", form)) cell.classList.remove("pending");
    // htmx is free for the next request only once this event is over.
    queueMicrotask(() => {
      isBusy = false;
      if (!hasFailed) goOn();
    });
  });

  goOn();
}

function showAnswer(form, pressed) {
  const stage = form.querySelector("#stage");
  if (stage) showStage(stage);
  if (pressed.matches("[value=pick], [value=enter]")) byId("at").value = stage.dataset.typed;
  const words = all(".spoken", form).map((part) => part.innerText);
  if (pressed.matches(".face")) words.unshift(pressed.getAttribute("aria-label"));
  if (words.length && pressed.id !== "here") announce(words.join("\n"));
  // A finished summary has the verdicts that the move list lacks.
  if (!stage && !form.querySelector("[data-again]")) byId("here")?.click();
}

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
all("form[hx-get]").forEach(enliven);
