// Plays a screen's new searches one by one, at the times that the server wrote into it.
// The screen is whole and can be pressed from the start: this only holds marks back from the eye.
const form = document.getElementById("game");
const all = (selector) => form.querySelectorAll(selector);
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
const SHAKE = [0, -5, 5, -3, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
const BANNER_STAYS = 2200;
let playing = [];

function play() {
  const screen = document.getElementById("screen");
  const { sound, tones, toneTimes } = screen.dataset;
  if (sound) import(sound).then((speaker) => speaker.play(tones, toneTimes));
  stop();
  playing = isCalm.matches
    ? []
    : [...[...all("[data-appears]")].map(appear), ...[...all(".fleet [data-lands]:not(.water)")].map(shake)];
  for (const cell of all("[data-lands], [data-sinks]")) {
    cell.style.setProperty("--lands", `${cell.dataset.lands ?? 0}ms`);
    cell.style.setProperty("--sinks", `${cell.dataset.sinks ?? 0}ms`);
  }
  if (!screen.matches(".searching")) removeBanner();
  for (const sinking of all(".sinking")) proclaim(sinking.cloneNode(true));
}

function stop() {
  for (const animation of playing) animation.cancel();
}

function appear(element) {
  const delay = Number(element.dataset.appears);
  // A button that cannot be seen yet cannot be pressed either.
  const before = element.matches(".actions") ? { visibility: "hidden", opacity: 0 } : { opacity: 0 };
  return element.animate([before, { visibility: "visible", opacity: 1 }], {
    delay,
    duration: delay ? 150 : 0,
    fill: "backwards",
  });
}

function shake(cell) {
  const animation = cell.closest(".board").animate(SHAKE, { delay: Number(cell.dataset.lands), duration: 300 });
  // Browsers refuse to buzz before the first tap, and say so as an error.
  setTimeout(() => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(40), cell.dataset.lands);
  return animation;
}

function removeBanner() {
  document.querySelector(".banner")?.remove();
}

// It lies outside the screen, so it outlasts the next tap. The live region has spoken its words.
function proclaim(banner) {
  Object.assign(banner, { hidden: false, className: banner.className.replace("sinking", "banner") });
  banner.setAttribute("aria-hidden", "true");
  setTimeout(() => {
    if (!form.querySelector(".searching")) return;
    removeBanner();
    form.after(banner);
    setTimeout(() => banner.remove(), BANNER_STAYS);
  }, banner.dataset.at);
}

form.addEventListener("screen", play);
isCalm.addEventListener("change", stop);
play();
