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
        &play("gergonne", "t\nm\nb\nq\n"),
        &["Missed.", "lost in pass 1", "places work: B B M", "Score: 0 of 1", "Work on: target 18"],
    );
    says(&play("gergonne", "t\n?\n"), &["Hint: No places can make sure of the target now"]);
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
        &["You stopped while", "13th after pile 1, 12th after pile 3"],
    );
}

#[test]
fn pairs_are_named_and_laid() {
    let table = play("pairs --ascii", "");
    says(&table, &["rows 2 and 4"]);
    let fourth =
        |row| table.split(row).nth(1).unwrap().split_whitespace().nth(3).unwrap().to_lowercase();
    says(
        &play("pairs --rounds 1", &format!("{} {}\n", fourth("row 4"), fourth("row 2"))),
        &["Score: 1 of 1"],
    );
    says(&play("pairs --quick", "4 4\n1 2\n"), &["Score: 1 of 2", "marked M"]);
    says(
        &play("pairs --words AAAB,BBCC,CDDD --quick", "3 4 1\n2,3 2,4 3,1\n"),
        &["Rows 2 and 3. Which cells", "Type a row and a column for each card", "Score: 1 of 1"],
    );
    says(
        &play("pairs --rows 2 --lay", "12\n11\n1 3\n2,2\nr1c3\n23\n"),
        &["It goes to row 2 column 1", "Score: 0 of 1"],
    );
}

#[cfg(unix)]
#[test]
fn it_is_played_in_colour_through_a_real_terminal() {
    let spawn = |line: &str, no_colour: &str| {
        let mut command = command(line, &[]);
        command.env("TERM", "xterm").env("NO_COLOR", no_colour);
        rexpect::session::spawn_command(command, Some(30_000)).unwrap()
    };
    let mut terminal = spawn("practice gergonne --rounds 2 --ascii", "");
    assert!(terminal.exp_string("I want my card").unwrap().contains("\u{1b}[31m"));
    for place in places_for(numbers(&terminal.exp_string("It is in").unwrap())[0]) {
        terminal.exp_string("bottom)? ").unwrap();
        terminal.send_line(&place.to_string()).unwrap();
    }
    terminal.exp_string("mine!").unwrap();
    terminal.exp_string("bottom)? ").unwrap();
    terminal.send_control('d').unwrap();
    terminal.exp_string("Score: 1 of 1").unwrap();

    assert!(!spawn("piles --show --ascii", "1").exp_eof().unwrap().contains('\u{1b}'));
    for to_the_terminal in ["", "--output /dev/stdout"] {
        says(
            &spawn(&format!("sheet pairs --format pdf {to_the_terminal}"), "1").exp_eof().unwrap(),
            &["cannot be shown"],
        );
    }
}
