// Loads the game into the page, and leaves the browser its own keys.

import init from "./footwork.js";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("#cover");
const bar = cover.querySelector("progress");

// A download that is silent for this long has broken off.
const PATIENCE_MS = 30_000;
const BROWSER_KEYS = ["F5", "F11", "F12"];
// With Ctrl or Command: reload, the address bar, the developer tools, zoom, and the clipboard.
const BROWSER_CHORDS = ["r", "l", "i", "j", "+", "=", "-", "0", "c", "v", "x"];

async function download() {
  const breaker = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => breaker.abort(), PATIENCE_MS);
  };
  const counter = new TransformStream({
    transform(chunk, out) {
      wait();
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  wait();
  const response = await fetch("footwork_bg.wasm", { signal: breaker.signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== bar.max) throw new Error(`${bytes.byteLength} of ${bar.max} bytes`);
  return bytes;
}

// A browser that emulates a phone counts the pixels of the real screen, so that the game would come
// out two or three times too large. Without that count, it goes by `devicePixelRatio`.
async function distrustFalsePixels() {
  const [entry] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

// It throws if the download fails, and calls `fail` with any other reason why there is no game.
export async function play(fail) {
  const bytes = await download();
  await distrustFalsePixels();
  try {
    await init({ module_or_path: bytes });
  } catch (error) {
    return fail(`The game could not start: ${error.message}`);
  }
  cover.hidden = true;
  canvas.focus();
  const stop = () => fail("The game has stopped. The level that you were editing is kept.");
  canvas.addEventListener("webglcontextlost", stop);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stop());
}

// The game cancels every key that reaches it.
function withhold(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const isChord = (ctrlKey || metaKey) && BROWSER_CHORDS.includes(key.toLowerCase());
  const goesBack = altKey && key.startsWith("Arrow");
  if (BROWSER_KEYS.includes(key) || isChord || goesBack) event.stopPropagation();
}

addEventListener("keydown", withhold, { capture: true });
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
