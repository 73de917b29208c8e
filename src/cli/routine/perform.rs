//! `trick perform routine`

use anyhow::Result;

use super::flags::Flags;
use crate::cli::console::{Console, unless_left};
use crate::cli::job::{Job, Notes};
use crate::cli::output::target::Target;
use crate::cli::{answers, terminal};
use crate::core::cards::Card;
use crate::core::routine::Routine;
use crate::core::routine::filled::filled;
use crate::core::routine::parse::Numbering;
use crate::core::routine::play::{Performance, Turn};
use crate::core::routine::report::Report;
use crate::core::routine::step::{Options, Stop};
use crate::core::routine::syntax::{Action, CardSet, Doer, OperandId, Value, folded};
use crate::render::page::Page;
use crate::render::refusal::Refusal;
use crate::render::routine::{self, errors, perform as words};
use crate::render::{perform, sheet};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Flags,
    /// Use a deck in your own hands, and not the cards on the screen
    #[arg(long)]
    own_cards: bool,
}

pub fn prepare(
    args: Args,
    mut console: Console,
    explain: bool,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    let report = args.setup.for_dialogue("perform", notes)?;
    if args.own_cards && report.performed().needs_preparation() {
        return Err(errors::set_up_in_hands());
    }
    Ok(Job::dialogue(console.faces, move || {
        let outcome = if args.own_cards {
            in_own_hands(&report, &mut console)
        } else {
            on_screen(&report, &mut console)
        };
        let Some(page) = unless_left(outcome)? else { return Ok(perform::farewell()) };
        if !explain {
            return Ok(page);
        }
        console.show(&page)?;
        let mut page = routine::page(&report);
        routine::explain(&mut page, &report);
        terminal::print("\n").map(|()| page)
    }))
}

/// They hold the cards, as with `--own-cards`.
pub fn web_page(args: &Args, target: &Target, notes: &mut Notes) -> Result<Page, Refusal> {
    target.spare(args.setup.bytes()?)?;
    let report = args.setup.playable("perform", notes)?;
    if report.performed().needs_preparation() {
        return Err(sheet::errors::set_up_on_a_page());
    }
    Ok(routine::web::for_a_spectator(&report))
}

/// The option that a line names.
fn chosen(routine: &Routine, options: &Options, line: &str) -> Option<Value> {
    let words = [
        line.trim_matches(['"', '\'']),
        answers::telling(line).first().copied().unwrap_or_default(),
    ];
    let mut singles = options.runs().iter().map(|run| run.nth(0));
    let named =
        singles.find(|&value| words.contains(&folded(&routine.vocabulary.text(value)).as_str()));
    let face = || Some(Value::Face(CardSet::named(line)?)).filter(|&it| options.has(it));
    named.or_else(face).or_else(|| {
        Some(Value::Number(answers::number(line)?.try_into().ok()?)).filter(|&it| options.has(it))
    })
}

/// The option that a count from 1 ends on, if it goes round as often as it needs.
fn round_again(options: &Options, line: &str) -> Option<Value> {
    Some(options.nth(answers::number(line)?.checked_sub(1)? % options.count()))
}

fn on_screen(report: &Report, console: &mut Console) -> Result<Page> {
    let routine = report.performed();
    let Some(mut performance) = report.performance(console.seed) else {
        return Ok(words::no_row());
    };
    console.show(&words::opening(report, Some(console.seed)))?;
    // The cards that they may be thinking of, if they have not had to say.
    let mut possible = Vec::new();
    let mut before = performance.case.table.clone();
    let mut said = Page::default();
    let mut times = 0;
    let is_mine = |choice: OperandId| {
        matches!(routine.analysis.doer(choice.at), Some(Doer::You | Doer::Secretly))
    };
    let error = loop {
        let turn = performance.advance();
        let told = match &turn {
            Ok(Turn::Did(event)) => {
                Some(words::told(&performance, &before, event, !possible.is_empty()))
            }
            _ => None,
        };
        if times == 1 && told.as_ref().is_some_and(|told| words::lay_beside(&mut said, told)) {
            continue;
        }
        // The same words over again are told once, and so wait until something else comes. But two
        // answers that are alike are two answers.
        let is_answer = matches!(&turn, Ok(Turn::Did(event))
            if matches!(routine.statements[event.at].action, Action::Ask(..)));
        let is_news = |told: &Page| {
            !told.blocks.is_empty() && (is_answer || console.text(told) != console.text(&said))
        };
        if times > 0 && told.as_ref().is_none_or(is_news) {
            console.show(&words::repeated(&said, std::mem::take(&mut times)))?;
            told.is_some().then(|| console.pause(words::ENTER)).transpose()?;
        }
        match turn {
            Ok(Turn::Did(_)) => {
                before.clone_from(&performance.case.table);
                told.into_iter()
                    .filter(|told| !told.blocks.is_empty())
                    .for_each(|told| (said, times) = (told, times + 1));
            }
            Ok(Turn::Choose(operand, options)) if is_mine(operand) => {
                let value = performance.pick(operand, &options);
                performance.choose(value);
            }
            Ok(Turn::Choose(operand, options)) => {
                let value = match performance.unspoken(operand, &options) {
                    Some(cards) => {
                        console.show(&words::think_of_one(&cards))?;
                        possible = cards;
                        options.nth(0)
                    }
                    None => {
                        let question =
                            words::choice(routine, operand, &options, &performance.case.settled);
                        console.ask_any(&question, |line| {
                            match words::is_free_cut(routine, operand) {
                                true => round_again(&options, line),
                                false => chosen(routine, &options, line),
                            }
                        })?
                    }
                };
                performance.choose(value);
            }
            Ok(Turn::Fill(..)) if performance.row().is_none() => return Ok(words::no_row()),
            Ok(Turn::Fill(operand, options)) => {
                let value = performance.pick(operand, &options);
                performance.choose(value);
            }
            Ok(Turn::Point) if !point(&mut performance, &mut possible, console)? => {
                return Ok(perform::no_card_fits(None));
            }
            Ok(Turn::Point) => {}
            Ok(Turn::Finished) | Err(Stop::Refused(_)) => break None,
            Err(Stop::Fails(error)) => break Some(error),
        }
    };
    Ok(words::finale(&performance, error))
}

/// Asks for their pile, and says whether any card fits all their answers.
fn point(
    performance: &mut Performance,
    possible: &mut Vec<Card>,
    console: &mut Console,
) -> Result<bool> {
    let Some((dealing, piles)) = performance.dealt() else { return Ok(true) };
    console.show(&words::dealt(&piles))?;
    let pile = console.ask_any(&perform::which_pile(dealing, None), |line| {
        answers::pile(line, dealing.piles())
    })?;
    if possible.is_empty() {
        *possible = performance.theirs();
    }
    possible.retain(|card| piles[pile.index() as usize].contains(card));
    Ok(possible.first().map(|&card| performance.make_theirs(card)).is_some())
}

/// A step at a time. Once a crib has heard its answers, the rest is that row's routine.
fn in_own_hands(report: &Report, console: &mut Console) -> Result<Page> {
    let routine = report.performed();
    let mut rows = report.crib().map_or(Vec::new(), |crib| crib.found.clone());
    console.show(&words::opening(report, None))?;
    let mut steps = words::in_own_hands(routine);
    let mut next = 0;
    let mut heard = 0;
    while let Some((at, page)) = steps.get(next) {
        console.show(page)?;
        next += 1;
        let end = steps.get(next).map_or(usize::MAX, |(after, _)| *after);
        let is_due = |&&name: &&_| {
            !rows.is_empty() && (*at..end).contains(&routine.vocabulary.name(name).at)
        };
        let due = routine.asks().iter().filter(is_due).count();
        if due == 0 && next < steps.len() {
            console.pause(words::ENTER)?;
        }
        for _ in 0..due {
            let options = Options::sorted(rows.iter().map(|row| row.asked[heard]));
            let value = console.ask_any(&words::heard(routine, &options), |line| {
                chosen(routine, &options, line)
            })?;
            rows.retain(|row| row.asked[heard] == value);
            heard += 1;
        }
        if due > 0 && heard == routine.asks().len() {
            let row = filled(routine, &std::mem::take(&mut rows)[0])
                .and_then(|text| Routine::read(&text, Numbering::ByLine).ok());
            steps = row.map_or(steps, |row| words::in_own_hands(&row));
        }
    }
    Ok(words::unseen_ending(report))
}
