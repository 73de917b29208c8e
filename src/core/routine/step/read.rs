//! Reading a case: its amounts and its cards. A card that is not yet decided halts the reading,
//! which starts again once it is.

use super::{Case, Options, Rules, Stop};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, RunErrorKind};
use crate::core::routine::syntax::{
    Action, Alternative, Amount, CardRef, CardSet, Kind, Mark, PileId, Sum, Tags, Term, Value, Verb,
};
use crate::core::routine::table::{Card, Face, Place, alike};

pub enum Halt {
    Undecided(Place),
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
}

impl<'a> Reader<'a> {
    pub fn new(rules: &Rules<'a>, case: &'a Case) -> Self {
        Self { routine: rules.routine, case }
    }

    pub fn options(&self, amount: &Amount) -> Read<Options> {
        let run = |Alternative { first, last }: &Alternative| -> Read<_> {
            let first = self.sum(first)?;
            let Some(last) = last else { return Ok(Some((first, first.number()))) };
            let (first, last) = (first.number(), self.sum(last)?.number());
            Ok((first <= last).then_some((Value::Number(first), last)))
        };
        Ok(match &amount.alternatives[..] {
            [only] => run(only)?.map_or(Options::Several(Vec::new()), Options::Single),
            all => Options::Several(
                all.iter().filter_map(|it| run(it).transpose()).collect::<Read<_>>()?,
            ),
        })
    }

    /// What there is to pick from. Nobody picks an empty pile to take cards from.
    pub fn offered(&self, amount: &Amount) -> Read<Options> {
        let (options, action) =
            (self.options(amount)?, &self.routine.statements[self.case.at].action);
        let has_cards = |pile: &Value| self.case.table[pile.pile()].size() > 0;
        match self.case.operands.is_empty() && action.moves_cards() {
            _ if options.count() == 0 => Err(CaseError::NoValue.into()),
            true if options.values().any(|pile| has_cards(&pile)) => Ok(options.filter(has_cards)),
            _ => Ok(options),
        }
    }

    pub fn sum(&self, sum: &Sum) -> Read<Value> {
        match sum.first {
            Term::Value(value) if sum.rest.is_empty() => Ok(value),
            _ => sum.value(|term| self.term(term), || CaseError::NoValue.into()),
        }
    }

    pub fn term(&self, term: &Term) -> Read<Value> {
        let (case, table) = (self.case, &self.case.table);
        Ok(Value::Number(match term {
            Term::Value(value) => return Ok(*value),
            Term::Name(name) => return Ok(case.get(*name).ok_or(CaseError::NoValue)?),
            Term::Hand => return Ok(Value::Pile(case.hand())),
            Term::All => match (&self.routine.statements[case.at].action, &case.operands[..]) {
                (Action::Move(Verb::Piles(..)), [_, piles]) => piles.number(),
                _ => table[case.hand()].size() as i64,
            },
            Term::Size(pile) => table[self.term(pile)?.pile()].size() as i64,
            Term::Digits(number) => {
                let digits = self.term(number)?.number().unsigned_abs().to_string();
                digits.bytes().map(|digit| i64::from(digit - b'0')).sum()
            }
            Term::ValueOf(card) => self.value(self.place(card)?)?,
            Term::Count(kind, pile) => self.count(*kind, self.term(pile)?.pile())?,
            Term::Position(card) => self.place(card)?.index as i64 + 1,
        }))
    }

    pub fn place(&self, card: &CardRef) -> Read<Place> {
        match card {
            &CardRef::Tagged(tags) => {
                self.locate(tags)?;
                Ok(self.case.table.tagged(tags).next().ok_or(CaseError::Gone(tags))?)
            }
            CardRef::At { position, side, pile } => {
                let pile = self.term(pile)?.pile();
                // The bottom of a pile is counted in that pile.
                let all = Value::Number(self.case.table[pile].size() as i64);
                let position = if *position == Term::All { all } else { self.term(position)? };
                Ok(self.case.table.place(pile, position.number(), *side)?)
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
        slot.map_or(Ok(()), |(index, _)| Err(Halt::Undecided(Place { pile, index })))
    }

    pub fn card(&self, place: Place) -> Read<Card> {
        Some(self.case.table.card(place)).filter(|it| !it.is_slot()).ok_or(Halt::Undecided(place))
    }

    pub fn known(&self, place: Place, card: Card) -> Read<Known> {
        let analysis = &self.routine.analysis;
        match card.face {
            Face::Marked(mark) => Ok((Some(mark), self.routine.vocabulary.marked(mark).1)),
            Face::Drawn(class) => Ok((None, Some(analysis.deck.classes[usize::from(class)]))),
            Face::Slot { .. } => Err(Halt::Undecided(place)),
            Face::Unknown => Err(analysis.no_chance.map_or(Halt::Undecided(place), Halt::from)),
        }
    }

    fn value(&self, place: Place) -> Read<i64> {
        let (mark, cards) = self.known(place, self.card(place)?)?;
        let has_all = |(_, all): &&(_, CardSet)| cards.is_some_and(|cards| !cards.meets(!*all));
        let value = self.routine.analysis.values.iter().find(has_all);
        value.map(|&(value, _)| value).ok_or_else(|| left_open(mark))
    }

    fn count(&self, kind: Kind, pile: PileId) -> Read<i64> {
        let cards = &self.case.table[pile];
        self.laid(pile, cards.size())?;
        let is = |(index, card)| self.is(Place { pile, index }, card, kind).map(i64::from);
        // Cards with a name are drawn first, so that sorting the others changes no card's turn.
        cards
            .tagged(!Tags::FACE_UP)
            .try_for_each(|index| is((index, cards.get(index))).map(drop))?;
        cards.cards().enumerate().map(is).sum()
    }

    /// `card` is at `place`, and is no slot.
    pub fn is(&self, place: Place, card: Card, kind: Kind) -> Read<bool> {
        let vocabulary = &self.routine.vocabulary;
        let word = match kind {
            Kind::Tagged(tags) => return Ok(card.tags.meets(tags)),
            Kind::FaceUp => return Ok(card.tags.meets(Tags::FACE_UP)),
            Kind::FaceDown => return Ok(!card.tags.meets(Tags::FACE_UP)),
            Kind::Word(word) => word,
            Kind::Named(name) => self.term(&Term::Name(name))?,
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
        match self.known(place, card)? {
            (mark, Some(cards)) if cards.meets(wanted) && cards.meets(!wanted) => {
                Err(left_open(mark))
            }
            (_, cards) => Ok(cards.is_some_and(|cards| cards.meets(wanted))),
        }
    }

    /// Halts until the cards that a statement with no claim depends on are decided.
    pub fn cards_needed(&self, action: &Action) -> Read<()> {
        let (hand, operands, table) = (self.case.hand(), &self.case.operands, &self.case.table);
        let whole = |pile| (pile, table[pile].size());
        let mixed = match action {
            Action::Pattern(_) => return self.laid(hand, usize::MAX),
            Action::Show(_) => return self.laid(hand, 1),
            _ if action.asks_which_pile() => return self.locate(Tags::THEIRS),
            Action::Move(Verb::Shuffle) => {
                [(hand, (operands[1].number().max(0) as usize).min(table[hand].size())), (hand, 0)]
            }
            Action::Move(Verb::DealAndRiffle) => [whole(hand), (hand, 0)],
            Action::Move(Verb::Riffle) => [whole(hand), whole(operands[1].pile())],
            _ => return Ok(()),
        };
        // One mix is never inside another. Mixing cards that are all alike needs none.
        let top = |(pile, count): (PileId, usize)| {
            table[pile].tracked().take_while(move |it| it.0 < count)
        };
        match alike(mixed[0].1 + mixed[1].1, mixed.into_iter().flat_map(top).map(|it| it.1)) {
            true => Ok(()),
            false => mixed.into_iter().try_for_each(|(pile, count)| self.laid(pile, count)),
        }
    }
}

pub fn left_open(mark: Option<Mark>) -> Halt {
    RunErrorKind::LeftOpen(mark.expect("a class is as fine as the routine can tell")).into()
}
