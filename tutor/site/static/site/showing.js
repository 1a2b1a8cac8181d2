// Puts a page on the screen, in place of the one before.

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
  await Promise.all(wanted.filter((href) => !sheets(document).some((link) => link.href === href)).map(loadSheet));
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
