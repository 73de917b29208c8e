//! What each statement reads, and which piles it may touch.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, AnyOperand, Aspect, CardRef, CardSet, FaceTerm, Given, Kind, Name, PileName, PileRef,
    PileSet, Shown, Side, Statement, Tags, Term, Test,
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
    /// Whether two cards are mates.
    Mates,
    Aspect(Aspect),
    /// Whether a face is among these.
    Among(CardSet),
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
    /// Those of them that say where a card lies.
    pub positions: Vec<Vec<Use>>,
    /// For each statement, the piles that may be in the hands, and that may get cards.
    pub hands: Vec<PileSet>,
    pub targets: Vec<PileSet>,
    /// For each name, the piles that it may stand for.
    named: Vec<PileSet>,
    /// Whether it can have the whole pack on the table.
    has_whole_pack: bool,
}

impl Uses {
    pub fn of(routine: &Routine) -> Self {
        let listed = |name: usize| {
            let piles = routine.list_of(Name(name as u32)).iter().filter_map(|word| word.pile());
            piles.map(PileSet::of).collect()
        };
        let named = (0..routine.vocabulary.names.len()).map(listed).collect();
        let has_whole_pack = routine.cards().1 == routine.pack().size();
        let mut uses = Self { named, has_whole_pack, ..Self::default() };
        routine.statements.iter().for_each(|statement| uses.add(statement));
        uses
    }

    pub fn of_operand(&self, operand: AnyOperand) -> Vec<Use> {
        let mut reading = Reading::new(self, self.hands[operand.id().at]);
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

    /// Those that it may be.
    pub fn piles(&self, pile: &PileRef) -> PileSet {
        let hand = self.hands.get(pile.id.at).copied().unwrap_or_default();
        pile.among.iter().map(|&pile| self.pile(pile, hand)).collect()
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
        let mut reading = Reading::new(self, hand);
        reading.statement(statement);
        let Reading { uses, positions, .. } = reading;
        self.each.push(uses);
        self.positions.push(positions);
    }
}

/// The uses of one statement, as they are found.
struct Reading<'a> {
    all: &'a Uses,
    hand: PileSet,
    uses: Vec<Use>,
    positions: Vec<Use>,
}

impl<'a> Reading<'a> {
    fn new(all: &'a Uses, hand: PileSet) -> Self {
        Self { all, hand, uses: Vec::new(), positions: Vec::new() }
    }

    fn position<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.uses.len();
        let found = read(self);
        self.positions.extend_from_slice(&self.uses[start..]);
        found
    }

    fn statement(&mut self, statement: &Statement) {
        let is_position = matches!(statement.action.claim().map(|it| &it.test), Some(Test::At(_)));
        for operand in statement.operands() {
            match is_position || operand.id() == statement.hand.id {
                true => self.position(|reading| reading.operand(operand)),
                false => self.operand(operand),
            }
        }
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
                self.uses.extend(faces.into_iter().chain([Use::Mates]));
            }
            Test::NextTo(one, other) => _ = [one, other].map(|card| self.card(card)),
            Test::SameFace(one, other) => [one, other].into_iter().for_each(|it| self.face(it)),
            Test::Named(_) | Test::Compare { .. } => {}
        }
    }

    fn operand(&mut self, operand: AnyOperand) {
        match operand {
            AnyOperand::Amount(amount) => amount.terms().for_each(|term| self.term(term)),
            AnyOperand::Pile(pile) => pile.among.iter().for_each(|&pile| _ = self.pile(pile)),
            AnyOperand::Face(face) => self.face(&face.among[0]),
            AnyOperand::Way(_) => {}
        }
    }

    fn face(&mut self, face: &FaceTerm) {
        match face {
            FaceTerm::Of(aspect, card) => {
                let face = self.card(card);
                self.uses.extend([face, Use::Aspect(*aspect)]);
            }
            FaceTerm::Named(name) => self.uses.push(Use::Name(*name)),
            FaceTerm::Written(cards) => self.uses.push(Use::Among(*cards)),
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
            Term::Number(_)
            | Term::Word { .. }
            | Term::All
            | Term::AllPiles(_)
            | Term::AllOf(_) => {}
            Term::Name(name) => self.uses.push(Use::Name(*name)),
            Term::Digits(number) => self.term(number),
            Term::Product(terms) => terms.iter().for_each(|term| self.term(term)),
            Term::Mod(terms) => terms.iter().for_each(|term| self.term(term)),
            Term::Bracketed(sum) => sum.terms().for_each(|term| self.term(term)),
            Term::SumOf(pile) => {
                // It may be taken from the pack's total, by reading the other piles.
                let piles = self.pile(*pile) | (!PileSet::NONE).only_if(self.all.has_whole_pack);
                self.uses.extend([Use::Faces(piles), Use::Value]);
            }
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
                self.position(|reading| reading.term(position));
                let piles = self.position(|reading| reading.pile(*pile));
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
