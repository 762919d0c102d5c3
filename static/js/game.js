// Speech, the countdown, a late hint, and what a tap on blank space or leaving the page does.
const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const press = (button) => button && form.dispatchEvent(new CustomEvent("press", { detail: { button } }));
let ticking, hintTimer;

function announce(text) {
  // A new node is spoken even if the words are the same.
  byId("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

function countDown() {
  clearInterval(ticking);
  // The server writes days and hours. A new turn loses its first hour at once, which can wait a minute.
  const lasts = byId("clock")?.dataset.lasts;
  if (lasts) ticking = setInterval(() => press(byId("look")), 1000 * Math.max(lasts, 60));
  const display = byId("seconds");
  if (!display) return;
  let shown = Number(byId("clock").dataset.left);
  // Unlike the date, this clock cannot be set back.
  const deadline = performance.now() + 1000 * shown;
  const isLong = display.textContent.includes(":");
  ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    if (left === 15 && shown > 15) announce(form.dataset.hurry);
    shown = left;
    display.textContent = isLong ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : left;
    if (!left) {
      clearInterval(ticking);
      press(byId("look"));
    }
  }, 250);
}

// The odds of a Hint may still be in the server's queue.
function awaitHint() {
  clearTimeout(hintTimer);
  const button = byId("await-hint");
  hintTimer = button && setTimeout(() => press(button), button.dataset.after * (0.5 + Math.random()));
}

form.addEventListener("announce", (event) => announce(event.detail));

form.addEventListener("screen", () => {
  const { speech } = byId("screen").dataset;
  const isRepeated = byId("await-hint") && speech === byId("announcer").textContent;
  // Under the cover, it could tell the next player where a ship is.
  if (!isRepeated && !form.matches(".covered")) announce(speech);
  const notice = form.querySelector(".notice:not(#out-of-reach)");
  // Its section may have been closed while the press was on its way.
  notice?.closest("details")?.setAttribute("open", "");
  notice?.scrollIntoView({ block: "nearest" });
  countDown();
  awaitHint();
});

form.addEventListener("change", ({ target }) => {
  if (target.matches(".picker select")) byId("typed").value = "";
});

// A tapped point is named next. Not after a finger, as the keyboard would cover the axes.
form.addEventListener("click", ({ target }) => {
  if (target.matches(".points [value^=choose]") && matchMedia("(pointer: fine)").matches) byId("typed").focus();
});

form.parentNode.addEventListener("click", ({ target }) => {
  if (!target.closest("a, button, details, dialog, .picker, [data-word], #cover")) press(byId("cancel"));
  // The clock must not run on while the player reads another page.
  if (target.closest("a, [form]") && byId("seconds") && byId("pause")) {
    const body = new FormData(form);
    body.set("press", "pause");
    fetch(form.action, { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } });
  }
});

// A page that is only being reloaded never runs the timer, so it is not paused.
document.addEventListener("visibilitychange", () => {
  setTimeout(() => document.hidden && press(byId("pause")));
});

// The browser may keep this page, and show it again to the next player.
addEventListener("pagehide", () => {
  form.classList.add("covered");
  announce("");
});

form.classList.add("has-scripts");
countDown();
awaitHint();
