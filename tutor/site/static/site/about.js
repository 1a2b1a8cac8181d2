// What the site's scripts share. They are joined into one file, and this comes first.
"use strict";

const described = (page) => JSON.parse(page.getElementById("site").textContent);
const site = described(document);
const base = new URL(site.base, location).href;
// In a SCORM package, scorm.js has the platform keep the work.
const isHosted = "scorm.js" in site.files;
let visit = { number: 0 };

const fileOf = (page, language) => `${base}${page}${language === site.languages[0] ? "" : `.${language}`}.html`;

/** A small note that outlasts the page. A browser may refuse to keep any. */
function noted(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`olympus-${name}`, value);
    return localStorage.getItem(`olympus-${name}`);
  } catch {
    return null;
  }
}
