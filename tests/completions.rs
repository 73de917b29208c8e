//! The completion scripts, and what the shells make of them.

use crate::common::*;

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        says(&output(&format!("completions {shell}")), &["gergonne", "landed", "one-position"]);
    }
    says(&page("completions --help"), &["eval \"$(trick completions bash)\""]);
}

#[cfg(target_os = "linux")]
mod in_a_shell {
    use std::fs;
    use std::process::Command;

    use crate::common::*;

    /// What is typed before Tab, and the last word after it.
    const CASES: [(&str, &str); 8] = [
        ("sheet -o x ger", "gergonne"),
        ("sheet pairs -o my", "my dir"),
        ("sheet pairs --output=my", "--output=my dir"),
        ("words --dictionary my\\ dir/a", "my dir/a b.txt"),
        ("man --output my", "my dir"),
        ("gergonne --cards 1", "1"),
        ("gergonne --spell my", "my"),
        ("gergonne --piles 4,13 --deal face-d", "face-down"),
    ];

    fn folder(shell: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("my dir")).unwrap();
        for name in ["my dir/a b.txt", "1st.txt", "script"] {
            fs::write(folder.path().join(name), output(&format!("completions {shell}"))).unwrap();
        }
        folder
    }

    fn type_into(shell: &str, flag: &str, start: &str) {
        let (folder, mut command) = (folder(shell), Command::new("setsid"));
        command
            .args(["--ctty", shell, flag])
            .current_dir(&folder)
            .env("HOME", folder.path())
            .env("TERM", "xterm");
        let mut terminal = screen::Screen::running(command);
        let last_word = r#"trick() { for last; do :; done; printf '%s=%s\n' got "${last%/}@"; }"#;
        terminal.type_in(&format!("{start}; . ./script; {last_word}\n"));
        for (typed, word) in CASES {
            terminal.type_in(&format!("trick {typed}\t\n"));
            terminal.until("got=");
            assert_eq!(terminal.until("@"), word, "{typed}");
        }
        terminal.type_in("exit\n");
        terminal.rest();
    }

    #[test]
    #[ignore = "needs bash"]
    fn bash_completes_commands_values_and_paths() {
        type_into("bash", "--norc", ":");
    }

    #[test]
    #[ignore = "needs zsh"]
    fn zsh_completes_commands_values_and_paths() {
        type_into("zsh", "--no-rcs", "autoload compinit; compinit -u -D");
    }

    #[test]
    #[ignore = "needs fish"]
    fn fish_completes_commands_values_and_paths() {
        let folder = folder("fish");
        for (typed, word) in CASES {
            let mut fish = Command::new("fish");
            let script = format!("function trick; end; source script; complete -C 'trick {typed}'");
            fish.args(["--no-config", "-c", &script]).current_dir(&folder);
            let offers = finish(fish.env("HOME", folder.path()), b"").out;
            let offer = offers.split_terminator(['\t', '\n']).next().or(typed.rsplit(' ').next());
            assert_eq!(offer.unwrap().trim_end_matches('/'), word, "{typed}");
        }
    }
}
