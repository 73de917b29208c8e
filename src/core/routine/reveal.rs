//! Moves that end another trick: after them their card is on top, or the only one left.
//!
//! In any one case just one card ends on top, so no other starting position can do. One case is so
//! played with real cards, to find that position, and then it is proved for all the others. Only
//! when the moves depend on which card is theirs does each position need its own proof.

use super::Routine;
use super::analyse::analyse;
use super::error::{CaseError, ParseError, ParseErrorKind, RunError};
use super::limits::{Budget, MOST_CARDS};
use super::parse::{Numbering, Sentence, parse, sentences};
use super::play::{Performance, Played, Script};
use super::prove::Prover;
use super::syntax::{Action, Move, PileId, Tags, Value, Words};
use crate::core::position::Position;
use crate::core::random::Seed;

/// The moves come after so many statements, which take the packet and their card.
pub const FIRST_MOVE: usize = 2;

#[derive(Clone, Debug)]
pub struct RevealMoves {
    /// As it was given.
    pub text: String,
    /// Those statements, the moves, and then `expect 1`.
    pub routine: Routine,
}

/// Why no position of so many `cards` will do.
#[derive(Clone, Debug)]
pub struct RevealError {
    pub moves: RevealMoves,
    pub cards: u64,
    pub kind: RevealErrorKind,
}

impl PartialEq for RevealMoves {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl PartialEq for RevealError {
    fn eq(&self, other: &Self) -> bool {
        (&self.moves, self.cards) == (&other.moves, other.cards)
    }
}

impl Eq for RevealMoves {}
impl Eq for RevealError {}

#[derive(Clone, Debug)]
pub enum RevealErrorKind {
    TooManyCards,
    Unjudged(RunError),
    /// This case fails wherever their card starts.
    Impossible(Box<Played>),
    /// The case `suited` needs their card at `start`, and from there another case fails.
    Depends {
        start: Position,
        suited: Option<Box<Played>>,
        failure: Box<Played>,
    },
}

impl RevealError {
    /// Whether there may be a position after all, past what can be worked out.
    pub fn is_limit(&self) -> bool {
        matches!(self.kind, RevealErrorKind::TooManyCards | RevealErrorKind::Unjudged(_))
    }
}

impl RevealMoves {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        let moves = sentences(text, Numbering::ByStatement);
        let own = |line, text| Sentence { line, text, ..Sentence::default() };
        let claim = own(moves.len() + 1, "expect 1");
        let all = [own(0, "cards 1..1000"), own(0, "look at any")]
            .into_iter()
            .chain(moves.clone())
            .chain([claim]);
        let routine = parse(&if moves.is_empty() { moves } else { all.collect() })?;
        for statement in &routine.statements[FIRST_MOVE..routine.statements.len() - 1] {
            if let Some(gap) = statement.gaps().next() {
                return Err(ParseError::within(
                    statement,
                    gap.written(),
                    ParseErrorKind::NotInReveal,
                ));
            }
            match statement.action {
                Action::Remember(_, tags) if !tags.meets(Tags::THEIRS) => {}
                Action::Let(..)
                | Action::Ask(..)
                | Action::Move(_)
                | Action::Words(Words::Say, _)
                | Action::Courts(_) => {}
                Action::Block(..) | Action::Else(_) | Action::End(_) => {}
                _ => return Err(ParseError::of(statement, ParseErrorKind::NotInReveal)),
            }
        }
        Ok(Self { text: text.to_owned(), routine: analyse(routine)? })
    }

    /// The starting positions that work whatever the spectator chooses: ascending, and never none.
    pub fn positions(&self, cards: u64) -> Result<Vec<Position>, Box<RevealError>> {
        let found = if cards <= MOST_CARDS as u64 {
            self.search(cards)
        } else {
            Err(RevealErrorKind::TooManyCards)
        };
        found.map_err(|kind| RevealError { moves: self.clone(), cards, kind }.into())
    }

    /// One case, with their card at `theirs`.
    pub fn play(&self, cards: u64, theirs: Position, seed: Seed) -> Played {
        let mut script = Script::default();
        script.chosen =
            [cards, theirs.index() + 1].map(|number| Value::Number(number as i64)).into();
        Performance::new(&self.routine, script, seed).finish()
    }

    /// Whether the last move is one that goes on until a single card is left.
    pub fn is_elimination(&self) -> bool {
        let last = &self.routine.statements[self.claim() - 1];
        let is_so = matches!(
            last.action,
            Action::Move(Move::DownUnder | Move::UnderDown | Move::Tantalizer)
        );
        is_so && last.hand.constant() == Some(PileId::PACKET)
    }

    /// Where `expect 1` is.
    pub fn claim(&self) -> usize {
        self.routine.statements.len() - 1
    }

    fn search(&self, cards: u64) -> Result<Vec<Position>, RevealErrorKind> {
        let routine = &self.routine;
        let mut budget = Budget::default();
        let timing = routine.timings().0;
        let mut positions = Vec::new();
        let mut first_failure = None;
        let mut prove = |start: Position| {
            let mut prover = Prover::new(routine, timing, &mut budget);
            let given = [cards, start.index() + 1].map(|number| Value::Number(number as i64));
            let outcome = prover.holds(&mut |operand, options| {
                given.get(operand.at).map_or(options, |&it| it.into())
            });
            outcome.map(|_| prover.failure).map_err(RevealErrorKind::Unjudged)
        };
        let (candidates, suited) = match routine.analysis.steers {
            true => ((0..cards).map(Position::from_index).collect(), None),
            // The proof is first, since it keeps to the limits.
            false => {
                prove(Position::from_index(0))?;
                self.only_hope(cards).map(|(start, case)| (vec![start], Some(case.into())))?
            }
        };
        for start in candidates {
            match prove(start)? {
                Some(picks) => first_failure = first_failure.or(Some((start, picks))),
                None => positions.push(start),
            }
        }
        let Some((start, picks)) = first_failure.filter(|_| positions.is_empty()) else {
            return Ok(positions);
        };
        let failure = Performance::new(
            routine,
            Script::following(routine, timing, &picks, &Vec::new()),
            Seed(1),
        )
        .finish();
        Err(RevealErrorKind::Depends { start, suited, failure: failure.into() })
    }

    /// The start of the card that ends on top in one case, and that case.
    fn only_hope(&self, cards: u64) -> Result<(Position, Played), RevealErrorKind> {
        let mut played = self.play(cards, Position::from_index(0), Seed(1));
        let Some((case, error)) = &mut played.failure else {
            return Ok((Position::from_index(0), played));
        };
        let top = case.table[PileId::PACKET].get(0).start;
        if case.at == self.claim() && top > 0 {
            return Ok((Position::from_index(u64::from(top) - 1), played));
        } else if case.at == self.claim() {
            *error = CaseError::NoCards(PileId::PACKET);
        }
        Err(RevealErrorKind::Impossible(played.into()))
    }
}
