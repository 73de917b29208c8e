//! Why a routine cannot be read or proved: its line, the word marked, and the way out.

use std::io;
use std::ops::Range;
use std::path::Path;

use textwrap::core::display_width;

use crate::core::routine::amount::Freedom;
use crate::core::routine::budget::{Limit, Overrun};
use crate::core::routine::read::{FIRST_WORDS, Misreading, Mistake, Sought};
use crate::core::routine::study::{Finding, Study, TooMuch};
use crate::core::routine::{DEEPEST_LOOP, MOST_CARDS, MOST_MOVES, Routine};
use crate::core::spelling::number_in_words;
use crate::render::change::set;
use crate::render::page;
use crate::render::phrase::{defused, grouped, list, quoted, quoted_path};
use crate::render::refusal::Refusal;

const AMOUNTS: &str = "such as 3, \"ace\", 2..5, any or all";
const SECRET_LOOP: &str = "a gap cannot be in repeat until, or in a loop whose length is secret, \
    since you could not know which round you were in. Fill it once before the loop, as in let k = ?.";

/// What magicians say for the moves that have other names here.
const OTHER_NAMES: [(&str, &str); 11] = [
    ("spell", "cut \"word\" to put a card under for each letter, or deal \"word\" and drop"),
    ("reverse", "deal all and replace"),
    ("riffle", "deal any and riffle"),
    ("flip", "turn over N"),
    ("count", "deal N and drop, or deal N and replace"),
    ("move", "cut N, or cut N from bottom"),
    ("remove", "discard N"),
    ("pick", "look at any"),
    ("choose", "look at any, or let n = 1..5"),
    ("in", "faro in"),
    ("out", "faro out"),
];

impl From<Misreading> for Refusal {
    fn from(Misreading { line, text, marked, mistake }: Misreading) -> Self {
        let message = message(&mistake, &text[marked.clone()]);
        Self::bad_input(match mistake {
            Mistake::Empty => message,
            _ => format!("line {line}: {message}\n{}", marking(&text, marked)),
        })
    }
}

fn message(mistake: &Mistake, word: &str) -> String {
    let shown = quoted(word);
    match mistake {
        Mistake::Empty => "there are no moves to read. Run trick routine to see the moves and some examples.".into(),
        Mistake::Expected(sought) => expected(sought, word),
        Mistake::OpenQuote => "this quote is never closed. Close it on the same line.".into(),
        Mistake::NoLetters => format!("{shown} has a word with no letters to count. Write it as it is said, or give a number."),
        Mistake::TooLarge => "this number is past the limit of 10^15.".into(),
        Mistake::EmptyRange => "this range is empty. Put the smaller number first; to subtract, put spaces round the minus.".into(),
        Mistake::DoubtfulDash => "this could be a range or a subtraction. Write a range with .., and a subtraction with spaces round the minus.".into(),
        Mistake::DoubtfulComma => "this could be read in two ways. Write a choice as 2, 3 or 5, and its numbers with no commas in them.".into(),
        Mistake::BottomCard => "as an amount, bottom is the whole packet. For the bottom card, write cut 1 from bottom or discard 1 from bottom.".into(),
        Mistake::UnknownName { known } => unknown_name(word, known),
        Mistake::NameOutsideLoop => format!("{shown} is known only inside its loop. Give it a value before the loop."),
        Mistake::NameTaken => format!("{shown} already has a value, which cannot be changed here. Use another name."),
        Mistake::NameReserved => format!("{shown} has a meaning of its own. Use another name."),
        Mistake::CardsNotFirst => "a routine starts with its number of cards, as in cards 9.".into(),
        Mistake::SecondCards => "there is one packet, so cards comes only once. To make it smaller, use discard.".into(),
        Mistake::CardsNeedNumbers => "the cards need a number or a range, as in cards 9 or cards ? 4..52.".into(),
        Mistake::CardsOutOfRange => format!("a routine has from 1 to {} cards.", with_comma(MOST_CARDS)),
        Mistake::MissingEnd => "this loop has no end. Write end after its last move.".into(),
        Mistake::StrayEnd => "this end has no repeat or for before it. Take it out.".into(),
        Mistake::TooDeep => format!("loops may be at most {DEEPEST_LOOP} deep. Write the innermost one out."),
        Mistake::TooManyWords => format!("the ranges in lists may stand for at most {} numbers.", grouped(MOST_MOVES.into())),
        Mistake::DiscardsNothing => "this loop discards nothing, so it would never end. Put a discard in it, or use repeat N.".into(),
        Mistake::NoLook => "no card is theirs yet. Before this, say which is, as in look at 3 or look at any.".into(),
        Mistake::SeveralLooks => "their pile needs just one look at, outside any loop. Take out the others, or use gather from left.".into(),
        Mistake::NoPattern => "the cards have no marks yet. Before this, give them some, as in pattern red black.".into(),
        Mistake::GapInSecretLoop => SECRET_LOOP.into(),
        Mistake::AskAfterGap => "ask must come before every gap, so that the gaps can depend on it. Move it up.".into(),
        Mistake::AskInLoop => "ask cannot be in a loop. Ask before the loop, with a name for each thing asked.".into(),
        Mistake::AskOfGap => "ask is the spectator's choice, as in ask n = any. For a gap, use let.".into(),
        Mistake::ShowInCrib => "one stack cannot be worked out for a whole crib. Use let in place of ask, or fill the gaps.".into(),
        Mistake::NotInFinish => format!("{shown} has no place here. Give only the moves: the trick supplies the cards and their card."),
    }
}

fn with_comma(number: usize) -> String {
    format!("{},{:03}", number / 1000, number % 1000)
}

fn expected(sought: &Sought, word: &str) -> String {
    let shown = quoted(word);
    let instead = if word.is_empty() {
        "The line ends too soon".to_owned()
    } else {
        format!("{shown} does not belong here")
    };
    let wanted = match sought {
        Sought::Statement => {
            let other = OTHER_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let help = match (other, nearest(word, &FIRST_WORDS)) {
                (Some((_, ours)), _) => format!("Write {ours}."),
                (_, Some(near)) => format!("Did you mean \"{near}\"?"),
                _ => "Run trick routine to see the moves. A comment starts with #.".to_owned(),
            };
            return format!("no statement starts with {shown}. {help}");
        }
        Sought::OneOf(words) => match nearest(word, words)
            .filter(|near| !near.starts_with(&format!("{word} ")))
        {
            Some(near) => return format!("{shown} does not belong here. Did you mean \"{near}\"?"),
            None => list(words.iter().map(|word| format!("\"{word}\"")), "or"),
        },
        Sought::Amount => format!("an amount, {AMOUNTS}"),
        Sought::Name => "a name that starts with a letter, such as n".to_owned(),
        Sought::Word => "a word".to_owned(),
        Sought::Nothing => {
            return format!(
                "the statement is complete before {shown}. Put ; between statements, # before a \
                 comment, and quotes round words that go together."
            );
        }
    };
    format!(
        "{}. Next must come {wanted}.",
        instead.replacen("The", "the", usize::from(word.is_empty()))
    )
}

fn unknown_name(word: &str, known: &[String]) -> String {
    let known: Vec<_> =
        known.iter().map(String::as_str).chain(["top", "bottom", "all", "any"]).collect();
    let shown = quoted(word);
    let help = match (number_in_words(&word.to_lowercase()), nearest(word, &known)) {
        (Some(number), _) => {
            format!("Write {number} for the number, or put it in quotes for its letters.")
        }
        (_, Some(near)) => {
            format!("Did you mean {}? To count a word's letters, put it in quotes.", quoted(near))
        }
        _ => "Give it a value first with let, or put it in quotes to count its letters.".to_owned(),
    };
    format!("{shown} is not a known name. {help}")
}

fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(40).collect();
    let distance =
        |known: &&str| strsim::osa_distance(&word, &known.chars().take(40).collect::<String>());
    let most = word.chars().count().div_ceil(3);
    known.iter().copied().min_by_key(distance).filter(|near| distance(near) <= most)
}

/// The statement, cut down to one line of the terminal, and carets under the marked part.
fn marking(text: &str, marked: Range<usize>) -> String {
    let room = page::width().saturating_sub(18) / 3;
    let tidy = |text: &str| defused(&text.replace(char::is_whitespace, " "));
    let [before, word, after] =
        [&text[..marked.start], &text[marked.clone()], &text[marked.end..]].map(tidy);
    let fits =
        display_width(&before) + display_width(&word) + display_width(&after) <= 3 * room + 6;
    let clipped = |chars: &mut dyn Iterator<Item = char>| {
        let mut width = 0;
        let is_within = |c: &char| {
            width += display_width(c.encode_utf8(&mut [0; 4])).max(1);
            width <= room || fits && width <= 6 * room
        };
        let kept: String = chars.take_while(is_within).collect();
        if width > room && !fits { kept + "..." } else { kept }
    };
    let before: String = clipped(&mut before.chars().rev()).chars().rev().collect();
    let (word, after) = (clipped(&mut word.chars()), clipped(&mut after.chars()));
    let indent = " ".repeat(display_width(&before) + usize::from(word.is_empty()));
    format!("| {before}{word}{after}\n| {indent}{}", "^".repeat(display_width(&word).max(1)))
}

impl From<Box<TooMuch>> for Refusal {
    fn from(too_much: Box<TooMuch>) -> Self {
        overrun(&too_much.routine, too_much.overrun)
    }
}

pub fn overrun(routine: &Routine, Overrun { limit, at }: Overrun) -> Refusal {
    use crate::core::routine::statement::Action;
    let at = match routine.statements[at].action {
        Action::End { start } => start,
        _ => at,
    };
    let statement = &routine.statements[at];
    let open = [Freedom::Gap, Freedom::Choice]
        .iter()
        .find_map(|&freedom| statement.amounts.iter().find(|amount| amount.freedom == freedom));
    let budget = "the routine is past the budget of work";
    let message = match (limit, open.map(|amount| amount.freedom)) {
        (Limit::Work, Some(Freedom::Gap)) => {
            format!("{budget}, and the search grew here. Narrow this gap, as in ? 1..4, or fill it in.")
        }
        (Limit::Work, Some(_)) => format!(
            "{budget}, and its cases grew here. Narrow this choice, or use fewer cards or rounds."
        ),
        (Limit::Work, None) => format!("{budget}. Use fewer cards or rounds."),
        (Limit::Moves, _) => format!(
            "a case makes more than the limit of {} moves. Use fewer rounds.",
            grouped(MOST_MOVES.into())
        ),
        (Limit::Endless, _) => "a round of this loop discards nothing, so it might never end. Make every round discard at least 1 card.".into(),
        (Limit::SecretLoop, _) => SECRET_LOOP.into(),
    };
    let marked = open.map_or(0..statement.text.len(), |amount| amount.written.clone());
    Refusal::bad_input(format!(
        "line {}: {message}\n{}",
        statement.line,
        marking(&statement.text, marked)
    ))
}

/// What follows the report of a routine that does not hold, or of a search that is unfinished.
pub fn after_report(study: &Study) -> Option<Refusal> {
    match &study.finding {
        Finding::Gaps { solutions, .. } if solutions.overrun.is_some() => {
            solutions.overrun.map(|limit| overrun(&study.routine, limit))
        }
        _ if study.holds() => None,
        Finding::Gaps { solutions, .. } if !solutions.found.is_empty() => {
            Some(Refusal::no_answer("the crib does not cover all that they may say."))
        }
        Finding::Gaps { .. } => Some(Refusal::no_answer("the gaps cannot be filled.")),
        Finding::Proof(_) => Some(Refusal::no_answer("the routine does not hold.")),
    }
}

pub enum SourceFault {
    Unreadable(io::Error),
    TooLarge,
    NotText,
}

impl SourceFault {
    /// `path` is `-` for standard input.
    pub fn refusal(&self, path: &Path) -> Refusal {
        let name =
            if path.as_os_str() == "-" { "standard input".to_owned() } else { quoted_path(path) };
        Refusal::bad_input(match self {
            Self::Unreadable(error) => format!(
                "cannot read {name}: {error}. Moves go after --moves, and the name of an example after --example."
            ),
            Self::TooLarge => format!(
                "{name} is larger than the limit of 1 MiB. Use repeat for moves that recur."
            ),
            Self::NotText => {
                format!("{name} is not plain text. Save the routine as text, in UTF-8.")
            }
        })
    }
}

pub fn no_source() -> Refusal {
    Refusal::bad_input(
        "a sheet needs a routine: a file, - for standard input, --moves or --example.",
    )
    .offer(set("example", "spelling-bee"))
}

pub fn too_long_for_pdf(most: usize) -> Refusal {
    Refusal::bad_input(format!(
        "a routine's PDF has at most {} steps and rows.",
        grouped(most as u64)
    ))
    .offer(crate::render::faults::sheet::not_a_pdf("markdown"))
}
