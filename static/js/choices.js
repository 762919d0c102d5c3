// A form of rules that the server fills in after each change. Requests go one at a time, so they
// are saved in order, and an answer is shown only if nothing was changed or typed since it was asked.
const home = document.getElementById("home");
let isOutdated, request;

document.addEventListener("input", () => (isOutdated = true));
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  isOutdated = false;
  request = detail.xhr;
});
document.addEventListener("htmx:beforeSwap", (event) => {
  if (isOutdated) event.preventDefault();
});

home?.addEventListener("change", () => (home.dataset.opponent = home.elements.opponent.value));

home?.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  document.getElementById("trouble").hidden = xhr.status === 200;
  // The choices are saved now, and the address must not overrule them after a reload or Back.
  if (xhr.status === 200) history.replaceState(null, "", document.querySelector(".brand").href);
});

// In a new browser, a change and Start game would each make a session, and the browser might keep
// the one without the game. htmx is not told, or it would send the next change.
home?.addEventListener("submit", () => {
  if (request) Object.assign(request, { onabort: null }).abort();
});

// A page restored from the browser's memory knows nothing of a game begun since.
addEventListener("pageshow", ({ persisted }) => persisted && home && location.reload());
