// The second half of a double tap would find the password already changed, or the account gone.
const DEAF_FOR = 3000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DEAF_FOR) event.preventDefault();
  else sentAt = event.timeStamp;
});
