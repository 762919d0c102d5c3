// What scripts add to the game: taps that wait their turn, speech, the countdown and pausing on
// leaving. No rule lives here.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const isEnabled = (button) => button && !button.hasAttribute("aria-disabled");
const verbOf = (button) => button.value.split(" ")[0];

// One request runs at a time. Presses made meanwhile wait here, by id, since their buttons will
// have been replaced.
const waiting = [];
let isBusy = false;
let lastVerb, heldButton, openFolds, ticking;

function announce(text) {
  // A new node is spoken even if the words are the same.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

function markWaiting() {
  for (const { id } of waiting) byId(id)?.classList.add("pending");
}

function pressNext() {
  while (!isBusy && waiting.length) {
    const { id, verb } = waiting.shift();
    const button = byId(id);
    button?.classList.remove("pending");
    if (isEnabled(button) && (!verb || verb === verbOf(button))) button.click();
  }
}

function press(id) {
  waiting.push({ id });
  pressNext();
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=press]");
  if (!button) return;
  const verb = verbOf(button);
  if (isBusy) {
    event.preventDefault();
    // A tap on the main button meant what the button said. A key means whatever comes next.
    waiting.push({ id: button.id || "pick", verb: button.id === "main" && event.isTrusted && verb });
    markWaiting();
  } else if (event.detail > 1 && verb === "confirm" && lastVerb === "place") {
    // The second half of a double click must not confirm the fleet.
    event.preventDefault();
  } else {
    button.classList.add("pending");
    lastVerb = verb;
  }
});

// A mouse press that spans a swap ends on a new element, and the browser sends no click for it.
form.addEventListener("pointerdown", (event) => {
  heldButton = event.pointerType === "mouse" && event.target.closest("button[name=press]");
});
form.addEventListener("pointerup", (event) => {
  if (heldButton && !heldButton.isConnected && event.target.value === heldButton.value) event.target.click();
});

document.querySelector("main").addEventListener("click", (event) => {
  const isBlank = !event.target.closest("a, button, details, dialog") && !heldButton;
  if (isBlank && (isBusy || isEnabled(byId("cancel")))) press("cancel");
  if (event.target.closest("a, [form]") && byId("seconds")) pauseBeforeLeaving();
});

const foldsOpenNow = () => [...form.querySelectorAll("details[open]")].map((fold) => fold.id);

form.addEventListener("htmx:configRequest", (event) => {
  isBusy = true;
  if (form.querySelector("details")) event.detail.parameters.folds = foldsOpenNow().join(" ");
});

form.addEventListener("htmx:beforeSwap", () => {
  openFolds = form.querySelector("details") && foldsOpenNow();
});

form.addEventListener("htmx:afterSwap", () => {
  if (openFolds) for (const fold of form.querySelectorAll("details")) fold.open = openFolds.includes(fold.id);
  markWaiting();
  announce(byId("screen").dataset.speech);
  showScreen();
});

form.addEventListener("htmx:afterRequest", (event) => {
  if (!event.detail.successful) {
    waiting.length = 0;
    Object.assign(byId("hint"), { className: "notice", textContent: form.dataset.trouble });
    announce(form.dataset.trouble);
    for (const button of form.querySelectorAll(".pending")) button.classList.remove("pending");
  }
  // htmx is free for the next request only once this event is over.
  queueMicrotask(() => {
    isBusy = false;
    pressNext();
  });
});

form.addEventListener("announce", (event) => announce(event.detail));

function showScreen() {
  const { sound, tones } = byId("screen").dataset;
  if (sound) import(sound).then((speaker) => speaker.play(tones));
  clearInterval(ticking);
  if (byId("seconds")) countDown(byId("seconds"));
}

function countDown(display) {
  const deadline = Date.now() + 1000 * display.textContent;
  ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    if (left === 15 && display.textContent > 15) announce(form.dataset.hurry);
    display.textContent = left;
    if (!left) {
      clearInterval(ticking);
      press("look");
    }
  }, 250);
}

// The clock must not run on while the player reads another page.
function pauseBeforeLeaving() {
  const body = new FormData(form);
  body.set("press", "pause");
  fetch(form.action, { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } });
}

// A page that is only being reloaded or left never runs the timer, so it is not paused.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) setTimeout(() => press("pause"));
});

// A page restored from the browser's memory may show the last player's fleet.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    form.remove();
    location.reload();
  }
});

showScreen();
