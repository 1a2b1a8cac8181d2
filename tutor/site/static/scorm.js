// Talks to the platform that hosts a SCORM 1.2 package. The platform keeps all work, and this browser
// none, so that pupils who share a computer share nothing. hosted_page.py says what to keep.
"use strict";

const platform = (() => {
  function findApi(start) {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {} // A frame of another origin.
    }
  }

  const found = findApi(window) ?? findApi(window.opener);
  const api = String(found?.LMSInitialize("")) === "true" ? found : null;
  const began = Date.now();
  const set = ([name, value]) => String(api.LMSSetValue(name, value)) === "true";
  let suspended = api?.LMSGetValue("cmi.suspend_data") ?? "";
  let lastTried;
  let isOver = false;

  function sessionTime() {
    const seconds = Math.round((Date.now() - began) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }

  function keep(values) {
    suspended = values["cmi.suspend_data"];
    // With any other exit, the next launch would be a fresh attempt.
    const all = { ...values, "cmi.core.exit": "suspend", "cmi.core.session_time": sessionTime() };
    const isKept = api && Object.entries(all).map(set).every(Boolean) && String(api.LMSCommit("")) === "true";
    document.documentElement.toggleAttribute("data-unreported", !isKept);
  }

  function finish() {
    if (!api || isOver) return;
    isOver = true;
    set(["cmi.core.exit", "suspend"]);
    set(["cmi.core.session_time", sessionTime()]);
    api.LMSFinish("");
  }

  new MutationObserver(() => {
    const report = document.querySelector("[data-report]")?.dataset.report;
    if (report && report !== lastTried) keep(JSON.parse((lastTried = report)));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-report"] });
  // Browsers let a platform send less and less as a page closes, so every change is committed at once.
  addEventListener("pagehide", finish);
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return { query: () => new URLSearchParams({ suspended }).toString() };
})();
