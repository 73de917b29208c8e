//! What each statement reads, and which piles it may touch.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, AnyOperand, CardRef, Given, Kind, Name, PileName, PileRef, PileSet, Shown, Side,
    Statement, Tags, Term, Test,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Name(Name),
    Size(PileSet),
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
    TopOf(PileSet),
    FaceIn(PileSet),
    Faces(PileSet),
}

#[derive(Default)]
pub struct Uses {
    pub each: Vec<Vec<Use>>,
    /// For each statement, the piles that may be in the hands, and that may get cards.
    pub hands: Vec<PileSet>,
    pub targets: Vec<PileSet>,
    /// For each name, the piles that it may stand for.
    named: Vec<PileSet>,
}

impl Uses {
    pub fn of(routine: &Routine) -> Self {
        let listed = |name: usize| {
            let piles = routine.list_of(Name(name as u32)).iter().filter_map(|word| word.pile());
            piles.map(PileSet::of).collect()
        };
        let named = (0..routine.vocabulary.names.len()).map(listed).collect();
        let mut uses = Self { named, ..Self::default() };
        routine.statements.iter().for_each(|statement| uses.add(statement));
        uses
    }

    pub fn of_operand(&self, operand: AnyOperand) -> Vec<Use> {
        let mut reading =
            Reading { all: self, hand: self.hands[operand.id().at], uses: Vec::new() };
        reading.operand(operand);
        reading.uses
    }

    fn pile(&self, pile: PileName, hand: PileSet) -> PileSet {
        match pile {
            PileName::Pile(pile) => PileSet::of(pile),
            PileName::Named(name) => self.named[name.0 as usize],
            PileName::Hand => hand,
        }
    }

    fn piles(&self, pile: &PileRef) -> PileSet {
        pile.among.iter().map(|&pile| self.pile(pile, PileSet::NONE)).collect()
    }

    fn add(&mut self, statement: &Statement) {
        let hand = self.piles(&statement.hand);
        self.hands.push(hand);
        self.targets.push(statement.targets().iter().map(|it| self.piles(it)).collect());
        if let Action::Let(name, Given::Pile(pile)) | Action::Ask(name, Given::Pile(pile)) =
            &statement.action
        {
            self.named[name.0 as usize] = self.piles(pile);
        }
        let mut reading = Reading { all: self, hand, uses: Vec::new() };
        reading.statement(statement);
        self.each.push(reading.uses);
    }
}

/// The uses of one statement, as they are found.
struct Reading<'a> {
    all: &'a Uses,
    hand: PileSet,
    uses: Vec<Use>,
}

impl Reading<'_> {
    fn statement(&mut self, statement: &Statement) {
        statement.operands().for_each(|operand| self.operand(operand));
        if let Action::Show(shown) = statement.action {
            if let Shown::Named(name) = shown {
                self.uses.push(Use::Name(name));
            }
            self.uses.extend([Use::Marks, Use::Starts, Use::FaceIn(self.hand)]);
        } else if statement.action.asks_which_pile() {
            self.uses.push(Use::Card(Tags::THEIRS));
        } else if let Some(claim) = statement.action.claim() {
            self.test(&claim.test);
        }
    }

    /// All but its operands.
    fn test(&mut self, test: &Test) {
        let theirs = Use::Kind(Kind::Tagged(Tags::THEIRS));
        let face_up = Use::Kind(Kind::FaceUp);
        match test {
            Test::At(_) | Test::Together => self.uses.push(theirs),
            Test::Reversed => self.uses.extend([
                theirs,
                face_up,
                Use::FaceOf(Tags::THEIRS),
                Use::Faces(self.hand),
            ]),
            Test::FaceUp(_) => self.uses.extend([face_up, Use::Faces(self.hand)]),
            Test::Groups { .. } => self.uses.extend([Use::Marks, Use::FaceIn(self.hand)]),
            Test::SameOrder(cards) => {
                self.term(cards);
                self.uses.extend([Use::Starts, Use::FaceIn(self.hand)]);
            }
            Test::Is(card, kind) => {
                let reads_face = self.kind(*kind);
                let face = self.card(card);
                self.uses.extend(reads_face.then_some(face));
            }
            Test::Matches(one, other) => {
                let faces = [one, other].map(|card| self.card(card));
                self.uses.extend(faces.into_iter().chain([Use::Marks]));
            }
            Test::NextTo(one, other) => _ = [one, other].map(|card| self.card(card)),
            Test::Compare { .. } => {}
        }
    }

    fn operand(&mut self, operand: AnyOperand) {
        match operand {
            AnyOperand::Amount(amount) => amount.terms().for_each(|term| self.term(term)),
            AnyOperand::Pile(pile) => pile.among.iter().for_each(|&pile| _ = self.pile(pile)),
            AnyOperand::Way(_) => {}
        }
    }

    /// Returns the piles that it may be.
    fn pile(&mut self, pile: PileName) -> PileSet {
        if let PileName::Named(name) = pile {
            self.uses.push(Use::Name(name));
        }
        self.all.pile(pile, self.hand)
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Number(_) | Term::Word { .. } | Term::All | Term::AllPiles(_) => {}
            Term::Name(name) => self.uses.push(Use::Name(*name)),
            Term::Digits(number) => self.term(number),
            Term::Size(pile) => {
                let piles = self.pile(*pile);
                self.uses.push(Use::Size(piles));
            }
            Term::ValueOf(card) => {
                let face = self.card(card);
                self.uses.extend([face, Use::Value]);
            }
            Term::PositionOf(card) => {
                self.card(card);
                self.uses.push(Use::Position);
            }
            Term::CountOf(kind, pile) => {
                let piles = self.pile(*pile);
                if self.kind(*kind) {
                    self.uses.push(Use::Faces(piles));
                }
            }
        }
    }

    /// Returns the use that reading its face would be.
    fn card(&mut self, card: &CardRef) -> Use {
        match card {
            &CardRef::Tagged(tags) => {
                self.uses.push(Use::Card(tags));
                Use::FaceOf(tags)
            }
            CardRef::At { position, side, pile } => {
                self.term(position);
                let piles = self.pile(*pile);
                match (position, side) {
                    (Term::Number(1), Side::Top) => Use::TopOf(piles),
                    _ => Use::FaceIn(piles),
                }
            }
        }
    }

    /// Returns whether it is told by the face.
    fn kind(&mut self, kind: Kind) -> bool {
        self.uses.push(Use::Kind(kind));
        if let Kind::Named(name) = kind {
            self.uses.push(Use::Name(name));
        }
        !matches!(kind, Kind::Tagged(_))
    }
}
