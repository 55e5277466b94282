// Loads the game into the page, and hands it the files that are dropped there.

import init, { open_level } from "./footwork.js";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("#cover");
const bar = cover.querySelector("progress");

function fail(message) {
  cover.querySelector("p").textContent = message;
  cover.hidden = false;
  bar.hidden = true;
}

async function download() {
  const response = await fetch("footwork_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

async function play() {
  await init({ module_or_path: download() });
  cover.hidden = true;
  canvas.focus();
  addEventListener("drop", async ({ dataTransfer: { files: [file] } }) => {
    if (file) open_level(file.name, new Uint8Array(await file.arrayBuffer()));
    canvas.focus();
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail("The game has stopped. Reload to go on.");
  });
}

// Otherwise a right-click opens a menu, and a dropped file replaces the page.
for (const kind of ["contextmenu", "dragover", "drop"]) {
  addEventListener(kind, (event) => event.preventDefault());
}

if (document.createElement("canvas").getContext("webgl2")) {
  play().catch((error) => fail(`The game could not start: ${error.message}`));
} else {
  fail("Footwork needs WebGL 2, which this browser lacks or has switched off. " +
    "Turn on hardware acceleration, or try a current Firefox, Chrome or Safari.");
}
