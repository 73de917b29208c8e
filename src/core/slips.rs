//! "What did I do?": the usual slips, replayed to see which put the card where it landed.

use crate::core::bounds::{BoundsError, Quantity};
use crate::core::pass::Pass;
use crate::core::plan::{Plan, follow};
use crate::core::position::{Place, PlaceName, Position, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    OtherDeal,
    OthersOutOfOrder,
    PlacesReversed,
    TopAndBottomSwapped,
    OneNotSubtracted,
    /// The number of piles above theirs was taken for the place, and 0 for the top.
    CountsForPlaces,
    CountedFromBottom,
    /// Face up when the places are for face down, or the other way round.
    OtherStack,
    CardMissing,
    CardExtra,
    /// This pass, from 1, had its pile at one of these places.
    Misplaced {
        pass: usize,
        first: Place,
        last: Place,
    },
    LeftOut {
        pass: usize,
    },
}

impl Slip {
    /// How seldom it happens, by our judgement and not by measurement.
    fn rarity(self) -> u64 {
        match self {
            Self::OtherDeal | Self::OthersOutOfOrder => 1,
            Self::PlacesReversed | Self::TopAndBottomSwapped | Self::OneNotSubtracted => 2,
            Self::CountsForPlaces
            | Self::CountedFromBottom
            | Self::OtherStack
            | Self::CardMissing => 3,
            Self::Misplaced { .. } | Self::LeftOut { .. } | Self::CardExtra => 4,
        }
    }
}

/// A slip, and everywhere it can leave the card.
pub type Explanation = (Slip, Span);

pub struct Diagnosis {
    pub landed: Position,
    /// Likeliest first: a slip is likelier the commoner it is and the fewer positions it can lead
    /// to.
    pub explanations: Vec<Explanation>,
}

impl Diagnosis {
    /// `off_by_one` is the plan of someone who works a rule for the next number, if there is one.
    pub fn new(plan: &Plan, landed: u64, off_by_one: Option<Plan>) -> Result<Self, BoundsError> {
        let landed = Quantity::Landed.in_packet(landed, plan.dealing().cards())?;
        Ok(Self { landed, explanations: explanations(plan, landed, off_by_one) })
    }
}

/// The slips that are made in the head, each with the passes that it leads to.
fn in_the_head(plan: &Plan, off_by_one: Option<Plan>) -> impl Iterator<Item = (Slip, Vec<Pass>)> {
    let passes = plan.passes();
    let places = passes.iter().map(|pass| pass.as_stacked().place);
    let placed = |numbers: Vec<u64>| -> Option<Vec<_>> {
        let gathered =
            |(pass, number): (&Pass, _)| pass.dealing.gathered_as(PlaceName::Number(number));
        passes.iter().zip(numbers).map(gathered).collect()
    };
    let slips = [
        (Slip::PlacesReversed, placed(places.clone().rev().map(Place::number).collect())),
        (Slip::TopAndBottomSwapped, Some(passes.iter().map(|pass| pass.mirrored()).collect())),
        (Slip::OneNotSubtracted, off_by_one.map(|plan| plan.passes().to_vec())),
        (Slip::CountsForPlaces, placed(places.map(|place| place.index().max(1)).collect())),
    ];
    slips.into_iter().filter_map(|(slip, passes)| Some((slip, passes?)))
}

/// The slip, if it is a usual one, of a learner who gave `made` in place of `plan`.
pub fn behind(made: &[Pass], plan: &Plan, off_by_one: Option<Plan>) -> Option<Slip> {
    let exact = in_the_head(plan, off_by_one).find(|(_, passes)| passes == made);
    let other_deal = Plan::new(made.iter().copied().map(with_other_deal).collect());
    let is_for_other_deal =
        other_deal.end() == plan.end() && !plan.dealing().handling().is_in_hands();
    exact.map(|(slip, _)| slip).or(is_for_other_deal.then_some(Slip::OtherDeal))
}

fn explanations(plan: &Plan, landed: Position, off_by_one: Option<Plan>) -> Vec<Explanation> {
    let passes = plan.passes();
    let dealing = plan.dealing();
    let end = plan.end();
    let whole = dealing.whole();
    if end.covers(Span::at(landed)) {
        return Vec::new();
    }
    let replay = |change: fn(Pass) -> Pass| {
        passes.iter().fold(whole, |span, &pass| change(pass).image(span))
    };
    let with_cards = |cards| {
        let whole = dealing.resized(cards, dealing.piles())?.whole();
        passes.iter().try_fold(whole, |span, pass| {
            Some(
                pass.dealing
                    .resized(cards, pass.dealing.piles())?
                    .gathered_at(pass.place)
                    .image(span),
            )
        })
    };
    // Turning the stack over reverses the other piles too, unless they were picked up to suit.
    let turned_over =
        passes.iter().fold(whole, |span, pass| pass.mirrored().image_with_others_reversed(span));
    let other_stack =
        if turned_over.covers(Span::at(landed)) { turned_over } else { replay(Pass::mirrored) };

    let mut slips = vec![
        (Slip::OtherDeal, Some(replay(with_other_deal))),
        (
            Slip::OthersOutOfOrder,
            Some(passes.iter().fold(whole, |span, pass| pass.image_in_any_order(span))),
        ),
    ];
    slips.extend(
        in_the_head(plan, off_by_one).map(|(slip, made)| (slip, Some(follow(whole, &made)))),
    );
    slips.extend([
        (Slip::CountedFromBottom, Some(dealing.flip(end))),
        (Slip::OtherStack, Some(other_stack)),
        (Slip::CardMissing, with_cards(dealing.cards() - 1)),
        (Slip::CardExtra, with_cards(dealing.cards() + 1)),
    ]);
    for (index, &pass) in passes.iter().enumerate() {
        let before = follow(whole, &passes[..index]);
        let later = &passes[index + 1..];
        slips.extend(misplaced(before, pass, later, landed).map(|(first, last)| {
            let lands = |place| follow(pass.dealing.gathered_at(place).image(before), later);
            (
                Slip::Misplaced { pass: index + 1, first, last },
                Some(lands(first).joined(lands(last))),
            )
        }));
        // Leaving out either of two equal passes in a row is the same slip.
        if later.first() != Some(&pass) {
            slips.push((Slip::LeftOut { pass: index + 1 }, Some(follow(before, later))));
        }
    }
    let explains = |(slip, span): (Slip, Option<Span>)| {
        Some((slip, span.filter(|span| span.covers(Span::at(landed)))?))
    };
    let mut explanations: Vec<_> = slips.into_iter().filter_map(explains).collect();
    explanations.sort_by_key(|&(slip, span)| slip.rarity() * span.width());
    explanations
}

fn with_other_deal(pass: Pass) -> Pass {
    pass.dealing.with_other_deal().gathered_at(pass.place)
}

/// The first and last place for `pass` that can take a card from `before` to `landed`.
fn misplaced(before: Span, pass: Pass, later: &[Pass], landed: Position) -> Option<(Place, Place)> {
    let wanted = later.iter().try_rfold(Span::at(landed), |span, pass| pass.preimage(span))?;
    let (first, last) = pass.dealing.places_reaching(wanted);
    let lands =
        |&place: &Place| pass.dealing.gathered_at(place).image(before).overlap(wanted).is_some();
    let places = (first.index()..=last.index()).map(Place::from_index);
    Some((places.clone().find(lands)?, places.rev().find(lands)?))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::gergonne::goal::Goal;
    use crate::core::gergonne::search;
    use crate::core::pass::Deal;
    use crate::core::testing::{
        dealer, dealt_ends, hands, passes_of, position, request, small_dealings,
    };

    fn found(cards: u64, piles: u64, target: u64, landed: u64) -> Vec<Explanation> {
        let setup = request(cards, &[piles]).setup().unwrap();
        let recipe = setup.recipe(Goal::number(target)).unwrap();
        setup.diagnosis(&recipe, landed).unwrap().explanations
    }

    fn slips(cards: u64, piles: u64, target: u64, landed: u64) -> Vec<Slip> {
        found(cards, piles, target, landed).into_iter().map(|(slip, _)| slip).collect()
    }

    fn misplaced(pass: usize, place: u64) -> Slip {
        Slip::Misplaced { pass, first: Place::from_index(place), last: Place::from_index(place) }
    }

    #[test]
    fn the_known_cases_come_first() {
        let classic = |landed| slips(27, 3, 20, landed);
        assert_eq!(classic(26), [Slip::OtherDeal, misplaced(2, 2)]);
        assert_eq!(classic(12), [Slip::PlacesReversed]);
        assert_eq!(
            classic(8),
            [Slip::TopAndBottomSwapped, Slip::CountedFromBottom, Slip::OtherStack]
        );
        assert_eq!(classic(21)[..2], [Slip::OneNotSubtracted, misplaced(1, 2)]);
        assert_eq!(classic(4), [Slip::LeftOut { pass: 3 }]);
        assert_eq!([classic(20), classic(14)], [[], []]);
        assert!(slips(27, 3, 27, 1).contains(&Slip::OneNotSubtracted));
        assert!(found(52, 6, 40, 39).contains(&(Slip::CardMissing, Span::at(position(39)))));
    }

    #[test]
    fn a_common_slip_outranks_a_rare_one_unless_it_is_much_vaguer() {
        // Piles out of order can end in three positions here, and still beat two rarer slips.
        let first_pass =
            Slip::Misplaced { pass: 1, first: Place::from_index(0), last: Place::from_index(4) };
        assert_eq!(
            slips(52, 6, 20, 19),
            [Slip::OthersOutOfOrder, first_pass, Slip::LeftOut { pass: 1 }]
        );
        assert!(matches!(
            slips(50, 11, 23, 21)[..],
            [Slip::OthersOutOfOrder, Slip::Misplaced { .. }, Slip::LeftOut { .. }]
        ));
        // With eleven piles they can end in five, and one misplaced pile comes first.
        let mut vague = slips(50, 11, 30, 26);
        vague.retain(|&slip| slip != Slip::CountsForPlaces);
        assert!(matches!(vague[..], [Slip::Misplaced { pass: 2, .. }, Slip::OthersOutOfOrder]));
    }

    #[test]
    fn a_wrong_count_or_a_turned_stack_is_found_just_when_real_cards_can_land_there() {
        for (cards, piles) in [(21, 3), (22, 4), (23, 5)] {
            for target in 1..=cards {
                let plan =
                    request(cards, &[piles]).setup().unwrap().plan(position(target)).unwrap();
                let (_, _, passes) = hands(plan.passes());
                let mirrored: Vec<_> =
                    passes.iter().map(|&(piles, place)| (piles, piles + 1 - place)).collect();
                let turned = (1..=cards as usize).map(|start| {
                    let pass = |packet: Vec<_>, &pass| {
                        crate::core::testing::with_others_reversed(&packet, &start, true, pass).0
                    };
                    mirrored
                        .iter()
                        .fold((1..=cards as usize).collect(), pass)
                        .iter()
                        .position(|&card| card == start)
                        .unwrap()
                        + 1
                });
                for (slip, ends) in [
                    (Slip::CardMissing, dealer::ends(cards as usize - 1, true, &passes)),
                    (Slip::CardExtra, dealer::ends(cards as usize + 1, true, &passes)),
                    (
                        Slip::OtherStack,
                        turned.chain(dealer::ends(cards as usize, true, &mirrored)).collect(),
                    ),
                ] {
                    for landed in (1..=cards).filter(|&landed| landed != target) {
                        let slips = slips(cards, piles, target, landed);
                        assert_eq!(
                            slips.contains(&slip),
                            ends.contains(&(landed as usize)),
                            "{slip:?} {target} {landed}"
                        );
                        assert!(cards % piles == 0 || !slips.contains(&Slip::OneNotSubtracted));
                    }
                }
            }
        }
    }

    #[test]
    fn a_pass_misplaced_is_found_just_when_real_cards_can_land_there() {
        for dealing in small_dealings(14, 5) {
            let target = position(3);
            let plan = Plan::new(search::shortest(dealing, dealing.whole(), target).unwrap());
            let mut dealt = BTreeSet::new();
            for (index, wrong) in (0..plan.passes().len())
                .flat_map(|index| passes_of(dealing).map(move |pass| (index, pass)))
            {
                let mut passes = plan.passes().to_vec();
                passes[index] = wrong;
                dealt.extend(
                    dealt_ends(&passes)
                        .into_iter()
                        .map(|end| (end, index + 1, wrong.place.index())),
                );
            }
            dealt.retain(|&(end, ..)| end != target);
            let mut found = BTreeSet::new();
            for landed in dealing.whole().positions() {
                for (slip, _) in explanations(&plan, landed, None) {
                    if let Slip::Misplaced { pass, first, last } = slip {
                        found.extend(
                            (first.index()..=last.index()).map(|place| (landed, pass, place)),
                        );
                    }
                }
            }
            assert_eq!(found, dealt, "{dealing:?}");
        }
    }

    #[test]
    fn other_piles_in_any_order_reach_just_what_real_cards_do() {
        for pass in small_dealings(14, 5).flat_map(passes_of) {
            let cards = pass.dealing.cards();
            let piles = pass.dealing.piles();
            let pile = |pile: u64| (0..cards).filter(move |card| card % piles == pile);
            for start in 0..cards {
                let own = pile(start % piles);
                let above_in_pile = match pass.dealing.deal() {
                    Deal::FaceUp => own.filter(|&card| card < start).count(),
                    Deal::FaceDown => own.filter(|&card| card > start).count(),
                };
                let choices = (0..1u64 << piles).filter(|set| set >> (start % piles) & 1 == 0);
                let ends = choices
                    .filter(|set| u64::from(set.count_ones()) == pass.piles_above())
                    .map(|set| {
                        let above =
                            (0..piles).filter(|other| set >> other & 1 == 1).flat_map(pile).count();
                        Position::from_index((above + above_in_pile) as u64)
                    });
                let span = pass.image_in_any_order(Span::at(Position::from_index(start)));
                assert_eq!(BTreeSet::from_iter(span.positions()), ends.collect());
            }
        }
    }
}
