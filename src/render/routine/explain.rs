//! `--explain`: what stays true after each step.

use super::reveal::in_a_line;
use super::steps::Steps;
use super::verdict::positions;
use super::wording::{Voice, pile_name, said};
use crate::core::position::{Position, Span};
use crate::core::routine::Routine;
use crate::core::routine::explain::{Explanation, MOST_MOMENTS, Moment, explain};
use crate::core::routine::play::Played;
use crate::core::routine::report::Report;
use crate::core::routine::syntax::{Action, PileId, Tags, Words};
use crate::core::routine::table::{Face, TableCard};
use crate::render::explain::{bar, in_a_table};
use crate::render::page::table::{Field, Table};
use crate::render::page::text::face;
use crate::render::page::{Block, Page};
use crate::render::phrase::{count, joined, when};

const MOST_MARKS: u64 = 26;

/// Our own wording of what each of the author's steps holds.
pub fn moves(routine: &Routine, steps: &Steps) -> Page {
    let mut page = Page::default();
    let mut told_to = 0;
    for (step, &at) in steps.steps.iter().zip(&steps.ats) {
        if at < told_to
            || !matches!(routine.statements[at].action, Action::Words(Words::Step(_), _))
        {
            continue;
        }
        told_to = routine.end_of_step(at);
        let moves = in_a_line(routine, at + 1..told_to, &steps.numbers).join(" ");
        if !moves.is_empty() {
            page.blocks.extend(
                page.blocks.is_empty().then(|| Block::Heading("The moves of each step".into())),
            );
            page.item(1, format!("{}.", step.number), moves);
        }
    }
    page
}

pub fn explanation(report: &Report) -> Page {
    let routine = report.performed();
    let numbers = Steps::of(routine, Voice::Performer).numbers;
    let (heading, key, mut rows, untold) = match explain(report) {
        Some(Explanation::EveryCase(moments, untold)) => {
            let key = "Each # is a position that their card has in some case, whatever they chose.";
            ("Where their card can be", key.to_owned(), of_every_case(routine, &moments), untold)
        }
        Some(Explanation::OneCase(played)) => {
            let (rows, untold) = of_one_case(report, &played);
            ("The cards after each step", key(report), rows, untold)
        }
        None => return Page::default(),
    };
    let mut columns =
        Vec::from(["After step", "Pile", "From the top", "Position"].map(Field::text));
    if rows.first().is_some_and(|row| row.1.len() > 2) {
        columns[2] = Field::bar("From the top");
    }
    columns.truncate(rows.first().map_or(0, |row| row.1.len() + 1));
    if routine.vocabulary.piles.len() == 1 && !rows.is_empty() {
        columns.remove(1);
        rows.iter_mut().for_each(|row| _ = row.1.remove(0));
    }
    let rows = Vec::from_iter(rows.into_iter().map(|(at, cells)| {
        [vec![at.map_or(String::new(), |at| numbers[at].clone())], cells].concat()
    }));
    if rows.is_empty() {
        return Page::default();
    }
    let mut page = in_a_table(heading, &key, Table::measured(columns, rows));
    if untold > 0 {
        page.indented(format!("It goes on for {}.", count(untold, "more move")));
    }
    page
}

/// The statement, on the first of its rows; and the cells, starting with the pile.
type Row = (Option<usize>, Vec<String>);

fn name(routine: &Routine, pile: PileId) -> String {
    pile_name(routine, pile).trim_start_matches("the ").trim_end_matches(" pile").to_owned()
}

fn of_every_case(routine: &Routine, moments: &[Moment]) -> Vec<Row> {
    let cards =
        moments.iter().flat_map(|moment| moment.sizes.iter().copied()).max().unwrap_or(1).max(1)
            as u64;
    let marks = cards.min(MOST_MARKS);
    let mut rows = Vec::new();
    for Moment { at, locations, sizes } in
        moments.iter().skip_while(|moment| moment.locations.is_empty())
    {
        let locations = Vec::from_iter(locations);
        let mut at = Some(*at);
        for here in locations.chunk_by(|one, next| one.pile == next.pile) {
            let all =
                Vec::from_iter(here.iter().map(|place| Position::from_index(place.index as u64)));
            let mut picture = bar(all.iter().copied().map(Span::at), cards, marks);
            picture.truncate(
                (sizes[usize::from(here[0].pile.0)] as u64 * marks).div_ceil(cards) as usize
            );
            rows.push((at.take(), vec![name(routine, here[0].pile), picture, positions(&all)]));
        }
        rows.extend(at.map(|at| (Some(at), vec![String::new(), String::new(), "gone".to_owned()])));
    }
    rows
}

fn of_one_case(report: &Report, played: &Played) -> (Vec<Row>, usize) {
    let routine = report.performed();
    let card = |card: TableCard| {
        let start = usize::from(card.start) - 1;
        let shown = report.order().and_then(|order| *order.get(start)?);
        let known = match (card.face, shown) {
            (Face::Marked(mark), _) => said(routine, routine.vocabulary.marked(mark).0),
            (_, Some(word)) => said(&report.routine, word),
            _ if routine.analysis.live[0].reads_marks && !routine.analysis.shows => {
                face(played.deck[start])
            }
            _ if is_dotted(routine) && !card.tags.meets(!Tags::FACE_UP) => ".".to_owned(),
            _ => card.start.to_string(),
        };
        let known = known + &when(card.tags.meets(Tags::FACE_UP), "^");
        if card.tags.meets(!Tags::FACE_UP) { format!("[{known}]") } else { known }
    };
    let is_shown = |action: &Action| {
        action.moves_cards()
            || matches!(
                action,
                Action::Cards(_) | Action::Remember(..) | Action::Pattern(_) | Action::Stack(..)
            )
    };
    let mut events = played.told(routine, is_shown).into_iter().map(|(event, _)| event);
    let mut rows = Vec::new();
    let mut before = vec![String::new(); routine.vocabulary.piles.len()];
    for (at, table) in events
        .by_ref()
        .take(MOST_MOMENTS)
        .filter_map(|event| Some((event.at, event.table.as_ref()?)))
    {
        // The set-up is one row.
        if rows.len() == 1
            && matches!(routine.statements[at].action, Action::Pattern(_) | Action::Stack(..))
        {
            rows.clear();
        }
        let mut at = Some(at);
        for (pile, before) in table.ids().zip(&mut before) {
            let cards =
                joined(table[pile].cards().map(card), " ").replace(". ", ".").replace(" .", ".");
            if cards != *before || pile == PileId::PACKET && routine.vocabulary.piles.len() == 1 {
                rows.push((
                    at.take(),
                    vec![
                        name(routine, pile),
                        if cards.is_empty() { "none".to_owned() } else { cards.clone() },
                    ],
                ));
            }
            *before = cards;
        }
    }
    (rows, events.count())
}

/// In a large packet, the cards that nothing tells apart are only clutter.
fn is_dotted(routine: &Routine) -> bool {
    let live = routine.analysis.live[0];
    routine.cards().1 > 20
        && !live.reads_starts
        && (routine.turns_cards() || routine.any(|it| matches!(it, Action::Remember(..))))
}

fn key(report: &Report) -> String {
    let routine = report.performed();
    let case = if report.failure.is_some() {
        "This follows the failing case, up to the step that fails."
    } else {
        "This follows one case."
    };
    let numbered = !routine.analysis.live[0].reads_marks || routine.analysis.shows;
    let named = routine.any(|action| matches!(action, Action::Remember(..)));
    [
        case,
        &when(numbered && is_dotted(routine), " A dot is any other card."),
        &when(
            numbered && !is_dotted(routine),
            " A card with no name has the number of its starting position.",
        ),
        &when(routine.turns_cards(), " ^ is face up."),
        &when(named, " A card that is looked at or noted is in [brackets]."),
    ]
    .concat()
}
