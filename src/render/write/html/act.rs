//! A trick that the page does to its reader.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::cards;
use super::live::{Pieces, button};
use super::markup::{Html, div, tag};
use crate::render::page::live::{Act, Course, Finale, Shape, Turn};

const NO_SCRIPT: &str = "To have the trick done to you, open this file in a web browser. A preview \
    cannot deal the cards.";
const NO_CARD_FITS: &str = "None of the cards fits those answers. It is easy to lose sight of one! \
    Shall we start again?";
const NO_SUCH_NUMBER: &str = "That is one that I cannot do. Try another number.";

pub fn act(act: &Act) -> Html {
    let mut data = Data::default();
    let courses = Vec::from_iter(act.courses.iter().map(|it| Some(data.course(it.as_ref()?))));
    let Data { mut pieces, layouts, gathers } = data;
    let data = json!({
        "deck": Vec::from_iter(act.deck.iter().map(|&card| pieces.add(cards::face_up(card)))),
        "cards": act.cards,
        "courses": courses,
        "layouts": Vec::from_iter(layouts.iter().map(|(shape, groups)| json!({ "shape": shape, "groups": groups }))),
        "gathers": Vec::from_iter(gathers),
        "noCardFits": pieces.words(NO_CARD_FITS),
        "noSuchNumber": pieces.words(NO_SUCH_NUMBER),
        "yourCard": pieces.words("Your card is "),
        "yourCards": pieces.words("Your cards are "),
    });
    let asked = tag("p").class("eyebrow").empty() + tag("p").class("prompt").empty();
    let stage = act.ask.as_deref().map(|ask| form(ask, act.courses.len())).unwrap_or_default()
        + div("asked").set("tabindex", -1).with(asked)
        + div("layout").empty()
        + tag("p").set("role", "status").empty()
        + button("ready main", "I have them in mind")
        + button("again main", "Start again");
    tag("noscript").with(div("felt").with(cards::fan()) + tag("p").with(NO_SCRIPT))
        + pieces.section("act", div("felt").with(stage), &data)
}

fn form(ask: &str, most: usize) -> Html {
    let number = tag("input").set("type", "number").set("inputmode", "numeric");
    let number = number.set("min", 1).set("max", most).set("required", "").open();
    let label = tag("label").with(tag("span").class("prompt").with(ask) + number);
    tag("form").with(cards::fan() + label + tag("button").class("main").with("Deal"))
}

/// What the courses share is written once, and they have its index.
#[derive(Default)]
struct Data {
    pieces: Pieces,
    layouts: IndexSet<(&'static str, Vec<Group>)>,
    gathers: IndexSet<Vec<Vec<usize>>>,
}

/// The piece that names it, and its positions.
type Group = (usize, Vec<usize>);

impl Data {
    fn course(&mut self, course: &Course) -> Value {
        json!({
            "turns": Vec::from_iter(course.turns.iter().map(|turn| self.turn(turn))),
            "finales": Vec::from_iter(course.finales.iter().map(|finale| self.finale(finale))),
        })
    }

    fn turn(&mut self, Turn { heading, prompts, layout, gathers }: &Turn) -> Value {
        let shape = match layout.shape {
            Shape::Columns => "columns",
            Shape::Rows => "rows",
            Shape::Clusters => "clusters",
        };
        let groups = layout.groups.iter().map(|(name, it)| (self.pieces.words(name), it.clone()));
        json!({
            "layout": self.layouts.insert_full((shape, groups.collect())).0,
            "heading": self.pieces.words(heading),
            "prompts": Vec::from_iter(prompts.iter().map(|prompt| self.pieces.words(prompt))),
            "gathers": self.gathers.insert_full(gathers.clone()).0,
        })
    }

    fn finale(&mut self, Finale { answers, patter, moves, counted, found }: &Finale) -> Value {
        let pieces = &mut self.pieces;
        json!({
            "answers": answers,
            "patter": pieces.words(patter),
            "moves": Vec::from_iter(moves.iter().map(|(text, held)| (pieces.words(text), held))),
            "counted": Vec::from_iter(counted.iter().map(|said| pieces.words(said))),
            "found": found,
        })
    }
}
