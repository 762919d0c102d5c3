// Share and Copy link. A button names a text field, by `data-share` or `data-copy`, and `data-lead` goes before its text.

function say(outcome) {
  const status = document.getElementById("shared");
  if (outcome === "waiting" && status.textContent === status.dataset.waiting) return;
  status.textContent = status.dataset[outcome];
}

// On plain http there is no navigator.clipboard. This older way works there and everywhere else.
function copy(field, button) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  const isCopied = document.execCommand("copy");
  if (isCopied) button.focus();
  say(isCopied ? "copied" : "selected");
}

// A result whose figures are still on their way is sent as soon as it is whole.
let waiting;

function send(button) {
  const { share, copy: copied, lead } = button.dataset;
  const field = document.getElementById(share ?? copied);
  waiting = field.hasAttribute("data-unfinished") && button;
  if (waiting) return say("waiting");
  if (!(share && navigator.share)) return copy(field, button);
  document.getElementById("shared").textContent = "";
  navigator.share({ text: [lead, field.value].filter(Boolean).join("\n") }).catch(({ name }) => {
    // Closing the sheet is an answer, and a double tap finds it open already.
    if (!["AbortError", "InvalidStateError"].includes(name)) copy(field, button);
  });
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-share], [data-copy]");
  if (!button) return;
  // Without scripts, Nudge leads to a page that shows its line.
  event.preventDefault();
  send(button);
});
document.addEventListener("htmx:afterSettle", () => waiting && send(waiting));

document.documentElement.classList.add("can-share");
