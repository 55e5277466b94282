// The editor, what it downloads, and what outlasts a reload.

import assert from "node:assert/strict";
import { CORRIDOR } from "./levels.mjs";
import { visit } from "./site.mjs";

const files = { "corridor.txt": CORRIDOR };
const MIDDLE = [625, 360];

visit("a level is drawn, checked, tried and saved, and a reload loses nothing", { files }, async (you) => {
  const questions = [];
  you.page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
  await you.open("edit");
  await you.pick("Open", "corridor.txt");
  await you.sees("corridor");
  await you.clickAt(MIDDLE);
  await you.sees("1 error");
  await you.shoot("editor");

  const report = await you.download("Save report");
  assert.equal(report.name, "corridor-report.html");
  assert.match(report.text, /^<!doctype html>.*unreachable/s);

  await you.press("t");
  await you.sees("Build walls");
  await you.press("t");
  await you.sees("Save as");

  await you.page.waitForFunction(() => localStorage["footwork/draft.toml"]?.includes("..#.."));
  await you.reload();
  assert.deepEqual(questions, ["beforeunload"]);
  await you.sees("unsaved");
  await you.sees("1 error");

  const level = await you.download("Save");
  assert.equal(level.name, "corridor.toml");
  assert.match(level.text, /#[S.]\.\.#\.\.[G.]#/);

  await you.click("Save as");
  await you.sees("Download");
  await you.press("Control+a");
  await you.page.keyboard.type("mine.map");
  await you.sees("mine.map");
  const copy = await you.download("Download");
  assert.equal(copy.name, "mine.map");
  assert.match(copy.text, /^type octile/);

  await you.reload();
  await you.sees("1 error");
  assert.equal(questions.length, 1, "saved work is left without a question");
});

visit("full storage gets a message, and so does blocked storage", {}, async (you) => {
  await you.open();
  await you.page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await you.click("Level editor");
  await you.sees("storage is full");
  await you.shoot("full-storage");

  await you.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await you.reload();
  await you.sees("storage is blocked");
});
