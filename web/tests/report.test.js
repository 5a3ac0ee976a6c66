// The benchmark report, driven in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { mazelab, save, withPage } from "./browser.js";

const MARKUP = "<img src=x onerror=alert(1)></script>";

/**
 * @param {string} solver
 * @param {number} size
 * @param {number | null} median
 */
function row(solver, size, median) {
  const outcome = median
    ? { status: "ok", median_ns: median, samples_ns: [median] }
    : { status: "wrong", detail: MARKUP };
  const about = { task: "any-path", kind: MARKUP, moves: 4, input_hash: String(size) };
  return JSON.stringify({ ...about, ...outcome, solver, size, case: `maze ${size}` });
}

const rows = [row("hare", 9, 900), row("hare", 100, null), row(MARKUP, 9, 20_000), row(MARKUP, 100, 3_000_000)];
mazelab("report", save("r.jsonl", ['{"mazelab_results": 1}', ...rows].join("\n")), "-o", "report.html");

test("the table sorts by value both ways, with empty cells last", () =>
  withPage("report.html", async (page) => {
    const times = () => page.locator(".sortable tbody td:nth-child(5)").allTextContents();
    const heading = page.getByRole("button", { name: "time" });
    await heading.click();
    assert.deepEqual(await times(), ["900 ns", "20.0 µs", "3.00 ms", ""]);
    await heading.click();
    assert.deepEqual(await times(), ["3.00 ms", "20.0 µs", "900 ns", ""]);
  }));

test("markup in names stays text", () =>
  withPage("report.html", async (page) => {
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator("figcaption").textContent(), MARKUP);
    assert.equal(await page.locator(".failures li").textContent(), `hare on maze 100: wrong: ${MARKUP}`);
  }));

test("it fits a phone, in the dark too", () =>
  withPage(
    "report.html",
    async (page) => {
      const body = await page.locator("body").evaluate((element) => ({
        width: element.scrollWidth,
        colour: element.ownerDocument.defaultView?.getComputedStyle(element).backgroundColor,
      }));
      assert.deepEqual(body, { width: 360, colour: "rgb(20, 23, 28)" });
    },
    { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  ));
