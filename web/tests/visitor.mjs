// Somebody at the page, who reads the screen and has a mouse, a keyboard and fingers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PNG } from "pngjs";

const SELECTION_RING = [0x5d, 0xf0, 0x8a];
const MOST_LOOKS = 60;

export class Visitor {
  constructor(page, devTools, home, folder) {
    Object.assign(this, { page, devTools, home, folder });
  }

  // Loads the game afresh, at what follows the `#`.
  async open(address = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.home}#${address}`);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.frames(8);
  }

  // Follows a link without loading the game again.
  async follow(address) {
    await this.page.evaluate((address) => (location.hash = address), address);
    await this.frames(8);
  }

  // Waiting is by frames, which take as long as the machine needs.
  async frames(count = 2) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  // Reading the screen

  // Each as [text, [left, top, right, bottom]], the topmost last.
  texts() {
    return this.page.evaluate(() => footworkTexts.map(([text, box]) => [text.replaceAll("\xa0", " "), box]));
  }

  async shows(words) {
    return (await this.texts()).some(([text]) => text.includes(words));
  }

  async sees(words) {
    const isShown = (words) => footworkTexts.some(([text]) => text.replaceAll("\xa0", " ").includes(words));
    await this.page.waitForFunction(isShown, words).catch(async () => {
      assert.fail(`"${words}" is not among ${JSON.stringify((await this.texts()).map(([text]) => text))}`);
    });
  }

  // The middle of the topmost text that is `label`, or else that holds it.
  async placeOf(label) {
    await this.sees(label);
    await this.frames();
    const texts = await this.texts();
    const [, [left, top, right, bottom]] =
      texts.findLast(([text]) => text === label) ?? texts.findLast(([text]) => text.includes(label));
    return [(left + right) / 2, (top + bottom) / 2];
  }

  async shoot(name) {
    await this.page.evaluate("isWatched = true");
    await this.frames();
    const picture = await this.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), scale: "css" });
    await this.page.evaluate("isWatched = false");
    return picture;
  }

  // Looks until the box round all selection rings above `floor` is as expected, and gives that box.
  async seesRings(name, floor, isExpected = () => true) {
    for (let look = 0; look < MOST_LOOKS; look++) {
      const { data, width } = PNG.sync.read(await this.shoot(name));
      const isRing = (pixel) => SELECTION_RING.every((value, i) => Math.abs(data[pixel * 4 + i] - value) < 12);
      const pixels = [...Array(width * Math.floor(floor)).keys()].filter(isRing);
      const [xs, ys] = [pixels.map((pixel) => pixel % width), pixels.map((pixel) => Math.floor(pixel / width))];
      const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
      if (pixels.length > 20 && isExpected(box)) return box;
      await this.frames();
    }
    assert.fail(`the units are not where they should be in ${name}.png`);
  }

  // The mouse and the keyboard

  // With no frame between press and release, since a slow one would make it a long press.
  async clickAt(place, button = "left") {
    await this.page.mouse.move(...place);
    await this.frames();
    await Promise.all([this.page.mouse.down({ button }), this.page.mouse.up({ button })]);
    await this.frames(3);
  }

  async drag(places) {
    for (const [index, place] of places.entries()) {
      await this.page.mouse.move(...place);
      await this.frames();
      if (index === 0) await this.page.mouse.down().then(() => this.frames());
    }
    await this.page.mouse.up();
    await this.frames();
  }

  async click(label) {
    await this.clickAt(await this.placeOf(label));
  }

  // Such as "Control+s".
  // Modifiers are read once a frame, so they stay down for longer than that, as a finger does.
  async press(keys) {
    const [key, ...modifiers] = keys.split("+").reverse();
    for (const modifier of modifiers) await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.frames(3);
    for (const modifier of modifiers) await this.page.keyboard.up(modifier);
  }

  // Fingers

  // Each step has a place for each finger.
  async touch(...steps) {
    for (const [index, places] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : places.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
      if (steps.length > 1 || index > 0) await this.frames(3);
    }
  }

  async tap(label) {
    await this.touch([await this.placeOf(label)]);
  }

  // Files, named from the test's folder

  async drop(...names) {
    const data = { items: [], files: names.map((name) => join(this.folder, name)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  async pick(label, ...names) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(label)]);
    await chooser.setFiles(names.map((name) => join(this.folder, name)));
  }

  // Clicks, and saves the download in the test's folder.
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(label)]);
    const name = download.suggestedFilename();
    await download.saveAs(join(this.folder, name));
    return { name, text: await readFile(join(this.folder, name), "utf8") };
  }
}
