//! One card. `cards.css` draws it from its rank and its classes.

use super::markup::{Html, div, tag};
use super::prose::sentence;
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES};
use crate::render::cards::{Faces, RANKS, is_red};
use crate::render::page::picture::{Face, Mark, Shown, Side};
use crate::render::page::text::plain;
use crate::render::phrase::joined;

pub const FACE_DOWN: &str = "face down";
/// Asks for the sign before it as type, where a phone would draw an emoji.
const AS_TYPE: char = '\u{fe0e}';

/// "7 of spades", "queen of hearts".
fn name(card: Card) -> String {
    match card {
        Card::Playing(rank @ 2..=10, suit) => format!("{rank} of {}s", SUIT_NAMES[suit as usize]),
        Card::Playing(rank, suit) => {
            format!("{} of {}s", RANK_NAMES[usize::from(rank) - 1], SUIT_NAMES[suit as usize])
        }
        Card::Numbered(number) => format!("card {number}"),
    }
}

pub fn in_a_sentence(card: Card) -> Html {
    let span = tag("span").class(if is_red(card) { "named red" } else { "named" });
    let face = format!("{}{AS_TYPE}", Faces::Symbols.plain(card));
    span.set("role", "img").set("aria-label", name(card)).with(face)
}

/// An ornament.
pub fn fan() -> Html {
    let backs = (0..5).map(|_| tag("span").class("card down").empty());
    div("fan").set("aria-hidden", true).with(Html::from_iter(backs))
}

pub fn face_up(card: Card) -> Html {
    self::card(&Shown::face_up(Face::Card(card)))
}

pub fn card(Shown { face, side, mark }: &Shown) -> Html {
    let (kind, legend, name) = match face {
        Face::Unknown => ("", String::new(), String::new()),
        Face::Card(card @ Card::Playing(rank, suit)) => {
            (SUIT_NAMES[*suit as usize], RANKS[usize::from(*rank) - 1].to_owned(), name(*card))
        }
        Face::Card(card @ Card::Numbered(number)) => ("plain", number.to_string(), name(*card)),
        Face::Label(label) => (label_kind(label), label.clone(), plain(label)),
        Face::RedLabel(label) => ("plain red", format!("{label}{AS_TYPE}"), plain(label)),
        Face::Several(cards) => ("run", format!("{cards} cards"), format!("{cards} cards")),
        Face::Sequence(first, last) => {
            ("run", format!("{first} to {last}"), format!("cards {first} to {last}"))
        }
    };
    let (side, lying) = match side {
        Side::FaceDown => ("down", FACE_DOWN),
        Side::FaceUp => ("", if name.is_empty() { "face up" } else { "" }),
    };
    let (marking, role, flag) = match mark {
        None => ("", String::new(), Html::default()),
        Some(Mark::Theirs) => ("theirs", "their card".to_owned(), Html::default()),
        Some(Mark::Noted(name)) => ("noted", plain(name), tag("i").with(sentence(name))),
    };
    let given = |parts: &[&str], between| joined(parts.iter().filter(|it| !it.is_empty()), between);
    let index = if legend.is_empty() { Html::default() } else { tag("b").with(sentence(&legend)) };
    tag("span")
        .class(&given(&["card", kind, side, marking], " "))
        .set("role", "img")
        .set("aria-label", given(&[lying, &name, &role], ", "))
        .with(index + flag)
}

/// A word does not fit the corner that shows in a spread.
fn label_kind(label: &str) -> &'static str {
    if label.chars().count() > 2 { "word" } else { "plain" }
}
