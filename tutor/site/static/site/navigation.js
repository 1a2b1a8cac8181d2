// Goes from page to page of the site without loading another document, so that Python starts once.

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
    if (hasGivenUp()) return;
    python ??= startPython();
  }
  if (mine !== visit) return;
  const query = [search.slice(1), hash.slice(1), isHosted && platform.query()].filter(Boolean).join("&");
  tell({ kind: "open", page, language, query, address: location.href, base: new URL(base).pathname });
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (!visit.page || !link || !isPlain || link.target || link.download || !pageAt(new URL(link.href))) return;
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

document.documentElement.hidden = chooseLanguage() !== document.documentElement.lang;
addEventListener("DOMContentLoaded", () => {
  anchored(document);
  if (location.protocol === "file:") warn("unserved");
  else if (site.pages.includes(site.page) && !document.getElementById("too-old")) openPage(site.page, true);
  // A page that needs no Python, or an old browser's message, need only be in the right language.
  else if (document.documentElement.hidden) location.replace(fileOf(site.page, chooseLanguage()) + location.search);
});
