//! The parts that need the script: the markup that it starts from, and its data.
//!
//! Words and cards are written once each into a template, and the data has only their indexes. So
//! the script makes no markup from text, and a card that is in fifty frames costs little.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::blocks::Writer;
use super::markup::{Html, Tag, div, tag};
use super::prose::{lines, sentence};
use super::{act, cards, walk};
use crate::render::page::live::{Exercise, Frame, FrameCard, FramePile, Live, Part};

const KEY: &str = "Blue cards are face down. You see through them.";

#[derive(Default)]
pub struct Pieces(IndexSet<Html>);

impl Pieces {
    /// `element` is just one.
    pub fn add(&mut self, element: Html) -> usize {
        self.0.insert_full(element).0
    }

    pub fn words(&mut self, words: &str) -> usize {
        self.add(tag("span").with(sentence(words)))
    }

    /// It is hidden until the script has made it work.
    pub fn section(self, kind: &str, markup: Html, data: &Value) -> Html {
        let template = tag("template").with(Html::from_iter(self.0));
        let section = tag("section").class(kind).set("data-live", kind).set("hidden", "");
        section.with(markup + template + Html::json(data))
    }
}

pub fn button(class: &str, words: &str) -> Html {
    tag("button").set("type", "button").class(class).with(words)
}

pub fn live(writer: &Writer, heading: Tag, live: &Live) -> Html {
    match live {
        Live::Act(performed) => act::act(performed),
        Live::Walk(screens) => walk::walk(writer, screens),
        Live::Film(cases) => film(heading.with("Watch how it is done"), cases),
        Live::Drill(exercises) => drill(heading.with("A quick drill"), exercises),
    }
}

fn film(heading: Html, cases: &[Vec<Frame>]) -> Html {
    let mut pieces = Pieces::default();
    // Each is a card's own number, and the piece that shows it one way.
    let mut looks = IndexSet::new();
    let mut frame = |frame: &Frame| {
        let mut piles = Vec::new();
        for FramePile { name, cards } in &frame.piles {
            let look = |FrameCard { start, shown }: &FrameCard| {
                looks.insert_full((*start, pieces.add(cards::card(shown)))).0
            };
            let cards = Vec::from_iter(cards.iter().map(look));
            piles.push(json!({ "name": pieces.words(name), "cards": cards }));
        }
        json!({
            "heading": pieces.words(&frame.heading),
            "text": pieces.add(tag("div").with(lines(&frame.text))),
            "caption": pieces.words(&frame.caption),
            "piles": piles,
        })
    };
    let cases = Vec::from_iter(cases.iter().map(|it| Vec::from_iter(it.iter().map(&mut frame))));
    let controls = button("back", "Back")
        + tag("span").class("progress").empty()
        + button("next main", "Next");
    let told =
        tag("p").class("eyebrow").empty() + div("text").empty() + tag("p").class("note").empty();
    let markup = heading
        + div("controls").with(controls)
        + div("felt").with(div("piles").empty())
        + tag("p").class("key").with(KEY)
        + div("told").set("aria-live", "polite").with(told)
        + button("another", "Try another case");
    pieces.section("film", markup, &json!({ "cases": cases, "looks": Vec::from_iter(looks) }))
}

fn drill(heading: Html, exercises: &[Exercise]) -> Html {
    let mut pieces = Pieces::default();
    let mut choices = IndexSet::new();
    let mut exercise = |Exercise { question, parts, solution }: &Exercise| {
        let part = |Part { prompt, options, right }: &Part| {
            let options = Vec::from_iter(options.iter().map(|option| pieces.words(option)));
            let options = choices.insert_full(options).0;
            json!({ "prompt": pieces.words(prompt), "options": options, "right": right })
        };
        let parts = Vec::from_iter(parts.iter().map(part));
        json!({ "question": pieces.words(question), "parts": parts, "solution": pieces.words(solution) })
    };
    let exercises = Vec::from_iter(exercises.iter().map(&mut exercise));
    let asked = tag("p").class("question").empty() + tag("p").class("prompt").empty();
    let panel = div("asked").set("tabindex", -1).with(asked)
        + div("options").empty()
        + tag("p").class("verdict").set("aria-live", "polite").empty()
        + button("next main", "Another number");
    let data = json!({
        "exercises": exercises,
        "choices": Vec::from_iter(choices),
        "right": pieces.words("Right. "),
        "wrong": pieces.words("Not quite. "),
        "streak": pieces.words(" In a row: "),
    });
    pieces.section("drill", heading + div("panel").with(panel), &data)
}
