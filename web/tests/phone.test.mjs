// A phone's screen, and fingers.

import assert from "node:assert/strict";
import { YARD } from "./levels.mjs";
import { visit } from "./site.mjs";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const device = { viewport: UPRIGHT, isMobile: true, hasTouch: true };

// Each with its address, and a label to wait for.
const SCREENS = [
  ["menu", "", "Play a match"],
  ["play", "play=maze", "Build walls"],
  ["sandbox", "sandbox", "SCENES"],
  ["lesson", "lesson=lists", "Step"],
  ["search", "learn=first-wall", "Step"],
  ["editor", "edit", "Save as"],
  ["lobby", "match", "Start"],
];

async function croppedTexts(you, name, size) {
  await you.frames(4);
  await you.shoot(name);
  assert.deepEqual(await you.page.locator("canvas").boundingBox(), { x: 0, y: 0, ...size });
  // The altar's label lies on the ground, wherever that is.
  const inPanels = (await you.texts()).filter(([text]) => !text.startsWith("Wakes in"));
  const cropped = inPanels.filter(([, [left, , right]]) => left < 0 || right > size.width);
  return cropped.map(([text]) => `${name}: ${text}`);
}

visit("no screen is cropped, upright or sideways", { device }, async (you) => {
  await you.open("sandbox");
  const cropped = [];
  for (const [way, size] of Object.entries({ phone: UPRIGHT, sideways: SIDEWAYS })) {
    await you.page.setViewportSize(size);
    for (const [name, address, label] of SCREENS) {
      await you.follow(address);
      await you.sees(label);
      cropped.push(...(await croppedTexts(you, `${way}-${name}`, size)));
    }
    await you.tap("Start");
    cropped.push(...(await croppedTexts(you, `${way}-match`, size)));
    assert(!(await you.shows("Start")));
  }
  assert.deepEqual(cropped, []);
});

visit("a tap walks, a drag pans and a pinch zooms", { device: { ...device, deviceScaleFactor: 2 }, files: { "yard.txt": YARD } }, async (you) => {
  await you.open();
  await you.drop("yard.txt");
  const [, floor] = await you.placeOf("yard");
  const look = (isExpected) => you.seesRings("phone-fingers", floor, isExpected);
  const y = (await look((rings) => rings.right < 195)).top + 20;

  await you.touch([[300, y]]);
  await you.sees("arrived");
  const arrived = await look((rings) => rings.left > 195);

  await you.touch([[250, y]], [[200, y]], [[150, y]]);
  const panned = await look((rings) => Math.abs(rings.left + 100 - arrived.left) < 10);

  const spread = (reach) => [[195 - reach, y], [195 + reach, y]];
  await you.touch(spread(40), spread(60), spread(80));
  await look((rings) => Math.abs((rings.bottom - rings.top) / (panned.bottom - panned.top) - 2) < 0.2);
});
