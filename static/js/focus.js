// Safari focuses no button that is clicked, and the keys need the focus.
document.addEventListener(
  "click",
  ({ target, detail }) => detail && target.closest("button")?.focus({ preventScroll: true }),
  true,
);
