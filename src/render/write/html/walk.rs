//! Screens that lead on to one another. They do so by links, and so need no script; with it, only
//! one is shown at a time.

use super::blocks::Writer;
use super::cards;
use super::live::button;
use super::markup::{Html, div, tag};
use super::prose::sentence;
use crate::render::page::live::{Onward, Screen};

pub fn walk(writer: &Writer, screens: &[Screen]) -> Html {
    let link = |to: usize| tag("a").set("href", format!("#s{to}"));
    let screen = |(index, Screen { page, onward }): (usize, &Screen)| {
        let class = if *onward == Onward::End { "screen last" } else { "screen" };
        let onward = match onward {
            Onward::To(next) if *next == index + 1 => Html::default(),
            Onward::To(next) => link(*next).class("onward").with("Go on from here"),
            Onward::Asking(answers) => {
                let links = answers.iter().map(|(answer, next)| link(*next).with(sentence(answer)));
                div("options").with(Html::from_iter(links))
            }
            Onward::End => Html::default(),
        };
        let blocks = Html::from_iter(page.blocks.iter().map(|block| writer.block(block, index)));
        div(class).set("id", format!("s{index}")).set("tabindex", -1).with(blocks + onward)
    };
    let controls =
        button("back", "Back") + button("next main", "Next") + button("again main", "Start again");
    let content = div("felt").with(cards::fan())
        + screens.iter().enumerate().map(screen).collect()
        + div("controls").set("hidden", "").with(controls);
    tag("section").class("walk").set("data-live", "walk").with(content)
}
