use proptest::prelude::*;

use super::*;
use crate::core::letters::Accents;
use crate::core::pairs::Size;
use crate::core::testing::seeded;
use crate::render::list_file::{ColumnName, Direction, Doubt, Form};

fn read(text: &str, affixes: Option<&str>) -> Result<(String, Reading), FileFault> {
    let rules = Rules { size: Size::from_rows(3).unwrap(), accents: Accents::Kept };
    let (list, reading) = parse(text, affixes, rules)?;
    let words: Vec<_> = list.words.iter().map(|listed| listed.word.as_str()).collect();
    Ok((words.join(" "), reading))
}

/// Neither the alphabet nor the built-in list has them in this order.
const WORDS: &str = "TREE MOON BALL";

#[track_caller]
fn all_give_the_words(texts: &[&str]) {
    for text in texts {
        let (words, reading) = read(text, None).unwrap();
        assert_eq!((words.as_str(), &reading.doubts[..]), (WORDS, &[][..]), "{text:?}");
    }
}

#[test]
fn a_word_a_line() {
    all_give_the_words(&[
        "tree\nmoon\nball\n",
        "# nouns\r\n\r\n Tree \r\nMOON # lunar, pale\r\ntree\r\nit's\r\nb2b2\r\nbell jar\r\ntrees\r\nball",
        "# nouns\rtree\rmoon\rball\r",
        "\"tree\"\n\"moon\"\n\"ball\"\n\u{1a}",
        "tree\n\"\nmoon\n\"quoted\nball\n",
        "tree,\nmoon,\nball,\n",
        "Word\ntree\nmoon\nball\n",
        "2024\ntree\nmoon\nball\n",
        "tree\nmoon\nApollo 11\nball\nand\nthe\nothers\n",
    ]);
}

#[test]
fn counts() {
    all_give_the_words(&[
        "Word list\nword,hits\nball,9\nmoon,10\ntree,200\nBall,1\n",
        "ball 9\nbell jar 99\ntree 1,200\nmoon 10\n",
        "ball\t9\ntree   90\nmoon \t 10 # lunar\n",
        "word\t\tcount\nball\t\t9\ntree\t\t90\nmoon\t10\n",
        "\"ball\";\"999\"\n\"tree\";\"1.000.000\"\n\"moon\";\"1.000\"\n",
        "ball,noun,999\ntree,noun,2000\nmoon,noun,\"1,000\"\n\"bell jar\",noun,5000\n",
        "ball,999\ntree,2,000\nmoon,1,000\nthe,5\nof,5\n",
        "ball\t4.123\nmoon\t4.2\ntree\t1e1\n",
        "ball;0,125\nmoon;0,250\ntree;1\n",
        "ball 2e-6\nmoon 1e-5\ntree 0.1\n",
        "ball -7.5\ntree −0.125\nmoon -2\n",
        "ball 9,000\ntree 12,00,000\nmoon 1,00,000\n",
        "   3 ball\n 100 tree\n  20 moon\n  50 bell jar\n",
        "tree,２００\nball,9\nmoon,١٠\n",
        "tree\t２．５\nball\t１．７５\nmoon\t2.25\n",
        "word,n\nball,1\nmoon,2\ntree,3\n",
        "ball\n90 tree\n8 moon\n",
        "ball, \"a, b\", 1\ntree, c, 90\nmoon, d, 8\n",
        "ball,1k\ntree,90\nmoon,8\n",
        "term;hits\ntree;2\nball;n/a\nmoon;1\n",
        "ball;n/a\ntree;2\nmoon;1\n",
        "ball\t-Infinity\ntree\t-1.5\nmoon\t-2.5\n",
        "ball: 9\ntree: 90\nmoon: 10\n",
        "2024\ntree 9\nmoon 8\nball 7\n",
        "3\nball 7\ntree 90\nmoon 8\n",
        "word,note,n\nball,d,7\ntree,\"a; b\",90\nmoon,\"c,\nd\",8\n",
        "1\tthe\t900\n2\t\"\t800\n3\ttree\t700\n4\tmoon\t600\n5\t\"\t500\n6\tball\t400\n",
        "1 900 tree n\n2 800 moon n\n3 700 ball v\n",
        "rank,word,count\n1,tree,30\n2,ball,10\n3,moon,20\n",
        ",lemma,year,Häufigkeit\n0,ball,2001,1\n1,moon,1990,2\n2,tree,1980,3\n",
        "tree,4,90\nmoon,5,80\nball,4,70\n",
        "Exported,2024\nword,count\nball,1\nmoon,2\nword,count\ntree,3\n",
        "ball,2024-03-01,1\ntree,2024-01-01,30\nmoon,2024-02-01,20\n",
    ]);
}

#[test]
fn ranks() {
    all_give_the_words(&[
        "word,rank\ntree,1\nmoon,2\nball,3\n",
        "Frequency rank;Word\n70;ball\n5;tree\n9;moon\n",
        "| word | rank |\n|---|---|\n| ball | 3 |\n| moon | 2 |\n| tree | 1 |\n",
        "1. tree\n2. moon\n7. ball\n",
        "3) ball\n1) tree\n2) moon\n",
        "tree,1\nmoon,2\nball,3\n",
        "5001 tree\n5002 moon\n5003 ball\n",
        "1\tthe\n2\ttree\n2\tmoon\n4\tball\n",
        "N;Wort\n1;tree\n2;moon\n3;ball\n",
        "Nr;Begriff\n0;tree\n1;moon\n2;ball\n",
    ]);
}

#[test]
fn numbers_down_the_side_of_an_alphabetical_list_are_no_ranks() {
    let words = |text| read(text, None).unwrap().0;
    assert_eq!(words("1. loom\n2. well\n"), "WELL LOOM");
    assert_eq!(words("loom,1\nmiss,2\nwell,3\n"), "LOOM MISS WELL");
    assert_eq!(words("1 loom\n2 miss\n3 tell\n4 well\n5 data\n"), "LOOM MISS TELL WELL DATA");
}

#[test]
fn other_columns() {
    all_give_the_words(&[
        "tree,noun\nmoon,noun\nball\n",
        "tree,noun\nmoon\nball\n",
        "noun\ttree\nverb\tmoon\nnoun\tball\n",
        "Nouns\ngerman,word\nBaum,tree\nMond,moon\nKugel,ball\n",
        "word,length\ntree,4\nmoon,4\nball,4\nof,2\n",
    ]);
}

#[test]
fn a_table_that_can_be_read_two_ways_says_so() {
    use Direction::{HighestFirst, LowestFirst};
    let column = ColumnName::Number;
    for (text, doubt) in [
        ("   3 ball\n  20 moon\n 100 tree\n", Doubt::RanksOrCounts(column(1), HighestFirst)),
        ("ball,1\ntree,3\nmoon,2\n", Doubt::RanksOrCounts(column(2), HighestFirst)),
        ("tree,10\nmoon,20\nball,30\n", Doubt::RanksOrCounts(column(2), LowestFirst)),
        ("tree,Baum\nmoon,Mond\nball,Kugel\n", Doubt::OtherWords(column(2))),
        ("1 ball n 7\n90 tree n 2\n20 moon v 9\n", Doubt::OtherNumbers(column(4))),
        ("ball,1,7\ntree,90,2\nmoon,20,9\n", Doubt::OtherNumbers(column(3))),
    ] {
        let (words, reading) = read(text, None).unwrap();
        assert_eq!((words.as_str(), reading.doubts), (WORDS, vec![doubt]), "{text:?}");
    }
    assert!(matches!(read("tree,moon,ball\n", None), Err(FileFault::WordsAcross { columns: 3 })));
}

#[test]
fn many_numbers_that_never_tie_are_ranks() {
    let filler = |ranks: &mut dyn Iterator<Item = usize>| -> String {
        ranks.map(|rank| format!("other\t{rank}\n")).collect()
    };
    let shuffled = format!("ball\t53\ntree\t51\nmoon\t52\n{}", filler(&mut (54..3000)));
    let gapped = format!("tree\t7\nmoon\t9\nball\t15\n{}", filler(&mut (20..9000).step_by(3)));
    for text in [shuffled, gapped] {
        assert_eq!(read(&text, None).unwrap().0, WORDS);
    }
}

#[test]
fn what_was_read_is_counted() {
    let reading = read("Title\nWord,Rank\ntree,1\nit's,2\nmoons,3\nball,\n", None).unwrap().1;
    let headed = |name: &str| ColumnName::Headed(name.to_owned());
    assert_eq!((reading.words, reading.skipped, reading.unscored), (3, 1, 1));
    assert_eq!(reading.form, Form::Table { words: headed("Word") });
    assert_eq!(reading.ranked_by, Some((headed("Rank"), Direction::LowestFirst)));
    for text in ["# no\n12\n", "word,tag,count\n,noun,1\n", "a few words\nof plain prose\n"] {
        assert!(matches!(read(text, None), Err(FileFault::NoWords)), "{text:?}");
    }
}

#[test]
fn the_order_of_a_hunspell_file_says_nothing() {
    for text in [
        "3\n\tnote this\nQzzq/SM\nQAAZ po:noun\nqxxz\tst:ball\nbell jar/S\n",
        "3 # stems\nQAAZ/1\t9\nQzzq/2\t8\nqxxz/1\t1\n",
        "QAAZ/SM\nQzzq\nqxxz/S\n",
        "3\nQzzq\nqxxz\nQAAZ\n",
    ] {
        let (words, reading) = read(text, None).unwrap();
        assert_eq!(words, "QXXZ QZZQ QAAZ", "{text:?}");
        assert_eq!(reading.form, Form::Hunspell { ruled_out: None });
    }
}

#[test]
fn stems_that_are_forbidden_or_bound_are_no_words() {
    for (form, [forbid, need, only, empty, other], comma) in [
        ("", ["F", "N", "¤", "E", "X"], ""),
        ("FLAG long", ["Fw", "Na", "Cx", "E.", "wN"], ""),
        ("FLAG num", ["6", "8", "36", "1", "16"], ","),
    ] {
        let affixes = format!(
            "{form}\nFORBIDDENWORD {forbid}\nNEEDAFFIX {need}\nONLYINCOMPOUND {only}\nOCONV 1\n\
             OCONV ĳ ij\nSFX {empty} Y 1\nSFX {empty} 0 0 .\nSFX {other} 0 0/{need} .\n"
        );
        let stems = format!(
            "7\nqaaz\nqaaz/{forbid}\nqbbz/{other}{comma}{need}\nqccz/{only}{comma}{empty}\n\
             Qddz/{need}{comma}{empty}\nĳzz/{other}{comma}{other}\n"
        );
        let (words, reading) = read(&stems, Some(&affixes)).unwrap();
        assert_eq!(words, "IJZZ QDDZ", "{form}");
        assert_eq!(reading.form, Form::Hunspell { ruled_out: Some(4) });
    }
    let aliases = "AF 2\nAF AB\nAF \u{fffd}N # 2\nPSEUDOROOT N\nSFX \u{fffd} 0 0 .\n";
    assert_eq!(read("2\nqaaz/1\nqbbz/2\n", Some(aliases)).unwrap().0, "QAAZ");
}

#[test]
fn an_encoding_is_named_as_people_type_it() {
    for (label, name) in
        [("Latin-1", "windows-1252"), ("UTF16LE", "UTF-16LE"), ("koi8_r", "KOI8-R")]
    {
        assert_eq!(encoding(label).unwrap().name(), name);
    }
    assert!(encoding("klingon").is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn arbitrary_bytes_give_only_words_of_the_right_length(
        noise: Vec<u8>, cut in 0..4usize,
        lines in "([0-9]?\n)?(([a-cé\u{301}]{3,5}|[0-9.,e-]{0,4})[ ,;:\t/#\"\n]{0,2}){0,30}",
    ) {
        for bytes in [noise.clone(), [lines.as_bytes(), &noise[..cut.min(noise.len())]].concat()] {
            let read = text::decode(&bytes, None).and_then(|decoded| read(&decoded.text, None).ok());
            let words = read.map(|(words, _)| words).unwrap_or_default();
            let is_right = |word| crate::core::letters::word_length(word) == Some(4);
            prop_assert!(words.split_whitespace().all(is_right));
        }
    }
}
