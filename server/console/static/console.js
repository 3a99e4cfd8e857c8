// What every page gains from a script. All of them work without one.

import { keepFresh } from "./live.js";

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.getElementById("find")?.focus();
  } else if (event.key === "Escape" && !event.isComposing) {
    const close = document.querySelector("[data-escape]");
    if (close instanceof HTMLElement) close.click();
  }
}

/**
 * Leaves a filter's empty fields out of the address.
 * @param {FormDataEvent} event
 */
function tidy({ formData }) {
  for (const [name, value] of [...formData]) {
    if (value === "") formData.delete(name);
  }
}

/** Keeps a confirmation from showing again on a reload, or in a shared link. */
function forgetConfirmation() {
  const address = new URL(location.href);
  if (!address.searchParams.has("done")) return;
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
}

document.addEventListener("keydown", shortcut);
for (const form of document.forms) {
  if (form.hasAttribute("data-tidy")) form.addEventListener("formdata", tidy);
}
// On a phone, open filters would fill the first screen.
if (matchMedia("(max-width: 800px)").matches) document.querySelector(".folding")?.removeAttribute("open");
forgetConfirmation();
keepFresh();
