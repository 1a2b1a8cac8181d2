// Goes from page to page of the site without loading another document, so that Python starts once.
"use strict";

const described = (page) => JSON.parse(page.getElementById("site").textContent);
const site = described(document);
const base = new URL(site.base, location).href;
const KEY = "olympus-language";
// In a SCORM package, scorm.js has the platform keep the work.
const isHosted = "scorm.js" in site.files;
let visit = { number: 0 };
let python = null;
let thinking = null;

/** The address's, then the saved choice, then the browser's. */
function chooseLanguage() {
  const known = (tag) => site.languages.find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]);
  const asked = known(new URLSearchParams(location.search).get("lang"));
  let saved;
  try {
    if (asked) localStorage.setItem(KEY, asked);
    saved = localStorage.getItem(KEY);
  } catch {}
  return asked ?? [saved, visit.language, ...navigator.languages].map(known).find(Boolean) ?? site.languages[0];
}

function pageAt(address) {
  const path = address.origin + address.pathname;
  const name = path.slice(base.length).replace(/\.html$/, "") || "index";
  return path.startsWith(base) && site.pages.includes(name) ? name : null;
}

function go(address, how) {
  history[how === "replace" || address.href === location.href ? "replaceState" : "pushState"](null, "", address);
  openPage(pageAt(address));
}

/** The page's own file is shown while Python starts. After that, only what Python makes of it. */
async function openPage(page, isLoaded = false) {
  const { manager, number } = visit;
  const language = chooseLanguage();
  const { hash, search } = location;
  const mine = (visit = { number: number + 1, page, language, hash, search, leaving: manager ?? visit.leaving });
  document.getElementById("app")?.setAttribute("inert", "");
  const isShown = isLoaded && language === document.documentElement.lang;
  mine.file = isShown ? Promise.resolve(null) : fetchPage(page, language);
  if (!python?.isReady) {
    mine.file = mine.file.then((file) => file && show(mine, file));
    await mine.file;
    // The words and the picture come first, and the megabytes after them.
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    python ??= startPython();
  }
  if (mine !== visit) return;
  const query = [search.slice(1), hash.slice(1), isHosted && platform.query()].filter(Boolean).join("&");
  tell({ kind: "open", page, language, query, address: location.href, base: new URL(base).pathname });
}

const fileOf = (page, language) => `${base}${page}${language === site.languages[0] ? "" : `.${language}`}.html`;

async function fetchPage(page, language) {
  const answer = await fetch(fileOf(page, language), { cache: "no-cache" }).catch(() => null);
  // Python makes the whole of any other page, so that needs no network once it has started.
  if (!answer?.ok) return python?.isReady && page !== "index" ? null : warn("stopped");
  const file = parse(await answer.text());
  if (described(file).version === site.version) return file;
  // The site has been updated, and none of the new may meet the old. If a reload has just failed to
  // mend that, the update is still being copied.
  if (!python && performance.getEntriesByType("navigation")[0]?.type === "reload") warn("stopped");
  else location.reload();
  return new Promise(() => {});
}

const parse = (html) => anchored(new DOMParser().parseFromString(html, "text/html"));

/** A page stays up for a moment after the address has changed, so no link of it may be relative. */
function anchored(page) {
  for (const link of page.querySelectorAll("[href]:is(a, link)")) link.href = new URL(link.getAttribute("href"), location);
  return page;
}

function loadSheet(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href });
  document.head.insertBefore(link, document.head.querySelector("style"));
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

async function show(mine, page, widgets = []) {
  const sheets = (root) => [...root.querySelectorAll("link[rel=stylesheet]")];
  const wanted = sheets(page).map((link) => link.href);
  await Promise.all(wanted.filter((href) => !sheets(document).some((it) => it.href === href)).map(loadSheet));
  if (mine !== visit) return;
  for (const link of sheets(document)) link.media = wanted.includes(link.href) ? "all" : "not all";
  mine.leaving?.close();
  document.documentElement.lang = mine.language;
  document.title = page.title;
  document.body.replaceWith(page.body);
  document.documentElement.hidden = false;
  scrollTo(0, 0);
  for (const id of widgets) {
    const view = await mine.manager.create_view(await mine.manager.get_model(id));
    if (mine === visit) document.getElementById("app").append(view.el);
  }
}

function startPython() {
  const worker = new Worker(base + site.files["worker.js"], { type: "module" });
  let handled = Promise.all(["widgets", "anywidget", "ipycanvas"].map(loadScript));
  const fail = (cause) => {
    console.error(cause);
    warn("stopped");
  };
  worker.onerror = (event) => fail(event.message ?? "The worker did not load.");
  worker.onmessage = ({ data: message }) => {
    if (message.kind === "progress") showProgress(message.share);
    else if (message.kind === "thinking") thinking = message.address;
    else if (message.kind === "failed") fail(message.cause);
    else handled = handled.then(() => hear(message)).catch(fail);
  };
  const keeps = !isHosted && `olympus-tutor ${new URL(base).pathname}`;
  worker.postMessage({ kind: "start", base, files: site.files, size: site.size, keeps });
  return worker;
}

// When all has come, Python still needs a while, and a full bar would look stuck.
function showProgress(share) {
  document.getElementById("starting")?.[share < 1 ? "setAttribute" : "removeAttribute"]("value", share);
}

function loadScript(name) {
  const script = Object.assign(document.createElement("script"), { src: base + site.files[`${name}.js`], async: false });
  script.dataset.library = name;
  document.head.append(script);
  return new Promise((resolve, reject) => Object.assign(script, { onload: resolve, onerror: reject }));
}

function tell(message, mine = visit) {
  if (mine === visit) python.postMessage({ ...message, visit: mine.number });
}

async function hear({ visit: number, isKept, json, buffers }) {
  const mine = visit;
  if (!python.isReady) workOffline();
  python.isReady = true;
  if (number !== mine.number) return;
  const { messages, widgets, html, part } = JSON.parse(json);
  mine.manager ??= new WidgetManager((id, data, buffers) => tell({ kind: "widget", id, data, buffers }, mine));
  for (const [kind, content, count] of messages) {
    const views = buffers.splice(0, count).map((it) => new DataView(it.buffer, it.byteOffset, it.byteLength));
    mine.manager.receive(kind, content, views);
  }
  if (widgets || html) {
    const file = await mine.file;
    if (part) {
      if (file) await show(mine, file);
      if (mine === visit) document.querySelector(part).replaceWith(parse(html).querySelector(part));
    } else {
      await show(mine, parse(html), widgets);
    }
  }
  if (!isKept && !mine.isWarned) warn("unsaved");
  mine.isWarned = !isKept;
}

function warn(which) {
  document.documentElement.hidden = false;
  const notice = document.getElementById(`site-${which}`);
  if (notice.showModal) notice.showModal();
  else notice.hidden = false;
}

function workOffline() {
  // Browsers allow this over HTTPS only, and some not in a private window.
  if (site.files["offline.js"]) navigator.serviceWorker?.register(base + site.files["offline.js"]).catch(() => {});
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (event.target.closest?.("[data-print]")) print();
  if (event.target.closest?.("[data-reload]")) location.reload();
  if (event.target.closest?.("[data-dismiss]")) event.target.closest("aside").hidden = true;
  if (!link || !isPlain || link.target || link.download || !pageAt(new URL(link.href))) return;
  event.preventDefault();
  // A change of language keeps the rest of the address.
  const address = new URL(link.hreflang ? location : link.href);
  if (link.hreflang) address.searchParams.set("lang", link.hreflang);
  // The home page is a plain file, so its links cannot know whose tab this is.
  const learner = new URLSearchParams(location.search).get("learner");
  if (learner && !address.searchParams.has("learner")) address.searchParams.set("learner", learner);
  go(address, link.hreflang ? "replace" : "assign");
});

addEventListener("olympus-leave", (event) => {
  if (!pageAt(event.detail.address)) return;
  event.preventDefault();
  go(event.detail.address, event.detail.how);
});

addEventListener("popstate", (event) => {
  const page = pageAt(location) ?? site.page;
  const isSame = page === visit.page && location.hash === visit.hash && chooseLanguage() === visit.language;
  if (isSame && document.querySelector("[data-history]")) return;
  event.stopImmediatePropagation();
  openPage(page);
});

for (const kind of ["click", "keydown", "popstate"]) {
  addEventListener(kind, () => thinking && (thinking = URL.revokeObjectURL(thinking)), { capture: true });
}

document.documentElement.hidden = chooseLanguage() !== document.documentElement.lang;
addEventListener("DOMContentLoaded", () => {
  anchored(document);
  if (location.protocol === "file:") warn("unserved");
  else if (!document.getElementById("too-old")) openPage(site.page, true);
  // An old browser needs only its message, in the right language.
  else if (document.documentElement.hidden) location.replace(fileOf(site.page, chooseLanguage()) + location.search);
});
