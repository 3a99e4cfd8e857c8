// Signs in with the token in a link's fragment, after taking it out of the address bar and the tab's history.

function followLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  const field = document.getElementById("token");
  if (!token || !(field instanceof HTMLInputElement)) return;
  history.replaceState(null, "", location.pathname + location.search);
  field.value = token;
  field.form?.submit();
}

addEventListener("hashchange", followLink);
followLink();
