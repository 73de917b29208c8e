// A spectator who knows only what the page shows: cards by their labels, and the buttons that hold
// them. The taps are made within the page, since there are thousands.

/**
 * One go. Each spectator thinks of the card at one of `starts`, among all that are first shown, or
 * in the pair trick of that group. Returns those cards, each deal, and what is shown at the end.
 */
export function play(page, { number, starts }) {
  return page.evaluate(
    async (given) => {
      const act = document.querySelector(".act");
      // A timer would wait 4 ms each time.
      const settled = () =>
        new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = done;
          port2.postMessage(null);
        });
      const labels = (group) => [...group.querySelectorAll("[role=img]")].map((it) => it.ariaLabel);
      const buttons = () =>
        [...act.querySelectorAll("button:enabled")].filter((it) => it.offsetParent);
      const named = (name) => buttons().find((button) => button.textContent === name);
      const piles = () => buttons().filter((button) => labels(button).length);

      named("Start again")?.click();
      if (given.number) {
        act.querySelector("input[type=number]").value = given.number;
        named("Deal").click();
      }
      await settled();
      let cards = given.starts.map((start) => piles().flatMap(labels)[start]);
      if (named("I have them in mind")) {
        cards = labels(act.querySelectorAll(".spread")[given.starts[0]]);
        named("I have them in mind").click();
        await settled();
      }
      const deals = [];
      while (piles().length) {
        const card = cards[deals.length % cards.length];
        deals.push(piles().map(labels));
        piles()
          .find((pile) => labels(pile).includes(card))
          .click();
        await settled();
      }
      const counted = [...act.querySelectorAll(".counted > div")];
      return {
        cards,
        deals,
        counted: counted.flatMap(labels),
        said: counted.map((it) => it.querySelector("small").textContent),
        outcome: act.querySelector("[role=status]").lastChild.textContent,
      };
    },
    { number, starts },
  );
}
