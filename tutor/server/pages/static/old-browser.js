// A plain message in place of a garbled page. Old browsers must be able to read this file.
(function () {
  var words = document.getElementById("old-browser");

  // The newest things that the pages need: Safari has both from 17.2, and Firefox from 125.
  var trial = document.head.appendChild(document.createElement("style"));
  trial.textContent = "p { b { color: red } }";
  var outer = trial.sheet.cssRules[0];
  var nests = outer && outer.cssRules && outer.cssRules.length;
  document.head.removeChild(trial);
  if (nests && "popover" in HTMLElement.prototype) return;

  var message = document.createElement("div");
  message.id = "too-old";
  message.setAttribute("role", "alert");
  message.style.cssText = "max-width: 32em; margin: 10vh auto; padding: 0 1em; font: 18px/1.45 Arial, sans-serif";
  message.appendChild(document.createElement("h1")).textContent = words.getAttribute("data-title");
  message.appendChild(document.createElement("p")).textContent = words.getAttribute("data-advice");
  message.appendChild(document.createElement("p")).textContent = words.getAttribute("data-versions");
  document.body.style.setProperty("display", "none", "important");
  document.documentElement.appendChild(message);
})();
