//! `trick perform gergonne`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::cli::stage::Act;
use crate::cli::{answers, values};
use crate::core::bounds::Medium;
use crate::core::gergonne::Setup;
use crate::core::gergonne::goal::{Goal, Recipe};
use crate::core::reveal::Reveal;
use crate::core::spelling::Spelling;
use crate::render::gergonne::{explain, perform, web};
use crate::render::page::Page;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The position to bring your card to [default: it asks]
    #[arg(long, value_name = "N", conflicts_with = "ending", value_parser = values::number)]
    target: Option<u64>,
    #[command(flatten)]
    setup: Flags,
}

pub fn web_page(args: &Args, notes: &mut Notes) -> Result<Page, Refusal> {
    let (setup, given) = checked(args, notes)?;
    Ok(web::for_a_spectator(&setup, given.as_ref()))
}

/// With the recipe, unless the spectator is to be asked for a number.
fn checked(args: &Args, notes: &mut Notes) -> Result<(Setup, Option<Recipe>), Refusal> {
    let (setup, goal) = args.setup.setup(args.target.map(Goal::number), notes)?;
    setup.fits(Medium::Perform)?;
    let given = match goal {
        // A set-up that reaches nothing is refused now, and not once for each number tried.
        Goal::Reveal(Reveal::Count) => setup.example().map(|_| None)?,
        goal => Some(setup.recipe(goal)?),
    };
    Ok((setup, given))
}

pub fn act(args: &Args, notes: &mut Notes) -> Result<Act, Refusal> {
    let (setup, given) = checked(args, notes)?;
    Ok(Box::new(move |stage| {
        let recipe = if let Some(recipe) = &given {
            recipe.clone()
        } else {
            let (page, question) = perform::ask_for_goal(setup.dealing().cards());
            stage.console.show(&page)?;
            stage.console.ask(&question, number_or_name, |goal| setup.recipe(goal))?
        };
        stage.plan(&recipe.plan, &recipe.reveal, explain::why(&setup, &recipe))
    }))
}

fn number_or_name(line: &str) -> Option<Goal> {
    let is_name = |name: &Spelling| line.contains(char::is_alphabetic) && !name.silent_digits;
    let name = || Spelling::new(line).ok().filter(is_name).map(Reveal::Name);
    answers::number(line).map(Reveal::Number).or_else(name).map(Goal::Reveal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_is_no_position_is_no_name_either() {
        assert_eq!(
            ["20th", "twenty"].map(number_or_name),
            [(); 2].map(|()| Some(Goal::number(20)))
        );
        assert_eq!(["-3", "2.5", "20x", ""].map(number_or_name), [None, None, None, None]);
    }
}
