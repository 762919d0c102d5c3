// How a form of the review or the lab talks to the server: presses wait their turn, work that is not
// done yet is asked for again, and so is a request that failed. All are GETs, so repeating one is safe.
const LONGEST_DELAY_AFTER_FAILURE = 20000;
// What is wrong with each form, as a key of #trouble's data. One form's success must not hide another's failure.
const troubles = new Map();

function showTrouble(form, trouble) {
  if (trouble) troubles.set(form, trouble);
  else troubles.delete(form);
  const notice = document.getElementById("trouble");
  const text = notice.dataset[[...troubles.values()].pop()] ?? "";
  if (notice.textContent !== text) notice.textContent = text;
  notice.hidden = !text;
  form.classList.toggle("stopped", trouble === "gone");
}

function troubleWith(status) {
  if (status === 404) return "gone";
  return status ? "failed" : "unreachable";
}

// Each answer sends the form an "answered" event, whose detail is the button that was pressed.
function keepAsking(form) {
  const waiting = [];
  let isBusy, pressed, sent, timer;
  let setbacks = 0;

  // Out of step with others, so that a class does not ask all at once.
  function pressLater(button, delay) {
    timer = setTimeout(() => button.click(), delay * (0.5 + Math.random()));
  }

  function goOn() {
    setbacks = 0;
    while (!isBusy && waiting.length) waiting.shift().click();
    const again = !isBusy && form.querySelector("[data-again]");
    if (again) pressLater(again, Number(again.dataset.again));
  }

  form.addEventListener("click", (event) => {
    const control = event.target.closest("[type=submit], [type=radio]");
    if (!control) return;
    if (isBusy || control.hasAttribute("aria-disabled")) event.preventDefault();
    // In a second try, a double tap must not take the cell out of the salvo again.
    if (control.matches(".face[aria-disabled], #retry .pending") && event.isTrusted) return;
    if (isBusy) waiting.push(control);
    else pressed = control;
    if (control.matches(".face")) control.classList.add("pending");
  });

  form.addEventListener("htmx:configRequest", () => {
    [isBusy, sent] = [true, pressed];
    clearTimeout(timer);
  });

  form.addEventListener("htmx:afterRequest", ({ detail: { successful, status } }) => {
    const trouble = !successful && troubleWith(status);
    showTrouble(form, trouble);
    if (trouble) waiting.length = 0;
    else form.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: sent }));
    for (const cell of form.querySelectorAll(".pending")) cell.classList.remove("pending");
    // htmx is free for the next request only once this event is over.
    queueMicrotask(() => {
      isBusy = false;
      if (!trouble) goOn();
      else if (trouble !== "gone") pressLater(sent, Math.min(1500 * 2 ** setbacks++, LONGEST_DELAY_AFTER_FAILURE));
    });
  });

  addEventListener("online", () => troubles.get(form) === "unreachable" && !isBusy && sent.click());
  goOn();
}

document.documentElement.classList.add("scripted");
document.querySelectorAll("form[hx-get]").forEach(keepAsking);
