// Presses go to the server one at a time and in order, and one whose answer is lost goes again.
// Other scripts dispatch "press" on the form, and hear "screen" when a new one has been swapped in.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const verbOf = (value) => value.split(" ")[0];
const NAMING_A_CELL = ["pick", "choose", "unchoose", "search", "place", "drop", "cancel"];
const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 8000;

// Each press has a `button`, whose value is read when its turn comes, or a `value` of its own.
// One that `leaves` is a link or another form's button, which waits for the presses before it.
let waiting = [];
let sent, retry, isRedirected;
const unanswered = () => (sent ? [sent, ...waiting] : waiting);
const isPause = (entry) => entry.button?.id === "pause";

function press(entry) {
  entry.madeAt = performance.now();
  entry.covers = hidesTheSeas(entry);
  entry.placesShip = entry.button?.matches(".placing .face");
  waiting.push(entry);
  showCover();
  resend();
  sendNext();
}

function sendNext() {
  while (!sent && waiting.length) {
    const entry = waiting.shift();
    if (entry.leaves) entry.button.click();
    const value = !entry.leaves && valueNow(entry);
    // The device may have changed hands since, and a new page starts with the privacy screen.
    if (!value && entry.covers && !entry.asksWhy && form.querySelector(".private .sea")) return reload();
    if (!value) continue;
    sent = { ...entry, value, revision: form.elements.revision.value, reports: byId("screen").dataset.reports, failures: 0 };
    htmx.trigger(form, "send");
  }
  for (const { button } of unanswered()) button?.classList.add("pending");
  showCover();
}

function valueNow({ button, value, verb, isPointer, asksWhy, placesShip }) {
  if (!button) return value;
  // The setup timer may have put the search grid in place of the sea that was tapped.
  if (placesShip && !button.matches(".placing .face")) return null;
  if (!button.isConnected || (button.hasAttribute("aria-disabled") && !asksWhy)) return null;
  if (verb && verb !== verbOf(button.value)) return null;
  return (isPointer && button.dataset.tap) || button.value;
}

function hidesTheSeas({ button }) {
  const verbs = byId("screen").matches(".private") ? ["pause", "next", "confirm"] : ["pause"];
  return verbs.includes(button?.value);
}

// Privacy does not wait for the network.
function showCover() {
  const [first] = unanswered().filter((entry) => entry.covers);
  const [hasFocus, wasCovered] = [form.contains(document.activeElement), form.matches(".covered")];
  if (!first) byId("cover")?.remove();
  else if (isPause(first) && !byId("cover")) byId("screen").before(byId("pausing").content.cloneNode(true));
  const cover = byId("cover");
  if (cover) cover.querySelector("p").hidden = !sent?.failures;
  if (form.classList.toggle("covered", Boolean(first)) === wasCovered) return;
  byId("announcer").replaceChildren();
  if (hasFocus) (cover?.querySelector("button") ?? byId("headline")).focus({ preventScroll: true });
}

// A pause that was sent may have arrived, so it is undone. One that still waits is only dropped.
function resume() {
  waiting = waiting.filter((entry) => !isPause(entry));
  byId("pause")?.classList.remove("pending");
  if (isPause(sent) && sent.covers) {
    Object.assign(sent, { covers: false, isUndone: true });
    waiting.unshift({ value: "resume" });
  }
  showCover();
}

function reload() {
  // Not removed, as an answer that was on its way still looks for the screen.
  form.hidden = true;
  location.reload();
}

function resend() {
  if (!retry) return;
  retry = clearTimeout(retry);
  htmx.trigger(form, "send");
}

function report(trouble) {
  const hint = Object.assign(byId("hint"), { className: "notice trouble", textContent: trouble });
  hint.scrollIntoView({ block: "nearest" });
  form.dispatchEvent(new CustomEvent("announce", { detail: trouble }));
}

// Not if the server is out of reach, nor at a second tap, and a new tab need not wait.
function leaveInTurn(button, event) {
  if (!sent || sent.failures || waiting.some((entry) => entry.leaves) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  press({ button, leaves: true });
}

form.addEventListener("click", (event) => {
  if (event.target.closest("#cover button")) return resume();
  const button = event.target.closest("button[name=press], a, [form]");
  if (!button) return;
  if (button.name !== "press") return leaveInTurn(button, event);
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
  if (sent.failures) parameters.retry = sent.reports || 0;
  const late = Math.floor((performance.now() - sent.madeAt) / 1000);
  if (late) parameters.late = late;
  const folds = [...form.querySelectorAll("details:not(#menu)")];
  if (folds.length) parameters.folds = folds.map((fold) => (fold.open ? fold.id : "")).join(" ");
});

// The screen that was asked for must show by the time that it takes the focus.
form.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt !== form || !detail.shouldSwap) return;
  // The Paused screen would take away the buttons that have been pressed since.
  detail.shouldSwap = !sent.isUndone;
  sent.covers = false;
  showCover();
});

form.addEventListener("htmx:afterRequest", ({ target, detail: { status, keepIndicators: isLeaving } }) => {
  if (target !== form) return;
  isRedirected = isLeaving && status === 200;
  if (isLeaving) return;
  if (!status || status >= 500 || [408, 429].includes(status)) {
    if (!sent.failures) report(form.dataset.trouble);
    retry = setTimeout(resend, Math.min(FIRST_RETRY * 2 ** sent.failures++, SLOWEST_RETRY));
    return showCover();
  }
  // Sending it again would not help, and the page itself can say what is wrong.
  if (status >= 400) return reload();
  // The picker starts afresh after a cell is named, unless the next one is already being entered.
  const isNamed = NAMING_A_CELL.includes(verbOf(sent.value)) || ["mark", "unmark"].includes(sent.value);
  if (isNamed && !sent.wasTypedOver) form.reset();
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

// The next page of this game says that taps were left unanswered. Which ones is a secret on a shared device.
addEventListener("pagehide", () => {
  const isTap = ({ button, leaves }) => !leaves && !button?.matches("[value=look], #pause, #cancel");
  if (!isRedirected && unanswered().some(isTap)) sessionStorage.setItem(form.action, "lost");
});
addEventListener("pageshow", ({ persisted }) => {
  // A page restored from the browser's memory may show the last player's fleet.
  if (persisted) return reload();
  if (!sessionStorage.getItem(form.action)) return;
  sessionStorage.removeItem(form.action);
  report(form.dataset.lost);
});
