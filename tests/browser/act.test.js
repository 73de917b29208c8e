// The pile tricks, done to a spectator.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, cardsIn, open, press, trick, write } from "./browser.js";
import { play } from "./spectator.js";

const upTo = (count) => [...Array(count).keys()];
const piles = (page) => page.getByRole("button").filter({ has: page.getByRole("img") });

function assertFound({ cards, outcome }) {
  const names = outcome
    .slice(0, -1)
    .split(/, | and /)
    .map((name) => name.replace("the ", ""));
  assert.deepEqual(names.toSorted(), cards.toSorted());
}

/** The packet that real hands make of these piles, with theirs at `place` from the top. */
function gathered(table, card, place, deal) {
  const stack = table.filter((pile) => !pile.includes(card));
  stack.splice(
    place - 1,
    0,
    table.find((pile) => pile.includes(card)),
  );
  return stack.flatMap((pile) => (deal === "face-up" ? pile : pile.toReversed()));
}

const dealt = (packet, count) =>
  upTo(count).map((pile) => packet.filter((_, at) => at % count === pile));

async function giveNumber(page, number) {
  await page.getByRole("spinbutton").fill(String(number));
  await page.keyboard.press("Enter");
}

test("every card of the 27 turns up at their number", async () => {
  const page = await open(write("perform gergonne"));
  for (const number of [1, 2, 14, 20, 27]) {
    for (const start of upTo(27)) {
      const go = await play(page, { number, starts: [start] });
      assertFound(go);
      assert.deepEqual([go.deals.length, go.counted.length], [3, number]);
      assert.equal(go.counted.at(-1), go.cards[0]);
    }
  }
});

test("each deal and the count are what real cards would give, in any set-up", async () => {
  const setUps = [
    "--cards 27",
    "--cards 52 --piles 4 --or-next",
    "--cards 54 --piles 3,3,6 --rule",
    "--cards 23 --piles 4 --deal face-down",
    "--cards 32 --piles 2",
    "--cards 52 --piles 13",
  ];
  for (const flags of setUps) {
    const page = await open(write(`perform gergonne ${flags}`));
    for (const number of [3, 20]) {
      const plan = JSON.parse(trick(`gergonne ${flags} --target ${number} --format json`));
      for (const start of upTo(plan.cards).filter((it) => it % 5 === number % 5)) {
        const go = await play(page, { number, starts: [start] });
        assertFound(go);
        assert.equal(new Set(go.deals[0].flat()).size, plan.cards);
        const packets = plan.passes.map(({ place }, pass) =>
          gathered(go.deals[pass], go.cards[0], place, plan.deal),
        );
        const later = plan.passes.slice(1).map((pass, index) => dealt(packets[index], pass.piles));
        assert.deepEqual(go.deals.slice(1), later);
        assert.deepEqual(go.counted, packets.at(-1).slice(0, go.counted.length));
        assert.equal(go.counted.at(-1), go.cards[0]);
        assert.deepEqual(
          go.said.slice(number - 1),
          ["" + number, "next"].slice(0, go.said.length - number + 1),
        );
      }
    }
    await assertFits(page);
  }
});

test("every card is found in the other tricks, handlings and reveals", async () => {
  const tricks = [
    [21, "perform piles"],
    [21, "sheet piles"],
    [22, "perform piles --cards 22 --piles 4 --place 2 --deal face-down"],
    [16, "perform piles --cards 16 --in-hands --place top"],
    [27, "perform gergonne --target 7 --stack face-up"],
    [27, "perform gergonne --spell Priya"],
    [27, "perform gergonne --reveal tantalizer"],
    [25, "perform crowd"],
    [30, "sheet crowd --cards 30 --piles 4 --deal face-down"],
    [10, "perform pairs"],
    [21, "perform pairs --cards 42 --layout scrambled"],
    [8, "perform pairs --words lanata levete livini novoto"],
  ];
  for (const [choices, line] of tricks) {
    const page = await open(write(line));
    await assertFits(page);
    for (const start of upTo(choices)) assertFound(await play(page, { starts: [start] }));
    await assertFits(page);
  }
});

test("a crowd's cards are named in their order", async () => {
  const page = await open(write("perform crowd --cards 52 --piles 8 --spectators 3"));
  const { cards, outcome } = await play(page, { starts: [40, 3, 17] });
  assert.equal(outcome, `the ${cards[0]}, the ${cards[1]} and the ${cards[2]}.`);
});

test("the largest tables fit a phone", async () => {
  for (const flags of [
    "piles --cards 104 --piles 52",
    "piles --cards 104 --piles 2",
    "pairs --rows 9",
  ]) {
    const page = await open(write(`perform ${flags}`));
    await assertFits(page);
    assertFound(await play(page, { starts: [30] }));
    await assertFits(page);
  }
});

test("each go has a new shuffle, and the page tells no method", async () => {
  const page = await open(write("perform gergonne"));
  const one = await play(page, { number: 5, starts: [0] });
  const other = await play(page, { number: 5, starts: [0] });
  assert.notDeepEqual(one.deals[0], other.deals[0]);
  assert.doesNotMatch(await page.locator("main").innerText(), /place|stack|middle|base|pass/i);
});

test("answers that fit no card get a kind word and another go", async () => {
  const page = await open(write("perform crowd --cards 7 --piles 3"));
  const [, second] = await cardsIn(piles(page));
  await piles(page).nth(1).click();
  const without = (await cardsIn(piles(page))).findIndex(
    (pile) => !pile.some((it) => second.includes(it)),
  );
  await piles(page).nth(without).click();
  assert.match(await page.getByRole("status").innerText(), /None of the cards fits/);
  assertFound(await play(page, { starts: [2] }));
});

test("a number that cannot be done is asked for again", async () => {
  const page = await open(write("perform gergonne --cards 21 --passes 3"));
  const isReached = (number) => {
    try {
      return Boolean(trick(`gergonne --cards 21 --passes 3 --target ${number}`));
    } catch {
      return false;
    }
  };
  for (const number of [0, 22, 2.5, upTo(21).find((it) => it && !isReached(it))]) {
    await giveNumber(page, number);
    assert.equal(await piles(page).count(), 0);
  }
  assert.match(await page.getByRole("status").innerText(), /cannot do/);
  assertFound(await play(page, { number: 11, starts: [0] }));
});

test("it can be done by keyboard alone, with the cards in motion", async () => {
  const page = await open(write("perform gergonne"), { reducedMotion: "no-preference" });
  await page.keyboard.press("Tab");
  await page.keyboard.type("4\n");
  assert.ok(await page.evaluate(() => document.getAnimations().length));
  const card = (await cardsIn(piles(page)))[2][5];
  for (const key of ["Enter", "Space", "Enter"]) {
    const pile = (await cardsIn(piles(page))).findIndex((cards) => cards.includes(card));
    for (let tabs = 0; tabs <= pile; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press(key);
  }
  await page.getByRole("status").getByText(`Your card is the ${card}.`).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("9\n");
  assert.equal(await piles(page).count(), 3);
});

test("with reduced motion nothing moves", async () => {
  const page = await open(write("sheet gergonne"));
  await giveNumber(page, 4);
  await press(page, "Next");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});
