// Says why the game didn't start, and offers to try again.

const PATIENCE = 20_000;
let watchdog;

export const pageIsRead = new Promise((done) => document.addEventListener("DOMContentLoaded", done));

// Python sets the speed when it first draws. It may leave the state at "loading" while it reads games.
export const isPythonAway = () => !document.body.dataset.speed;

// The first failure is the cause, and one after a good start is Python's to report.
export async function fail(reason) {
  await pageIsRead;
  if (document.body.dataset.state !== "loading" || !isPythonAway()) return;
  document.body.dataset.state = "failed";
  const notice = document.querySelector(".notice");
  notice.hidden = false;
  notice.querySelector("p").innerHTML = document.querySelector(`[data-failure=${reason}]`).innerHTML;
  notice.querySelector("[data-retry]").addEventListener("click", retry);
}

// After a stall the download goes on, and Python clears the message if it does start.
export function stayAlert() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("stall"), PATIENCE);
}

async function retry() {
  try {
    // A release that mends the fault may be waiting.
    (await navigator.serviceWorker.getRegistration()).waiting.postMessage("now");
  } catch {
    // There is none.
  }
  location.reload();
}
