//! `trick completions`, `trick man` and `trick notices`: what goes with an installed program.

mod manual;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::{Cli, output, terminal};
use crate::render::phrase::quoted_path;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  eval \"$(trick completions bash)\"                 in ~/.bashrc
  source <(trick completions zsh)                  in ~/.zshrc, after compinit
  trick completions fish > ~/.config/fish/completions/trick.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  trick man | man -l -
  trick man --output ~/.local/share/man/man1       then: man trick-gergonne";

const NOTICES: [(&str, &str); 4] = [
    ("trick", include_str!("../../../LICENSE")),
    ("The font in PDFs: DejaVu Sans 2.37", include_str!("../../data/dejavu-notice.txt")),
    ("The English word list: from SCOWL 2020.12.07", include_str!("../../data/scowl-notice.txt")),
    ("The Rust crates, each above its licence", include_str!("../../data/crates-notice.txt")),
];

#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell that will read the script
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {
    /// Write a page for each command into this folder, which is made if need be
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
}

fn built(mut command: Command) -> Command {
    command.build();
    command
}

pub fn completions(args: &CompletionsArgs) -> Result<()> {
    let command = hinted(built(Cli::command()));
    terminal::stream(|out| args.shell.try_generate(&command, out))
}

/// A shell offers paths for a value if the help calls it FILE or DIR.
fn hinted(command: Command) -> Command {
    let hint = |arg: Arg| match arg.get_value_names() {
        _ if !arg.get_action().takes_values() => arg,
        Some([name]) if name == "FILE" => arg.value_hint(ValueHint::FilePath),
        Some([name]) if name == "DIR" => arg.value_hint(ValueHint::DirPath),
        _ => arg.value_hint(ValueHint::Other),
    };
    command.mut_args(hint).mut_subcommands(hinted)
}

pub fn man(args: &ManArgs) -> Result<()> {
    let command = built(Cli::command().disable_help_subcommand(true));
    let Some(folder) = &args.output else {
        return terminal::stream(|out| manual::write(out, &command));
    };
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", quoted_path(folder)))?;
    write_pages(&command, folder)
}

fn write_pages(command: &Command, folder: &Path) -> Result<()> {
    let name = Man::new(command.clone()).get_filename();
    output::save(&folder.join(name), |out| manual::write(out, command))?;
    command.get_subcommands().try_for_each(|subcommand| write_pages(subcommand, folder))
}

pub fn notices() -> Result<()> {
    terminal::stream(|out| {
        NOTICES.iter().try_for_each(|(what, notice)| writeln!(out, "== {what} ==\n\n{notice}"))
    })
}
