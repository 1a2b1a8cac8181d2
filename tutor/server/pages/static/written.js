// Beside Voila's own front end: gives the kernel back, and says so when it has gone or has failed.
(() => {
  const postForm = document.getElementById("post-form");
  const notice = document.getElementById("notice");
  const callbackFault = document.getElementById("callback-fault");
  const { base, kernel, picture } = postForm.dataset;
  const SOONEST_MS = 300;
  const LATEST_MS = 5000;
  let nextCheck;

  // It asks soon after the user has acted, and then less and less often.
  function checkAfter(wait) {
    clearTimeout(nextCheck);
    nextCheck = setTimeout(async () => {
      if (await isRunning()) checkAfter(Math.min(2 * wait, LATEST_MS));
      else notice.showModal();
    }, wait);
  }

  async function isRunning() {
    const answer = await fetch(`${base}api/kernels/${kernel}?faults=1`, { redirect: "manual" }).catch(() => null);
    // While the server is out of reach, Voila goes on trying by itself.
    if (!answer || answer.status >= 500) return true;
    const { alive, fault } = answer.ok ? await answer.json() : {};
    if (fault) {
      callbackFault.querySelector("pre").textContent = fault;
      callbackFault.hidden = false;
    }
    return alive;
  }

  // Jupyter gives a plot no text of its own, and a slider's handle no name.
  function label() {
    for (const image of document.querySelectorAll(".jp-RenderedImage img:not([alt])")) image.alt = picture;
    for (const handle of document.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const name = handle.closest(".widget-slider").querySelector(".widget-label").textContent;
      if (name) handle.setAttribute("aria-label", name);
    }
  }

  checkAfter(LATEST_MS);
  const cells = document.getElementById("rendered_cells");
  for (const type of ["click", "keyup"]) cells.addEventListener(type, () => checkAfter(SOONEST_MS), true);
  new MutationObserver(label).observe(cells, { childList: true, subtree: true });
  callbackFault.querySelector("button").addEventListener("click", () => (callbackFault.hidden = true));
  notice.addEventListener("cancel", (event) => event.preventDefault());
  notice.querySelector("button").addEventListener("click", () => location.reload());
  addEventListener("pagehide", () => {
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams(new FormData(postForm)));
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
