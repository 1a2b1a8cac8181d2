// Joined to the front of the script of each page that shows anywidget's widgets.
"use strict";

// anywidget needs this, which Safari has had only since 17.4.
AbortSignal.any ??= (signals) => {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    signal.addEventListener("abort", () => any.abort(signal.reason));
  }
  return any.signal;
};
