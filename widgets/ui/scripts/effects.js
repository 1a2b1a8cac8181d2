// What only the browser can do: speak, notify, download and change the address.

function saveFile(name, blob) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function savePng(name, svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * 2,
    height: image.height * 2,
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((blob) => saveFile(name, blob));
}

function notify(view, text) {
  view.notice.textContent = text;
  // A popover is drawn above an open dialog.
  view.notice.togglePopover?.(false);
  view.notice.togglePopover?.(true);
  clearTimeout(view.noticeTimer);
  view.noticeTimer = setTimeout(() => view.notice.togglePopover?.(false), 4000 + 50 * text.length);
}

function runEffect(view, effect, data) {
  if (view.isRedoing && effect.kind !== "remember") return;
  switch (effect.kind) {
    case "announce":
      readAloud(view, effect.text);
      return view.voice.append(Object.assign(document.createElement("p"), { textContent: effect.text }));
    case "fail":
      console.error(effect.text);
      return notify(view, effect.text);
    case "notify":
      return notify(view, effect.text);
    case "download":
      return saveFile(effect.name, new Blob([data]));
    case "png":
      return savePng(effect.name, data);
    case "go": {
      const address = new URL(effect.address, location);
      if (effect.withWayBack) address.searchParams.set("back", location.pathname + location.search);
      return view.inNotebook ? window.open(address) : leaveFor(address, "assign");
    }
    case "remember":
      if (view.inCell) return;
      Object.assign(view.unwritten, effect.query);
      // A change of address is slow, and browsers ignore a flood of them.
      if (effect.isNew || !view.isKeyHeld) writeAddress(view, effect.isNew ? "pushState" : "replaceState");
  }
}

function writeAddress(view, how = "replaceState") {
  const address = new URL(location);
  for (const [name, value] of Object.entries(view.unwritten)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  const isChanged = Object.keys(view.unwritten).length > 0 && address.href !== location.href;
  view.unwritten = {};
  try {
    if (isChanged) history[how](null, "", address);
  } catch {} // Safari throws where others ignore.
}

// The address holds the user's place, so the same address in another language keeps it.
function switchLanguage(view, code) {
  carryUnfinished(view);
  const address = new URL(location);
  address.searchParams.set("lang", code);
  leaveFor(address, "replace");
}

// The static site opens the address itself, so that its Python need not start again.
function leaveFor(address, how) {
  if (dispatchEvent(new CustomEvent("olympus-leave", { cancelable: true, detail: { address, how } }))) {
    location[how](address);
  }
}
