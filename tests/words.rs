use std::collections::HashSet;
use std::fs;

use crate::common::*;

fn from_list(flags: &str, list: &[u8]) -> Run {
    finish(&mut command(&format!("words --dictionary - {flags}"), &[]), list)
}

/// Every set passes `pairs` with nothing allowed for, and works for a spectator.
fn check_sets(sets: &str) {
    for set in sets.lines() {
        let grid: Vec<Vec<_>> = set.split(' ').map(|word| word.chars().collect()).collect();
        assert!(dealer::sightings(&grid).values().all(|cells| cells.len() == 2), "{set}");
        assert_eq!(json(&format!("pairs --words {set}"))["cards"], grid.len() * (grid.len() + 1));
    }
}

#[test]
fn the_built_in_list_gives_varied_sets_that_work() {
    for (cards, count) in [(6, 10), (12, 10), (20, 10), (30, 10), (42, 2)] {
        let sets = output(&format!("words --cards {cards}"));
        check_sets(&sets);
        assert_eq!(sets.lines().count(), count);
        let words: Vec<_> = sets.split_whitespace().collect();
        assert!(cards == 42 || HashSet::<_>::from_iter(&words).len() == words.len(), "{sets}");
        let listed: Vec<Vec<_>> = sets.lines().map(|set| set.split(' ').collect()).collect();
        assert_eq!(
            json(&format!("words --cards {cards}")),
            serde_json::json!({"cards": cards, "sets": listed})
        );
    }
}

#[test]
fn the_built_in_list_has_none_of_the_words_left_out() {
    let rot13 = |byte: u8| char::from((byte - b'a' + 13) % 26 + b'a');
    let english: HashSet<_> = include_str!("../src/data/english.txt").lines().collect();
    for word in include_str!("../src/data/left-out.rot13").lines() {
        assert!(!english.contains(word.bytes().map(rot13).collect::<String>().as_str()));
    }
}

#[test]
#[ignore = "slow"]
fn the_order_does_not_depend_on_threads_and_a_high_limit_gives_every_set() {
    let with_threads = |threads| {
        finish(command("words --cards 30 --limit 150", &[]).env("RAYON_NUM_THREADS", threads), b"")
            .out
    };
    assert_eq!(with_threads("1"), with_threads("7"));
    let all = output("words --cards 12 --limit 1e9");
    assert_eq!(
        [HashSet::<_>::from_iter(all.lines()).len()],
        numbers(&output("words --cards 12 --count"))[..]
    );
}

#[test]
fn an_excluded_word_is_in_no_set() {
    let all = output("words --include Maria");
    let run = run("words --include Maria --exclude meets,spill --exclude Troop");
    for word in ["MEETS", "SPILL", "TROOP"] {
        assert!(all.contains(word) && !run.out.contains(word), "{word}");
    }
    assert_eq!((run.out.lines().count(), run.err.as_str()), (10, ""));
}

#[test]
fn sets_are_built_round_a_name() {
    let sets = output("words --include Maria");
    check_sets(&sets);
    assert!(sets.lines().all(|set| set.starts_with("MARIA ")));
    assert_eq!(
        output("words --include mutus --include dedit nomen cocis"),
        "MUTUS DEDIT NOMEN COCIS\n"
    );
    for (text, start, note) in [
        ("Jo Ann", "JOANN ", "read as 1 word: JOANN"),
        ("mutus dedit", "MUTUS DEDIT ", "read as 2 words: MUTUS and DEDIT"),
        ("İdris", "İDRİS ", ""),
    ] {
        let run = finish(&mut command("words --include", &[text]), b"");
        assert!(run.out.starts_with(start), "{}", run.out);
        says(&run.err, &[note]);
        check_sets(&run.out);
    }
}

/// Runs each command that a refusal suggests, and returns them.
fn working_suggestions(refusal: &str) -> Vec<&str> {
    let commands = suggestions(refusal).into_iter().map(|line| &line["trick ".len()..]);
    let works = |line: &&str| {
        let run = finish(command("", &[]).args(shlex::split(line).unwrap()), b"");
        assert!(run.code == 0 && run.out != "0\n", "{line}: {}", run.err);
    };
    commands.inspect(works).collect()
}

#[test]
fn a_refusal_gives_its_reason_and_commands_that_find_sets() {
    for (line, code, reason, first) in [
        ("words --include Anne", 2, "4 letters", "words --include Anne --cards 12"),
        ("words --include Elizabeth", 2, "9 letters", "words"),
        ("words --include Elizabeth --count", 2, "9 letters", "words --count"),
        ("words --include Robin", 2, "no letter is doubled", "words"),
        (
            "words --include Mária",
            2,
            "no letter is doubled",
            "words --include 'Mária' --fold-accents",
        ),
        ("words --include Hanna", 2, "it has A twice and N twice", "words"),
        (
            "words --include Renée --fold-accents",
            2,
            "accents it has E three times",
            "words --fold-accents",
        ),
        ("words --include Jo Ann", 2, "\"JO\"", "words --include JOANN"),
        ("words --include mutus hello", 2, "exactly one letter", "words --include MUTUS"),
        ("words --include r2d2", 2, "\"2\"", "words"),
        ("words --include -", 2, "\"-\", which is not a letter", "words"),
        ("words --include hello --exclude HELLO", 2, "both", "words --include hello"),
        ("words --include наука", 1, "built round НАУКА", "words"),
        ("words --cards 90 --format json", 1, "45 letters", "words --cards 42 --format json"),
        ("words --cards 42 --exclude gruffly", 1, "fit together", "words --cards 42"),
        ("pairs --words MUTUS DE DIT NOMEN COCUS", 2, "three times (rows 1 and 4)", "pairs"),
    ] {
        let run = run(line);
        assert_eq!((run.code, working_suggestions(&run.err)[0]), (code, first), "{}", run.err);
        says(&run.err, &[reason]);
    }
}

#[test]
fn a_flag_that_changes_nothing_says_so() {
    for (flags, note) in [
        ("--encoding latin1", "--encoding changes nothing without --dictionary"),
        ("--every-word", "--every-word changes nothing without --dictionary"),
        ("--rank-by 2", "--rank-by changes nothing without --dictionary"),
        ("--fold-accents", "--fold-accents changes nothing"),
        ("--exclude hello,robin,zzxyq", "nothing for \"ROBIN\" and \"ZZXYQ\","),
        ("--include ,", "--include changes nothing"),
        ("--count --format json", "--format changes nothing with --count"),
    ] {
        says(&run(&format!("words {flags}")).err, &[note]);
    }
    says(&from_list("--count --lowest-first", b"data").err, &["--lowest-first changes nothing"]);
    let marked = from_list("--count --encoding latin1", "\u{feff}été".as_bytes());
    says(&marked.err, &["a byte order mark says UTF-8"]);
}

#[test]
fn a_table_is_read_as_one_and_a_note_says_how() {
    for (list, note) in [
        (
            "word,rank\ndata,1\ndoor,2\ntree,3\nmeet,4\nmiss,5\ntill,6",
            "6 words from the column \"word\", ranked by the column \"rank\", lowest first",
        ),
        ("data,noun\ndoor,noun\ntree,noun\nmeet\nmiss\ntill", "6 words from column 1"),
        ("data,noun\ndoor,noun\ntree,noun", "3 words from column 1"),
        ("2024\ndata 9\ndoor 8\ntree 7", "by column 2, highest first. Skipped: 1 line"),
        ("word,note,n\ndata,\"a; b\",9\ndoor,c,8\ntree,d,7", "the column \"n\", highest first"),
        ("7 tree\n80 door\n900 data", "could be ranks or counts, and were taken for counts"),
    ] {
        let run = from_list("--cards 12 --limit 1", list.as_bytes());
        assert_eq!(run.out, "DATA DOOR TREE\n", "{list}");
        says(&run.err, &[note]);
    }
}

#[test]
fn a_doubt_or_a_refusal_offers_the_command_that_settles_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.csv");
    let (one, other) = ("DATA DOOR TREE\n", "MEET MISS TILL\n");
    for (list, flags, first, ending, then) in [
        ("data,meet\ndoor,miss\ntree,till", "", one, "--column 2", other),
        ("data,door,a\nbe,tree,sea\nto,of,it", "", "", "--every-word", one),
        ("data,door,tree", "", "", "--every-word", one),
        ("data Nomen\ndoor Nomen\ntree Nomen", "", "", "--every-word", one),
        ("das data\ndie door\nder tree\nHaus", "", "", "--every-word", one),
        ("das data\ndie door\nder tree", "--column 1", "", "--every-word", one),
        ("meet\nmiss\ntill\ndata door tree data door tree", "", other, "--every-word", one),
        (
            "till 1\nmiss 20\nmeet 30\ntree 400\ndoor 500\ndata 600",
            "",
            one,
            "--lowest-first",
            "TILL MISS MEET\n",
        ),
        (
            "Word,Sense count,Freq per page\ndata,9,1\ndoor,8,2\ntree,7,3\nmeet,3,9\nmiss,2,8\ntill,1,7",
            "",
            one,
            "--rank-by 'Freq per page'",
            other,
        ),
        ("word,n\ndata,9\ndoor,8\ntree,7", "--column wrod", "", "list.csv", one),
    ] {
        fs::write(&path, list).unwrap();
        let line = format!("words --cards 12 --limit 1 {flags} --dictionary");
        let run = finish(command(&line, &[]).arg(&path), b"");
        let offered = working_suggestions(&run.err)[0];
        assert!(run.out == first && offered.ends_with(ending), "{list}: {}{}", run.out, run.err);
        assert_eq!(finish(command("", &[]).args(shlex::split(offered).unwrap()), b"").out, then);
    }
    // A pipe cannot be read again, so the sentence must do.
    let piped = from_list("--cards 12", b"data,meet\ndoor,miss\ntree,till");
    says(&piped.err, &["give --column 2"]);
    assert!(suggestions(&piped.err).is_empty());
    says(&from_list("--rank-by 3", b"word,n\ndata,9").err, &["no column 3", "\"word\" or \"n\""]);
}

#[test]
fn lists_are_read_however_they_were_saved() {
    let list = "Wort;Anzahl\r\nнаука;9\r\nУМЕЕТ;8\r\n\r\nгитик;1\r\nмного;7\r\nнаука;2\r\n";
    let set = "НАУКА УМЕЕТ МНОГО ГИТИК\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for bytes in [list.as_bytes(), &utf16(&format!("\u{feff}{list}"))] {
        let run = from_list("", bytes);
        assert!(run.out == set && !run.err.contains("--encoding"), "{}{}", run.out, run.err);
    }
    let windows = encoding_rs::WINDOWS_1251.encode(list).0;
    assert_eq!(from_list("--encoding windows-1251", &windows).out, set);
    assert_eq!(from_list("--cards 6 --encoding latin1", b"\xe9t\xe9\ntee\n").out, "ÉTÉ TEE\n");
    let stray = [list.as_bytes(), b"t\xe9;1"].concat();
    for (flags, bytes, line) in
        [("", &*windows, 2), ("", &stray, 8), ("--encoding utf-8", &stray, 8)]
    {
        let run = from_list(flags, bytes);
        assert_eq!((run.code, suggestions(&run.err)), (2, vec![]));
        says(&run.err, &[&format!("on line {line}."), "Save it as UTF-8", "--encoding"]);
    }

    let folder = tempfile::tempdir().unwrap();
    let unmarked = folder.path().join("list.txt");
    fs::write(&unmarked, utf16(list)).unwrap();
    let run = finish(command("words --dictionary", &[]).arg(&unmarked), b"");
    assert!(run.code == 2 && working_suggestions(&run.err)[0].ends_with("--encoding utf-16le"));
}

#[test]
fn a_hunspell_dictionary_is_read_with_the_file_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("xx.dic");
    fs::write(&path, "4\nQQZ\nXxz/S\nzvv/F\nzww\n").unwrap();
    let sets = || finish(command("words --cards 6 --limit 1 --dictionary", &[]).arg(&path), b"");
    let alone = sets();
    assert!(alone.out.contains("ZVV") && alone.out.contains("ZWW"), "{}", alone.out);
    says(&alone.err, &["no .aff file"]);
    fs::File::create(path.with_extension("aff")).unwrap().set_len(257 << 20).unwrap();
    says(&sets().err, &["xx.aff", "256 MiB"]);
    fs::write(path.with_extension("aff"), "FORBIDDENWORD F\n").unwrap();
    assert_eq!(sets().out, "ZWW XXZ\n");
    says(&sets().err, &["3 words in windows-1252 from a Hunspell dictionary", "1 stem"]);
}

#[test]
fn a_dictionary_is_in_the_encoding_that_its_affix_file_says() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("xx.dic");
    let sets = |affixes: &[u8], stems: &[u8], flags: &str| {
        fs::write(path.with_extension("aff"), affixes).and(fs::write(&path, stems)).unwrap();
        finish(command(&format!("words --cards 6 {flags} --dictionary"), &[]).arg(&path), b"")
    };
    let (latin2, utf8) = (&b"2\naa\xb3\nbb\xb3\n"[..], "2\naał\nbbł\n".as_bytes());
    for (affixes, stems, flags) in [
        (&b"SET ISO8859-2"[..], latin2, ""),
        (b"SET NONSENSE", latin2, "--encoding latin2"),
        (b"# N\xe9meth\nSET UTF-8\nNEEDAFFIX \xe9", utf8, ""),
    ] {
        assert_eq!(sets(affixes, stems, flags).out.replace("BBŁ AAŁ", "AAŁ BBŁ"), "AAŁ BBŁ\n");
    }
    let unstated = sets(b"TRY \xe9", b"2\naa\xfe\nbb\xfe\n", "").out;
    assert_eq!(unstated.replace("BBÞ AAÞ", "AAÞ BBÞ"), "AAÞ BBÞ\n");
    for (affixes, stems, reasons) in [
        (&b"SET UTF-8"[..], latin2, ["xx.dic", "on line 2."]),
        (b"SET UTF-8\r\nOCONV 1\r\nOCONV a \xb3", utf8, ["xx.aff", "on line 3."]),
        (b"SET NONSENSE", latin2, ["xx.dic", "--encoding"]),
    ] {
        let run = sets(affixes, stems, "");
        assert_eq!(run.code, 2);
        says(&run.err, &reasons);
    }
}

#[test]
fn a_suggestion_keeps_the_dictionary_and_the_subcommand() {
    let folder = tempfile::tempdir().unwrap();
    for (name, list) in [("empty", ""), ("few", "data\ndoor\ntree"), ("prose", "a b c\nd e f")] {
        fs::write(folder.path().join(name), list).unwrap();
    }
    for (kept, flags, count) in [
        ("words --dictionary no-such-file", "", 0),
        ("words --dictionary empty", "", 0),
        ("words --dictionary prose", "", 0),
        ("words --dictionary few", "--include Elizabeth --cards 12", 1),
        ("sheet pairs", "--words mutus dedit nomen cocus", 1),
        ("perform piles", "--spell Anna", 2),
    ] {
        let run = finish(command(&format!("{kept} {flags}"), &[]).current_dir(&folder), b"");
        let offered = suggestions(&run.err);
        let is_kept = offered.iter().all(|line| line.starts_with(&format!("trick {kept}")));
        assert!(run.code > 0 && is_kept && offered.len() == count, "{}", run.err);
    }
}

#[test]
fn a_turkish_list_lends_its_letters_to_the_words_typed() {
    let list = "iki 9\nıkı 8\nkaa 7\n".as_bytes();
    assert_eq!(from_list("--cards 6 --limit 1", list).out, "İKİ IKI\n");
    assert_eq!(from_list("--cards 6 --exclude iki", list).out, "IKI KAA\n");
    assert_eq!(from_list("--cards 6 --include kii --limit 1", list).out, "Kİİ IKI\n");
    says(&from_list("--cards 6", list).err, &["taken for Turkish"]);
}

#[test]
fn accents_count_unless_folded() {
    let list = "mutus\ndédit\nnomen\ncocis\n".as_bytes();
    assert_eq!(
        ["--count", "--count --fold-accents"].map(|flags| from_list(flags, list).out),
        ["0\n", "1\n"]
    );
    let set = from_list("--fold-accents", list).out;
    assert_eq!(json(&format!("pairs --words {set}"))["layout"], json("pairs")["layout"]);
}

#[test]
fn no_sets_and_no_list_each_have_their_reason() {
    assert_eq!(output("words --cards 56 --count"), "0\n");
    for (list, code, reason) in [
        (&b"mutus\nhi\n"[..], 1, "too few words"),
        (b"aabcd\nbbacd\nccabd\nddabc\n", 1, "need 10 letters"),
        (b"aabcd\neefgh\niijkl\nmmnop\n", 1, "fit together"),
        (b" \n", 2, "is empty"),
        (b"12\n34\n", 2, "no line that is a word"),
        (b"\x1f\x8b\x08\0", 2, "binary"),
        (b"data,door,tree\n", 2, "words in 3 columns"),
    ] {
        let run = from_list("", list);
        assert_eq!(run.code, code);
        says(&run.err, &[reason]);
    }
}
