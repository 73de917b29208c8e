//! `--named`, once for each spectator. Clap's derive would run the uses of the flag together.

use std::slice;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::cli::values::{self, List};

pub struct Named(Vec<Vec<List<u64>>>);

impl Named {
    /// Each spectator's answers, which run from 1 to `most`. "2,4 5,1" is two spectators, and
    /// "2 4" is one.
    pub fn up_to(&self, most: u64) -> Vec<Vec<u64>> {
        let spectators = self.0.iter().flat_map(|lists| {
            let read = |list| values::up_to(most, slice::from_ref(list));
            let lists: Vec<_> = lists.iter().map(read).collect();
            if lists.iter().all(|list| list.len() > 1) { lists } else { vec![lists.concat()] }
        });
        spectators.collect()
    }
}

impl clap::Args for Named {
    fn augment_args(command: Command) -> Command {
        let named = Arg::new("named").long("named").value_name("A,B").conflicts_with("show");
        command.arg(named.num_args(1..).action(ArgAction::Append).value_parser(values::numbers))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Named {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let uses = matches.get_occurrences("named").into_iter().flatten();
        Ok(Self(uses.map(|lists| lists.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|named| *self = named)
    }
}
