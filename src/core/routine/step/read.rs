//! Reading a case: its amounts and its cards. A card that is not yet decided halts the reading,
//! which starts again once it is.

use super::{Case, Options, Rules, Run, Stop};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, RunErrorKind};
use crate::core::routine::syntax::{
    Action, Alternative, Amount, AnyOperand, CardRef, CardSet, FaceTerm, Kind, Mark, Name, PileId,
    PileName, Sum, Tags, Term, Value,
};
use crate::core::routine::table::{Face, Location, Mixing, TableCard, alike};

pub enum Halt {
    Undecided(Location),
    Stop(Stop),
}

pub type Read<T> = Result<T, Halt>;

impl From<CaseError> for Halt {
    fn from(error: CaseError) -> Self {
        Self::Stop(Stop::Fails(error))
    }
}

impl From<RunErrorKind> for Halt {
    fn from(kind: RunErrorKind) -> Self {
        Self::Stop(Stop::Refused(kind))
    }
}

/// What is known of a card's face: its mark, and the cards that it may be.
pub type Known = (Option<Mark>, Option<CardSet>);

pub struct Reader<'a> {
    pub routine: &'a Routine,
    pub case: &'a Case,
    rules: &'a Rules<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(rules: &'a Rules, case: &'a Case) -> Self {
        Self { routine: rules.routine, case, rules }
    }

    /// For what grows with a statement's length, or with the cards that it looks through.
    pub fn pay(&self, work: usize) {
        self.rules.charge(work as u64);
    }

    /// The value of an operand that nobody picks.
    pub fn fixed(&self, operand: AnyOperand) -> Read<Value> {
        match operand {
            AnyOperand::Amount(amount) => self.sum(&amount.among[0].first),
            AnyOperand::Pile(pile) => self.pile(pile.among[0]).map(Value::Pile),
            AnyOperand::Way(way) => Ok(Value::Way(way.among[0])),
            AnyOperand::Face(face) => self.face(&face.among[0]).map(Value::Face),
        }
    }

    pub fn options(&self, amount: &Amount) -> Read<Options> {
        let run = |Alternative { first, last }: &Alternative| -> Read<_> {
            let Some(last) = last else { return Ok(Some(self.sum(first)?.into())) };
            let first = number(self.sum(first)?)?;
            let last = number(self.sum(last)?)?;
            Ok((first <= last).then_some(Run::Numbers(first, last)))
        };
        self.pay(2 * (amount.among.len() - 1));
        Ok(match &amount.among[..] {
            [only] => run(only)?.map_or(Options::NONE, Options::Single),
            all => Options::Several(
                all.iter().filter_map(|it| run(it).transpose()).collect::<Read<_>>()?,
            ),
        })
    }

    /// What there is to pick from. Nobody picks an empty pile to take cards from.
    pub fn offered(&self, operand: AnyOperand) -> Read<Options> {
        let statement = &self.routine.statements[self.case.at];
        let options: Options = match operand {
            AnyOperand::Amount(amount) => self.options(amount)?,
            AnyOperand::Way(ways) => ways.among.iter().copied().map(Value::Way).collect(),
            // Only its own name will do for a card.
            AnyOperand::Face(_) => self.fixed(operand)?.into(),
            AnyOperand::Pile(piles) => {
                let mut all =
                    piles.among.iter().map(|&it| self.pile(it)).collect::<Read<Vec<_>>>()?;
                let has_cards = |pile: &PileId| self.case.table[*pile].size() > 0;
                let is_source = piles.id == statement.hand.id && statement.action.moves_cards();
                if is_source && all.iter().any(has_cards) {
                    all.retain(has_cards);
                }
                all.into_iter().map(Value::Pile).collect()
            }
        };
        if options.runs().is_empty() { Err(CaseError::NoValue.into()) } else { Ok(options) }
    }

    fn sum(&self, sum: &Sum) -> Read<Value> {
        match sum.first.constant() {
            Some(value) if sum.rest.is_empty() => Ok(value),
            _ => sum.value(&|term| self.term(term), &no_value),
        }
    }

    fn named(&self, name: Name) -> Read<Value> {
        Ok(self.case.get(name).ok_or(CaseError::NoValue)?)
    }

    pub fn pile(&self, pile: PileName) -> Read<PileId> {
        match pile {
            PileName::Pile(pile) => Ok(pile),
            PileName::Named(name) => Ok(self.named(name)?.pile().ok_or(CaseError::NoValue)?),
            PileName::Hand => Ok(self.case.hand()),
        }
    }

    pub fn number(&self, term: &Term) -> Read<i64> {
        number(self.term(term)?)
    }

    fn term(&self, term: &Term) -> Read<Value> {
        let table = &self.case.table;
        Ok(Value::Number(match *term {
            Term::Number(number) => number,
            Term::Word { letters, id } => return Ok(Value::Word { letters, id }),
            Term::Name(name) => return self.named(name),
            Term::All => table[self.case.hand()].size() as i64,
            Term::AllPiles(piles) => {
                number(self.case.settled.get(piles).ok_or(CaseError::NoValue)?)?
            }
            Term::AllOf(pile) => table
                [self.case.settled.get(pile).and_then(Value::pile).ok_or_else(no_value)?]
            .size() as i64,
            Term::SumOf(pile) => self.sum_of(self.pile(pile)?)?,
            Term::Product(_) | Term::Mod(_) | Term::Bracketed(_) => {
                return term.value(&|term| self.term(term), &no_value);
            }
            Term::Size(pile) => table[self.pile(pile)?].size() as i64,
            Term::Digits(ref number) => {
                let digits = self.number(number)?.unsigned_abs().to_string();
                digits.bytes().map(|digit| i64::from(digit - b'0')).sum()
            }
            Term::ValueOf(ref card) => self.value(self.location(card)?)?,
            Term::CountOf(kind, pile) => self.count(kind, self.pile(pile)?)?,
            Term::PositionOf(ref card) => self.location(card)?.index as i64 + 1,
        }))
    }

    pub fn location(&self, card: &CardRef) -> Read<Location> {
        match card {
            &CardRef::Tagged(tags) => {
                self.locate(tags)?;
                Ok(self.case.table.tagged(tags).next().ok_or(CaseError::Gone(tags))?)
            }
            CardRef::At { position, side, pile } => {
                Ok(self.case.table.location(self.pile(*pile)?, self.number(position)?, *side)?)
            }
        }
    }

    /// Halts until no card with these tags can be in a slot.
    pub fn locate(&self, tags: Tags) -> Read<()> {
        self.case.table.hiding(tags).map_or(Ok(()), |slot| Err(Halt::Undecided(slot)))
    }

    /// Halts until none of the top `count` is a slot.
    pub fn laid(&self, pile: PileId, count: usize) -> Read<()> {
        let slot = self.case.table[pile].tracked().find(|(_, card)| card.is_slot());
        let slot = slot.filter(|&(index, _)| index < count);
        slot.map_or(Ok(()), |(index, _)| Err(Halt::Undecided(Location { pile, index })))
    }

    pub fn card(&self, location: Location) -> Read<TableCard> {
        Some(self.case.table.card(location))
            .filter(|it| !it.is_slot())
            .ok_or(Halt::Undecided(location))
    }

    pub fn known(&self, location: Location, card: TableCard) -> Read<Known> {
        let analysis = &self.routine.analysis;
        match card.face {
            Face::Marked(mark) => Ok((Some(mark), self.routine.vocabulary.marked(mark).1)),
            Face::Drawn(class) => Ok((None, Some(analysis.deck.classes[usize::from(class)]))),
            Face::Slot { .. } => Err(Halt::Undecided(location)),
            Face::Unknown => Err(analysis.no_chance.map_or(Halt::Undecided(location), Halt::from)),
        }
    }

    pub fn face(&self, face: &FaceTerm) -> Read<CardSet> {
        match face {
            FaceTerm::Written(cards) => Ok(*cards),
            FaceTerm::Named(name) => {
                self.routine.vocabulary.meaning(self.named(*name)?).ok_or_else(no_value)
            }
            FaceTerm::Of(aspect, card) => {
                let location = self.location(card)?;
                let (mark, cards) = self.known(location, self.card(location)?)?;
                cards.and_then(|cards| aspect.around(cards)).ok_or_else(|| left_open(mark))
            }
        }
    }

    pub fn value(&self, location: Location) -> Read<i64> {
        let (mark, cards) = self.known(location, self.card(location)?)?;
        self.value_of(cards).ok_or_else(|| left_open(mark))
    }

    /// If they all have the same one.
    pub fn value_of(&self, cards: Option<CardSet>) -> Option<i64> {
        let has_all = |(_, all): &&(_, CardSet)| cards.is_some_and(|cards| !cards.meets(!*all));
        self.routine.analysis.values.iter().find(has_all).map(|&(value, _)| value)
    }

    fn count(&self, kind: Kind, pile: PileId) -> Read<i64> {
        let cards = &self.case.table[pile];
        self.pay(3 * cards.size());
        self.laid(pile, cards.size())?;
        let is = |(index, card)| self.is(Location { pile, index }, card, kind).map(i64::from);
        // Cards with a name are drawn first, so that sorting the others changes no card's turn.
        cards
            .tagged(!Tags::FACE_UP)
            .try_for_each(|index| is((index, cards.get(index))).map(drop))?;
        cards.cards().enumerate().map(is).sum()
    }

    /// `card` is at `location`, and is no slot.
    pub fn is(&self, location: Location, card: TableCard, kind: Kind) -> Read<bool> {
        let vocabulary = &self.routine.vocabulary;
        let word = match kind {
            Kind::Tagged(tags) => return Ok(card.tags.meets(tags)),
            Kind::FaceUp => return Ok(card.tags.meets(Tags::FACE_UP)),
            Kind::FaceDown => return Ok(!card.tags.meets(Tags::FACE_UP)),
            Kind::Word(word) => word,
            Kind::Named(name) => self.named(name)?,
        };
        if matches!(card.face, Face::Marked(mark) if vocabulary.same(vocabulary.marked(mark).0, word))
        {
            return Ok(true);
        }
        let Some(wanted) = vocabulary.meaning(word) else { return Ok(false) };
        let analysis = &self.routine.analysis;
        if card.face == Face::Unknown
            && analysis.no_chance.is_none()
            && !analysis.deck.unstacked.meets(wanted)
        {
            return Ok(false);
        }
        match self.known(location, card)? {
            (mark, Some(cards)) if cards.meets(wanted) && cards.meets(!wanted) => {
                Err(left_open(mark))
            }
            (_, cards) => Ok(cards.is_some_and(|cards| cards.meets(wanted))),
        }
    }

    /// Halts until the cards that a statement with no claim depends on are decided.
    pub fn cards_needed(&self, action: &Action) -> Read<()> {
        let table = &self.case.table;
        let mixing = match action {
            Action::Pattern(_) => return self.laid(self.case.hand(), usize::MAX),
            Action::Show(_) => return self.laid(self.case.hand(), 1),
            _ if action.asks_which_pile() => return self.locate(Tags::THEIRS),
            Action::Move(movement) => table.mixing(movement, &self.case.settled),
            _ => None,
        };
        let Some(Mixing { parts, count, .. }) = mixing else { return Ok(()) };
        // One mix is never inside another. Mixing cards that are all alike needs none.
        let top = |(pile, count): (PileId, usize)| {
            table[pile].tracked().take_while(move |it| it.0 < count)
        };
        match alike(count, parts.into_iter().flat_map(top).map(|it| it.1)) {
            true => Ok(()),
            false => parts.into_iter().try_for_each(|(pile, count)| self.laid(pile, count)),
        }
    }
}

fn no_value() -> Halt {
    CaseError::NoValue.into()
}

fn number(value: Value) -> Read<i64> {
    Ok(value.number().ok_or(CaseError::NoValue)?)
}

pub fn left_open(mark: Option<Mark>) -> Halt {
    RunErrorKind::LeftOpen(mark.expect("a class is as fine as the routine can tell")).into()
}
