// Keeps a page up to date. It waits at the server until there is news, and then polls for it.
// A hidden tab, or a page whose server cannot hold it, polls at intervals instead.
const poller = document.getElementById("poll");
const form = document.getElementById("game");
const WHEN_HIDDEN = Number(poller.dataset.hiddenEvery ?? 5000);
const WHILE_LEAVING = 5000;
const SHORTEST_GAP = Number(poller.dataset.gap ?? 50);
// On plain http a browser has six connections to a server, for all its tabs together.
const MOST_WAITING_TABS = 3;
const PAGE = Math.random().toString(36).slice(2, 12);
let timer, waiting, isAsking, isOvertaken, isPressing, isDue, isSubmitting, hasSlept;
let [askedAt, holdSeconds] = [0, 25];

// Each screen of a game sets its own pace.
const pace = () => Number(document.querySelector("[data-every]")?.dataset.every ?? 900);
// A crowd that is woken by the same news comes over this many milliseconds, and not all at once.
const spread = () => Number(document.querySelector("[data-spread]")?.dataset.spread ?? 0);

function schedule(delay = document.hidden ? WHEN_HIDDEN : pace()) {
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

// Each tab that waits notes until when, so that one that has crashed does not keep its place.
function takePlace(seconds) {
  try {
    const others = Object.entries(JSON.parse(localStorage.getItem("waiting tabs")) ?? {})
      .filter(([page, until]) => page !== PAGE && until > Date.now());
    const own = seconds && others.length < MOST_WAITING_TABS ? [[PAGE, Date.now() + 1000 * (seconds + 5)]] : [];
    localStorage.setItem("waiting tabs", JSON.stringify(Object.fromEntries([...others, ...own])));
    return own.length > 0;
  } catch {
    return false; // A browser that blocks cookies blocks this storage too.
  }
}

function stopWaiting() {
  waiting?.abort();
  waiting = null;
}

async function waitAt(url) {
  const [controller, began] = [waiting = new AbortController(), performance.now()];
  // A connection that has died says nothing.
  const patience = setTimeout(() => controller.abort(), 1000 * (holdSeconds + 5));
  const answer = await fetch(`${url}&page=${PAGE}`, { signal: controller.signal }).catch(() => null);
  clearTimeout(patience);
  if (waiting !== controller) return;
  waiting = null;
  if (answer?.status === 204 && answer.headers.has("fleet-search")) {
    return schedule(Math.max(askedAt - performance.now() + SHORTEST_GAP, 0) + spread() * Math.random());
  }
  // A proxy may cut long answers, so the next wait is shorter than this one got.
  const seconds = (performance.now() - began) / 1000;
  if (seconds > 2) holdSeconds = Math.max(Math.min(Math.floor(0.8 * seconds), holdSeconds), 2);
  schedule(seconds > 2 ? 0 : undefined);
}

function ask() {
  stopWaiting();
  if (isSubmitting) return schedule();
  isDue = isAsking || isPressing;
  // An answer that names nothing as seen is the last.
  if (isDue || !document.querySelector(".seen")) return;
  [isAsking, isOvertaken, askedAt] = [true, false, performance.now()];
  poller.dispatchEvent(new Event("poll"));
}

// The answer to a press is always the newer screen, so a poll that overlaps one is thrown away.
form?.addEventListener("htmx:configRequest", ({ target, detail: { headers } }) => {
  if (target !== form) return;
  isOvertaken = isPressing = true;
  headers["News-Page"] = PAGE;
});
form?.addEventListener("htmx:afterRequest", ({ target, detail: { keepIndicators: isLeaving } }) => {
  if (target !== form) return;
  isPressing = false;
  if (isDue && !isLeaving) schedule(0);
});

poller.addEventListener("htmx:configRequest", ({ detail: { parameters, headers } }) => {
  // A locked phone stops its countdown, so on waking it asks for the screen even if nothing has changed.
  if (hasSlept && document.querySelector("[role=timer]")) parameters.seen += "?";
  if (document.hidden) parameters.hidden = "";
  if (takePlace(document.hidden ? 0 : holdSeconds)) Object.assign(headers, { "News-Hold": holdSeconds, "News-Page": PAGE });
});
poller.addEventListener("htmx:beforeOnLoad", (event) => {
  if (isOvertaken) event.preventDefault();
});

poller.addEventListener("htmx:afterRequest", ({ detail: { status, xhr, keepIndicators: isLeaving } }) => {
  isAsking = false;
  const hasFailed = !status || status >= 400;
  const notice = document.getElementById("offline");
  const text = hasFailed ? notice?.dataset.text : "";
  if (notice && !isOvertaken && notice.textContent !== text) notice.textContent = text;
  hasSlept &&= hasFailed || isOvertaken;
  if (isLeaving) return;
  if (isDue || (isOvertaken && status === 200)) return schedule(0);
  const canWait = !hasFailed && xhr.getAllResponseHeaders().includes("news-url:");
  if (canWait) waitAt(xhr.getResponseHeader("News-URL"));
  else schedule();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    stopWaiting();
    takePlace(0);
    return schedule();
  }
  hasSlept = isOvertaken = true;
  // A request that was under way when the phone slept may never be answered.
  htmx.trigger(poller, "htmx:abort");
  schedule(0);
});
// What a plain form changes would wake its own page, whose poll could then lead somewhere else.
addEventListener("submit", ({ defaultPrevented, target }) => {
  if (defaultPrevented || target.method !== "post") return;
  isOvertaken = isSubmitting = true;
  setTimeout(() => isSubmitting = false, WHILE_LEAVING);
});
addEventListener("online", () => schedule(0));
addEventListener("offline", () => schedule(0));

addEventListener("pagehide", () => {
  takePlace(0);
  const { away } = poller.dataset;
  const token = document.querySelector("[name=csrfmiddlewaretoken]");
  if (away) navigator.sendBeacon(away, new URLSearchParams({ [token.name]: token.value }));
});

document.getElementById("link")?.addEventListener("focus", ({ target }) => target.select());
// The other scripts have to be listening before the first answer comes.
if (document.readyState === "complete") schedule(0);
else addEventListener("load", () => schedule(0));
