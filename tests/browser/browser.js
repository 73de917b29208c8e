// Writes a page with the real binary, and opens it in Chromium. TRICK and CHROMIUM name other
// programs than the debug build and the `chromium` on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TRICK =
  process.env.TRICK ?? fileURLToPath(new URL("../../target/debug/trick", import.meta.url));
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
});
const folder = mkdtempSync(join(tmpdir(), "trick-"));
const faults = [];
let written = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** `line` is split at spaces; `rest` is passed as it is. */
export function trick(line, ...rest) {
  return execFileSync(TRICK, [...line.split(" "), ...rest], { encoding: "utf8", stdio: "pipe" });
}

/** Returns the file. */
export function write(line, ...rest) {
  const file = join(folder, `${written++}.html`);
  trick(line, ...rest, "--output", file);
  return file;
}

/** On a small phone. An error in the page, or a request for anything else, fails the test. */
export async function open(file, options = {}) {
  const url = pathToFileURL(file).href;
  const viewport = { width: 360, height: 740 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  return page;
}

export async function assertFits(page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const root = document.documentElement;
    return { scrollWidth: root.scrollWidth, clientWidth: root.clientWidth };
  });
  assert.ok(scrollWidth <= clientWidth, `${scrollWidth} px wide`);
}

/** The labels of the cards in each of some elements. */
export function cardsIn(groups) {
  return groups.evaluateAll((all) =>
    all.map((group) => [...group.querySelectorAll("[role=img]")].map((card) => card.ariaLabel)),
  );
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
