// A form of rules that the server fills in after each change. Requests go one at a time, so they
// are saved in order. An answer replaces no control, and waits for whatever a person is doing.
const byId = (id) => document.getElementById(id);
const home = byId("home");
const form = document.querySelector("[hx-trigger=change]").closest("form");
const state = () => `${new URLSearchParams(new FormData(form))}`;
let request, asked, answer, isPressing;

function show() {
  // A new line of text would move a control from under the finger.
  if (!answer || isPressing || state() !== asked) return;
  for (const part of form.querySelectorAll("[data-live]")) {
    const fresh = answer.getElementById(part.id);
    if (!part.isEqualNode(fresh)) part.replaceChildren(...fresh.cloneNode(true).childNodes);
  }
  form.querySelectorAll(".field > [id]").forEach(showError);
  fillIn();
}

function showError(control) {
  const [old, fresh] = [document, answer].map((page) => page.getElementById(`${control.id}_error`));
  if (old?.isEqualNode(fresh)) return;
  old?.remove();
  if (fresh) control.parentNode.after(fresh.cloneNode(true));
  for (const name of ["aria-invalid", "aria-describedby"]) {
    const value = answer.getElementById(control.id).getAttribute(name);
    if (value) control.setAttribute(name, value);
    else control.removeAttribute(name);
  }
}

// The fields that the server fills in have hidden twins, and all change together or not at all.
function fillIn() {
  const names = [...form.querySelectorAll("[name^=initial-]")].flatMap(({ name }) => [name, name.replace("initial-", "")]);
  const [controls, fresh] = [form, answer].map((root) => [...root.querySelectorAll(names.map((name) => `[name=${name}]`))]);
  if (controls.some((control, n) => control === document.activeElement && control.value !== fresh[n].value)) return;
  controls.forEach((control, n) => Object.assign(control, { value: fresh[n].value, checked: fresh[n].checked }));
  answer = null;
}

form.addEventListener("htmx:beforeRequest", ({ detail }) => ([request, asked, answer] = [detail.xhr, state()]));

form.addEventListener("htmx:afterRequest", ({ detail: { xhr, status } }) => {
  byId("trouble").hidden = status === 200;
  if (status !== 200) return;
  // The choices are saved now, and the address must not overrule them after a reload or Back.
  if (home) history.replaceState(null, "", document.querySelector(".brand").href);
  answer = new DOMParser().parseFromString(xhr.responseText, "text/html");
  show();
});

// A list that drops down may never tell that the button was let go.
addEventListener("pointerdown", ({ target }) => (isPressing = !target.closest("select")));
for (const type of ["pointerup", "pointercancel", "focusout"]) {
  addEventListener(type, () => {
    isPressing &&= type === "focusout";
    setTimeout(show, 50);
  });
}

home?.addEventListener("change", () => (home.dataset.opponent = home.elements.opponent.value));

// In a new browser, a change and Start game would each make a session, and the browser might keep
// the one without the game. htmx is not told, or it would send the next change.
home?.addEventListener("submit", () => {
  if (request) Object.assign(request, { onabort: null }).abort();
});

// A refused press leaves the address at the one that the form was sent to.
if (home && location.pathname !== document.querySelector(".brand").pathname) {
  history.replaceState(null, "", document.querySelector(".brand").href);
}

// A page restored from the browser's memory knows nothing of a game begun since.
addEventListener("pageshow", ({ persisted }) => persisted && home && location.reload());
