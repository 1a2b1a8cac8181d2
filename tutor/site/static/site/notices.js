// What the site tells its visitor: that Python did not start, or that their progress is at risk.

const DAY_MS = 24 * 60 * 60 * 1000;
let mayLoseWork;

function warn(which) {
  document.documentElement.hidden = false;
  const notice = document.getElementById(`site-${which}`);
  if (notice.showModal) notice.showModal();
  else notice.hidden = false;
}

/** Asks the browser to keep the site's storage for good. Safari may delete it even so. */
async function askToKeepStorage() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return Boolean(isGranted) && (isInstalled || navigator.vendor !== "Apple Computer, Inc.");
}

/** The offer is made between lessons and on the home page, and then not again for a day. */
async function offerToSave() {
  mayLoseWork ??= askToKeepStorage().then((isKept) => !isKept);
  const isAtRisk = (await mayLoseWork) && Date.now() - Number(noted("offered")) > DAY_MS;
  await new Promise(requestAnimationFrame); // By then the answer is on the screen.
  const isPause = document.querySelector("[data-milestone], .recent") !== null;
  document.getElementById("site-at-risk").hidden = !(isAtRisk && isPause);
}

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

addEventListener("click", ({ target }) => {
  if (target.closest?.("[data-print]") && site.pages.includes(visit.page)) print();
  if (target.closest?.("[data-reload]")) location.reload();
  if (target.closest?.("[data-save]")) tell({ kind: "save", query: location.search.slice(1) });
  if (target.closest?.("[data-save], [data-dismiss]")) {
    target.closest("aside").hidden = true;
    noted("offered", Date.now());
  }
});
