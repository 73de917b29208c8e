//! Each trick's set-up flags, which its own command, `sheet` and `practice` all take.

pub mod cards;
pub mod catalogue;
pub mod gergonne;
pub mod pairs;
pub mod piles;

use clap::ValueEnum;

use crate::core::letters::Word;
use crate::core::pass::{Deal, Dealing, DealingError, MAX_CARDS, Pass};
use crate::core::position::{PlaceName, Position};

use crate::render::phrase::{count, joined, quoted};
use crate::render::refusal::Refusal;

#[derive(Clone, Copy, ValueEnum)]
enum DealName {
    #[value(alias = "up", alias = "faceup", alias = "face up")]
    FaceUp,
    #[value(alias = "down", alias = "facedown", alias = "face down")]
    FaceDown,
}

#[derive(clap::Args)]
pub struct DealFlag {
    /// Whether each card is turned over as it is dealt. The two deals need different places
    #[arg(long, value_enum, ignore_case = true, default_value = "face-up")]
    deal: DealName,
}

impl DealFlag {
    pub fn deal(&self) -> Deal {
        match self.deal {
            DealName::FaceUp => Deal::FaceUp,
            DealName::FaceDown => Deal::FaceDown,
        }
    }

    pub fn dealing(&self, cards: u64, piles: u64) -> Result<Dealing, Refusal> {
        Dealing::new(cards, piles, self.deal()).map_err(|error| match error {
            DealingError::TooManyCards { cards } => too_many_cards(cards),
            DealingError::NotTwoPiles { piles } => Refusal::bad_input(format!(
                "--piles {piles} is too few: a deal needs at least 2 piles."
            ))
            .try_instead("--piles 2"),
            DealingError::PilesTooShort { cards, piles } => Refusal::bad_input(format!(
                "{} cannot make {}: every pile needs at least 2 cards.",
                count(cards, "card"),
                count(piles, "pile")
            ))
            .try_any((cards >= 4).then(|| format!("--piles {}", cards / 2)))
            .try_any((piles <= MAX_CARDS / 2).then(|| format!("--cards {}", 2 * piles))),
        })
    }
}

pub fn too_many_cards(cards: u64) -> Refusal {
    Refusal::bad_input(format!("--cards {cards} is too many: the limit is 10^15."))
        .try_instead(format!("--cards {MAX_CARDS}"))
}

/// The places of `flag`, one for each dealing in turn.
pub fn passes(flag: &str, dealings: &[Dealing], names: &[PlaceName]) -> Result<Vec<Pass>, Refusal> {
    let asked = dealings.iter().cycle().zip(names);
    let nearest =
        asked.clone().map(|(dealing, name)| name.number(dealing.piles()).clamp(1, dealing.piles()));
    let pass = |(dealing, &name): (&Dealing, &PlaceName)| {
        dealing.gathered_as(name).ok_or_else(|| {
            let piles = dealing.piles();
            let number = name.number(piles);
            Refusal::bad_input(format!(
                "there is no place {number} among {piles} piles: places run from 1 (top) to \
                 {piles} (bottom)."
            ))
            .try_instead(format!("{flag} {}", joined(nearest.clone(), ",")))
        })
    };
    asked.map(pass).collect()
}

/// The value of `flag` as a position in the packet.
pub fn position(flag: &str, number: u64, cards: u64) -> Result<Position, Refusal> {
    Position::among(number, cards).ok_or_else(|| {
        Refusal::bad_input(format!(
            "{flag} {number} is outside the packet: with {} it must be from 1 to {cards}.",
            count(cards, "card")
        ))
        .try_instead(format!("{flag} {}", number.clamp(1, cards)))
    })
}

/// The letters of `--spell`, which may have come as several arguments.
pub fn spelling(parts: &[String]) -> Result<Word, Refusal> {
    let text = parts.join(" ");
    let word = Word::from_letters_of(&text);
    if word.len() == 0 {
        let message =
            format!("--spell {} has no letters, and only letters take a card.", quoted(&text));
        return Err(Refusal::bad_input(message).try_instead("--spell Rosemary"));
    }
    if text.contains(char::is_numeric) {
        super::terminal::say("digits take no card. To spell a number, write it in words.");
    }
    Ok(word)
}

pub fn last_letter(letters: u64, cards: u64) -> Result<Position, Refusal> {
    Position::among(letters, cards).ok_or_else(|| {
        Refusal::bad_input(format!("--spell has {letters} letters, more than the {cards} cards."))
            .try_instead(format!("--cards {letters}"))
    })
}
