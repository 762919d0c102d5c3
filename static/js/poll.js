// Asks the server for news about once a second, and less often from a hidden tab.
const poller = document.getElementById("poll");
const form = document.getElementById("game");
const WHEN_HIDDEN = Number(poller.dataset.hiddenEvery ?? 5000);
let timer, isAsking, isOvertaken, isPressing, hasSlept;

// Each screen of a game sets its own pace.
const pace = () => Number(document.querySelector("[data-every]")?.dataset.every ?? 900);

function schedule(delay = document.hidden ? WHEN_HIDDEN : pace()) {
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

function ask() {
  if (isAsking || isPressing) return schedule();
  // An answer that names nothing as seen is the last.
  if (!document.querySelector(".seen")) return;
  isAsking = true;
  isOvertaken = false;
  poller.dispatchEvent(new Event("poll"));
}

// The answer to a press is always the newer screen, so a poll that overlaps one is thrown away.
form?.addEventListener("htmx:configRequest", ({ target }) => {
  if (target === form) isOvertaken = isPressing = true;
});
form?.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target !== form) return;
  isPressing = false;
  // The answer is as fresh as a poll's, unless the poll is about something else, such as a queue.
  if (form.contains(poller)) schedule();
});
// A locked phone stops its countdown, so on waking it asks for the screen even if nothing has changed.
poller.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  if (hasSlept && document.getElementById("seconds")) parameters.seen += "?";
  if (document.hidden) parameters.hidden = "";
});
poller.addEventListener("htmx:beforeOnLoad", (event) => {
  if (isOvertaken) event.preventDefault();
});

poller.addEventListener("htmx:afterRequest", ({ detail: { status, keepIndicators: isLeaving } }) => {
  isAsking = false;
  const hasFailed = !status || status >= 400;
  const notice = document.getElementById("offline");
  const text = hasFailed ? notice?.dataset.text : "";
  if (notice && !isOvertaken && notice.textContent !== text) notice.textContent = text;
  hasSlept &&= hasFailed || isOvertaken;
  if (!isLeaving) schedule();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  hasSlept = isOvertaken = true;
  // A request that was under way when the phone slept may never be answered.
  htmx.trigger(poller, "htmx:abort");
  schedule(0);
});

addEventListener("pagehide", () => {
  const { away } = poller.dataset;
  if (away) navigator.sendBeacon(away, new URLSearchParams({ csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value }));
});

document.getElementById("link")?.addEventListener("focus", ({ target }) => target.select());
schedule();
