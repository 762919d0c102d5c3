// The board's countdown, between the server's answers.
let ticking;

function countDown() {
  clearInterval(ticking);
  const bell = document.querySelector("#bell[data-left]");
  if (!bell) return;
  const deadline = performance.now() + 1000 * bell.dataset.left;
  ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    bell.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }, 250);
}

addEventListener("htmx:afterSwap", countDown);
countDown();
