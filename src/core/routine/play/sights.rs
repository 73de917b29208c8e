//! What an audience sees of a statement: a card that they look at, a face-up deal, and the cards that
//! a claim is about.

use super::Performance;
use crate::core::cards::Card;
use crate::core::pass::Deal;
use crate::core::routine::error::Evidence;
use crate::core::routine::step::Case;
use crate::core::routine::syntax::{
    Action, Amount, CardRef, CardSet, FaceTerm, Kind, Move, Tags, Term, Test,
};
use crate::core::routine::table::TableCard;

#[derive(Clone, Debug)]
pub enum Sight {
    LookedAt(Card),
    /// Each pile in the order dealt.
    Dealt(Vec<Vec<Card>>),
    Cards(Vec<Card>),
    Groups(Vec<Vec<Card>>),
    /// Cards that are counted, face up or not.
    Counted(Vec<Card>),
    Number(i64),
    /// A card that you noted, which is what another is claimed to be.
    Foretold(Card),
    /// What you say of their card, before it is shown: which it is, or its suit or the like.
    NamedKind(CardSet),
    NamedValue(i64),
}

impl Performance<'_> {
    /// Of the statement that is ready.
    pub(super) fn sights(&self, evidence: Option<Evidence>) -> Vec<Sight> {
        let Case { at, table, settled, .. } = &self.case;
        let hand = settled.hand();
        let in_hand = || table[hand].cards().map(|card| self.real(card));
        match &self.rules.routine.statements[*at].action {
            Action::Remember(position, tags) if tags.meets(Tags::THEIRS) => {
                let location =
                    table.location(hand, settled.number(&position.number), position.side);
                location.iter().map(|&it| Sight::LookedAt(self.card(it))).collect()
            }
            Action::Move(movement @ Move::DealPiles { deal: Deal::FaceUp, .. })
                if !movement.asks_which_pile() =>
            {
                let piles =
                    self.rules.dealing(&self.case).map_or(0, |dealing| dealing.piles() as usize);
                let pile = |first| in_hand().skip(first).step_by(piles).collect();
                vec![Sight::Dealt((0..piles).map(pile).collect())]
            }
            Action::Show(_) => vec![Sight::Cards(in_hand().take(1).collect())],
            Action::Expect(claim) => self.claimed(&claim.test, evidence),
            _ => Vec::new(),
        }
    }

    fn real(&self, card: TableCard) -> Card {
        self.deck[usize::from(card.start) - 1]
    }

    fn claimed(&self, test: &Test, evidence: Option<Evidence>) -> Vec<Sight> {
        let routine = self.rules.routine;
        let hand = &self.case.table[self.case.settled.hand()];
        let such = |is_so: &dyn Fn(Tags) -> bool| {
            Vec::from_iter(hand.cards().filter(|card| is_so(card.tags)).map(|card| self.real(card)))
        };
        let evidence = match evidence {
            Some(Evidence::Card(one)) => vec![self.card(one)],
            Some(Evidence::Cards(one, other)) => vec![self.card(one), self.card(other)],
            _ => Vec::new(),
        };
        let cards = match test {
            Test::At(position) => {
                let number = self.case.settled.number(&position.number);
                let there =
                    self.case.table.location(self.case.settled.hand(), number, position.side);
                there.map_or_else(
                    |_| such(&|tags| tags.meets(Tags::THEIRS)),
                    |it| vec![self.card(it)],
                )
            }
            Test::Together | Test::Reversed => such(&|tags| tags.meets(Tags::THEIRS)),
            Test::FaceUp(_) => {
                return vec![Sight::Counted(such(&|tags| tags.meets(Tags::FACE_UP)))];
            }
            Test::SameOrder(_) => such(&|_| true),
            Test::Groups { size, .. } => {
                let size = self.case.settled.number(size) as usize;
                return vec![Sight::Groups(
                    such(&|_| true).chunks(size).map(<[_]>::to_vec).collect(),
                )];
            }
            Test::Is(_, Kind::Tagged(tags)) if routine.analysis.noted.meets(*tags) => {
                let foretold =
                    self.case.table.tagged(*tags).map(|it| Sight::Foretold(self.card(it)));
                return [Sight::Cards(evidence)].into_iter().chain(foretold).collect();
            }
            Test::Is(CardRef::Tagged(tags), Kind::Word(word))
                if !routine.analysis.noted.meets(*tags) =>
            {
                let named = routine.vocabulary.meaning(*word).map(Sight::NamedKind);
                return named.into_iter().chain([Sight::Cards(evidence)]).collect();
            }
            Test::Named(_) => {
                return vec![Sight::NamedKind(CardSet::of(evidence[0])), Sight::Cards(evidence)];
            }
            Test::Is(..) | Test::Matches(..) | Test::NextTo(..) => evidence,
            Test::SameFace(one, other) => {
                let card = |face: &FaceTerm| {
                    if let FaceTerm::Of(_, card) = face { self.find(card) } else { None }
                };
                [one, other].into_iter().filter_map(card).collect()
            }
            Test::Compare { left, right, .. } => return self.compared([left, right]),
        };
        Vec::from_iter((!cards.is_empty()).then_some(Sight::Cards(cards)))
    }

    /// How you work out the value of their card is not seen.
    fn compared(&self, sides: [&Amount; 2]) -> Vec<Sight> {
        let noted = self.rules.routine.analysis.noted;
        let theirs = sides.iter().find_map(|side| match side.term()? {
            Term::ValueOf(card) if matches!(**card, CardRef::Tagged(tags) if !noted.meets(tags)) => {
                Some((self.case.settled.number(side), self.find(card)?))
            }
            _ => None,
        });
        if let Some((value, card)) = theirs {
            let values = &self.rules.routine.analysis.values;
            let alike = values.iter().find(|it| it.0 == value && it.1.count() == 4);
            let named = alike.map_or(Sight::NamedValue(value), |it| Sight::NamedKind(it.1));
            return vec![named, Sight::Cards(vec![card])];
        }
        let sight = |side: &Amount| match side.term()? {
            Term::ValueOf(card) => Some(Sight::Cards(vec![self.find(card)?])),
            &Term::CountOf(kind, pile) => {
                let cards = self.rules.cards_of_kind(&self.case, kind, pile);
                Some(Sight::Counted(cards.into_iter().map(|it| self.card(it)).collect()))
            }
            Term::Size(_) | Term::SumOf(_) => Some(Sight::Number(self.case.settled.number(side))),
            _ => None,
        };
        sides.into_iter().filter_map(sight).collect()
    }

    fn find(&self, card: &CardRef) -> Option<Card> {
        self.rules.location(&self.case, card).map(|location| self.card(location))
    }
}
