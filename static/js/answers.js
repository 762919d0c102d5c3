// A Wi-Fi login page, a filter or a proxy may answer in the server's place, with any status.
// Such an answer is not shown, and other scripts find no `status` for it, as if it had been lost.
addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  if (xhr.getAllResponseHeaders().includes("fleet-search:")) event.detail.status = xhr.status;
  else event.preventDefault();
}, true);
