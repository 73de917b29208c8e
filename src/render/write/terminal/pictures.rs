//! Pictures in characters.

use textwrap::core::display_width;

use super::{Terminal, padded};
use crate::render::cards::Faces;
use crate::render::page::picture::{Face, Mark, Picture, Pile, Shown, Side};
use crate::render::page::text::{self, Tone, toned};
use crate::render::phrase::{joined, when};

/// A face in its brackets, and a space.
const CELL: usize = 6;

impl Terminal {
    /// A spread starts at the `margin`. The others need the whole width.
    pub fn picture(self, picture: &Picture, margin: &str) -> Vec<String> {
        let caption = |margin, text: &str| self.hanging(margin, &self.sentence(text));
        match picture {
            Picture::Spread { caption: text, piles } => {
                let above = if text.is_empty() { Vec::new() } else { caption(margin, text) };
                above
                    .into_iter()
                    .chain(piles.iter().flat_map(|it| self.spread(it, margin)))
                    .collect()
            }
            Picture::Dealt(piles) => self.dealt(piles),
            Picture::Passes(passes) => {
                let each =
                    passes.iter().map(|it| [caption("", &it.caption), self.dealt(&it.dealt)]);
                each.flatten().flatten().collect()
            }
            Picture::Groups(groups) => {
                let per_line = (self.width - 1) / ((CELL - 1) * groups[0].len() + 2);
                let group = |group: &Vec<_>| joined(group.iter().map(|card| self.cell(card)), "");
                let line = |groups: &[_]| format!("   {}", joined(groups.iter().map(group), " |"));
                groups.chunks(per_line.clamp(1, 5)).map(line).collect()
            }
            Picture::Revealed(cards) => cards
                .chunks(((self.width - 2) / 8).max(1))
                .flat_map(|row| self.large(row))
                .collect(),
            Picture::Counted(cards) => {
                let cell = |(said, card): &(String, Shown)| format!("{said:>4}{}", self.cell(card));
                self.in_rows(cards.iter().map(cell).collect(), 9)
            }
            Picture::Grid { cells, .. } => self.grid(cells),
            Picture::Figures(rows) => {
                let fits = rows.iter().all(|(_, row)| row.len() + 16 <= self.width);
                let line = |(label, row): &(&str, String)| match format!("    {label:<12}") {
                    label if fits => vec![label + row],
                    label => self.hanging(&label, &joined(row.split_whitespace(), " ")),
                };
                rows.iter().flat_map(line).collect()
            }
        }
    }

    fn sentence(self, sentence: &str) -> String {
        self.styled(&sentence.into())
    }

    /// Its face, behind a back if it is face down, and in brackets if it is marked.
    pub fn card(self, card: &Shown) -> String {
        let face = match &card.face {
            Face::Card(card) => text::face(*card),
            Face::Label(label) | Face::RedLabel(label) => label.clone(),
            Face::Several(cards) => format!("({cards}\u{a0}cards)"),
            Face::Sequence(first, last) => format!("({first}\u{a0}to\u{a0}{last})"),
            Face::Unknown if card.mark == Some(Mark::Theirs) => "*".to_owned(),
            Face::Unknown => when(card.side == Side::FaceUp, "."),
        };
        let face = when(card.side == Side::FaceDown, &text::BACK.to_string()) + &face;
        self.sentence(&match &card.mark {
            Some(Mark::Theirs) => {
                format!("{}{face}{}", toned(Tone::Accent, '['), toned(Tone::Accent, ']'))
            }
            Some(Mark::Noted(name)) => format!("{face}={name}"),
            None => face,
        })
    }

    /// Side by side, each with an edge, and its face in two corners.
    fn large(self, cards: &[Shown]) -> Vec<String> {
        let [top, side, bottom] = match self.faces {
            Faces::Ascii => ["+-----+", "|", "+-----+"],
            _ => ["┌─────┐", "│", "└─────┘"],
        };
        let row = |part: &dyn Fn(String) -> String| {
            format!("  {}", joined(cards.iter().map(|card| part(self.card(card))), " "))
        };
        let room = |face: &str| " ".repeat(5usize.saturating_sub(display_width(face)));
        vec![
            row(&|_| top.to_owned()),
            row(&|face| format!("{side}{face}{}{side}", room(&face))),
            row(&|_| format!("{side}     {side}")),
            row(&|face| format!("{side}{}{face}{side}", room(&face))),
            row(&|_| bottom.to_owned()),
        ]
    }

    /// With its suit lined up under any other.
    fn cell(self, card: &Shown) -> String {
        let text = self.card(card) + &when(card.mark.is_none(), " ");
        " ".repeat((CELL - 1).saturating_sub(display_width(&text))) + &text
    }

    /// Bare backs lie close, and then the pile's size is given.
    fn spread(self, pile: &Pile, margin: &str) -> Vec<String> {
        let is_bare =
            |card: &Shown| *card == Shown { face: Face::Unknown, side: Side::FaceDown, mark: None };
        let runs = pile.cards.chunk_by(|one, next| is_bare(one) && is_bare(next));
        let runs = runs.map(|run| joined(run.iter().map(|card| self.card(card)), ""));
        let size = when(pile.cards.iter().any(is_bare), &format!(" ({})", pile.size()));
        let cards = if pile.cards.is_empty() { "empty".to_owned() } else { joined(runs, " ") };
        self.hanging(&format!("{margin}{}: ", self.sentence(&pile.name)), &(cards + &size))
    }

    /// Piles as columns, or one to a line when they would not fit a small screen that way.
    fn dealt(self, piles: &[Pile]) -> Vec<String> {
        const TALLEST: usize = 18;
        let accent = |text| self.sentence(&toned(Tone::Accent, text));
        if piles[0].cards.len() > TALLEST || piles.len() > (self.width - 1) / CELL {
            let line = |pile: &Pile| {
                let pointer = if pile.is_named { accent(">") } else { " ".to_owned() };
                let cards = joined(pile.cards.iter().map(|card| self.card(card)), " ");
                self.hanging(&format!("{pointer} pile {:<3}", pile.name), &cards)
            };
            return piles.iter().flat_map(line).collect();
        }
        let line = |cell: &dyn Fn(&Pile) -> String| {
            format!(" {}", joined(piles.iter().map(|pile| padded(&cell(pile), CELL)), ""))
        };
        let name = |pile: &Pile| format!("{:>4}", format!("#{}", pile.name));
        let mut lines = vec![line(&|pile| self.sentence(&toned(Tone::Strong, name(pile))))];
        for row in 0..piles[0].cards.len() {
            lines.push(line(&|pile| pile.cards.get(row).map_or(String::new(), |it| self.cell(it))));
        }
        if piles.iter().any(|pile| pile.is_named) {
            lines.push(line(&|pile| when(pile.is_named, &accent(" ^^^"))));
        }
        lines
    }

    /// With its rows and columns numbered, and cut into bands that fit.
    fn grid(self, cells: &[Vec<Shown>]) -> Vec<String> {
        let has_marks = cells.iter().flatten().any(|cell| cell.mark.is_some());
        // How far into its cells a column's number stands.
        let inset = match cells[0][0].face {
            Face::Label(_) => usize::from(has_marks),
            _ => 3,
        };
        let text = |cell: &Shown| match &cell.face {
            Face::Label(label) if !has_marks => self.sentence(&toned(Tone::Accent, label)),
            Face::Label(_) => when(cell.mark.is_none(), " ") + &self.card(cell),
            _ => self.cell(cell),
        };
        let cells = Vec::from_iter(cells.iter().map(|row| Vec::from_iter(row.iter().map(text))));
        let columns = cells[0].len();
        let widest = cells.iter().flatten().map(|cell| display_width(cell)).max().unwrap_or(0);
        let width = widest.max(inset + columns.to_string().len()) + if inset == 0 { 2 } else { 1 };
        let band = ((self.width - 12) / width).max(1);
        let mut lines = Vec::new();
        for first in (0..columns).step_by(band) {
            let shown = first..columns.min(first + band);
            lines.extend((first > 0).then(String::new));
            let number = |column| padded(&format!("{:inset$}{}", "", column + 1), width);
            lines.push(format!("  column    {}", joined(shown.clone().map(number), "")));
            for (number, row) in (1..).zip(&cells) {
                let row = row[shown.clone()].iter().map(|cell| padded(cell, width));
                lines.push(format!("  row {number:<6}{}", joined(row, "")));
            }
        }
        lines
    }
}
