// The lessons, and links.

import assert from "node:assert/strict";
import { CORRIDOR } from "./levels.mjs";
import { visit } from "./site.mjs";

visit("a task is judged where the goal is left, and progress outlasts a reload", {}, async (you) => {
  await you.open("lesson=1");
  // The path's tiles show their totals. The goal is at 5,3, and the start at 1,1.
  const [x, y] = await you.placeOf("48");
  const side = Math.abs(x - (await you.placeOf("14"))[0]) / 3;
  const column = (number) => [x + (number - 5) * side, y];
  await you.drag([5, 4, 3].map(column));
  await you.sees("The whole path costs 28.");
  assert(!(await you.shows("Done")));
  await you.drag([3, 4].map(column));
  await you.sees("14 + 14 + 10 = 38");
  await you.shoot("lesson");

  await you.open("learn");
  await you.sees("Go on");
  await you.page.setViewportSize({ width: 950, height: 720 });
  await you.follow("lesson=6");
  await you.sees("1 open, 0 closed");
  await you.shoot("lesson-950");
});

visit("a level is shared by link, and a bad link says what is wrong", { files: { "corridor.txt": CORRIDOR } }, async (you) => {
  await you.open("lesson=3");
  await you.drop("corridor.txt");
  await you.sees("cost 60");
  await you.click("Share");
  const link = await you.page.getByLabel("The link").inputValue();
  await you.shoot("share");

  const address = new URL(link).hash.slice(1);
  await you.open(address);
  await you.sees("cost 60");
  await you.shoot("search");

  await you.follow(address.slice(0, -9));
  await you.sees("The level in this link is damaged");
  await you.shoot("damaged-link");
  await you.follow(`play=1.${"A".repeat(100_000)}`);
  await you.sees("larger than a link may hold");
});
