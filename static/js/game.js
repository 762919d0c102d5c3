// What scripts add to the game: taps that wait their turn, speech, the countdown and pausing on
// leaving. No rule lives here. htmx morphs each screen into the next, so elements outlive a swap.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const isEnabled = (button) => button?.isConnected && !button.hasAttribute("aria-disabled");
const verbOf = (button) => button.value.split(" ")[0];

// One request runs at a time, and presses made meanwhile wait here.
const waiting = [];
let clickedAt, isBusy, lastVerb, ticking;

function announce(text) {
  // A new node is spoken even if the words are the same.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

function pressNext() {
  while (!isBusy && waiting.length) {
    const { button, verb } = waiting.shift();
    if (isEnabled(button) && (!verb || verb === verbOf(button))) button.click();
  }
  for (const { button } of waiting) button?.classList.add("pending");
}

function press(button, verb) {
  waiting.push({ button, verb });
  pressNext();
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=press]");
  if (!button) return;
  const verb = verbOf(button);
  // The second half of a double click must not undo a pick, or press what took the button's place.
  // Quick taps are exempt: on a phone they are how the game is played.
  const isDouble = event.detail > 1 && event.pointerType !== "touch" && event.timeStamp - clickedAt < 350;
  if (isDouble && ["pick", "confirm", "next"].includes(verb)) return event.preventDefault();
  if (event.detail) clickedAt = event.timeStamp;
  if (isBusy) {
    event.preventDefault();
    // A tap on the main button meant what the button said. A key means whatever comes next.
    press(button, button.id === "main" && event.isTrusted && verb);
  } else {
    button.classList.add("pending");
    lastVerb = verb;
  }
});

form.parentNode.addEventListener("click", ({ target }) => {
  if (!target.closest("a, button, details, dialog, .picker")) press(byId("cancel"));
  // The clock must not run on while the player reads another page.
  if (target.closest("a, [form]") && byId("seconds") && byId("pause")) {
    const body = new FormData(form);
    body.set("press", "pause");
    fetch(form.action, { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } });
  }
});

form.addEventListener("htmx:configRequest", ({ target, detail: { parameters } }) => {
  if (target !== form) return;
  isBusy = true;
  const folds = [...form.querySelectorAll("details")];
  if (folds.length) parameters.folds = folds.map((fold) => (fold.open ? fold.id : "")).join(" ");
});

form.addEventListener("htmx:afterRequest", ({ target, detail: { xhr, successful, keepIndicators: isLeaving } }) => {
  const isNewScreen = successful && xhr.status === 200;
  if (isNewScreen) {
    announce(byId("screen").dataset.speech);
    showScreen();
  }
  if (target !== form || isLeaving) return;
  if (isNewScreen && lastVerb === "pick") form.reset();
  if (!isNewScreen) {
    waiting.length = 0;
    Object.assign(byId("hint"), { className: "notice", textContent: form.dataset.trouble });
    announce(form.dataset.trouble);
  }
  for (const button of form.querySelectorAll(".pending")) button.classList.remove("pending");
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
      press(byId("look"));
    }
  }, 250);
}

// A page that is only being reloaded never runs the timer, so it is not paused.
document.addEventListener("visibilitychange", () => {
  setTimeout(() => document.hidden && press(byId("pause")));
});

// A page restored from the browser's memory may show the last player's fleet.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    form.remove();
    location.reload();
  }
});

showScreen();
