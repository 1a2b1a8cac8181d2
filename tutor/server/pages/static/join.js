// Keeps what has been typed on the join page when its language is changed.
(() => {
  const KEY = "olympus-typed";
  const field = document.querySelector("form input:not([type=hidden])");
  if (!field) return;
  try {
    const { name, value } = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
    sessionStorage.removeItem(KEY);
    if (name === field.name) field.value = value;
    for (const link of document.querySelectorAll("a[hreflang]")) {
      link.addEventListener("click", () => sessionStorage.setItem(KEY, JSON.stringify({ name: field.name, value: field.value })));
    }
  } catch {} // A browser may refuse storage.
})();
