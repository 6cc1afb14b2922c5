// Telling a browser that it is too old. This file alone must run in any browser at all.

var chromium = /Chrome\/(\d+)/.exec(navigator.userAgent);
// Samsung's TVs do not name Chromium, and those that are too old have no AbortController.
if (!window.AbortController || (chromium && chromium[1] < 68)) {
  document.getElementById("old").removeAttribute("hidden");
}
