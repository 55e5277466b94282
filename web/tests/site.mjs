// Serves the built site, and gives each test a browser of its own in which to visit it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { Visitor } from "./visitor.mjs";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"];
const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
const PATIENCE_MS = 120_000;

// Drawing in software is most of a frame's cost, so it is left out until a picture is taken.
function drawOnlyWhenWatched() {
  window.isWatched = false;
  const context = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(context).filter((name) => /^(draw(Arrays|Elements)|clearBuffer|blit)/.test(name))) {
    const draw = context[name];
    context[name] = function (...what) {
      if (isWatched) draw.apply(this, what);
    };
  }
}

// A test that is given a `Visitor`. It also fails if the page throws, or sends anything anywhere.
// `intercept` may answer a request in the server's place, and `files` are put in a folder.
export function visit(name, { device = DESKTOP, flags = SOFTWARE_WEBGL, intercept, files = {} }, play) {
  test(name, async (t) => {
    const serve = sirv(process.env.SITE);
    const server = createServer((...exchange) => intercept?.(...exchange, serve) || serve(...exchange));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    const home = `http://127.0.0.1:${server.address().port}/`;

    const folder = await mkdtemp(join(tmpdir(), "footwork-"));
    t.after(() => rm(folder, { recursive: true }));
    for (const [file, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, file)), { recursive: true });
      await writeFile(join(folder, file), text);
    }

    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: [...flags, ...OFFLINE] });
    t.after(() => browser.close());
    const page = await (await browser.newContext(device)).newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? PATIENCE_MS));
    await page.addInitScript(() => (window.footworkTexts = []));
    await page.addInitScript(drawOnlyWhenWatched);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("panicked") && faults.push(line.text()));
    page.on("request", (request) => {
      const isOwn = [home, "blob:", "file:"].some((start) => request.url().startsWith(start));
      if (!isOwn || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });

    const visitor = new Visitor(page, await page.context().newCDPSession(page), home, folder);
    try {
      await play(visitor);
    } catch (error) {
      await visitor.shoot(`failed-${name.replace(/\W+/g, "-")}`);
      faults.forEach((fault) => t.diagnostic(fault));
      throw error;
    }
    assert.deepEqual(faults, []);
  });
}
