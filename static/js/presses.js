// Presses go to the server one at a time and in order, and one whose answer is lost goes again.
// Other scripts dispatch "press" on the form, and hear "screen" when a new one has been swapped in.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const verbOf = (value) => value.split(" ")[0];
const NAMING_A_CELL = ["pick", "choose", "unchoose", "search", "place", "drop", "cancel"];
const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 8000;

// Each press has a `button`, whose value is read when its turn comes, or a `value` of its own.
const waiting = [];
let sent, retry;

function press(entry) {
  entry.covers = hidesTheSeas(entry);
  if (entry.covers) cover();
  waiting.push(entry);
  resend();
  sendNext();
}

function sendNext() {
  while (!sent && waiting.length) {
    const entry = waiting.shift();
    const value = valueNow(entry);
    if (!value) continue;
    sent = { ...entry, value, revision: form.elements.revision.value, told: byId("screen").dataset.told, failures: 0 };
    htmx.trigger(form, "send");
  }
  for (const entry of [sent, ...waiting]) entry?.button?.classList.add("pending");
  if (!sent) form.classList.remove("covered");
}

function valueNow({ button, value, verb, isPointer, asksWhy }) {
  if (!button) return value;
  if (!button.isConnected || (button.hasAttribute("aria-disabled") && !asksWhy)) return null;
  if (verb && verb !== verbOf(button.value)) return null;
  return (isPointer && button.dataset.tap) || button.value;
}

function hidesTheSeas({ button }) {
  const verbs = byId("screen").matches(".private") ? ["pause", "next", "confirm"] : ["pause"];
  return verbs.includes(button?.value);
}

// Privacy does not wait for the network.
function cover() {
  if (form.contains(document.activeElement)) byId("headline").focus({ preventScroll: true });
  form.classList.add("covered");
}

function resend() {
  if (!retry) return;
  retry = clearTimeout(retry);
  htmx.trigger(form, "send");
}

function reportTrouble() {
  const hint = Object.assign(byId("hint"), { className: "notice trouble", textContent: form.dataset.trouble });
  hint.scrollIntoView({ block: "nearest" });
  form.dispatchEvent(new CustomEvent("announce", { detail: form.dataset.trouble }));
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=press]");
  if (!button) return;
  event.preventDefault();
  const isPointer = event.detail > 0;
  // A tap on the main button meant what the button said. A key means whatever comes next.
  const verb = button.id === "main" && event.isTrusted && verbOf(button.value);
  // The server says why a button cannot be used, but not to a tap that was made ahead.
  press({ button, verb, isPointer, asksWhy: !sent });
});

form.addEventListener("press", ({ detail }) => press(detail));
addEventListener("online", resend);

form.addEventListener("input", ({ target }) => {
  if (!target.closest(".picker")) return;
  if (sent) sent.wasTypedOver = true;
  // The main button takes what the picker shows.
  form.querySelector("#main:is([value=search], [value=place])")?.removeAttribute("aria-disabled");
});

form.addEventListener("htmx:configRequest", ({ target, detail: { parameters } }) => {
  if (target !== form) return;
  Object.assign(parameters, { press: sent.value, revision: sent.revision });
  if (sent.failures) parameters.retry = sent.told || 0;
  const folds = [...form.querySelectorAll("details")];
  if (folds.length) parameters.folds = folds.map((fold) => (fold.open ? fold.id : "")).join(" ");
});

// The screen that was asked for must show by the time that it takes the focus.
form.addEventListener("htmx:beforeSwap", ({ detail: { requestConfig, shouldSwap } }) => {
  if (requestConfig.elt === form && shouldSwap && !waiting.some((entry) => entry.covers)) form.classList.remove("covered");
});

form.addEventListener("htmx:afterRequest", ({ target, detail: { xhr, keepIndicators: isLeaving } }) => {
  if (target !== form || isLeaving) return;
  if (xhr.status !== 200 && !sent.failures) reportTrouble();
  if (!xhr.status || xhr.status >= 500) {
    retry = setTimeout(resend, Math.min(FIRST_RETRY * 2 ** sent.failures++, SLOWEST_RETRY));
    return;
  }
  // The picker starts afresh after a cell is named, unless the next one is already being entered.
  if (NAMING_A_CELL.includes(verbOf(sent.value)) && !sent.wasTypedOver) form.reset();
  for (const button of form.querySelectorAll(".pending")) button.classList.remove("pending");
  // htmx is free for the next request only once this event is over.
  queueMicrotask(() => {
    sent = null;
    sendNext();
  });
});

form.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "screen") form.dispatchEvent(new Event("screen"));
});
