use crate::common::*;

fn play(flags: &str, typed: &str) -> String {
    let run = finish(&mut command(&format!("practice {flags} --seed 4"), &[]), typed.as_bytes());
    assert_eq!(run.code, 0, "{}", run.err);
    run.out
}

/// Places for the 27-card trick, found by dealing.
fn places_for(target: usize) -> [usize; 3] {
    let lists = (0..27).map(|code| [code % 3 + 1, code / 3 % 3 + 1, code / 9 + 1]);
    lists
        .into_iter()
        .find(|places| dealer::ends(27, true, &places.map(|place| (3, place))) == [target])
        .unwrap()
}

#[test]
fn answers_are_typed_any_way_and_nonsense_is_not_scored() {
    let target = numbers(play("gergonne --quick", "").split("Target").nth(1).unwrap())[0];
    let places = places_for(target);
    let spelled =
        |names: [&str; 3], separator| places.map(|place| names[place - 1]).join(separator);
    for typed in [
        spelled(["t", "m", "b"], " "),
        spelled(["T", "M", "B"], ""),
        spelled(["1", "2", "3"], ","),
        spelled(["1", "2", "3"], ""),
        spelled(["Top", "Middle", "Bottom"], ", "),
    ] {
        let transcript =
            play("gergonne --quick --rounds 1", &format!("\nwhat\u{1b}\n4 4 4\n?\n {typed}\r\n"));
        says(
            &transcript,
            &[
                "Places run from 1 to 3",
                "Hint: 3 passes to go",
                "Right.",
                "Score: 1 of 1",
                "Typical time",
            ],
        );
    }
}

#[test]
fn a_miss_is_explained_and_comes_back() {
    says(
        &play("gergonne --target 18", "t\nm\nb\nq\n"),
        &[
            "Missed.",
            "lost in pass 1",
            "places work: B B M",
            "Score: 0 of 1",
            "Work on: target 18",
            "try: trick practice gergonne --target 18",
        ],
    );
    says(
        &play("gergonne --target 18", "t\n?\n"),
        &["Hint: No places can make sure of the target now"],
    );
    says(&play("gergonne --quick --rounds 1", "t\n"), &["too few passes", "One that you missed"]);
}

#[test]
fn the_pile_trick_is_played_to_its_end() {
    says(
        &play("piles --rounds 1", "m\na\n2\nagain\nMiddle\ns\n11th\n"),
        &["mine!", "Score: 1 of 1"],
    );
    // A learner who slips, asks, and does as the hint says still finds the card.
    says(
        &play("piles --rounds 1", "t\na\n?\nm\na\nm\na\nm\ns\n11\n"),
        &["3 passes in a row with my pile in the middle", "sure to be 11th", "Score: 1 of 1"],
    );
    says(
        &play("piles --cards 24 --rounds 1", "m\ns\n1\n"),
        &["You stopped while", "12th after pile 3, 13th after pile 1"],
    );
}

#[test]
fn pairs_are_named_and_laid() {
    let table = play("pairs --ascii", "");
    says(&table, &["row 3 only"]);
    // The two Ns of NOMEN.
    let row: Vec<_> = table.split("row 3").nth(1).unwrap().split_whitespace().collect();
    let cards = format!("{} {}\n", row[4], row[0]).to_lowercase();
    says(&play("pairs --rounds 1", &cards), &["Score: 1 of 1"]);
    says(&play("pairs --quick", "1 5\n1 2\n"), &["Score: 1 of 2", "marked S"]);
    says(
        &play("pairs --words AAAB,BBCC,CDDD --quick", "3 4 1\n2,3 2,4 3,1\n"),
        &["Rows 2 and 3. Which cells", "Type a row and a column for each card", "Score: 1 of 1"],
    );
    says(
        &play("pairs --rows 2 --lay", "12\n11\n1 3\n2,2\nr1c3\n23\n"),
        &["It goes to row 2 column 1", "Score: 0 of 1"],
    );
}

#[test]
fn given_targets_are_drilled_and_the_hint_is_the_rule() {
    let flags = "gergonne --cards 52 --piles 4 --or-next --target 20 --quick --rounds 1";
    let asked = play(flags, "?\n?\n?\n?\n?\n?\n1 3 2\n");
    says(&asked, &["Target 20.", "Add a quarter", "key is 2", "Places 1, 3, 2"]);
    let pile = numbers(asked.split("I named pile").nth(1).unwrap())[0];
    let ends = (1..=52).map(|start| dealer::perform(52, true, &[(4, 1), (4, 3), (4, 2)], start));
    let (_, end) = ends.into_iter().find(|&(named, _)| named == pile).unwrap();
    says(&play(flags, &format!("1 3 2\n{end}\n")), &["Score: 1 of 1"]);
    says(
        &play(flags, &format!("1 3 2\n{}\n", 41 - end)),
        &["Score: 0 of 1", "20th after pile 3 or 4"],
    );

    let transcript = play("gergonne --quick --target 3,25-27 --rounds 4", &"ttt\n".repeat(12));
    let targets = transcript.split("Target ").skip(1).map(|rest| numbers(rest)[0]);
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(targets)), [3, 25, 26, 27]);
    says(
        &play("gergonne --target 20 --done 2 --stack face-up --quick --rounds 1", "b t\n"),
        &["Score: 1 of 1"],
    );
}

#[test]
fn a_hint_is_one_step_and_a_miss_names_its_slip_and_works_the_sum() {
    let flags = "gergonne --cards 52 --piles 4 --or-next --rule --target 45 --quick --rounds 1";
    let one_hint = play(flags, "?\n");
    says(&one_hint, &["place for pass 3", "40-52 is the 4th group"]);
    assert!(!one_hint.contains("pass 2") && !one_hint.contains("4, 2, 4"));
    says(&play(flags, "3 1 3\n"), &["piles above theirs for its place", "Places 4, 2, 4"]);
    for (typed, slip) in
        [("b t m", "reverse order"), ("m b t", "swapped top"), ("m b b", "for dealing face down")]
    {
        says(&play("gergonne --target 20 --quick", typed), &[slip, "19-27 is the 3rd group"]);
    }
    says(&play("gergonne --target 20 --quick", "m m m"), &["Missed. It was lost in pass 2"]);
}

#[test]
fn a_name_is_practised_to_its_last_letter() {
    says(&play("gergonne --spell Anna --rounds 1", "t\nm\nt\n"), &["A-N-N-A", ", their card."]);
    says(
        &play("piles --spell abracadabra --rounds 1", "m\na\nm\na\nm\ns\n11\n"),
        &["A-B-R-A", ", their card."],
    );
}

#[test]
fn the_program_stacks_and_the_learner_names_the_position() {
    for mode in ["", "--quick"] {
        let flags = format!("gergonne --places --rounds 1 {mode}");
        let places =
            numbers(play(&flags, "").split("(places").nth(1).unwrap().split(')').next().unwrap());
        let end =
            dealer::ends(27, true, &places.iter().map(|&place| (3, place)).collect::<Vec<_>>())[0];
        says(
            &play(&flags, &format!("?\n99\n{end}\n")),
            &["Pass 3 had place", "There are 27 cards", "Score: 1 of 1"],
        );
        says(
            &play(&flags, &format!("{}\n", end % 27 + 1)),
            &["Score: 0 of 1", "try: trick practice gergonne --places"],
        );
    }
}

#[test]
fn several_spectators_name_their_rows_before_any_is_answered() {
    let flags = "pairs --quick --spectators 3 --rounds 1";
    let sightings =
        dealer::sightings(&["MUTUS", "DEDIT", "NOMEN", "COCIS"].map(|word| word.chars().collect()));
    let said = play(flags, "");
    let columns = said.lines().filter(|line| line.contains("points to")).map(|line| {
        let cells = &sightings[&numbers(line)[1..]];
        format!("{} {}\n", cells[0][1], cells[1][1])
    });
    let columns: Vec<_> = columns.collect();
    says(&play(flags, &columns.concat()), &["Spectator 3.", "Score: 1 of 1"]);
    says(
        &play(flags, &[&columns[..2], &["5 5\n1 1\n".to_owned()]].concat().concat()),
        &["Score: 0 of 1"],
    );
}

#[cfg(unix)]
#[test]
fn it_is_played_in_colour_through_a_real_terminal() {
    let spawn = |line: &str, no_colour: &str| {
        let mut command = command(line, &[]);
        command.env("TERM", "xterm").env("NO_COLOR", no_colour);
        screen::Screen::running(command)
    };
    let mut terminal = spawn("practice gergonne --rounds 2 --ascii", "");
    assert!(terminal.until("I want my card").contains("\u{1b}[31m"));
    for place in places_for(numbers(&terminal.until("It is in"))[0]) {
        terminal.until("bottom)? ");
        terminal.type_in(&format!("{place}\n"));
    }
    terminal.until("mine!");
    terminal.until("bottom)? ");
    terminal.type_in("\u{4}");
    terminal.until("Score: 1 of 1");

    assert!(!spawn("piles --show --ascii", "1").rest().contains('\u{1b}'));
    for to_the_terminal in ["", "--output /dev/stdout"] {
        says(
            &spawn(&format!("sheet pairs --format pdf {to_the_terminal}"), "1").rest(),
            &["cannot be shown"],
        );
    }
}
