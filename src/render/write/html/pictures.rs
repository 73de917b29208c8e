//! Pictures as cards that flow, so that they fit any screen.

use super::cards::card;
use super::markup::{Html, div, tag};
use super::prose::sentence;
use crate::render::page::picture::{Face, Pass, Picture, Pile, Shown};
use crate::render::phrase::joined;

pub fn picture(picture: &Picture) -> Html {
    let table = |piles: Html| div("felt").with(div("piles").with(piles));
    match picture {
        Picture::Spread { caption, piles } if piles.is_empty() => figure(Html::default(), caption),
        Picture::Spread { caption, piles } => {
            figure(table(piles.iter().map(pile).collect()), caption)
        }
        Picture::Dealt(piles) => figure(table(piles.iter().map(pile).collect()), ""),
        Picture::Passes(passes) => div("passes").with(Html::from_iter(passes.iter().map(pass))),
        Picture::Groups(groups) => figure(table(groups.iter().map(|it| spread(it)).collect()), ""),
        Picture::Revealed(cards) => figure(table(spread(cards)), ""),
        Picture::Counted(cards) => {
            let counted = |(said, card): &(String, Shown)| named(said, std::slice::from_ref(card));
            figure(table(cards.iter().map(counted).collect()), "")
        }
        Picture::Grid { cells, turns } => grid(cells, turns),
        Picture::Figures(rows) => {
            let lines = rows.iter().map(|(label, row)| format!("{label:<12}{row}"));
            tag("pre").set("tabindex", 0).with(joined(lines, "\n"))
        }
    }
}

fn figure(drawing: Html, caption: &str) -> Html {
    let caption = Some(caption).filter(|text| !text.is_empty());
    let caption = caption.map(|text| tag("figcaption").with(sentence(text)));
    tag("figure").with(drawing + caption.unwrap_or_default())
}

fn pile(pile: &Pile) -> Html {
    named(&format!("{} ({})", pile.name, pile.size()), &pile.cards)
}

fn named(name: &str, cards: &[Shown]) -> Html {
    div("pile").with(tag("small").with(sentence(name)) + spread(cards))
}

fn spread(cards: &[Shown]) -> Html {
    div("spread").with(Html::from_iter(cards.iter().map(card)))
}

/// The piles on the table, and from the side the stack that they make.
fn pass(Pass { caption, dealt, stacked }: &Pass) -> Html {
    let column = |pile: &Pile| {
        let cards = pile.cards.iter().map(card).collect();
        div("column").with(tag("small").with(pile.name.as_str()) + cards)
    };
    let layer = |&index: &usize| {
        let Pile { name, is_named, .. } = &dealt[index];
        div(if *is_named { "theirs" } else { "" }).with(format!("pile {name}"))
    };
    let mut drawing = Html::from_iter(dealt.iter().map(column));
    if !stacked.is_empty() {
        drawing += div("stack").with(Html::from_iter(stacked.iter().map(layer)));
    }
    figure(div("felt").with(div("pass").with(drawing)), caption)
}

/// Cells that share a turn in the laying order share a tint.
fn grid(cells: &[Vec<Shown>], turns: &[Vec<usize>]) -> Html {
    /// The golden angle, which keeps neighbours apart.
    const HUE: usize = 137;
    let cell = |row: usize, (column, shown): (usize, &Shown)| {
        let (Face::Label(label), Some(turns)) = (&shown.face, turns.get(row)) else {
            return tag("td").with(card(shown));
        };
        let turn = Some(turns[column].to_string()).filter(|turn| turn != label);
        let turn = turn.map(|turn| tag("small").with(turn)).unwrap_or_default();
        let tint = format!("--hue:{}", turns[column] * HUE % 360);
        tag("td").set("style", tint).with(sentence(label) + turn)
    };
    let row = |(row, cells): (usize, &Vec<Shown>)| {
        let cells = cells.iter().enumerate().map(|it| cell(row, it)).collect();
        tag("tr").with(tag("th").with(format!("Row {}", row + 1)) + cells)
    };
    let columns = (1..=cells[0].len()).map(|column| tag("th").with(column.to_string()));
    let headings = tag("tr").with(tag("th").with("Column") + columns.collect());
    let rows = cells.iter().enumerate().map(row).collect();
    div("table").set("tabindex", 0).with(tag("table").class("grid").with(headings + rows))
}
