// What answers a tap. It knows nothing of cards: it shows the frames, and applies the maps of
// positions, that came with the page. Words and cards are copies of pieces in a template.

/** @typedef {number} Piece The index of an element in a section's template. */
/** @typedef {number[]} Positions */

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds */
const pause = (milliseconds) =>
  isStill() ? Promise.resolve() : new Promise((done) => setTimeout(done, milliseconds));

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length), 1));
}

/**
 * @param {string} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {() => void} onTap
 * @param {(Node | string)[]} children
 */
function button(onTap, ...children) {
  const element = make("button", "", ...children);
  element.onclick = onTap;
  return element;
}

/** @param {HTMLElement[]} options */
function choices(options) {
  const element = make("div", "options", ...options);
  const lengths = options.map((option) => (option.textContent ?? "").length);
  element.style.setProperty("--longest", String(Math.max(...lengths)));
  return element;
}

/** @param {HTMLElement} section */
function partsOf(section) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
  /** @param {Piece} index */
  const piece = (index) => {
    const { content } = /** @type {HTMLTemplateElement} */ (find("template"));
    return /** @type {HTMLElement} */ (content.children[index].cloneNode(true));
  };
  return { find, piece, data: () => JSON.parse(find("script").textContent ?? "") };
}

/**
 * Takes the keyboard and a screen reader to what is new, and the screen too if that is off it.
 * @param {HTMLElement} element
 */
function attend(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Slides an element into the place that it already has.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {KeyframeAnimationOptions} timing
 */
function slide(element, from, timing) {
  const to = element.getBoundingClientRect();
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  const options = { duration: 420, easing: "ease-in-out", ...timing };
  element.animate([{ translate }, { translate: "0 0" }], { ...options, fill: "backwards" });
}

/**
 * Makes a `change`, and slides each card of `after` from where the one with its key was `before`.
 * @param {Map<number, HTMLElement>} before
 * @param {Map<number, HTMLElement>} after
 * @param {() => void} change
 */
function rearrange(before, after, change) {
  const places = new Map([...before].map(([key, card]) => [key, card.getBoundingClientRect()]));
  change();
  if (isStill()) return;
  [...places].forEach(([key, place], index) => {
    const card = after.get(key);
    if (card) slide(card, place, { delay: (index * 500) / places.size });
  });
}

/** @param {HTMLElement[]} cards */
function spread(cards) {
  const element = make("div", "spread", ...cards);
  element.style.setProperty("--count", String(cards.length));
  return element;
}

// The trick, done to the reader.

/**
 * @typedef {object} Act
 * @property {Piece[]} deck
 * @property {number} cards
 * @property {(Course | null)[]} courses
 * @property {Layout[]} layouts
 * @property {Positions[][]} gathers
 * @property {Piece} noCardFits
 * @property {Piece} noSuchNumber
 * @property {Piece} yourCard
 * @property {Piece} yourCards
 *
 * @typedef {{ turns: Turn[], finales: Finale[] }} Course
 * @typedef {{ heading: Piece, prompts: Piece[], layout: number, gathers: number }} Turn
 * @typedef {{ shape: string, groups: [Piece, Positions][] }} Layout
 *
 * @typedef {object} Finale
 * @property {number[][]} answers
 * @property {Piece} patter
 * @property {[Piece, Positions][]} moves
 * @property {Piece[]} counted
 * @property {Positions} found
 */

/** @param {HTMLElement} section */
function act(section) {
  const { find, piece, data } = partsOf(section);
  /** @type {Act} */
  const script = data();
  const form = section.querySelector("form");
  const asked = find(".asked");
  const table = find(".layout");
  const status = find("[role=status]");
  const ready = find(".ready");
  const again = find(".again");
  /** @type {HTMLElement[]} The packet, from the top. */
  let packet = [];
  /** @type {(answer: number) => void} */
  let onAnswer = () => {};
  // A page that has just been opened must not jump, or deal where nobody is looking.
  let isTouched = false;

  /** @param {Piece | null} heading @param {Piece} prompt */
  function say(heading, prompt) {
    find(".asked .eyebrow").replaceChildren(heading === null ? "" : piece(heading));
    find(".asked .prompt").replaceChildren(piece(prompt));
    if (isTouched) attend(asked);
  }

  /** @returns {Promise<number>} */
  async function answer() {
    const given = await new Promise((done) => (onAnswer = done));
    isTouched = true;
    return given;
  }

  /** @param {Layout} layout */
  function lay({ shape, groups }) {
    const isAsked = shape !== "clusters";
    const laid = groups.map(([name, positions], index) => {
      const cards = positions.map((position) => packet[position]);
      if (!isAsked) return spread(cards);
      const pile = shape === "rows" ? spread(cards) : make("div", "column", ...cards);
      return button(() => onAnswer(index), make("small", "", piece(name)), pile);
    });
    table.className = `layout ${shape}`;
    // As few lines as will do, and all as full as may be.
    const across = Math.ceil(groups.length / Math.ceil(groups.length / 6));
    table.style.setProperty("--across", String(across));
    table.replaceChildren(...laid);
    ready.hidden = isAsked;
    if (isStill() || !isTouched) return;
    const { x, y, width } = table.getBoundingClientRect();
    packet.forEach((card, index) => {
      const delay = (index * 700) / packet.length;
      slide(card, new DOMRect(x + (width - card.offsetWidth) / 2, y), { delay, duration: 260 });
      card.animate([{ opacity: 0 }, { opacity: 1 }], { delay, duration: 60, fill: "backwards" });
    });
  }

  /**
   * @param {Course} course
   * @param {number[]} answers
   */
  const finaleFor = (course, answers) =>
    course.finales.find((finale) =>
      finale.answers.some((whole) => answers.every((given, index) => given === whole[index])),
    );

  /**
   * Each spectator's finale, or null as soon as someone's answers fit none.
   * @param {Course} course
   */
  async function hear(course) {
    /** @type {number[][]} */
    const answers = course.turns[0].prompts.map(() => []);
    let laid = null;
    for (const turn of course.turns) {
      const layout = script.layouts[turn.layout];
      if (laid !== layout) lay((laid = layout));
      for (const [spectator, prompt] of turn.prompts.entries()) {
        say(turn.heading, prompt);
        const given = await answer();
        if (layout.shape !== "clusters") answers[spectator].push(given);
        if (!finaleFor(course, answers[spectator])) return null;
      }
      const gather = script.gathers[turn.gathers][answers[0].at(-1) ?? 0];
      if (gather) {
        packet = gather.map((position) => packet[position]);
        laid = null;
      }
    }
    return answers.flatMap((given) => finaleFor(course, given) ?? []);
  }

  /** @param {Finale} finale */
  async function count({ counted }) {
    table.className = "layout counted";
    table.replaceChildren();
    for (const [position, said] of counted.entries()) {
      const isLast = position === counted.length - 1;
      await pause(isLast ? 500 : Math.min(220, 2200 / counted.length));
      table.append(make("div", "", packet[position], make("small", "", piece(said))));
    }
  }

  /** @param {Finale} finale */
  async function move({ moves }) {
    /** @param {Positions} positions */
    const keyed = (positions) => new Map(positions.map((position) => [position, packet[position]]));
    const told = make("p", "note");
    let held = [...packet.keys()];
    table.className = "layout moved";
    table.replaceChildren(spread(packet), told);
    for (const [text, after] of moves) {
      told.replaceChildren(piece(text));
      await pause(Math.min(1500, 6000 / moves.length));
      const cards = keyed(after);
      rearrange(keyed(held), cards, () => table.replaceChildren(spread([...cards.values()]), told));
      held = after;
    }
    await pause(900);
  }

  /** @param {Finale[]} finales */
  async function reveal(finales) {
    const [first] = finales;
    // What is left on the table is no longer to be tapped.
    for (const pile of table.querySelectorAll("button")) pile.disabled = true;
    say(null, first.patter);
    if (first.counted.length) await count(first);
    else if (first.moves.length) await move(first);
    else await pause(900);
    const found = finales.flatMap((finale) => finale.found).map((position) => packet[position]);
    const names = found.map((card) => card.getAttribute("aria-label") ?? "");
    const large = found.map((card) => /** @type {HTMLElement} */ (card.cloneNode(true)));
    found.forEach((card) => card.classList.add("theirs"));
    const list = new Intl.ListFormat("en-GB").format(names.map((name) => `the ${name}`));
    const words = piece(found.length > 1 ? script.yourCards : script.yourCard);
    status.replaceChildren(make("span", "found", ...large), words, `${list}.`);
    large.forEach((card) => card.setAttribute("aria-hidden", "true"));
  }

  /** @param {Course} course */
  async function perform(course) {
    packet = shuffled(script.deck).slice(0, script.cards).map(piece);
    asked.hidden = false;
    const finales = await hear(course);
    if (finales) {
      await reveal(finales);
    } else {
      asked.hidden = true;
      table.replaceChildren();
      status.replaceChildren(piece(script.noCardFits));
    }
    again.hidden = false;
    attend(again);
  }

  function begin() {
    status.replaceChildren();
    table.replaceChildren();
    asked.hidden = ready.hidden = again.hidden = true;
    if (form) {
      form.hidden = false;
      form.reset();
      if (isTouched) attend(find("input"));
    } else if (script.courses[0]) {
      perform(script.courses[0]);
    }
  }

  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const course =
      script.courses[/** @type {HTMLInputElement} */ (find("input")).valueAsNumber - 1];
    status.replaceChildren(course ? "" : piece(script.noSuchNumber));
    if (!course) return;
    form.hidden = isTouched = true;
    perform(course);
  });
  ready.onclick = () => onAnswer(0);
  again.onclick = begin;
  begin();
}

// A case, frame by frame.

/**
 * @typedef {object} Frame
 * @property {Piece} heading
 * @property {Piece} text
 * @property {Piece} caption
 * @property {{ name: Piece, cards: number[] }[]} piles Each card is an index into the looks.
 */

/** @param {HTMLElement} section */
function film(section) {
  const { find, piece, data } = partsOf(section);
  /** @type {{ cases: Frame[][], looks: [number, Piece][] }} */
  const { cases, looks } = data();
  const FEW = 16;
  const table = find(".piles");
  let shown = 0;
  let at = 0;
  /** @type {Map<number, HTMLElement>} By the number that a card keeps from frame to frame. */
  let cards = new Map();

  /** @param {number} wanted */
  function show(wanted) {
    const frames = cases[shown];
    if (!frames[wanted]) return;
    const frame = frames[(at = wanted)];
    const before = cards;
    cards = new Map();
    const piles = frame.piles.map(({ name, cards: held }) => {
      const pile = held.map((look) => {
        const card = piece(looks[look][1]);
        cards.set(looks[look][0], card);
        return card;
      });
      return make("div", "pile", make("small", "", piece(name), ` (${pile.length})`), spread(pile));
    });
    // The table does not shrink within a case, so that the words below it keep their place.
    table.style.minHeight = before.size ? `${table.offsetHeight}px` : "";
    if (!before.size) table.classList.toggle("few", cards.size <= FEW);
    rearrange(before, cards, () => table.replaceChildren(...piles));
    find(".eyebrow").replaceChildren(piece(frame.heading));
    find(".text").replaceChildren(piece(frame.text));
    find(".note").replaceChildren(piece(frame.caption));
    find(".progress").textContent = `${at + 1} / ${frames.length}`;
    // A button that was disabled outright would lose the keyboard's place.
    find(".back").setAttribute("aria-disabled", String(at === 0));
    find(".next").setAttribute("aria-disabled", String(at === frames.length - 1));
  }

  find(".back").onclick = () => show(at - 1);
  find(".next").onclick = () => show(at + 1);
  find(".another").hidden = cases.length < 2;
  find(".another").onclick = () => {
    shown = (shown + 1) % cases.length;
    cards = new Map();
    show(0);
    attend(find(".next"));
  };
  section.onkeydown = ({ key }) => {
    if (key === "ArrowLeft") show(at - 1);
    if (key === "ArrowRight") show(at + 1);
  };
  show(0);
}

// A table that is looked up by tapping. The table itself is all its data.

/** @param {HTMLElement} frame */
function crib(frame) {
  const MOST_OPTIONS = 120;
  const keys = Number(frame.dataset.keys);
  const [head, ...rows] = frame.querySelectorAll("tr");
  const panel = make("div", "panel crib");
  panel.tabIndex = -1;
  /** @param {HTMLTableRowElement} row @param {number} column */
  const copy = (row, column) => [...row.cells[column].childNodes].map((it) => it.cloneNode(true));
  /** @param {HTMLTableRowElement[]} left @param {number} column */
  function grouped(left, column) {
    /** @type {Map<string | null, HTMLTableRowElement[]>} */
    const groups = new Map();
    for (const row of left) {
      const key = row.cells[column].textContent;
      (groups.get(key) ?? groups.set(key, []).get(key))?.push(row);
    }
    return [...groups.values()];
  }

  /** @param {HTMLTableRowElement[]} left Those that agree up to the `column`. @param {number} column */
  function show(left, column) {
    const labelled = (/** @type {HTMLTableRowElement} */ row, /** @type {number} */ index) =>
      make(
        "p",
        "",
        make("small", "", ...copy(head, index)),
        " ",
        make("b", "", ...copy(row, index)),
      );
    const tapping = (/** @type {HTMLTableRowElement[]} */ next, /** @type {number} */ to) => () => {
      show(next, to);
      attend(panel);
    };
    const columns = [...head.cells].map((_, index) => index);
    const heard = columns.slice(0, column).map((index) => labelled(left[0], index));
    panel.replaceChildren(make("div", "heard", ...heard));
    if (column < keys) {
      const options = grouped(left, column).map((group) =>
        button(tapping(group, column + 1), ...copy(group[0], column)),
      );
      panel.append(make("p", "prompt", ...copy(head, column)), choices(options));
    } else {
      for (const row of left) {
        const filled = columns.slice(keys).filter((index) => row.cells[index].textContent);
        const entries = filled.map((index) => labelled(row, index));
        entries.forEach((entry) =>
          entry.classList.toggle("long", (entry.lastChild?.textContent ?? "").length > 12),
        );
        panel.append(make("div", "entry", ...entries));
      }
    }
    if (column > 0) panel.append(button(tapping(rows, 0), "Look up another"));
  }

  if (rows.length < 2 || grouped(rows, 0).length > MOST_OPTIONS) return;
  show(rows, 0);
  const whole = make("details", "", make("summary", "", "The whole table"));
  frame.before(panel, whole);
  whole.append(frame);
  addEventListener("beforeprint", () => whole.setAttribute("open", ""));
}

// Questions, in a new order each time round.

/** @typedef {{ question: Piece, solution: Piece, parts: { prompt: Piece, options: number, right: number }[] }} Exercise */

/** @param {HTMLElement} section */
function drill(section) {
  const { find, piece, data } = partsOf(section);
  /** @type {{ exercises: Exercise[], choices: Piece[][], right: Piece, wrong: Piece, streak: Piece }} */
  const script = data();
  /** @type {Exercise[]} */
  let waiting = [];
  let streak = 0;

  /** @param {Exercise} exercise @param {boolean} isRight */
  function judge(exercise, isRight) {
    streak = isRight ? streak + 1 : 0;
    // One that was missed comes round again soon.
    if (!isRight) waiting.splice(2, 0, exercise);
    find(".prompt").replaceChildren();
    find(".options").replaceChildren();
    const verdict = make(
      "b",
      isRight ? "good" : "bad",
      piece(isRight ? script.right : script.wrong),
    );
    const run = streak > 1 ? [piece(script.streak), `${streak}.`] : [];
    find(".verdict").replaceChildren(verdict, piece(exercise.solution), ...run);
    find(".next").hidden = false;
    attend(find(".next"));
  }

  /** @param {Exercise} exercise @param {number} index */
  function ask(exercise, index) {
    const { prompt, options, right } = exercise.parts[index];
    /** @param {number} option */
    const take = (option) => {
      if (option !== right || index + 1 === exercise.parts.length) {
        return judge(exercise, option === right);
      }
      ask(exercise, index + 1);
      attend(find(".asked"));
    };
    const buttons = script.choices[options].map((it, option) =>
      button(() => take(option), piece(it)),
    );
    find(".prompt").replaceChildren(piece(prompt));
    find(".options").replaceChildren(...buttons);
  }

  function next() {
    if (!waiting.length) waiting = shuffled(script.exercises);
    const [exercise] = waiting.splice(0, 1);
    find(".question").replaceChildren(piece(exercise.question));
    find(".verdict").replaceChildren();
    find(".next").hidden = true;
    ask(exercise, 0);
  }

  find(".next").onclick = () => {
    next();
    attend(find(".asked"));
  };
  next();
}

// Screens that are joined by links, shown one at a time.

/** @param {HTMLElement} section */
function walk(section) {
  const { find } = partsOf(section);
  const screens = /** @type {HTMLElement[]} */ ([...section.querySelectorAll(".screen")]);
  const trail = [screens[0]];
  /** @param {HTMLAnchorElement} link */
  const target = (link) => find(link.hash);

  function show() {
    const screen = trail[trail.length - 1];
    screens.forEach((other) => other.classList.toggle("unseen", other !== screen));
    const isLast = screen.classList.contains("last");
    find(".back").hidden = trail.length === 1;
    find(".next").hidden = isLast || screen.querySelector(".options") !== null;
    find(".again").hidden = !isLast;
    section.classList.toggle("begun", trail.length > 1);
    return screen;
  }

  /** @param {HTMLElement} screen */
  function go(screen) {
    trail.push(screen);
    attend(show());
  }

  section.onclick = (event) => {
    const link = /** @type {HTMLElement} */ (event.target).closest("a");
    if (!link) return;
    event.preventDefault();
    go(target(link));
  };
  find(".next").onclick = () => {
    const screen = trail[trail.length - 1];
    const link = screen.querySelector("a");
    go(link ? target(link) : screens[screens.indexOf(screen) + 1]);
  };
  find(".back").onclick = () => {
    trail.pop();
    attend(show());
  };
  find(".again").onclick = () => {
    trail.length = 0;
    go(screens[0]);
  };
  for (const links of section.querySelectorAll(".options")) {
    links.replaceWith(choices([...links.querySelectorAll("a")]));
  }
  section.classList.add("led");
  find(".controls").hidden = false;
  show();
}

/** @type {Record<string, (section: HTMLElement) => void>} */
const KINDS = { act, film, crib, drill, walk };

for (const section of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-live]")
)) {
  section.hidden = false;
  KINDS[section.dataset.live ?? ""](section);
}
