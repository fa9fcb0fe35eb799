// What the page itself says. The words are in index.html, in both languages.
const byId = (id) => document.getElementById(id);

export function setLanguage(code) {
  document.documentElement.lang = document.body.dataset.language = code;
}

function showOnly(id, among) {
  for (const element of among) element.hidden = element.id !== id;
}

// Shows a message in place of the app.
export function showCover(id, cause = "") {
  byId("app").hidden = true;
  byId("cover").hidden = false;
  showOnly(id, document.querySelectorAll("#cover [role=alert] > div"));
  byId("cause").textContent = cause;
}

export function showApp() {
  byId("cover").hidden = true;
  byId("app").hidden = false;
}

// Shows a message over the app, until it is closed.
export function showBanner(id, detail = "") {
  const banner = byId("banner");
  showOnly(id, banner.querySelectorAll("p"));
  banner.querySelector("pre").textContent = detail;
  banner.hidden = false;
  const button = banner.querySelector("button");
  button.onclick = () => {
    banner.hidden = true;
    document.querySelector("canvas").focus();
  };
  button.focus();
}
