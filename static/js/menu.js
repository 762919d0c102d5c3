// The Menu is a plain folding section. This closes it as soon as the player goes back to the game.
const form = document.getElementById("game");
const openMenu = () => form.querySelector("#menu[open]");
let wasInMenu = [];
let isMouse;

function close() {
  const menu = openMenu();
  if (menu?.contains(document.activeElement)) menu.firstElementChild.focus();
  menu?.removeAttribute("open");
}

addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);

// A finger beside the Menu only closes it: it may land on a cell that the player never meant to search.
addEventListener("click", (event) => {
  const { target, detail } = event;
  if (!openMenu() || !detail) return;
  if (target.closest("#menu, dialog")) return;
  close();
  if (target.closest(isMouse ? "a, button, .picker, summary" : "a, button:not(.face), .picker, summary")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

form.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !openMenu()) return;
  event.stopPropagation();
  close();
}, true);

// It must not hide the cell or the button that has the focus.
form.addEventListener("keyup", ({ key, target }) => key === "Tab" && !target.closest("#menu") && close());

form.addEventListener("htmx:beforeSwap", () => (wasInMenu = [...form.querySelectorAll("#menu details[open]")]));

// A section that has come into use leaves the Menu for its place under the sea.
form.addEventListener("htmx:afterSwap", () => {
  const moved = wasInMenu.find((section) => section.isConnected && !section.closest("#menu"));
  if (!moved) return;
  close();
  moved.scrollIntoView({ block: "nearest" });
});
