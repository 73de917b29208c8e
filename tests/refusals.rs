//! What is said on standard error is true, and every command that is suggested runs.
#![cfg(unix)]

use std::process::Command;

use proptest::prelude::*;
use proptest::sample::select;

use crate::common::*;

/// Runs `command`, then pastes each of its suggestions into a shell. Returns the run.
fn follow(command: &mut Command, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let run = finish(command.current_dir(&folder), input.as_bytes());
    for suggestion in suggestions(&run.err).into_iter().chain(suggestions(&run.out)) {
        assert!(suggestion.starts_with("trick "), "{command:?}: {suggestion}");
        // A long answer has shown that it is one after its first lines.
        let script = format!(
            "{{ {suggestion}; echo $? >code; }} | head -c 200 >/dev/null; exit $(cat code)"
        );
        let followed = run_script(&script, folder.path());
        assert_eq!(followed.code, 0, "{command:?}\n{suggestion}\n{}", followed.err);
    }
    run
}

#[test]
fn a_suggestion_is_the_users_own_request_made_valid() {
    for (line, first) in [
        (
            "gergonne --cards 52 --piles 3,4 --passes 2 --target 5",
            "gergonne --cards 52 --piles 3,4,4,4 --target 5",
        ),
        ("gergonne --cards 52 --piles 4,13", "gergonne --cards 52 --piles 4,13 --target 20"),
        (
            "gergonne --cards 52 --piles 4 --target 60 --deal down",
            "gergonne --cards 52 --piles 4 --target 52 --deal down",
        ),
        (
            "gergonne --cards 3 --piles 9 --target 99 --show",
            "gergonne --cards 4 --piles 2 --target 4 --show",
        ),
        ("gergonne --cards 5 --spell=-O'Neil", "gergonne --cards 5 \"--spell=-O'Neil\" --piles 2"),
        ("piles --piles 10001", "piles --piles 10"),
        ("sheet piles --max-cards 3", "sheet piles --max-cards 6"),
        ("sheet piles --piles 100", "sheet piles --piles 26"),
        ("sheet piles --piles 1e15", "sheet piles --piles 26"),
        (
            "sheet gergonne --base 10 --rows 3 --cols 1 -o x.pdf",
            "sheet gergonne --base 10 --rows 1 --cols 1 --output x.pdf",
        ),
        (
            "sheet --format csv pairs --cards 21 -o no/such.csv",
            "sheet pairs --cards 20 --format csv --output crib.csv",
        ),
        ("gergonne --places 2,0,1", "gergonne --places 3,1,2"),
        ("gergonne --places 021", "gergonne --places 1,3,2"),
        ("practice pairs --rows 10 --lay", "practice pairs --rows 9 --lay"),
        ("practice gergonne --target 20-30,5", "practice gergonne --target 20-27,5"),
    ] {
        let run = follow(&mut command(line, &[]), "");
        assert_eq!(
            suggestions(&run.err).first().copied(),
            Some(format!("trick {first}").as_str()),
            "{}",
            run.err
        );
    }
    assert!(!follow(&mut command("words --include Elizabeth", &[]), "").err.contains("--cards 72"));
}

#[test]
fn what_was_said_or_done_is_never_changed() {
    for (line, flag) in [
        ("piles --cards 24 --named 1,2,3,2", "--named"),
        ("piles --named 1,2", "--named"),
        ("piles --named 1,2,4", "--named"),
        ("crowd --cards 24 --named 1,1 --named 5,5", "--named"),
        ("pairs --named 1,2,3", "--named"),
        ("gergonne --places 1,4", "--places"),
        ("gergonne --target 5 --done 4", "--done"),
        ("gergonne --target 5 --landed 28", "--landed"),
    ] {
        let run = follow(&mut command(line, &[]), "");
        let offered = suggestions(&run.err);
        assert!(
            !offered.is_empty() && offered.iter().all(|one| !one.contains(flag)),
            "{}",
            run.err
        );
    }
}

#[test]
fn digits_run_together_wherever_there_are_fewer_than_ten_piles() {
    for (together, apart) in [
        ("gergonne --places 213", "gergonne --places 2,1,3"),
        (
            "gergonne --cards 54 --piles 3,3,6 --places 216",
            "gergonne --cards 54 --piles 3,3,6 --places 2,1,6",
        ),
        ("gergonne --target 20 --done 21", "gergonne --target 20 --done 2,1"),
        ("piles --named 123", "piles --named 1,2,3"),
        ("crowd --named 24 51", "crowd --named 2,4 --named 5,1"),
        ("crowd --named 2,4,5,1", "crowd --named 2,4 --named 5,1"),
        ("pairs --named 24 --named 3", "pairs --named 2,4 --named 3"),
    ] {
        assert_eq!(json(together), json(apart));
    }
    assert_eq!(passes(&json("gergonne --cards 52 --piles 13 --places 12")), [(13, 12)]);
    let answers = &json("pairs --named 3 --named 2,4 --named 3")["answers"];
    assert_eq!(
        [0, 1, 2].map(|at| read::<Vec<u8>>(&answers[at]["rows"])),
        [vec![3], vec![2, 4], vec![3]]
    );
}

#[test]
fn no_deck_is_offered_that_nobody_holds() {
    for line in [
        "sheet gergonne --rule --rows 33 --done 1,bottom,11 --or-next",
        "sheet gergonne --cards 2000000",
        "gergonne --cards 2e15 --target 1",
        "gergonne --base 7 --rows 99 --cols 2 --target 1",
        "piles --piles 5000",
        "crowd --cards 20000",
    ] {
        let err = run(line).err;
        assert!(!suggestions(&err).is_empty(), "{err}");
        for offered in suggestions(&err) {
            let data = json(offered.strip_prefix("trick ").unwrap());
            assert!(read::<u64>(&data.get(0).unwrap_or(&data)["cards"]) <= 104, "{offered}");
        }
    }
}

#[test]
fn no_command_is_offered_in_place_of_one_that_cannot_be_shown() {
    let run = finish(&mut command("sheet pairs --cards 21 --output", &["a\tb.csv"]), b"");
    assert_eq!((run.code, suggestions(&run.err)), (2, vec![]));
}

#[test]
fn a_suggested_file_is_not_one_that_exists() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("crib.pdf"), "mine").unwrap();
    says(
        &finish(command("sheet pairs --size card", &[]).current_dir(&folder), b"").err,
        &["--output crib-2.pdf"],
    );
}

#[test]
fn messages_state_nothing_false() {
    refused(
        "sheet piles --max-cards 300000 --max-passes 2",
        2,
        &["1,499,974 set-ups to try against the filters"],
    );
    assert!(!run("words --limit 1e30").err.contains("deck"));
    let has_two_middles = |line| {
        let run = run(line);
        flowed(&(run.out + &run.err)).contains("two middle places")
    };
    assert!(!has_two_middles("gergonne --cards 24 --piles 4,3 --places 2,middle"));
    assert!(!has_two_middles("sheet piles --cards 21 --place middle"));
    for line in [
        "gergonne --cards 24 --piles 3,4 --places 2,middle",
        "gergonne --cards 24 --piles 4 --done middle --target 3",
        "piles --cards 24 --piles 4 --format json",
        "sheet piles --cards 24 --piles 4 --place middle",
        "sheet piles --cards 24 --place middle --format csv",
        "practice piles --cards 24 --piles 4",
    ] {
        assert!(has_two_middles(line), "{line}");
    }
}

#[test]
fn a_flag_with_no_effect_and_a_doubtful_comma_get_a_note() {
    for (line, note) in [
        ("sheet pairs --seed 5", "--seed changes nothing"),
        ("gergonne --target 2 --seed 5", "--seed changes nothing"),
        ("gergonne --target 2 --explain --format json", "--explain changes nothing"),
        ("piles --explain --format json", "--explain changes nothing"),
        ("pairs --ascii", "--ascii changes nothing"),
        ("piles --show --ascii --format json", "--ascii changes nothing"),
        ("practice piles --quick --ascii", "--ascii changes nothing"),
        ("gergonne --places 1,2,3 --or-next", "--or-next changes nothing"),
        ("sheet piles --spell Anna --one-position", "--one-position changes nothing"),
        ("sheet pairs --format text -o x.pdf", "ends in .pdf"),
        ("gergonne --cards 1000 --piles 2,500 --target 7", "read as a list: 2 and 500"),
        ("gergonne --piles=2,500 --target 7", "read as a list"),
        ("gergonne --cards 52,104 --target 7", "read as the one number 52104"),
        ("piles --cards 5000 --piles 2,500 --place top", "read as the one number 2500"),
    ] {
        says(&follow(&mut command(line, &[]), "").err, &["note: ", note]);
    }
    for line in [
        "gergonne --cards 1,000 --piles 4,10,25 --target 7",
        "sheet pairs --layout scrambled --seed 5",
        "piles --show --seed 5 --ascii",
    ] {
        assert_eq!(run(line).err, "");
    }
}

/// Each command with its own flags, so that most lists get past the parser.
const COMMANDS: [(&str, &str); 22] = [
    (
        "gergonne --explain --target 2",
        "cards piles passes deal landed show format seed or-next rule done stack",
    ),
    (
        "gergonne --explain",
        "cards piles target spell reveal places passes landed or-next rule in-hands",
    ),
    ("gergonne --rule", "cards piles passes done show landed or-next"),
    ("gergonne --explain --base 2 --target 3", "rows cols show passes done cards"),
    (
        "piles --explain",
        "cards piles place deal show format spell reveal passes named landed stack in-hands",
    ),
    ("pairs", "rows cards words layout named seed show format"),
    ("suggest", "cards format"),
    ("crowd --explain", "cards piles deal named show format"),
    ("sheet crowd", "cards piles output size"),
    ("practice crowd", "cards piles quick spectators"),
    ("perform gergonne --explain", "cards piles passes target spell or-next rule done stack"),
    ("perform piles --explain", "cards piles place deal spell reveal in-hands"),
    ("perform pairs --explain", "rows cards words layout"),
    ("perform crowd --explain", "cards piles spectators"),
    (
        "sheet gergonne",
        "cards piles passes deal format or-next rule done stack output size spell reveal in-hands explain",
    ),
    (
        "sheet piles",
        "cards piles place position spell reveal in-hands explain max-passes uneven format max-cards",
    ),
    ("sheet pairs", "rows cards words output size"),
    ("words --cards 12", "include exclude limit dictionary fold-accents count format"),
    ("practice gergonne", "cards piles passes quick rounds deal target places or-next rule done"),
    ("practice piles", "cards piles place quick stack"),
    ("practice pairs", "rows words layout quick lay spectators"),
    ("", "help version cards"),
];

const SWITCHES: &str = "show uneven fold-accents count quick lay or-next rule in-hands explain";

/// Mostly of the kind that the flag takes.
fn value(flag: &str) -> impl Strategy<Value = String> + use<> {
    let known = "face-down json csv top middle tmb scrambled bachet - 2,4 5-9 1e15 999999999999999 \
         18446744073709551615 -1";
    let fitting = match flag {
        "deal" | "stack" => "face-(up|down)",
        "format" => "json|text",
        "output" => "x\\.(pdf|csv|doc)|no/x",
        "reveal" => "down under|tantalizer|cut 1\\.\\.[1-3]|discard [1-9][0-9]?",
        "size" => "card|a4",
        "layout" => "scrambled|bachet",
        "spell" | "words" | "include" | "exclude" => "[a-e' ]{1,12}|Rosemary Ann|tree|aab bcc",
        "piles" | "places" | "done" | "named" => "[0-7](,[1-5]){0,3}",
        _ => "[0-9]|[1-9][0-9]|1[01][0-9]",
    };
    prop_oneof![
        12 => fitting,
        2 => select(known.split(' ').map(str::to_owned).collect::<Vec<_>>()),
        1 => "[abcßé\u{301} ,]{0,14}",
        1 => "[^\0/]{0,8}",
    ]
}

fn arguments() -> impl Strategy<Value = Vec<String>> {
    select(&COMMANDS[..]).prop_flat_map(|(command, flags)| {
        let flags: Vec<_> = flags.split(' ').collect();
        let most = flags.len().min(5);
        prop::sample::subsequence(flags, 0..=most).prop_flat_map(move |flags| {
            let values: Vec<_> = flags.iter().map(|flag| value(flag)).collect();
            values.prop_map(move |values| {
                let is_switch = |flag| SWITCHES.split(' ').any(|switch| switch == flag);
                let flags = flags.iter().zip(values).flat_map(|(&flag, value)| {
                    [format!("--{flag}")].into_iter().chain((!is_switch(flag)).then_some(value))
                });
                command.split_whitespace().map(str::to_owned).chain(flags).collect()
            })
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    /// `finish` asserts the exit code, and that nothing panics or reaches the terminal raw.
    #[test]
    fn any_arguments_and_input_end_in_an_answer_or_a_way_out(
        arguments in arguments(),
        typed in prop::collection::vec(prop_oneof![value(""), value("places"), "[tmbasy?1-4]{1,4}"], 0..30),
    ) {
        let run = follow(under(CAPS).args(&arguments), &typed.join("\n"));
        prop_assert!(run.code != 0 || !run.out.is_empty() || arguments.contains(&"--output".to_owned()));
        let is_about_cards = run.code != 0 && !run.err.contains("try '--help'") && arguments[0] != "words";
        // A command that cannot be shown as it is, is not offered.
        let is_showable = arguments.iter().flat_map(|argument| argument.chars()).all(|c| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffd}'));
        prop_assert!(!is_about_cards || !is_showable || !suggestions(&run.err).is_empty(), "{}", run.err);
    }
}
