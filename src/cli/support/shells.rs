//! Completion scripts: clap_complete's, mended where they offer file names for everything else
//! or lose their place.

use clap::{Arg, Command, ValueHint};
use clap_complete::{Generator, Shell};

use crate::cli::values::takes_many;

/// `command` has been built.
pub fn script(shell: Shell, command: Command) -> String {
    let command = hinted(command);
    let mut script = Vec::new();
    shell.generate(&command, &mut script);
    let script = String::from_utf8_lossy(&script);
    match shell {
        Shell::Bash => bash(&script),
        Shell::Zsh => zsh(&script, &command),
        Shell::Fish => fish(&script, &command),
        _ => script.into_owned(),
    }
}

/// A value is a path if the help calls it FILE or DIR.
fn hinted(command: Command) -> Command {
    let hint = |arg: Arg| match arg.get_value_names() {
        _ if !arg.get_action().takes_values() => arg,
        Some([name]) if name == "FILE" => arg.value_hint(ValueHint::FilePath),
        Some([name]) if name == "DIR" => arg.value_hint(ValueHint::DirPath),
        _ => arg.value_hint(ValueHint::Other),
    };
    command.mut_args(hint).mut_subcommands(hinted)
}

/// Paths are left to bash itself, which knows their quoting, and which is asked for nothing else.
/// The bash of macOS has no `compopt`, so there it is asked whenever nothing else fits.
fn bash(script: &str) -> String {
    const FLAG_BEFORE_EQUALS: &str = r#"prev="$3"
    [[ $prev == = ]] && prev="${COMP_WORDS[COMP_CWORD-2]}""#;
    script
        .replace(r#"$(compgen -f "${cur}")"#, "")
        .replace("compopt -o filenames", "compopt -o bashdefault -o default")
        .replace("-o nosort -o bashdefault -o default", "-o nosort")
        .replace(r#"prev="$3""#, FLAG_BEFORE_EQUALS)
}

fn zsh(script: &str, command: &Command) -> String {
    const BEFORE: &str = "    local context curcontext";
    let mut flags = flags_of_many_values(command);
    flags.sort();
    flags.dedup();
    let flags = flags.join("|");
    let hide_further_values = format!(
        "    # _arguments gives up at a flag's second value, so it is shown only the first.
    local -i at=4
    while (( at <= $#words )); do
        if [[ $at != $CURRENT && $words[at-2] == --({flags}) && $words[at-1] != -* && $words[at] != -* ]]; then
            (( at < CURRENT && CURRENT-- ))
            words[at]=()
        else
            (( at++ ))
        fi
    done

{BEFORE}"
    );
    script.replacen(BEFORE, &hide_further_values, 1)
}

fn flags_of_many_values(command: &Command) -> Vec<&str> {
    let own = command.get_arguments().filter(|arg| takes_many(arg)).filter_map(Arg::get_long);
    own.chain(command.get_subcommands().flat_map(flags_of_many_values)).collect()
}

/// Turns file names off, except where a flag forces them, and adds the values that follow no flag.
fn fish(script: &str, command: &Command) -> String {
    let mut script = format!("{script}complete -c trick -f\n");
    for subcommand in command.get_subcommands() {
        let condition = format!("__fish_trick_using_subcommand {subcommand}");
        for value in subcommand.get_positionals().flat_map(Arg::get_possible_values) {
            script += &format!("complete -c trick -n \"{condition}\" -a {}\n", value.get_name());
        }
    }
    script
}
