//! Text to statements. Their amounts, cards and claims stay as words until they are played.

use super::Words;

/// Each `_` is one or more words, and the first form that fits is taken.
const FORMS: &str = "title _/effect _/say _/they _/you _/secretly _/pack _/cards _/courts count _/\
    pattern _/stack _ on bottom/stack _/swap _ and _/riffle/\
    look at _ as _/look at _/note _ as _/let _ = _/ask _ = _/in _ : _/expect _/show _/\
    repeat until _ left/repeat until _/repeat _/for _ in _/if _/else/either ?/either/or/end/\
    put _ on _/put _ under _/riffle _ into _/deal _ onto _/cut _ onto _/cut _ from bottom/cut _/\
    deal _ piles face _ and gather theirs at _/deal _ piles face _ and gather from _/\
    deal _ piles face _ and keep pile _/deal _ piles face _ and keep theirs/deal _ and drop/\
    deal _ and replace/deal _ and riffle/shuffle _/turn over _/bury _ under _/\
    discard _ from bottom/discard _/faro _/milk/monge under/monge/down under/under down/tantalizer";
const READING: [&str; 8] = ["is", "matches", "value", "count", "sum", "face", "suit", "colour"];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub struct Routine<'a> {
    pub(super) statements: Vec<Statement<'a>>,
    pub(super) has_claim: bool,
    pub(super) has_pattern: bool,
    pub has_stack: bool,
    /// Whether it has no pattern, and a word that may read a face.
    pub may_read_chance: bool,
    pub(super) is_watched: bool,
    pub(super) asks: usize,
    pub(super) pack: usize,
    pub(super) courts: Option<i64>,
}

pub(super) struct Statement<'a> {
    pub line: usize,
    /// That of its `end`, if it has one.
    pub last_line: usize,
    pub form: &'static str,
    pub parts: Vec<Vec<&'a str>>,
    /// The body of a loop, the ways of an `if` or `either`, or what follows `in P:`.
    pub blocks: Vec<Vec<Statement<'a>>>,
}

impl<'a> Routine<'a> {
    pub fn file(text: &'a str) -> Self {
        let statements = |(line, text)| {
            let words = words(text);
            Vec::from_iter(words.split(|&word| word == ";").map(|words| (line, words.to_vec())))
        };
        Self::new((1..).zip(text.lines()).flat_map(statements).collect())
    }

    /// As after `--moves`, where each statement counts as a line.
    pub fn moves(text: &'a str) -> Self {
        let lines = Vec::from_iter(text.lines().map(words));
        let statements = lines.iter().flat_map(|words| words.split(|&word| word == ";"));
        Self::new((1..).zip(statements.map(<[_]>::to_vec)).collect())
    }

    fn new(mut lines: Vec<(usize, Vec<&'a str>)>) -> Self {
        lines.retain(|(_, words)| !words.is_empty());
        let with = |verb| {
            let verbs = lines.iter().map(|(_, words)| words.rsplit(|&word| word == ":").next());
            verbs.flatten().filter(move |words| words[0] == verb)
        };
        let reads = |word: &&str| READING.contains(word);
        Routine {
            has_stack: with("stack").count() > 0,
            may_read_chance: with("pattern").count() == 0
                && lines.iter().any(|(_, words)| words.iter().any(reads)),
            has_pattern: with("pattern").count() > 0,
            has_claim: with("expect").chain(with("show")).count() > 0,
            is_watched: false,
            asks: with("ask").count(),
            pack: with("pack").next().map_or(52, |words| words[1].parse().unwrap()),
            courts: with("courts").next().map(|words| words[2].parse().unwrap()),
            statements: block(&mut lines.iter().map(|(line, words)| statement(*line, words))).0,
        }
    }
}

/// The statements up to an `end`, `else` or `or`, and the line of that word if it is `end`.
fn block<'a>(
    rest: &mut impl Iterator<Item = Statement<'a>>,
) -> (Vec<Statement<'a>>, Option<usize>) {
    let mut statements = Vec::new();
    while let Some(mut statement) = rest.next() {
        let mut is_open = match statement.form.split(' ').next().unwrap() {
            "end" => return (statements, Some(statement.line)),
            "else" | "or" => return (statements, None),
            verb => ["repeat", "for", "if", "either"].contains(&verb),
        };
        while is_open {
            let (inner, end) = block(rest);
            statement.blocks.push(inner);
            statement.last_line = end.unwrap_or(statement.line);
            is_open = end.is_none();
        }
        statements.push(statement);
    }
    (statements, Some(0))
}

fn statement<'a>(line: usize, words: &[&'a str]) -> Statement<'a> {
    let is_size = |form: &str| form.ends_with("left") && words.iter().nth_back(1) == Some(&"of");
    let forms = FORMS.split('/').filter(|form| !is_size(form));
    let (form, parts) = { forms }
        .find_map(|form| Some((form, fit(form, words)?)))
        .unwrap_or_else(|| panic!("line {line}: {words:?}"));
    let inner = (form == "in _ : _").then(|| vec![statement(line, parts[1])]);
    let parts = parts.into_iter().map(<[_]>::to_vec).collect();
    Statement { line, last_line: line, form, parts, blocks: Vec::from_iter(inner) }
}

/// The words that stand for each `_` of the form.
pub fn fit<'w, 'a>(form: &str, words: &'w [&'a str]) -> Option<Vec<&'w [&'a str]>> {
    match form.split_once(' ').unwrap_or((form, "")) {
        ("", _) => words.is_empty().then(Vec::new),
        ("_", rest) => (1..=words.len())
            .find_map(|end| Some([vec![&words[..end]], fit(rest, &words[end..])?].concat())),
        (first, rest) => fit(rest, words.split_first().filter(|it| *it.0 == first)?.1),
    }
}

/// The words of one line, up to any comment. A quoted word keeps its quotes.
fn words(line: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    let is_sign = |c| "+-*()?!=<>:;.#".contains(c);
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        let inside = first.len_utf8();
        let end = match QUOTES.iter().find(|quotes| quotes.0 == first) {
            Some(&(_, close)) => inside + rest[inside..].find(close).unwrap() + close.len_utf8(),
            None if ["..", "!=", "<=", ">="].iter().any(|sign| rest.starts_with(sign)) => 2,
            None if is_sign(first) => 1,
            None => rest.find(|c: char| c.is_whitespace() || is_sign(c)).unwrap_or(rest.len()),
        };
        words.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    words
}

pub fn quoted(word: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close))
}

/// The words of a `pattern`, `stack` or `for`, with `1..13` written out.
pub fn list(words: Words) -> Vec<String> {
    match words {
        [] => Vec::new(),
        [first, "..", last, rest @ ..] => {
            let numbers = first.parse::<u32>().unwrap()..=last.parse().unwrap();
            numbers.map(|number| number.to_string()).chain(list(rest)).collect()
        }
        [word, rest @ ..] => [vec![quoted(word).unwrap_or(word).to_owned()], list(rest)].concat(),
    }
}
