// News from the server knows nothing of a refused coordinate, so the text and the reason are carried over.
const REFUSAL = "#typed, #refused, #hint.notice, #picker-notice";
const turnOf = (
  screen,
) => [screen.querySelector("[name=revision]")?.value, screen.querySelector("[name=seen]")?.value.split(".")[0]];

document.getElementById("game").addEventListener("htmx:beforeSwap", ({ detail }) => {
  const old = detail.target;
  if (detail.requestConfig.elt.id !== "poll" || !detail.shouldSwap || !old.querySelector("#typed[aria-invalid]")) return;
  const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const picker = page.querySelector(".picker");
  if (!picker || `${turnOf(old)}` !== `${turnOf(page)}`) return;
  for (const part of old.querySelectorAll(REFUSAL)) {
    const fresh = page.getElementById(part.id);
    if (fresh) fresh.replaceWith(part.cloneNode(true));
    else picker.prepend(part.cloneNode(true));
  }
  detail.serverResponse = page.body.innerHTML;
});
