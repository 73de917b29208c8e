//! "What did I do?": the usual slips, replayed to see which put the card where it landed.

use crate::core::pass::Pass;
use crate::core::plan::{Plan, follow};
use crate::core::position::{Place, Position, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    OtherDeal,
    OthersOutOfOrder,
    PlacesReversed,
    TopAndBottomSwapped,
    OneNotSubtracted,
    CountedFromBottom,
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
            Self::CountedFromBottom => 3,
            Self::Misplaced { .. } | Self::LeftOut { .. } => 4,
        }
    }
}

/// A slip, and everywhere it can leave the card.
pub type Explanation = (Slip, Span);

/// Likeliest first: a slip is likelier the commoner it is and the fewer positions it can lead to.
/// `worked_out` is whether the performer got the places from a target.
pub fn explanations(plan: &Plan, landed: Position, worked_out: bool) -> Vec<Explanation> {
    let (passes, dealing, end) = (plan.passes(), plan.dealing(), plan.end());
    let whole = dealing.whole();
    if end.covers(Span::at(landed)) {
        return Vec::new();
    }
    let replay = |change: fn(Pass) -> Pass| {
        passes.iter().fold(whole, |span, &pass| change(pass).image(span))
    };
    let reversed = passes.iter().zip(passes.iter().rev()).try_fold(whole, |span, (pass, other)| {
        let place = Place::among(other.place.number(), pass.dealing.piles())?;
        Some(pass.dealing.gathered_at(place).image(span))
    });
    // The places for the next target. Past the last card the digits roll over to the first.
    let next = Position::from_index(end.last.number() % dealing.cards());

    let mut slips = vec![
        (Slip::OtherDeal, Some(replay(with_other_deal))),
        (Slip::OthersOutOfOrder, Some(passes.iter().fold(whole, in_any_order))),
        (Slip::PlacesReversed, reversed),
        (Slip::TopAndBottomSwapped, Some(replay(Pass::mirrored))),
        (Slip::OneNotSubtracted, worked_out.then_some(Span::at(next))),
        (Slip::CountedFromBottom, Some(dealing.flip(end))),
    ];
    for (index, &pass) in passes.iter().enumerate() {
        let (before, later) = (follow(whole, &passes[..index]), &passes[index + 1..]);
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

/// Kept in order, the other piles put the most cards above theirs. The fewest go above it when the
/// long piles are lowest, which is the same gather seen from underneath.
fn in_any_order(span: Span, pass: &Pass) -> Span {
    pass.image(span).joined(pass.dealing.flip(with_other_deal(pass.mirrored()).image(span)))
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
    use crate::core::gergonne::search::shortest;
    use crate::core::pass::Deal;
    use crate::core::testing::{dealt_ends, face_up, passes_of, position, small_dealings};

    #[test]
    fn the_known_cases_come_first() {
        let plan = shortest(face_up(27, 3), position(20)).unwrap();
        let slips = |landed| {
            explanations(&plan, position(landed), true)
                .into_iter()
                .map(|(slip, _)| slip)
                .collect::<Vec<_>>()
        };
        let misplaced = |pass, place| Slip::Misplaced {
            pass,
            first: Place::from_index(place),
            last: Place::from_index(place),
        };
        assert_eq!(slips(26), [Slip::OtherDeal, misplaced(2, 2)]);
        assert_eq!(slips(12), [Slip::PlacesReversed]);
        assert_eq!(slips(8), [Slip::TopAndBottomSwapped, Slip::CountedFromBottom]);
        assert_eq!(slips(21), [Slip::OneNotSubtracted, misplaced(1, 2), Slip::LeftOut { pass: 1 }]);
        assert_eq!(slips(4), [Slip::LeftOut { pass: 3 }]);
        assert_eq!([slips(20), slips(14)], [[], []]);
        let last = shortest(face_up(27, 3), position(27)).unwrap();
        assert!(
            explanations(&last, position(1), true)
                .iter()
                .any(|&(slip, _)| slip == Slip::OneNotSubtracted)
        );
    }

    #[test]
    fn a_common_slip_outranks_a_rare_one_unless_it_is_much_vaguer() {
        let widths = |cards, piles, target, landed| {
            let plan = shortest(face_up(cards, piles), position(target)).unwrap();
            let found = explanations(&plan, position(landed), true);
            found.iter().map(|(slip, span)| (slip.rarity(), span.width())).collect::<Vec<_>>()
        };
        assert_eq!(widths(52, 6, 20, 19), [(1, 3), (4, 2), (4, 2)]);
        for (target, landed) in
            (1..=52).flat_map(|target| (1..=52).map(move |landed| (target, landed)))
        {
            assert!(
                widths(52, 11, target, landed).is_sorted_by_key(|(rarity, width)| rarity * width)
            );
        }
    }

    #[test]
    fn a_pass_misplaced_is_found_just_when_real_cards_can_land_there() {
        for dealing in small_dealings(14, 5) {
            let target = position(3);
            let plan = shortest(dealing, target).unwrap();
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
                for (slip, _) in explanations(&plan, landed, true) {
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
            let (cards, piles) = (pass.dealing.cards(), pass.dealing.piles());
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
                let span = in_any_order(Span::at(Position::from_index(start)), &pass);
                assert_eq!(BTreeSet::from_iter(span.positions()), ends.collect());
            }
        }
    }
}
