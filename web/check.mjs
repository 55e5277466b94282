// Serves the site, plays it with the mouse, and judges by what is on the screen. Run by web/check.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";

const [site, pictures] = process.argv.slice(2);
const viewport = { width: 1280, height: 720 };
// Software rendering is slow: each press and release needs a frame of its own.
const delay = 400;
const patience = 120_000;
const SELECTION_RING = [0x5d, 0xf0, 0x8a];
const YARD = ["............", ".S...#......", ".....#......", "............"].join("\n");

const server = createServer(sirv(site)).listen(0, "127.0.0.1");
await once(server, "listening");
const address = `http://127.0.0.1:${server.address().port}/`;

async function visit(flags, play) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: flags });
  try {
    const page = await browser.newPage({ viewport });
    const errors = [];
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
    await play(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

const shoot = (page, name) => page.screenshot({ path: join(pictures, `${name}.png`) });

// Waits until there are selection rings above the bottom bar, and all their pixels have such an x.
async function waitForRings(page, name, isExpected) {
  for (const end = Date.now() + patience; Date.now() < end; ) {
    const { data, width, height } = PNG.sync.read(await shoot(page, name));
    const columns = [];
    for (let pixel = 0; pixel < width * (height - 100); pixel++) {
      const isRing = SELECTION_RING.every((value, i) => Math.abs(data[pixel * 4 + i] - value) < 12);
      if (isRing) columns.push(pixel % width);
    }
    if (columns.length > 100 && columns.every(isExpected)) return;
  }
  assert.fail(`the units are not where they should be in ${name}.png`);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const files = new DataTransfer();
    files.items.add(new File([text], name));
    return files;
  }, [name, text]);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

async function started(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.waitForTimeout(10 * delay);
}

const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
try {
  await visit(WEBGL, async (page) => {
    await started(page);
    assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, ...viewport });
    await shoot(page, "menu");

    await drop(page, "yard.txt", YARD);
    await page.waitForTimeout(10 * delay);
    await waitForRings(page, "before", (x) => x < viewport.width / 2);
    await page.mouse.move(viewport.width * 0.75, viewport.height * 0.45);
    await page.waitForTimeout(delay);
    await page.mouse.down({ button: "right" });
    await page.waitForTimeout(delay);
    await page.mouse.up({ button: "right" });
    await waitForRings(page, "after", (x) => x > viewport.width / 2);
    console.log("A dropped level opened, and a right-click walked its units across it.");

    for (const [key, screen] of [["1", "match"], ["3", "sandbox"], ["4", "lessons"]]) {
      await page.reload();
      await started(page);
      await page.keyboard.press(key, { delay });
      await page.waitForTimeout(10 * delay);
      await shoot(page, screen);
    }
    console.log("The match, the sandbox and the lessons raised no error.");
  });
  await visit(["--disable-3d-apis"], async (page) => {
    await page.getByText("needs WebGL 2").waitFor();
    await shoot(page, "no-webgl");
    console.log("Without WebGL 2, the page says so.");
  });
} finally {
  server.close();
}
