// Beside Voila's own front end: gives the kernel back, and says so when it has gone.
(() => {
  const farewell = document.getElementById("farewell");
  const notice = document.getElementById("notice");
  const { base, kernel, picture } = farewell.dataset;

  // ipywidgets waits four seconds for a kernel's widgets, and under Voila then shows none. A class
  // that arrives all at once needs longer, and there is no setting for it.
  const later = setTimeout.bind(window);
  window.setTimeout = (act, wait, ...values) =>
    later(act, wait === 4000 && String(act).includes("Control comm") ? 120_000 : wait, ...values);

  async function check() {
    // While the server is out of reach, Voila goes on trying by itself.
    const answer = await fetch(`${base}api/kernels/${kernel}`, { redirect: "manual" }).catch(() => null);
    const gone = answer && answer.status < 500 && !(answer.ok && (await answer.json()).alive);
    if (gone) notice.showModal();
    else setTimeout(check, 5000);
  }

  // Jupyter gives a plot no text of its own, and a slider's handle no name.
  function label() {
    for (const image of document.querySelectorAll(".jp-RenderedImage img:not([alt])")) image.alt = picture;
    for (const handle of document.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const name = handle.closest(".widget-slider").querySelector(".widget-label").textContent;
      if (name) handle.setAttribute("aria-label", name);
    }
  }

  setTimeout(check, 5000);
  new MutationObserver(label).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true });
  notice.addEventListener("cancel", (event) => event.preventDefault());
  notice.querySelector("button").addEventListener("click", () => location.reload());
  addEventListener("pagehide", () => {
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams(new FormData(farewell)));
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
