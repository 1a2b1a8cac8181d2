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
  const get = (name) => api?.LMSGetValue(name) ?? "";
  const set = ([name, value]) => String(api.LMSSetValue(name, value)) === "true";
  const commit = (values) => Object.entries(values).map(set).every(Boolean) && String(api.LMSCommit("")) === "true";
  const show = (state) => (document.documentElement.dataset.platform = state);
  // Moodle saves in every mode, so it is for the lesson to know when its answers do not count.
  const counts = !["browse", "review"].includes(get("cmi.core.lesson_mode")) && get("cmi.core.credit") !== "no-credit";
  const STATUS = "cmi.core.lesson_status";
  const RETRY_MS = 2000;
  let suspended = get("cmi.suspend_data").trim();
  let latest = {};
  let lastReport;
  let mayBeLost = false;
  let isOver = false;
  let retry;

  function sessionTime() {
    const seconds = Math.round((Date.now() - began) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }

  // With any other exit, the next launch would be a fresh attempt.
  const leaving = () => ({ "cmi.core.exit": "suspend", "cmi.core.session_time": sessionTime() });

  // Moodle sends only what has changed, even if the last sending failed. So each value is first
  // written another way, which for a score means the same.
  function writtenOtherwise(name, value) {
    if (name === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
    return name.startsWith("cmi.core.score") ? `${value}.0` : `${value} `;
  }

  function send() {
    if (mayBeLost) commit(Object.fromEntries(Object.entries(latest).map((entry) => [entry[0], writtenOtherwise(...entry)])));
    return commit({ ...latest, ...leaving() });
  }

  // Moodle says that a commit worked even with no network, so the lesson looks for itself.
  async function isOnline() {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(10_000) };
    return navigator.onLine && fetch(location.pathname, options).then((answer) => answer.ok && !answer.redirected, () => false);
  }

  async function keep() {
    clearTimeout(retry);
    if (!api || !send()) return show("refuses");
    mayBeLost = !(await isOnline());
    show(mayBeLost ? "away" : "keeps");
    if (mayBeLost) keepOnceOnline();
  }

  function keepOnceOnline() {
    clearTimeout(retry);
    retry = setTimeout(async () => ((await isOnline()) ? keep() : keepOnceOnline()), RETRY_MS);
  }

  function finish() {
    if (!api || isOver) return;
    isOver = true;
    if (counts && mayBeLost) send();
    Object.entries(leaving()).forEach(set);
    api.LMSFinish("");
  }

  // At the end of a visit, Moodle turns "not attempted" into "completed".
  if (api && ["", "not attempted", "browsed"].includes(get(STATUS))) {
    latest = { [STATUS]: counts ? "incomplete" : "browsed" };
    commit(latest);
    mayBeLost = !navigator.onLine;
  }
  if (!counts) show("previews");

  new MutationObserver(() => {
    const report = document.querySelector("[data-report]")?.dataset.report;
    if (!report || report === lastReport) return;
    lastReport = report;
    latest = JSON.parse(report);
    suspended = latest["cmi.suspend_data"];
    if (counts) keep();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-report"] });
  addEventListener("beforeunload", (event) => counts && mayBeLost && event.preventDefault());
  // Browsers let a platform send less and less as a page closes, so every change is committed at once.
  addEventListener("pagehide", finish);
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return { query: () => new URLSearchParams({ suspended }).toString() };
})();
