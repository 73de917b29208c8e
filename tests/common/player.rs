//! A player of routines who knows no formula, merges no cases, and moves every card. It reads only
//! tidy text: statements parted by "; ", and no space within a sum, a range or a gap.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::dealer;

#[derive(Clone, PartialEq, Default)]
pub struct Card {
    pub start: usize,
    pub is_theirs: bool,
    face_up: bool,
    mark: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Chooser {
    Spectator,
    Aloud,
    Performer,
}

/// Is told who chooses, the line and the options. `None` stops the case.
pub type Choose<'a> = &'a mut dyn FnMut(Chooser, usize, &[Value]) -> Option<Value>;

#[derive(Default)]
pub struct Case {
    pub packet: Vec<Card>,
    pub failed_at: Option<usize>,
    /// Each card that was shown, by its start, with what it was called and on which line.
    pub shown: Vec<(usize, String, usize)>,
}

struct Player<'a> {
    lines: Vec<Vec<String>>,
    case: Case,
    cards: i64,
    line: usize,
    names: HashMap<String, (i64, String)>,
    choose: Choose<'a>,
}

pub fn play(routine: &str, choose: Choose) -> Case {
    let words = |line: &str| line.replace(" or ", "|").split(' ').map(str::to_owned).collect();
    let lines: Vec<_> = routine.split("; ").map(words).collect();
    let (case, names, end) = (Case::default(), HashMap::new(), lines.len());
    let mut player = Player { lines, case, cards: 0, line: 0, names, choose };
    let failed_at = player.run(0, end).is_none().then_some(player.line);
    Case { failed_at, ..player.case }
}

/// Plays every way that the spectator can choose, in dictionary order. `other` decides the rest,
/// and is told how many gaps the case has met.
pub fn every_case(
    routine: &str,
    mut other: impl FnMut(Chooser, usize, &[Value]) -> Option<Value>,
) -> Vec<Case> {
    // Each choice of the last case, and how many options it had.
    let (mut cases, mut tape) = (Vec::new(), Vec::<(usize, usize)>::new());
    loop {
        let (mut made, mut gaps) = (0, 0);
        cases.push(play(routine, &mut |who, _, options| {
            if who != Chooser::Spectator {
                gaps += usize::from(who == Chooser::Performer);
                return other(who, gaps, options);
            }
            if made == tape.len() {
                tape.push((0, options.len()));
            }
            made += 1;
            Some(options[tape[made - 1].0].clone())
        }));
        while tape.last().is_some_and(|&(taken, options)| taken + 1 == options) {
            tape.pop();
        }
        let Some(last) = tape.last_mut() else { return cases };
        last.0 += 1;
    }
}

/// Whether no case fails, and one starting order serves them all.
pub fn all_work(cases: &[Case]) -> bool {
    let mut order = HashMap::new();
    let mut shown = cases.iter().flat_map(|case| &case.shown);
    cases.iter().all(|case| case.failed_at.is_none())
        && shown.all(|(start, word, _)| *order.entry(start).or_insert(word) == word)
}

/// Every filling that starts with `gaps` and works when `heard` is the answer to any `ask`.
pub fn solutions(routine: &str, heard: i64, gaps: &[Value]) -> Vec<Vec<Value>> {
    let mut next = None;
    let cases = every_case(routine, |who, met, options| match who {
        Chooser::Aloud => Some(heard.into()),
        _ => {
            next = next.take().or((met > gaps.len()).then(|| options.to_vec()));
            gaps.get(met - 1).cloned()
        }
    });
    let with = |value| solutions(routine, heard, &[gaps, &[value]].concat());
    match next {
        Some(options) => options.into_iter().flat_map(with).collect(),
        None => all_work(&cases).then(|| gaps.to_vec()).into_iter().collect(),
    }
}

impl Player<'_> {
    fn run(&mut self, mut at: usize, end: usize) -> Option<()> {
        while at < end {
            let line = self.lines[at].clone();
            let words: Vec<_> = line.iter().map(String::as_str).collect();
            self.line = at + 1;
            let mut depth = 0;
            let last = (at..end).find(|&next| {
                depth += ["repeat", "for"].contains(&&*self.lines[next][0]) as i32;
                depth -= (self.lines[next][0] == "end") as i32;
                depth == 0
            })?;
            match words[..] {
                ["repeat", "until", floor, "left"] => {
                    let floor = self.count(floor)?;
                    while self.case.packet.len() > floor {
                        self.run(at + 1, last)?;
                    }
                }
                ["repeat", times] => {
                    (0..self.count(times)?).try_for_each(|_| self.run(at + 1, last))?
                }
                ["for", name, "in", ref list @ ..] => {
                    for word in list {
                        let amount = word.parse().unwrap_or(word.len() as i64);
                        self.names.insert(name.to_owned(), (amount, word.to_string()));
                        self.run(at + 1, last)?;
                    }
                }
                _ => self.statement(&words)?,
            }
            at = last + 1;
        }
        Some(())
    }

    fn statement(&mut self, words: &[&str]) -> Option<()> {
        let all = self.case.packet.len() as i64;
        match *words {
            ["cards", cards] => {
                self.cards = self.count(cards)? as i64;
                let card = |start| Card { start, ..Card::default() };
                self.case.packet = (0..self.cards as usize).map(card).collect();
            }
            ["pattern", ref marks @ ..] => {
                let marked = self.case.packet.iter_mut().zip(marks.iter().cycle());
                marked.for_each(|(card, mark)| card.mark = mark.to_string());
            }
            ["look", "at", position] => {
                let index = self.count(position)?.checked_sub(1)?;
                self.case.packet.get_mut(index)?.is_theirs = true;
            }
            [verb @ ("let" | "ask"), name, "=", amount] => {
                let value = match verb {
                    "ask" => (self.choose)(Chooser::Aloud, self.line, &[])?.as_i64()?,
                    _ => self.amount(amount, all, self.cards)?.as_i64()?,
                };
                self.names.insert(name.to_owned(), (value, value.to_string()));
            }
            ["expect", ref claim @ ..] => self.holds(claim)?.then_some(())?,
            ["show", word] => {
                let word = self.names.get(word).map_or(word.to_owned(), |name| name.1.clone());
                let card = self.take(1)?.remove(0);
                self.case.shown.push((card.start, word, self.line));
            }
            _ => self.make(words)?,
        }
        Some(())
    }

    fn holds(&mut self, claim: &[&str]) -> Option<bool> {
        let packet = self.case.packet.clone();
        let mut wanted = |amount: &str| match amount.starts_with('?') {
            true => Some(vec![json!(self.count(amount)?)]),
            false => Some(self.options(amount, packet.len() as i64)),
        };
        Some(match *claim {
            ["reversed"] => {
                let up = packet.iter().find(|card| card.is_theirs)?.face_up;
                packet.iter().all(|card| card.face_up == if card.is_theirs { up } else { !up })
            }
            ["groups", "of", size] => packet.chunks(size.parse().ok()?).all(|group| {
                group.iter().all(|card| group.iter().filter(|it| it.mark == card.mark).count() == 1)
            }),
            ["matching", "groups", "of", size] => packet
                .chunks(size.parse().ok()?)
                .all(|group| group.iter().all(|card| card.mark == group[0].mark)),
            ["together"] => {
                let runs = packet.split(|card| !card.is_theirs).filter(|run| !run.is_empty());
                matches!(Vec::from_iter(runs)[..], [[_, _, ..]])
            }
            [count, "face", "up"] => {
                wanted(count)?.contains(&json!(packet.iter().filter(|card| card.face_up).count()))
            }
            [positions] => {
                let positions = wanted(positions)?;
                (1..)
                    .zip(&packet)
                    .any(|(at, card)| card.is_theirs && positions.contains(&json!(at)))
            }
            _ => panic!("{claim:?}"),
        })
    }

    fn make(&mut self, words: &[&str]) -> Option<()> {
        let all = self.case.packet.len();
        // Every amount is chosen before the move is tried.
        let (mut amounts, mut most) = (Vec::new(), (all as i64, self.cards));
        let keywords = "and from bottom drop replace riffle over under down piles face up gather \
                        theirs at keep pile";
        for word in words[1..].iter().filter(|word| !keywords.split(' ').any(|it| it == **word)) {
            amounts.push(self.amount(word, most.0, most.1)?);
            if words.contains(&"piles") {
                most = (amounts[0].as_i64()?, amounts[0].as_i64()?);
            }
        }
        let n = |index: usize| amounts[index].as_u64().map(|number| number as usize);
        (all > 0).then_some(())?;
        let before = self.case.packet.clone();
        self.case.packet = match *words {
            ["cut", _, ref from @ ..] => {
                let mut packet = before;
                for _ in 0..n(0)? {
                    let card = packet.remove(if from.is_empty() { 0 } else { all - 1 });
                    packet.insert(if from.is_empty() { all - 1 } else { 0 }, card);
                }
                packet
            }
            ["discard", _] => before.get(n(0)?..)?.to_vec(),
            ["discard", ..] => before[..all.checked_sub(n(0)?)?].to_vec(),
            ["deal", _, "and", then] => {
                let (pile, rest) = (reversed(self.take(n(0)?)?), self.case.packet.clone());
                match then {
                    "drop" => [rest, pile].concat(),
                    "replace" => [pile, rest].concat(),
                    _ => self.mixed(riffles(&pile, &rest), &before)?,
                }
            }
            ["shuffle", _] => {
                let (top, rest) = before.split_at_checked(n(0)?)?;
                let orders = shuffles(top).into_iter().map(|order| [&order, rest].concat());
                self.mixed(orders.collect(), &before)?
            }
            ["turn", "over", _] => {
                let mut block = reversed(self.take(n(0)?)?);
                block.iter_mut().for_each(|card| card.face_up = !card.face_up);
                [&block[..], &self.case.packet].concat()
            }
            ["bury", ..] => {
                let (block, next) = (self.take(n(0)?)?, self.take(n(1)?)?);
                [&next[..], &block, &self.case.packet].concat()
            }
            ["faro", _] => {
                let is_out = amounts[0] == "out";
                let (upper, lower) =
                    before.split_at(if is_out { all.div_ceil(2) } else { all / 2 });
                let halves = if is_out { [upper, lower] } else { [lower, upper] };
                (0..all).map(|index| halves[index % 2][index / 2].clone()).collect()
            }
            ["milk"] => {
                let (mut hand, mut table) = (before, Vec::new());
                while let Some(bottom) = hand.pop() {
                    table.insert(0, bottom);
                    table.splice(0..0, hand.drain(..hand.len().min(1)));
                }
                table
            }
            ["monge", ref way @ ..] => {
                (0..).zip(before).fold(Vec::new(), |mut hand, (turn, card)| {
                    hand.insert(
                        if (turn % 2 == 1) == way.is_empty() { 0 } else { hand.len() },
                        card,
                    );
                    hand
                })
            }
            [first @ ("down" | "under"), _] => {
                let (mut packet, mut is_down) = (before, first == "down");
                while packet.len() > 1 {
                    let card = packet.remove(0);
                    packet.extend((!is_down).then_some(card));
                    is_down = !is_down;
                }
                packet
            }
            ["tantalizer"] => {
                let mut packet = before;
                while packet.len() > 1 {
                    packet = reversed(dealer::deal(&packet, 2).remove(1));
                }
                packet
            }
            ["deal", _, "piles", "face", face, "and", ref pickup @ ..] => {
                let piles = n(0).filter(|piles| (1..=all).contains(piles))?;
                let mut table = dealer::deal(&before, piles);
                let theirs = table.iter().position(|pile| pile.iter().any(|card| card.is_theirs));
                let pile = || n(1).filter(|pile| (1..=piles).contains(pile));
                match pickup {
                    ["gather", "from", _] if amounts[1] == "left" => {}
                    ["gather", "from", _] => table.reverse(),
                    ["gather", ..] => {
                        let theirs = table.remove(theirs?);
                        table.insert(pile()? - 1, theirs);
                    }
                    ["keep", "theirs"] => table = vec![table.remove(theirs?)],
                    _ => table = vec![table.remove(pile()? - 1)],
                }
                dealer::stack(table, face == "up")
            }
            _ => panic!("{words:?}"),
        };
        Some(())
    }

    fn take(&mut self, cards: usize) -> Option<Vec<Card>> {
        (cards <= self.case.packet.len()).then(|| self.case.packet.drain(..cards).collect())
    }

    fn mixed(&mut self, mut orders: Vec<Vec<Card>>, before: &[Card]) -> Option<Vec<Card>> {
        let was = |card| before.iter().position(|other| other == card).unwrap() + 1;
        let options: Vec<Value> =
            orders.iter().map(|order| order.iter().map(was).collect()).collect();
        if options.len() == 1 {
            return orders.pop();
        }
        let chosen = (self.choose)(Chooser::Spectator, self.line, &options)?;
        Some(orders.swap_remove(options.iter().position(|option| *option == chosen)?))
    }

    fn count(&mut self, amount: &str) -> Option<usize> {
        Some(self.amount(amount, self.case.packet.len() as i64, self.cards)?.as_u64()? as usize)
    }

    /// A gap with no range runs up to `most`.
    fn amount(&mut self, amount: &str, all: i64, most: i64) -> Option<Value> {
        let is_choice = amount == "any" || amount.contains('|') || amount.contains("..");
        let (who, options) = match amount.strip_prefix('?') {
            Some("") => (Chooser::Performer, self.options("any", most)),
            Some(range) => (Chooser::Performer, self.options(range, all)),
            None if is_choice => (Chooser::Spectator, self.options(amount, all)),
            None => return self.options(amount, all).pop(),
        };
        options.first()?;
        (self.choose)(who, self.line, &options).filter(|value| options.contains(value))
    }

    fn options(&self, amount: &str, all: i64) -> Vec<Value> {
        let operand = |text: &str| match text {
            "top" => 1,
            "all" | "bottom" => all,
            _ if text.starts_with('"') => text.len() as i64 - 2,
            _ => text.parse().unwrap_or_else(|_| self.names[text].0),
        };
        let sum = |text: &str| match text.split_once('-') {
            Some((first, second)) => operand(first) - operand(second),
            None => text.split('+').map(operand).sum(),
        };
        let option = |text: &str| match text.split_once("..") {
            Some((first, last)) => (sum(first)..=sum(last)).map(Value::from).collect(),
            None if text == "any" => (1..=all).map(Value::from).collect(),
            None if ["in", "out", "left", "right"].contains(&text) => vec![text.into()],
            None => vec![sum(text).into()],
        };
        amount.split('|').flat_map(option).collect()
    }
}

fn reversed(mut cards: Vec<Card>) -> Vec<Card> {
    cards.reverse();
    cards
}

fn riffles(left: &[Card], right: &[Card]) -> Vec<Vec<Card>> {
    if left.is_empty() || right.is_empty() {
        return vec![[left, right].concat()];
    }
    let from_left = riffles(&left[1..], right).into_iter().map(|rest| [&left[..1], &rest].concat());
    let from_right =
        riffles(left, &right[1..]).into_iter().map(|rest| [&right[..1], &rest].concat());
    from_left.chain(from_right).collect()
}

fn shuffles(cards: &[Card]) -> Vec<Vec<Card>> {
    let starting_with = |first: usize| {
        let others = shuffles(&[&cards[..first], &cards[first + 1..]].concat());
        others.into_iter().map(move |rest| [&cards[first..=first], &rest].concat())
    };
    if cards.is_empty() { vec![vec![]] } else { (0..cards.len()).flat_map(starting_with).collect() }
}
