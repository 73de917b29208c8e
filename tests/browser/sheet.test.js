// The performer's page: its frames, its crib and its drill.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, cardsIn, open, press, trick, write } from "./browser.js";

const table = (page) => cardsIn(page.locator(".film .pile"));
const json = (line) => JSON.parse(trick(`${line} --format json`));

async function lookUp(page, ...answers) {
  const crib = page.locator(".crib");
  for (const answer of answers) await press(crib, String(answer));
  const entries = await crib.locator(".entry b").allInnerTexts();
  const size = await crib
    .locator(".entry b")
    .first()
    .evaluate((it) => getComputedStyle(it).fontSize);
  assert.ok(parseFloat(size) >= 32, size);
  await assertFits(page);
  await press(crib, "Look up another");
  return entries;
}

test("the cards move as the steps say, forwards and back, and in another case", async () => {
  const moves = 'cards 7; look at 3; say "Now"; cut 2; say "Then"; deal 3 onto table';
  const page = await open(write("sheet routine --moves", moves), {
    reducedMotion: "no-preference",
  });
  const start = await table(page);
  await press(page, "Next");
  const [packet] = await table(page);
  assert.deepEqual(
    packet.map((card) => card.endsWith("their card")),
    packet.map((_, at) => at === 2),
  );
  await press(page, "Next");
  const cut = [...packet.slice(2), ...packet.slice(0, 2)];
  assert.deepEqual(await table(page), [cut]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await table(page), [cut.slice(3), cut.slice(0, 3).toReversed()]);
  assert.ok(await page.evaluate(() => document.getAnimations().length));
  await page.keyboard.press("Enter");
  await press(page, "Back");
  assert.deepEqual(await table(page), [cut]);
  await press(page, "Try another case");
  assert.match(await page.locator(".progress").innerText(), /^1 /);
  assert.notDeepEqual(await table(page), start);
});

test("a crib looks up what is tapped", async () => {
  let page = await open(write("sheet gergonne --cards 54 --piles 3,3,6"));
  for (const number of [1, 20, 54]) {
    const { passes } = json(`gergonne --cards 54 --piles 3,3,6 --target ${number}`);
    assert.deepEqual(await lookUp(page, number), [passes.map((pass) => pass.place).join(" ")]);
  }
  page = await open(write("sheet crowd"));
  assert.deepEqual(await lookUp(page, 2, 4), ["2nd"]);
  page = await open(write("sheet pairs"));
  assert.deepEqual(await lookUp(page, "row 1 only"), ["U", "row 1 column 2 and row 1 column 4"]);
  page = await open(write("sheet routine --example si-stebbins"));
  assert.match((await lookUp(page, "jack of spades"))[0], /^A♦/);
});

test("the drill tells right places from wrong", async () => {
  const page = await open(write("sheet gergonne --stack face-up"));
  const drill = page.locator(".drill");
  const names = ["On top", "In the middle", "On the bottom"];
  for (const slip of [0, 0, 1]) {
    const [number] = (await drill.locator(".question").innerText()).match(/\d+/);
    const { passes } = json(`gergonne --stack face-up --target ${number}`);
    for (const [index, { place }] of passes.entries()) {
      await press(drill, names[(place - 1 + (index === 2 ? slip : 0)) % 3]);
    }
    assert.match(await drill.locator(".verdict").innerText(), slip ? /^Not quite/ : /^Right/);
    await page.keyboard.press("Enter");
  }
});

test("with scripts off, every step, table and picture is there, and nothing to tap in vain", async () => {
  const sheets = [
    "gergonne",
    "piles --cards 40",
    "pairs --rows 9",
    "crowd",
    "routine --example si-stebbins",
  ];
  for (const flags of sheets) {
    const page = await open(write(`sheet ${flags}`), { javaScriptEnabled: false });
    const markdown = trick(`sheet ${flags} --format markdown`);
    const count = (pattern) => markdown.match(pattern)?.length ?? 0;
    assert.ok((await page.locator(".steps > li:visible").count()) >= count(/^\d+\. |^ +- \*\*/gm));
    assert.ok((await page.locator("tr:visible").count()) >= count(/^\| [^-:]/gm));
    assert.ok((await page.locator("figure:visible").count()) >= count(/```text/g));
    assert.equal(await page.locator("button:visible, input:visible").count(), 0);
    await assertFits(page);
  }
});

test("it is dark in the dark, and on paper has its tables and no buttons", async () => {
  const page = await open(write("sheet gergonne"), { colorScheme: "dark" });
  const red = (property) =>
    page.evaluate((it) => Number(getComputedStyle(document.body)[it].match(/\d+/)[0]), property);
  assert.ok((await red("backgroundColor")) < 50 && (await red("color")) > 200);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.ok((await red("backgroundColor")) > 250 && (await red("color")) < 50);
  assert.equal(await page.locator("button:visible").count(), 0);
  assert.equal(await page.locator("[data-keys] tbody tr:visible").count(), 27);
});

test("a user's markup stays text", async () => {
  const markup = "</title></script></template><img src=x onerror=console.log(1)> &amp; <!--";
  const moves = `title "${markup}"\neffect "${markup}"\ncards 4\nthey "${markup} ${"w".repeat(80)}"\ncut 1`;
  for (const command of ["sheet", "perform"]) {
    const page = await open(write(`${command} routine --moves`, moves));
    assert.equal(await page.title(), markup);
    assert.equal(await page.locator("h1").innerText(), markup);
    await press(page, "Next");
    if (command === "perform") await press(page, "Next");
    assert.ok((await page.locator(".told, .screen:visible").innerText()).includes(markup));
    assert.equal(await page.locator("img").count(), 0);
    await assertFits(page);
  }
});

test("a book's contents lead to its tricks, which each work alone", async () => {
  const page = await open(write("sheet book gergonne nine-card pairs key-card"));
  await page.getByRole("link", { name: "The nine-card problem" }).click();
  const chapter = page.locator(":target");
  assert.equal(await chapter.locator(".title").innerText(), "The nine-card problem");
  assert.ok(Math.abs((await chapter.boundingBox()).y) < 20);
  await press(chapter, "Next");
  const frames = (await page.locator(".progress").allTextContents()).map((text) => parseInt(text));
  assert.deepEqual(frames, [1, 2, 1, 1]);
  const ids = await page.locator("[id]").evaluateAll((all) => all.map((it) => it.id));
  assert.equal(new Set(ids).size, ids.length);
  await assertFits(page);
});
