// A form of rules that the server fills in after each change. Requests go one at a time, so they
// are saved in order, and an answer is shown only if nothing was changed or typed since it was asked.
let isOutdated;

document.addEventListener("input", () => (isOutdated = true));
document.addEventListener("htmx:beforeRequest", () => (isOutdated = false));
document.addEventListener("htmx:beforeSwap", (event) => {
  if (isOutdated) event.preventDefault();
});
