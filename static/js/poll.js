// Asks the server for news about once a second, and less often from a hidden tab.
const poller = document.getElementById("poll");
const form = document.getElementById("game");
const EVERY = 900;
const WHEN_HIDDEN = Number(poller.dataset.hiddenEvery ?? 5000);
let timer, isAsking, isOvertaken, isPressing;

function schedule(delay = document.hidden ? WHEN_HIDDEN : EVERY) {
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

function ask() {
  if (isAsking || isPressing) return schedule();
  isAsking = true;
  isOvertaken = false;
  poller.dispatchEvent(new Event("poll"));
}

// The answer to a press is always the newer screen, so a poll that overlaps one is thrown away.
form?.addEventListener("htmx:configRequest", ({ target }) => {
  if (target === form) isOvertaken = isPressing = true;
});
form?.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target === form) isPressing = false;
});
poller.addEventListener("htmx:beforeOnLoad", (event) => {
  if (isOvertaken) event.preventDefault();
});

poller.addEventListener("htmx:afterRequest", ({ detail: { xhr, keepIndicators: isLeaving } }) => {
  isAsking = false;
  const hasFailed = !xhr.status || xhr.status >= 400;
  const notice = document.getElementById("offline");
  const text = hasFailed ? notice.dataset.text : "";
  if (notice.textContent !== text) notice.textContent = text;
  if (!isLeaving) schedule();
});

document.addEventListener("visibilitychange", () => document.hidden || schedule(0));

document.getElementById("link")?.addEventListener("focus", ({ target }) => target.select());
schedule();
