// A designer's files come in by drop or by button.

import assert from "node:assert/strict";
import { HALL, TILES, YARD } from "./levels.mjs";
import { visit } from "./site.mjs";

const files = {
  "game/maps/hall.tmx": HALL,
  "game/tiles.tsx": TILES,
  "game/yard.txt": YARD,
  "game/notes.txt": "Remember the key",
};

let sendTheGame;
const holdTheGame = (request, response, serve) =>
  request.url.endsWith(".wasm") && (sendTheGame = () => serve(request, response));

visit("a level dropped while loading opens, and a right-click walks across it", { files, intercept: holdTheGame }, async (you) => {
  await you.page.goto(you.home);
  while (!sendTheGame) await you.frames();
  await you.drop("game/yard.txt");
  await you.shoot("loading");
  sendTheGame();
  await you.started();
  await you.seesRings("play", 620, (rings) => rings.right < 640);
  await you.clickAt([960, 324], "right");
  await you.seesRings("play", 620, (rings) => rings.left > 640);
});

visit("a map opens with its tileset, from several files or a folder", { files }, async (you) => {
  const opened = async () => {
    await you.click("Findings");
    await you.sees("1 error");
    await you.click("Menu");
  };
  await you.open();
  assert.deepEqual(await you.page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });
  await you.sees("Nothing is uploaded");
  await you.shoot("menu");

  await you.drop("game/tiles.tsx", "game/maps/hall.tmx");
  await opened();

  await you.pick("Open files", "game/maps/hall.tmx");
  await you.sees("hall.tmx came without");
  await you.sees("tiles.tsx");
  await you.shoot("absent-tileset");
  await you.pick("Add files", "game/tiles.tsx");
  await opened();

  for (const handOver of [() => you.pick("Open a folder", "game"), () => you.drop("game")]) {
    await handOver();
    await you.sees("yard.txt");
    assert(!(await you.shows("notes.txt")));
    await you.click("maps/hall.tmx");
    await opened();
  }
});
