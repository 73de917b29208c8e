//! Every deck that a person can hold, against the dealer and a search that knows no formula.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::*;

/// A set of positions, a bit for each.
type Positions = u128;

/// One deck, with where the dealer takes each position under each place.
struct Table {
    cards: usize,
    piles: usize,
    moves: Vec<Vec<usize>>,
    /// The positions that are dealt to each pile.
    dealt: Vec<Positions>,
}

impl Table {
    fn new(cards: usize, piles: usize, deal: &str, stack: &str) -> Self {
        let packet = Vec::from_iter(0..cards);
        let gather = if stack == "face-up" { dealer::pass_stacked_face_up } else { dealer::pass };
        let dealt = dealer::deal(&packet, piles);
        let moved = |place| {
            let mut moves = vec![0; cards];
            // The cards of one pile all make the same gather.
            for pile in &dealt {
                let after = gather(&packet, &pile[0], deal == "face-up", (piles, place)).0;
                (0..cards)
                    .filter(|&at| pile.contains(&after[at]))
                    .for_each(|at| moves[after[at]] = at);
            }
            moves
        };
        let moves = (1..=piles).map(moved).collect();
        Self {
            cards,
            piles,
            moves,
            dealt: dealt.iter().map(|pile| pile.iter().map(|at| 1 << at).sum()).collect(),
        }
    }

    fn after(&self, mut positions: Positions, place: usize) -> Positions {
        let mut after = 0;
        while positions != 0 {
            after |= 1 << self.moves[place - 1][positions.trailing_zeros() as usize];
            positions &= positions - 1;
        }
        after
    }

    /// Where the card can end, if the pile named in this last pass always says which.
    fn ending(&self, before: Positions, place: usize) -> Option<Positions> {
        self.dealt
            .iter()
            .all(|pile| (pile & before).count_ones() <= 1)
            .then(|| self.after(before, place))
    }

    fn before_last(&self, places: &[usize]) -> Positions {
        let earlier = places[..places.len() - 1].iter();
        earlier.fold((1 << self.cards) - 1, |positions, &place| self.after(positions, place))
    }

    /// Tries every place at every pass after `done`, forwards: the fewest passes for each ending.
    fn fewest_passes(&self, done: &[usize]) -> BTreeMap<Positions, usize> {
        let (mut fewest, mut seen) = (BTreeMap::new(), BTreeSet::new());
        if let Some(&last) = done.last() {
            fewest.extend(self.ending(self.before_last(done), last).map(|ends| (ends, done.len())));
        }
        let mut level = vec![self.before_last(&[done, &[1]].concat())];
        for passes in done.len() + 1..done.len() + 10 {
            for before in
                std::mem::take(&mut level).into_iter().filter(|&before| seen.insert(before))
            {
                for place in 1..=self.piles {
                    self.ending(before, place).map(|ends| *fewest.entry(ends).or_insert(passes));
                    level.push(self.after(before, place));
                }
            }
            if (0..self.cards).all(|at| fewest.contains_key(&(1 << at))) {
                break;
            }
        }
        fewest
    }

    /// Checks that each plan of a sheet serves, as its endings say. Returns the ends and the
    /// passes.
    fn perform(&self, flags: &str) -> Vec<(Positions, Vec<usize>)> {
        let flags = format!("--cards {} --piles {} {flags}", self.cards, self.piles);
        let sheet = output(&format!("sheet gergonne {flags} --format csv"));
        let or_next = flags.contains("--or-next");
        let perform = |(at, line): (usize, &str)| {
            let fields: Vec<_> = line.split(',').collect();
            let (places, allowed) = (numbers(fields[5]), if or_next { 3 << at } else { 1 << at });
            let (before, last) = (self.before_last(&places), places[places.len() - 1]);
            let ends = self.ending(before, last).filter(|ends| ends & !allowed == 0).expect(line);
            if or_next {
                let runs = fields[6].split(' ').map(numbers);
                let said = runs.flat_map(|run| {
                    (run[0]..=run[run.len() - 2])
                        .map(move |pile| (pile, 1 << (run[run.len() - 1] - 1)))
                });
                let seen = (1..)
                    .zip(&self.dealt)
                    .map(|(pile, cards)| (pile, self.after(before & cards, last)));
                assert!(said.eq(seen.filter(|&(_, end)| end != 0)), "{flags}: {line}");
            }
            (ends, places)
        };
        let plans: Vec<_> = sheet.lines().skip(1).enumerate().map(perform).collect();
        assert_eq!(plans.len(), self.cards);
        plans
    }

    /// Also checks that no plan is shorter, and that none as short ends on the number if this does
    /// not.
    fn check_shortest(
        &self,
        flags: &str,
        done: &[usize],
        fewest: &BTreeMap<Positions, usize>,
    ) -> usize {
        let plans = self.perform(flags);
        for (at, (ends, places)) in plans.iter().enumerate() {
            let serving: &[Positions] = if flags.contains("--or-next") { &[1, 2, 3] } else { &[1] };
            let best = serving
                .iter()
                .filter_map(|ends| Some((*fewest.get(&(ends << at))?, *ends != 1)))
                .min();
            assert_eq!(
                Some((places.len(), *ends != 1 << at)),
                best,
                "{} in {} {flags}: {at}",
                self.cards,
                self.piles
            );
            assert!(places.starts_with(done));
        }
        plans.iter().map(|(_, places)| places.len()).max().unwrap()
    }
}

fn plans(flags: &str) -> Vec<Vec<usize>> {
    let sheet = output(&format!("sheet gergonne {flags} --format csv"));
    sheet.lines().skip(1).map(|line| numbers(line.split(',').nth(5).unwrap())).collect()
}

/// Returns how many decks reach every target in as few passes as can tell the cards apart, exactly
/// and with the next card allowed.
fn every_deck(sizes: &[usize], deal: &str) -> [usize; 2] {
    let mut at_the_floor = [0; 2];
    for (cards, piles) in
        sizes.iter().flat_map(|&cards| (2..=13.min(cards / 2)).map(move |piles| (cards, piles)))
    {
        let table = Table::new(cards, piles, deal, "face-down");
        let fewest = table.fewest_passes(&[]);
        for (aim, count) in ["", "--or-next"].iter().zip(&mut at_the_floor) {
            let flags = format!("--deal {deal} {aim}");
            let most = table.check_shortest(&flags, &[], &fewest);
            *count += usize::from(most == (cards - 1).ilog(piles) as usize + 1);
            if cards % piles == 0 {
                let spare = usize::from(piles == 2 && !aim.is_empty());
                assert!(
                    table
                        .perform(&format!("{flags} --rule"))
                        .iter()
                        .all(|(_, places)| (most..=most + spare).contains(&places.len()))
                );
            }
        }
        // The other flags take turns, so that each meets every number of cards and of piles.
        let done = &[cards % piles + 1, cards / 3 % piles + 1][..(cards + piles) % 3];
        let stack = if done.is_empty() || cards % 2 == 0 { "face-up" } else { "face-down" };
        let mut flags =
            format!("--deal {deal} --stack {stack} {}", ["", "--or-next"][(cards / 2 + piles) % 2]);
        flags.extend(done.first().map(|_| " --done"));
        flags.extend(done.iter().map(|place| format!(" {place}")));
        let table = Table::new(cards, piles, deal, stack);
        table.check_shortest(&flags, done, &table.fewest_passes(done));
    }
    at_the_floor
}

#[test]
fn the_usual_decks_plans_land_every_card_and_none_is_shorter() {
    for deal in DEALS {
        every_deck(&[4, 5, 9, 16, 21, 24, 27, 32, 40, 51, 52, 54], deal);
    }
}

#[test]
#[ignore = "slow"]
fn every_plan_lands_every_card_and_none_is_shorter() {
    let sizes = Vec::from_iter(4..=80);
    let [up, down] = std::thread::scope(|scope| {
        DEALS.map(|deal| scope.spawn(|| every_deck(&sizes, deal))).map(|half| half.join().unwrap())
    });
    assert_eq!([up[0] + down[0], up[1] + down[1]], [687, 1460]);
}

#[test]
#[ignore = "slow"]
fn every_array_that_can_be_held_lands_every_card() {
    let arrays = (2..=10usize)
        .flat_map(|base| (1..6).flat_map(move |rows| (1..6).map(move |cols| (base, rows, cols))));
    for (base, rows, cols) in arrays.filter(|&(base, rows, cols)| base.pow(rows + cols) <= 100) {
        for deal in DEALS {
            let sheet = json(&format!(
                "sheet gergonne --base {base} --rows {rows} --cols {cols} --deal {deal}"
            ));
            assert_eq!(sheet.as_array().unwrap().len(), base.pow(rows + cols));
            for (target, plan) in (1..).zip(sheet.as_array().unwrap()) {
                assert_eq!(
                    (dealt_ends(plan), passes(plan).len() as u32),
                    (vec![target], 1 + rows.div_ceil(cols))
                );
            }
        }
    }
}

#[test]
fn the_known_counts_of_passes() {
    for deal in DEALS {
        let taking = |deck: &str, passes| {
            let plans = (1..).zip(plans(&format!("--cards {deck} --deal {deal}")));
            plans
                .filter(|(_, places)| places.len() == passes)
                .map(|(target, _)| target)
                .collect::<Vec<usize>>()
        };
        assert_eq!(taking("21", 3), [1, 4, 7, 8, 11, 14, 15, 18, 21]);
        for (deck, fewest, counts) in [
            ("21", 3, [9, 12]),
            ("52", 4, [30, 22]),
            ("52 --piles 4", 3, [16, 36]),
            ("52 --piles 5", 3, [50, 2]),
            ("52 --piles 6", 3, [52, 0]),
            ("52 --piles 4,13", 2, [52, 0]),
            ("52 --piles 4 --or-next", 3, [52, 0]),
            ("52 --piles 8 --or-next", 2, [52, 0]),
            ("54 --piles 4 --or-next", 3, [50, 4]),
        ] {
            assert_eq!(
                [fewest, fewest + 1].map(|passes| taking(deck, passes).len()),
                counts,
                "{deck}"
            );
        }
    }
}
