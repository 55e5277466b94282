// The page leaves the browser its keys, and says what to do when the game cannot start.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { visit } from "./site.mjs";

visit("the browser keeps its keys, and groups have others", {}, async (you) => {
  await you.open("play=maze");
  await you.page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), { capture: true }));
  for (const [keys, isTaken] of [["F5", false], ["F11", false], ["F12", false], ["Control+r", false], ["s", true]]) {
    await you.press(keys);
    assert.equal(await you.page.evaluate("lastKey.defaultPrevented"), isTaken, keys);
  }
  await you.press("Shift+Digit1");
  await you.sees("Group 1 is made");
  await you.follow("sandbox");
  await you.sees("SCENES");
  await you.shoot("sandbox");
});

let breaks = 1;
function breakOff(request, response) {
  if (!request.url.endsWith(".wasm") || breaks-- <= 0) return false;
  response.writeHead(200, { "content-length": 1000 }).write("\0asm", () => response.destroy());
  return true;
}

visit("a download that breaks off can be tried again", { intercept: breakOff }, async (you) => {
  await you.page.goto(you.home);
  await you.page.getByText("did not arrive whole").waitFor();
  await you.shoot("broken-download");
  await Promise.all([you.page.waitForEvent("load"), you.page.getByText("Try again", { exact: true }).click()]);
  await you.sees("Play a match");
});

visit("opened as a file, the page says how to serve it", {}, async (you) => {
  await you.page.goto(pathToFileURL(join(process.env.SITE, "index.html")).href);
  await you.page.getByRole("status").getByText("http.server").waitFor();
  await you.shoot("from-a-file");
});

visit("without WebGL 2, the page says so", { flags: ["--disable-3d-apis"] }, async (you) => {
  await you.page.goto(you.home);
  await you.page.getByRole("status").getByText("needs WebGL 2").waitFor();
  await you.shoot("no-webgl");
});
