//! What each statement reads, and which piles it may touch.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, Amount, CardRef, Kind, Name, Piles, Side, Statement, Tags, Term, Test, Value,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Name(Name),
    Size(Piles),
    /// Where the card with these tags lies.
    Card(Tags),
    /// Its place as a number.
    Position,
    /// A card of this kind is looked for.
    Kind(Kind),
    Value,
    /// Marks, of whatever sort.
    Marks,
    Starts,
    /// Where faces are read: on a named card, on a pile's top, by a place in it, or on all of it.
    FaceOf(Tags),
    TopOf(Piles),
    FaceIn(Piles),
    Faces(Piles),
}

pub struct Uses {
    pub each: Vec<Vec<Use>>,
    /// For each statement, the piles that may be in the hands, and that may get cards.
    pub hands: Vec<Piles>,
    pub targets: Vec<Piles>,
    /// For each name, the piles that it may stand for.
    named: Vec<Piles>,
}

impl Uses {
    pub fn of(routine: &Routine) -> Self {
        let (each, hands, targets) = Default::default();
        let mut uses =
            Self { each, hands, targets, named: vec![Piles::NONE; routine.vocabulary.names.len()] };
        for name in 0..uses.named.len() {
            let listed = routine
                .list_of(Name(name as u32))
                .iter()
                .map(|&word| uses.pile(&Term::Value(word)));
            uses.named[name] = listed.collect();
        }
        routine.statements.iter().for_each(|statement| uses.add(statement));
        uses
    }

    fn pile(&self, term: &Term) -> Piles {
        match term {
            Term::Value(Value::Pile(pile)) => Piles::of(*pile),
            Term::Name(name) => self.named[name.0 as usize],
            Term::Hand => self.hands[self.hands.len() - 1],
            _ => Piles::NONE,
        }
    }

    fn piles(&self, amounts: &[Amount]) -> Piles {
        amounts.iter().flat_map(Amount::terms).map(|term| self.pile(term)).collect()
    }

    fn add(&mut self, statement: &Statement) {
        let (hand, mut uses) = (self.piles(&statement.operands[..1]), Vec::new());
        self.hands.push(hand);
        self.targets.push(self.piles(statement.targets()));
        statement
            .operands
            .iter()
            .flat_map(Amount::terms)
            .for_each(|term| self.term(term, &mut uses));
        let (theirs, face_up) = (Use::Card(Tags::THEIRS), Use::Kind(Kind::FaceUp));
        match &statement.action {
            Action::Let(name) | Action::Ask(name) => {
                self.named[name.0 as usize] = self.piles(&statement.operands[1..])
            }
            Action::Show(word) => {
                self.term(word, &mut uses);
                uses.extend([Use::Marks, Use::Starts, Use::FaceIn(hand)]);
            }
            action if action.asks_which_pile() => uses.push(theirs),
            _ => {}
        }
        let any_of_theirs = Use::Kind(Kind::Tagged(Tags::THEIRS));
        match statement.action.claim().map(|claim| &claim.test) {
            Some(Test::At(_) | Test::Together) => uses.push(any_of_theirs),
            Some(Test::Reversed) => {
                uses.extend([any_of_theirs, face_up, Use::FaceOf(Tags::THEIRS), Use::Faces(hand)])
            }
            Some(Test::FaceUp) => uses.extend([face_up, Use::Faces(hand)]),
            Some(Test::Groups(_)) => uses.extend([Use::Marks, Use::FaceIn(hand)]),
            Some(Test::SameOrder) => uses.extend([Use::Starts, Use::FaceIn(hand)]),
            Some(Test::Is(card, kind)) => {
                let reads_face = self.kind(*kind, &mut uses);
                let face = self.card(card, &mut uses);
                uses.extend(reads_face.then_some(face));
            }
            Some(Test::Matches(one, other)) => {
                let faces = [one, other].map(|card| self.card(card, &mut uses));
                uses.extend(faces.into_iter().chain([Use::Marks]));
            }
            Some(Test::NextTo(one, other)) => {
                _ = [one, other].map(|card| self.card(card, &mut uses))
            }
            Some(Test::Compare(_)) | None => {}
        }
        self.each.push(uses);
    }

    fn term(&self, term: &Term, uses: &mut Vec<Use>) {
        match term {
            Term::Value(_) | Term::All | Term::Hand => {}
            Term::Name(name) => uses.push(Use::Name(*name)),
            Term::Digits(number) => self.term(number, uses),
            Term::Size(pile) => {
                self.term(pile, uses);
                uses.push(Use::Size(self.pile(pile)));
            }
            Term::ValueOf(card) => {
                let face = self.card(card, uses);
                uses.extend([face, Use::Value]);
            }
            Term::Position(card) => {
                self.card(card, uses);
                uses.push(Use::Position);
            }
            Term::Count(kind, pile) => {
                self.term(pile, uses);
                if self.kind(*kind, uses) {
                    uses.push(Use::Faces(self.pile(pile)));
                }
            }
        }
    }

    /// Returns the use that reading its face would be.
    fn card(&self, card: &CardRef, uses: &mut Vec<Use>) -> Use {
        match card {
            &CardRef::Tagged(tags) => {
                uses.push(Use::Card(tags));
                Use::FaceOf(tags)
            }
            CardRef::At { position, side, pile } => {
                [position, pile].into_iter().for_each(|term| self.term(term, uses));
                match (position, side) {
                    (Term::Value(Value::Number(1)), Side::Top) => Use::TopOf(self.pile(pile)),
                    _ => Use::FaceIn(self.pile(pile)),
                }
            }
        }
    }

    /// Returns whether it is told by the face.
    fn kind(&self, kind: Kind, uses: &mut Vec<Use>) -> bool {
        uses.push(Use::Kind(kind));
        if let Kind::Named(name) = kind {
            uses.push(Use::Name(name));
        }
        !matches!(kind, Kind::Tagged(_))
    }
}
