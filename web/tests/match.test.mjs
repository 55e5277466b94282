// A short match, from its link to its result and its replay.

import assert from "node:assert/strict";
import { SIEGE } from "./levels.mjs";
import { visit } from "./site.mjs";

function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.sounds += this.context.state === "running";
    start.apply(this, times);
  };
}

// A headless browser has no tabs, so this does to the page what leaving its tab does.
function setHidden(hidden) {
  Object.defineProperties(document, {
    hidden: { value: hidden, configurable: true },
    visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
  });
  document.dispatchEvent(new Event("visibilitychange"));
}

visit("a match is played to its result, and its replay is saved and watched", { files: { "siege.toml": SIEGE } }, async (you) => {
  await you.page.addInitScript(countSounds);
  await you.open("edit");
  await you.drop("siege.toml");
  await you.sees("Siege");
  await you.click("Share");
  await you.click("A link to a match on it");
  await you.open(new URL(await you.page.getByLabel("The link").inputValue()).hash.slice(1));
  await you.sees("Start");
  assert.equal(await you.page.evaluate("sounds"), 0);

  await you.click("Mage");
  await you.reload();
  await you.sees("Frail");
  await you.shoot("lobby");
  await you.click("Start");

  await you.page.evaluate(setHidden, true);
  await you.frames();
  await you.page.evaluate(setHidden, false);
  await you.click("Resume");
  await you.clickAt([800, 300], "right");
  await you.page.waitForFunction("sounds > 0");
  await you.shoot("match");

  await you.sees("Victory");
  await you.shoot("result");
  const replay = await you.download("Save replay");
  assert(JSON.parse(replay.text).ticks > 0);
  await you.click("Watch replay");
  await you.sees("1×");

  await you.open();
  await you.drop(replay.name);
  for (const speed of ["1×", "2×"]) await you.click(speed);
  await you.shoot("replay");
  await you.sees("Victory");
});
