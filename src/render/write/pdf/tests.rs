use super::flow::CARD;
use super::*;
use crate::render::page::Block;
use crate::render::page::script::{self, Step};
use crate::render::page::table::{Field, Kind, Table};
use crate::render::page::text::Tone;
use crate::render::write::drawing::canvas::{Canvas, Mark};
use crate::render::write::drawing::ink::Colour;

/// Each piece of text, with its left and right ends and its baseline.
fn texts(canvas: &Canvas, left: f32, top: f32) -> Vec<(&str, [f32; 3])> {
    let each = canvas.0.iter().flat_map(|mark| match mark {
        Mark::Text { x, y, text, ink } => {
            vec![(text.as_str(), [left + x, left + x + ink.width(text), top + y])]
        }
        Mark::Inset { x, y, canvas } => texts(canvas, left + x, top + y),
        Mark::Box { .. } | Mark::Line(_) => Vec::new(),
    });
    each.collect()
}

fn count(side: &Canvas, wanted: &str) -> usize {
    texts(side, 0.0, 0.0).iter().filter(|(text, _)| text.contains(wanted)).count()
}

fn assert_legible(side: &Canvas) {
    let all = texts(side, 0.0, 0.0);
    for (index, &(text, [left, right, y])) in all.iter().enumerate() {
        let is_clear = |&(_, [from, to, other_y]): &(_, [f32; 3])| {
            (y - other_y).abs() >= 7.0 || to < left || from > right
        };
        assert!(all[..index].iter().all(is_clear), "{text}");
        assert!(right <= CARD.0 - 8.9 && y <= CARD.1 - 9.0, "{text}");
    }
}

fn card_of(steps: Vec<Step>) -> Vec<Canvas> {
    let mut page = Surface::Card.opening("", "A trick");
    page.steps(script::numbered(steps));
    card::sides(&page)
}

fn cut() -> Step {
    Step::they("They cut, and complete the cut.").saying("Cut.").noting("Look away.")
}

/// The most that a card is meant to hold: a full deck with a key in words, and 170 words.
#[test]
fn the_fullest_card_has_two_sides_with_headings_over_each_block() {
    let places = Field { heading: "Pile's places".to_owned(), kind: Kind::Places, width: 5 };
    let columns = vec![Field::number("No.", 52), places, Field::text("Which card to turn")];
    let row = |number: u64| vec![number.to_string(), "4 2 4".into(), "next if 1-2".into()];
    let words =
        "Deal four piles from your left, turning each card face up, and ask which is theirs. ";
    let mut page = Surface::Card.opening("", "52 cards, 4 piles of 13, turned face up as dealt");
    page.table(Table { period: 13, ..Table::new(columns, Vec::from_iter((1..=52).map(row))) });
    page.add(Block::NewSide);
    (0..5).for_each(|_| page.item(0, "Each deal:", words.repeat(2)));

    let sides = card::sides(&page);
    assert_eq!(sides.len(), 2);
    assert_eq!(["Pile's", "places", "next if 1-2"].map(|text| count(&sides[0], text)), [2, 2, 52]);
    assert_eq!([count(&sides[0], "Turn over"), count(&sides[1], "Each deal:")], [1, 5]);
    sides.iter().for_each(assert_legible);
}

#[test]
fn steps_run_on_whole_with_a_cue_on_each_side_and_the_last_is_never_alone() {
    for steps in 2..=45 {
        let sides = card_of(vec![cut(); steps]);
        let begun = Vec::from_iter(sides.iter().map(|side| count(side, "Say")));
        assert!(begun.iter().sum::<usize>() == steps && begun[begun.len() - 1] > 1, "{begun:?}");
        assert!(sides.iter().map(|side| count(side, "away")).eq(begun));
        for (index, side) in sides.iter().enumerate() {
            let cues = ["Turn over", "next card"].map(|cue| count(side, cue));
            let wanted = if index + 1 == sides.len() { [0, 0] } else { [1 - index % 2, index % 2] };
            assert_eq!(cues, wanted);
            assert_legible(side);
        }
    }
}

#[test]
fn a_step_stays_with_its_sub_steps() {
    for before in 0..20 {
        let family = script::repeated("Twice:", vec![Step::you("Deal a card."); 8]);
        let sides = card_of([vec![cut(); before], family, vec![cut(); 2]].concat());
        let own = sides.iter().find(|side| count(side, "Twice:") == 1).unwrap();
        assert_eq!(count(own, "Deal a card."), 8, "after {before}");
    }
}

#[test]
fn a_secret_has_its_bar_even_under_speech() {
    fn bars(canvas: &Canvas) -> usize {
        let each = canvas.0.iter().map(|mark| match mark {
            Mark::Box { fill, .. } => usize::from(*fill == Colour::PURPLE),
            Mark::Inset { canvas, .. } => bars(canvas),
            Mark::Text { .. } | Mark::Line(_) => 0,
        });
        each.sum()
    }
    let peek = Step { tone: Tone::Secret, ..Step::you("Peek.") };
    assert_eq!(bars(&card_of(vec![peek.clone(), cut(), peek.saying("Watch.")])[0]), 2);
}
