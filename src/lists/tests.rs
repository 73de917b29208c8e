use proptest::prelude::*;

use super::*;
use crate::core::letters::Accents;
use crate::core::pairs::Size;
use crate::core::testing::seeded;
use overrides::{ColumnName, Direction, Role};
use summary::{Doubt, ListKind};

fn read_as(
    file: &ListFile,
    bytes: &[u8],
    affixes: Option<&[u8]>,
) -> Result<(String, ListSummary), WordListError> {
    let rules = Rules { size: Size::from_rows(3).unwrap(), accents: Accents::Kept };
    let (list, summary) = file.parse(bytes, affixes, rules, MOST_BYTES)?;
    let words: Vec<_> = list.words.iter().map(|listed| listed.word.as_str()).collect();
    Ok((words.join(" "), summary))
}

fn read(text: &str, affixes: Option<&str>) -> Result<(String, ListSummary), WordListError> {
    read_as(&ListFile::default(), text.as_bytes(), affixes.map(str::as_bytes))
}

/// Neither the alphabet nor the built-in list has them in this order.
const WORDS: &str = "TREE MOON BALL";

#[track_caller]
fn all_give_the_words(texts: &[&str]) {
    for text in texts {
        let (words, summary) = read(text, None).expect(text);
        assert_eq!((words.as_str(), &summary.doubts[..]), (WORDS, &[][..]), "{text:?}");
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
fn the_word_of_a_line_is_its_first() {
    all_give_the_words(&[
        "tree n.\nmoon n., v.\nbell jar n.\nball сущ.\n",
        "tree (n)\nmoon(n)\nball [bɔːl] a toy\ncolo(u)r\n",
        "tree noun\nmoon Verb\nball noun\ndata base\n",
        "- tree\n* moon\n•ball\n- bell jar\n-ness\n",
        "tree - a plant, tall\nmoon: in the sky\nball = a toy\n",
        "1. tree n. plant\n2. moon (n)\n3. bell jar - a glass cover\n4. ball - toy\n",
        "tree\nmoon\nRoom 101\nrock & roll\nJohn F. Kennedy\nball\nand\nthe\nothers\nof\nit\n",
        "Note: my list\nWeek 1 words\ntree\nmoon\nball\nand\nothers\n",
        "Tree: a plant, tall\nMoon: in the sky, far\nBall: a toy, round\n",
        "ball 1\ndo\nmoon,30\nme;2\ntree\t500\nit\n",
        "moon, 30\nball\ntree 500\nit 4\n",
        "- ball,1\n- tree,90\n- moon,8\n",
        "ball (n);1\ntree (n);90\nmoon (v);8\n",
    ]);
}

#[test]
fn a_quoted_cell_may_have_line_breaks_and_a_stray_quote_opens_none() {
    all_give_the_words(&[
        "Word,Gloss,Count\nball,\"round\ntoys\",2\ntree,\"tall\nwood\",9\nmoon,\"up\nhigh\",5",
        "word,gloss,count\ntree,\"a plant\nseed, root, bark\",9\nmoon,sky,8\nball,toy,3",
        "word,count,gloss\r\ntree,9,\"\"\"a\"\"\nseed,99,x\nroot\"\r\nmoon,8,sky\r\nball,3,toy",
        "gloss;word\n\"tall\nwood\";tree\n\"up\nhigh\";moon\ntoy;ball",
        "Word,\"Count\nper page\"\nball,1\nmoon,2\ntree,3\n",
        "tree\t9\n\"Hello\t8\nmoon\t7\nthere\"\t6\nball\t1\n",
        "tree,\"a plant,9\nmoon,sky,8\nball,toy,1\n",
    ]);
}

#[test]
fn a_known_name_beats_one_that_resembles_it() {
    all_give_the_words(&[
        "Word type,Word,Count\nnoun,ball,1\nverb,moon,2\nname,tree,3\n",
        "Word origin,English\nGreek,tree\nGreek,moon\nGreek,ball\n",
        "Gloss,Word form\nplant,tree\nsky,moon\ntoy,ball\n",
        "Word,Letter count,Frequency\nball,6,1\nmoon,5,2\ntree,4,3\n",
        "Word,Sense count,Rank\nball,6,3\nmoon,5,2\ntree,4,1\n",
        "Word,Letter count\ntree,4\nmoon,5\nball,6\n",
        "Word,FreqRank\nball,30\nmoon,20\ntree,4\n",
        "word,freqrank\nball,30\nmoon,20\ntree,4\n",
        "#,gloss,word\n1,plant,tree\n2,sky,moon\n3,toy,ball\n",
        "#;Begriff\n1;tree\n2;moon\n3;ball\n",
        "#id\tgloss\tword\n1\tplant\ttree\n#4\tdata\tword\n2\tsky\tmoon\n3\ttoy\tball\n",
        "Word,Ha\u{308}ufigkeit\nball,1\nmoon,2\ntree,3\n",
    ]);
}

fn overruled(
    text: &str,
    [words, ranks]: [&str; 2],
    direction: Option<Direction>,
) -> Result<String, WordListError> {
    let [words, ranks] = [words, ranks].map(ColumnName::new);
    let file = ListFile { overrides: Overrides { words, ranks, direction }, ..ListFile::default() };
    Ok(read_as(&file, text.as_bytes(), None)?.0)
}

#[test]
fn the_user_overrules_every_guess() {
    use Direction::{HighestFirst, LowestFirst};
    for (text, columns, direction) in [
        ("word,other\nBaum,tree\nMond,moon\nalone\nKugel,ball\nonly\n", ["2", ""], None),
        ("Deutsch;Mein Wort\nBaum;tree\nMond;moon\nKugel;ball\n", ["mein wort", ""], None),
        ("a,b,tree\nc,d,moon\ne,f,ball\n", ["3", ""], None),
        ("| Baum | tree |\n| Mond | moon |\n| Kugel | ball |\n", ["2", ""], None),
        ("tree Nomen\nmoon Nomen\nbell jar Nomen\nball Nomen\n", ["1", ""], None),
        ("tree\nbell jar\nmoon\nball\n", ["1", ""], None),
        ("Term\ntree\nmoon\nball\n", ["term", ""], None),
        ("word,count,id\nball,9,3\nmoon,8,2\ntree,7,1\n", ["", "id"], Some(LowestFirst)),
        ("word,2023,2024\nball,90,1\nmoon,8,20\ntree,7,20000\n", ["", "2024"], Some(HighestFirst)),
        ("word,count,rank\nball,9,3\nmoon,8,2\ntree,7,1\n", ["", "3"], None),
        ("word,count\nball,9\nmoon,8\ntree,7\n", ["", ""], Some(LowestFirst)),
        ("#,word\n1,ball\n2,moon\n3,tree\n", ["", "#"], Some(HighestFirst)),
    ] {
        assert_eq!(overruled(text, columns, direction).expect(text), WORDS, "{text:?}");
    }
    let error = |columns| overruled("word,count\ntree,1\n", columns, None).unwrap_err();
    assert!(matches!(error(["3", ""]), WordListError::NoSuchColumn { role: Role::Words, .. }));
    assert!(matches!(error(["", "rank"]), WordListError::NoSuchColumn { role: Role::Ranks, .. }));
    assert!(matches!(error(["count", ""]), WordListError::UnfitColumn { role: Role::Words, .. }));
    assert!(matches!(error(["", "word"]), WordListError::UnfitColumn { role: Role::Ranks, .. }));
}

#[test]
fn a_list_is_english_or_not_by_its_words_of_every_length() {
    let shared = "loom\nwell\n";
    assert_eq!(read(shared, None).unwrap().0, "WELL LOOM");
    let dutch =
        format!("{shared}appel\nboter\nzeven\nkamer\nlopen\nstraat\nvraag\ngroot\nzoeken\nmoeder");
    let file = |rows| {
        let rules = Rules { size: Size::from_rows(rows).unwrap(), accents: Accents::Kept };
        ListFile::default().parse(dutch.as_bytes(), None, rules, MOST_BYTES).unwrap().0.language
    };
    assert_eq!([3, 4].map(file), [Language::Other; 2]);
    assert_eq!(read("miss\nYıldız\nIşık\ndata\n", None).unwrap().0, "MISS IŞIK DATA");
}

#[test]
fn counts() {
    all_give_the_words(&[
        "Word list\nword,hits\nball,9\nmoon,10\ntree,200\nBall,1\n",
        "ball 9\nbell jar 99\ntree 1,200\nmoon 10\n",
        "ball 9,000\nmoon 10,000\ntree 11,000\nit's 1\nof 7,000\n",
        "toy|1|ball\n|90|tree\nsky|20|moon\n",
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
        "ball: n: 9\ntree: v: 90\nmoon: n: 10\n",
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
        ("tree,Baum\nmoon,Mond\nball,Kugel\n", Doubt::Rival(Role::Words, column(2))),
        ("1 ball n 7\n90 tree n 2\n20 moon v 9\n", Doubt::Rival(Role::Ranks, column(4))),
        ("ball,1,7\ntree,90,2\nmoon,20,9\n", Doubt::Rival(Role::Ranks, column(3))),
    ] {
        let (words, summary) = read(text, None).unwrap();
        assert_eq!((words.as_str(), summary.doubts), (WORDS, vec![doubt]), "{text:?}");
    }
    assert!(
        matches!(read("tree,moon,ball\n", None), Err(WordListError::WordsAcross(columns)) if columns.len() == 3)
    );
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
    let summary = read("Title\nWord,Rank\ntree,1\nit's,2\nmoons,3\nball,\n", None).unwrap().1;
    let headed = |name: &str| ColumnName::Headed(name.to_owned());
    assert_eq!((summary.words, summary.skipped, summary.unscored), (3, 1, 1));
    assert_eq!(summary.kind, ListKind::Table(headed("Word")));
    assert_eq!(summary.ranked_by, Some((headed("Rank"), Direction::LowestFirst)));
    for text in ["# no\n12\n", "word,tag,count\n,noun,1\n", "a few words\nof plain prose\n"] {
        assert!(matches!(read(text, None), Err(WordListError::NoWords(_))), "{text:?}");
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
        let (words, summary) = read(text, None).unwrap();
        assert_eq!(words, "QXXZ QZZQ QAAZ", "{text:?}");
        assert_eq!(summary.kind, ListKind::Hunspell(None));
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
        let (words, summary) = read(&stems, Some(&affixes)).unwrap();
        assert_eq!(words, "IJZZ QDDZ", "{form}");
        assert_eq!(summary.kind, ListKind::Hunspell(Some(4)));
    }
}

#[test]
fn an_affix_file_is_read_as_hunspell_reads_it() {
    for (affixes, stems, words) in [
        (&b"SET ISO8859-3"[..], &b"\xe6efo"[..], "ĈEFO"),
        (b"SET ISO8859-15", b"\xa8ahh", "ŠAHH"),
        (b"\xef\xbb\xbfSET microsoft-cp1251", b"\xec\xe0\xec\xe0", "МАМА"),
        (
            b"SET UTF-8\nAF 2\nAF \xcbN\nAF \xccN # 2\nPSEUDOROOT N\nSFX \xcb 0 0 .",
            b"qaaz/1\nqbbz/2",
            "QAAZ",
        ),
        (b"NOSUGGEST !", b"qaaz\nqbbz/S!\nQbbz\nQAAZ/!", "QAAZ"),
        (b"IGNORE -x", b"qa-axz", "QAAZ"),
        (b"WARN W", b"qaaz/W", "QAAZ"),
        (b"WARN W\nFORBIDWARN", b"qaaz\nqbbz/W", "QAAZ"),
        (b"FORBIDDENWORD 7\nNEEDAFFIX 08\nFLAG num", b"qaaz/70\nqbbz/1,007\nqccz/8", "QAAZ"),
        (b"SFX E Y 1\nSFX E 0 0/N .\nNEEDAFFIX N", b"qaaz/E\nqbbz/NE", "QAAZ"),
        (b"OCONV 3\nOCONV x q\nOCONV xy qa\nOCONV q k", b"xyaz", "QAAZ"),
        (b"LANG tr_TR", b"ikiz", "İKİZ"),
    ] {
        let read = read_as(&ListFile::default(), &[b"2\n", stems].concat(), Some(affixes));
        assert_eq!(read.unwrap().0, words, "{}", affixes.escape_ascii());
    }
}

#[test]
fn every_word_of_a_text_is_taken_the_commonest_first() {
    let file = ListFile { every_word: true, ..ListFile::default() };
    let text = "“Ball, ball!” The _moon_—a half-moon.Moon\r\n# TREE's tree;Tree\tTREE,tree 4ever";
    let (words, summary) = read_as(&file, text.as_bytes(), None).unwrap();
    assert_eq!((words.as_str(), summary.words, summary.skipped), ("TREE MOON BALL HALF", 12, 2));
}

#[test]
fn an_encoding_is_named_as_people_type_it() {
    for (label, name) in
        [("Latin-1", "windows-1252"), ("UTF16LE", "UTF-16LE"), ("koi8_r", "KOI8-R")]
    {
        assert_eq!(input::encoding(label).unwrap().name(), name);
    }
    assert!(input::encoding("klingon").is_none());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn arbitrary_bytes_give_only_words_of_the_right_length(
        noise: Vec<u8>, cut in 0..4usize,
        lines in "([0-9]?\n)?(([a-cé\u{301}]{3,5}|[0-9.,e-]{0,4})[ ,;:\t/#\"\n]{0,2}){0,30}",
    ) {
        for bytes in [noise.clone(), [lines.as_bytes(), &noise[..cut.min(noise.len())]].concat()] {
            let read = read_as(&ListFile::default(), &bytes, None);
            let words = read.map(|(words, _)| words).unwrap_or_default();
            let is_right = |word| crate::core::letters::word_length(word) == Some(4);
            prop_assert!(words.split_whitespace().all(is_right));
        }
    }
}
