// The server writes dates in its own time zone. This puts them into the reader's.
const FORMATS = {
  date: { year: "numeric", month: "short", day: "numeric" },
  day: { month: "long", day: "numeric" },
  moment: { dateStyle: "medium", timeStyle: "short" },
};

function localise() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, FORMATS[time.dataset.local]);
  }
}

// A download is named after a moment, so the server needs the reader's offset at that moment.
for (const link of document.querySelectorAll("a[data-dated]")) {
  link.search = `offset=${-new Date(link.dataset.dated).getTimezoneOffset()}`;
}
document.addEventListener("htmx:afterSwap", localise);
localise();
