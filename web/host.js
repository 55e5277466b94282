// What the game asks of its page: storage, files and links. See src/app/host/page.rs.

import { readDropped, readPicked } from "./files.js";

const canvas = document.querySelector("canvas");
const dialog = document.querySelector("dialog");
const PREFIX = "footwork/";

// What comes before the game has started waits here.
const arrivals = [];
let asksBeforeLeaving = false;

export const takeArrivals = () => arrivals.splice(0);

// Storage

export function load(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

// Gives the reason if it cannot.
export function keep(name, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    const [state, remedy] = error.name === "QuotaExceededError"
      ? ["full", "Free some of it"]
      : ["blocked", "Allow this site to store data"];
    return `The browser's storage is ${state}, so a reload will forget your changes. ` +
      `${remedy}, or save your level as a file.`;
  }
}

export function askBeforeLeaving(asks) {
  asksBeforeLeaving = asks;
}

addEventListener("beforeunload", (event) => asksBeforeLeaving && event.preventDefault());

// Files

async function take(reading) {
  try {
    const files = await reading;
    if (files.length > 0) arrivals.push({ files });
  } catch (error) {
    arrivals.push({ fault: error.message });
  }
  canvas.focus();
}

export function pick(wantsFolder) {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: wantsFolder });
  input.addEventListener("change", () => take(readPicked(input.files)));
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const kind of ["dragover", "dragleave", "drop"]) {
  addEventListener(kind, (event) => {
    // Otherwise a dropped file replaces the page.
    event.preventDefault();
    arrivals.push({ hovering: kind === "dragover" });
    if (kind === "drop") take(readDropped(event.dataTransfer));
  });
}

// Links

const linkTo = (address) => location.href.split("#")[0] + (address && `#${address}`);

export const showAddress = (address) => history.replaceState(null, "", linkTo(address));

function follow() {
  // Some programs escape these when they pass a link on.
  arrivals.push({ address: location.hash.slice(1).replace(/%(3[ad]|2f)/gi, decodeURIComponent) });
}

if (location.hash) follow();
addEventListener("hashchange", follow);

const [field, copy] = [dialog.querySelector("input"), dialog.querySelector("#copy")];

export function share(address) {
  field.value = linkTo(address);
  copy.textContent = "Copy";
  dialog.showModal();
}

copy.addEventListener("click", async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    copy.textContent = "Copied";
  } catch {
    copy.textContent = "Press Ctrl + C";
  }
});
dialog.addEventListener("close", () => canvas.focus());

// A canvas has no text to search. A test that sets `footworkTexts` finds the screen's there, each
// as [text, [left, top, right, bottom]].

export const wantsTexts = () => "footworkTexts" in window;

export function showTexts(json) {
  window.footworkTexts = JSON.parse(json);
}
