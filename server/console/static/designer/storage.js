// Keeps work over a reload. Each tab has its own copy, and a new tab begins from the latest.

import { complain, root } from "./dom.js";

/** @param {string} what */
const keyOf = (what) => `pawl ${what} ${root.dataset.address} ${root.dataset.user} ${root.dataset.flow}`;

/** @param {string} what */
export function recall(what) {
  return new URLSearchParams(sessionStorage.getItem(keyOf(what)) ?? localStorage.getItem(keyOf(what)) ?? "");
}

/**
 * @param {string} what
 * @param {URLSearchParams} fields
 */
export function keep(what, fields) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(keyOf(what), String(fields));
  } catch {
    complain("This browser has no room to keep your draft. Download it before you leave.");
  }
}

/**
 * Drops this tab's copy, and the latest unless another tab has made that.
 * @param {string} what
 */
export function forget(what) {
  const key = keyOf(what);
  if ((sessionStorage.getItem(key) ?? localStorage.getItem(key)) === localStorage.getItem(key)) localStorage.removeItem(key);
  sessionStorage.setItem(key, "");
}
