// The player, checked against what the same commands print.

import assert from "node:assert/strict";
import { test } from "node:test";

import { mazelab, save, withPage } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const ROOMS = "#######\n#...#G#\n#.#.#.#\n#S#...#\n#.#.#.#\n#.#...#\n#######\n";
const maze = save("rooms.txt", ROOMS);

/**
 * Writes the player of a command, and lets `use` drive it once it is ready.
 * @param {string[]} args
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function withPlayer(args, use, options) {
  mazelab(...args, "-o", "player.html");
  const whenReady = async (/** @type {Page} */ page) => {
    await page.locator(".work", { hasText: /\d/ }).first().waitFor();
    await use(page);
  };
  return withPage("player.html", whenReady, options);
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();
/** @param {Page} page */
const stepOf = async (page) => Number(await page.inputValue("#position"));
/** @param {Page} page */
const pictureOf = (page) => page.evaluate(() => document.querySelector("canvas")?.toDataURL());

test("stepping shows the trace, and the calls that are open", () => {
  const args = ["solve", maze, "--solver", "dfs-recursive", "--quiet"];
  const trace = mazelab(...args, "--trace").trim().split("\n").slice(0, -1);
  return withPlayer(args, async (page) => {
    /** @type {string[]} */
    const calls = [];
    for (const line of trace) {
      const [word, row, col] = line.split(" ");
      const call = `search(${row}, ${col})`;
      if (word === "TRIED") calls.unshift(call);
      else if (calls[0] === call) calls.shift();
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await texts(page, ".event, .stack li"), [line, ...calls]);
    }
    assert.deepEqual(await texts(page, "#step"), [`Step ${trace.length} of ${trace.length}`]);
  });
});

test("a step looks the same however it is reached", () =>
  withPlayer(["paths", maze, "--solver", "stack-all-paths"], async (page) => {
    const blank = await pictureOf(page);
    await page.fill("#position", "16");
    const sixteenth = await pictureOf(page);
    assert.notEqual(sixteenth, blank);
    await page.click("#last");
    await page.fill("#position", "17");
    await page.click("#back");
    assert.equal(await pictureOf(page), sixteenth);
    await page.keyboard.press("Home");
    assert.equal(await pictureOf(page), blank);
  }));

test("each path of a listing comes with the forks on the stack", () => {
  const args = ["paths", maze, "--solver", "stack-all-paths", "--style", "moves"];
  const lines = mazelab(...args, "--trace").trim().split("\n").slice(0, -1);
  return withPlayer(args, async (page) => {
    /** @type {string[]} */
    const forks = [];
    let paths = 0;
    for (const line of lines) {
      if (line.startsWith("PUSH")) forks.unshift(line);
      else if (line.startsWith("POP")) forks.shift();
      else {
        await page.click("#next-path");
        const event = `Path ${++paths}: ${line.length} steps`;
        assert.deepEqual(await texts(page, ".event, .stack li"), [event, ...forks]);
      }
    }
    assert.equal(paths, 2);
  });
});

test("it plays, pauses, and stops at the end", () =>
  withPlayer(["solve", maze, "--speed", "0.08"], async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    assert.deepEqual(await texts(page, "#rate"), ["1 steps/s"]);
    await page.click("#play");
    await page.clock.runFor(3500);
    await page.keyboard.press("Space");
    await page.clock.runFor(2000);
    assert.deepEqual([await stepOf(page), await texts(page, "#play")], [3, ["Play"]]);
    for (const key of ["+", "+", "+", "-", "Space"]) await page.keyboard.press(key);
    await page.clock.runFor(1100);
    assert.deepEqual([await stepOf(page), await texts(page, "#play")], [7, ["Pause"]]);
    await page.clock.runFor(10_000);
    assert.deepEqual(await texts(page, ".outcome, #play"), ["10 steps", "Play"]);
  }));

test("solvers run side by side", () =>
  withPlayer(["solve", maze, "--solver", "bfs", "--solver", "dfs-stack"], async (page) => {
    await page.keyboard.press("End");
    assert.deepEqual(await texts(page, "h2, .outcome"), ["bfs", "10 steps", "dfs-stack", "14 steps"]);
    const [left, right] = await Promise.all([0, 1].map((i) => page.locator(".view").nth(i).boundingBox()));
    assert.ok(left && right && left.y === right.y && left.x + left.width <= right.x);
  }));

test("the disks move both ways", () =>
  withPlayer(["hanoi", "solve", "3"], async (page) => {
    await page.keyboard.press("End");
    assert.deepEqual(await texts(page, ".work, .state"), ["move 7 of 7", "CCC"]);
    await page.fill("#position", "4");
    assert.deepEqual(await texts(page, ".state, .event"), ["BBC", "disk 3 from A to C"]);
  }));

test("a game of no moves plays", () =>
  withPlayer(["hanoi", "solve", "0"], async (page) => {
    await page.click("#play");
    assert.deepEqual(await texts(page, "#step"), ["Step 0 of 0"]);
  }));

test("a large maze scrubs, and zooms on a click", () => {
  mazelab("generate", "backtracker", "--size", "500", "--seed", "1", "-o", "large.txt");
  return withPlayer(["solve", "large.txt", "--solver", "dfs-stack", "--quiet"], async (page) => {
    await page.fill("#position", "50000");
    assert.match((await texts(page, ".stack .more"))[0], /^[\d,]+ more$/);
    await page.click("canvas");
    assert.equal((await page.locator("canvas").boundingBox())?.width, 5 * 1001);
  });
});

test("it fits a phone", () => {
  const options = { viewport: { width: 360, height: 700 } };
  return withPlayer(["solve", maze, "--solver", "dfs-stack"], async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }, options);
});

test("a name full of markup stays text", async () => {
  const name = save("<img src=x onerror=alert(1)>&amp;{body}.txt", ROOMS);
  const showsName = async (/** @type {Page} */ page) => assert.deepEqual(await texts(page, "h1"), [name]);
  await withPlayer(["solve", name], showsName);
  mazelab("render", name, "-o", "still.html");
  await withPage("still.html", showsName);
});
