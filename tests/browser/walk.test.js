// A routine that a spectator is led through, with their own deck.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, open, trick, write } from "./browser.js";

const screen = (page) => page.locator(".screen:visible");

/** By keyboard, to the end or to a question. Returns what each screen said. */
async function goOn(page) {
  const said = [await screen(page).innerText()];
  const next = page.getByRole("button", { name: "Next" });
  while (await next.isVisible()) {
    await next.press("Enter");
    said.push(await screen(page).innerText());
  }
  await assertFits(page);
  return said;
}

test("it has a step to a screen, in order, and none of the reasons", async () => {
  const page = await open(write("perform routine --example nine-card"));
  const said = await goOn(page);
  const source = trick("routine --example nine-card --source");
  const sentences = [...source.matchAll(/^they "(.*)"$/gm)].map(([, sentence]) => sentence);
  const screens = sentences.map((sentence) => said.findIndex((text) => text.includes(sentence)));
  assert.deepEqual(screens, [2, 3, 4, 5, 6]);
  assert.doesNotMatch(await page.content(), /third from the bottom|Steinmeyer/);
  await page.getByRole("button", { name: "Back" }).click();
  assert.equal(await screen(page).innerText(), said.at(-2));
});

test("with scripts off, all the steps are there", async () => {
  const file = write("perform routine --example nine-card");
  const said = await goOn(await open(file));
  const page = await open(file, { javaScriptEnabled: false });
  assert.deepEqual(await screen(page).allInnerTexts(), said);
});

test("what they answer picks the moves that follow", async () => {
  const moves = "cards 7; ask p = any; ask n = 1..3; look at p; cut ?; expect n";
  const file = write("perform routine --moves", moves);
  for (const [from, to] of [
    [5, 1],
    [7, 3],
    [1, 3],
  ]) {
    const page = await open(file);
    for (const answer of [from, to]) {
      await goOn(page);
      await page.getByRole("link", { name: String(answer) }).click();
    }
    const [, cut] = (await goOn(page)).join(" ").match(/move the top (\d+) cards/);
    assert.equal(Number(cut), (from - to + 7) % 7);
  }
});

test("an invented trick can be sent to the birthday child", async () => {
  const source = trick("invent Happy birthday Priya --kind secret-count --source");
  const said = await goOn(await open(write("perform routine --moves", source)));
  assert.match(said.join(" "), /H-A-P-P-Y, B-I-R-T-H-D-A-Y, P-R-I-Y\. Stop! For the last letter, A,/);
});

test("an answer that the crib lacks is told so", async () => {
  const moves = "cards 5; ask n = any; look at n; discard 2; cut ?; expect 1";
  const page = await open(write("perform routine --moves", moves));
  await goOn(page);
  assert.deepEqual(await page.getByRole("link").allInnerTexts(), ["3", "4", "5", "Other"]);
  await page.getByRole("link", { name: "Other" }).click();
  assert.match(await screen(page).innerText(), /cannot do/);
});
