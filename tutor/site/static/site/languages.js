// Which language a page is shown in.

/** The address's, then the saved choice, then the browser's. */
function chooseLanguage() {
  const known = (tag) => site.languages.find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]);
  const asked = known(new URLSearchParams(location.search).get("lang"));
  const saved = noted("language", asked);
  return asked ?? [saved, visit.language, ...navigator.languages].map(known).find(Boolean) ?? site.languages[0];
}
