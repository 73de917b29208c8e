//! What may follow the first word of each move.

use super::{Parsed, Parser, freedom};
use crate::core::pass::Deal;
use crate::core::routine::error::{Ambiguity, Expected, ParseErrorKind};
use crate::core::routine::syntax::{
    Alternative, Amount, Count, Freedom, Move, Pickup, PileName, PileRef, PositionRef, Side,
    Swapped, Term, Way, WayRef,
};

type Rule = fn(&mut Parser) -> Parsed<Move>;

/// Each first word, with the rule for the rest.
pub const MOVES: [(&str, Rule); 16] = [
    ("cut", cut),
    ("deal", deal),
    ("put", put),
    ("riffle", riffle),
    ("swap", swap),
    ("turn", turn_over),
    ("bury", bury),
    ("discard", |parser| Ok(Move::Discard { count: parser.moved()?, from: parser.source()? })),
    ("shuffle", |parser| Ok(Move::Shuffle { count: parser.moved_of_pile()? })),
    ("faro", |parser| Ok(Move::Faro { way: parser.way([Way::Out, Way::In])? })),
    ("milk", |_| Ok(Move::Milk)),
    ("monge", monge),
    ("down", |parser| parser.rest_of_name("under").map(|()| Move::DownUnder)),
    ("under", |parser| parser.rest_of_name("down").map(|()| Move::UnderDown)),
    ("tantalizer", |_| Ok(Move::Tantalizer)),
    ("tantaliser", |_| Ok(Move::Tantalizer)),
];

fn cut(parser: &mut Parser) -> Parsed<Move> {
    let count = parser.moved()?;
    let from = parser.source()?;
    Ok(match parser.onto()? {
        true => Move::CutOnto { count, from, onto: parser.target()? },
        false => Move::Cut { count, from },
    })
}

fn deal(parser: &mut Parser) -> Parsed<Move> {
    parser.fillers(&["into"]);
    let start = parser.cursor;
    let count = parser.moved()?;
    if parser.cursor.is_at(&["piles", "pile"]) {
        // "The top card" is no number of piles.
        parser.cursor = start;
        parser.operands -= 1;
        return deal_piles(parser);
    }
    // Cards are dealt only from the top, so a "from bottom" in the count was of its card.
    parser.card_from_bottom = None;
    let from = parser.cursor.start();
    if parser.source()? == Side::Bottom {
        return Err(parser.cursor.blame_since(from, ParseErrorKind::Expected(Expected::Pile)));
    } else if parser.onto()? {
        return Ok(Move::DealOnto { count, onto: parser.targets()? });
    }
    // "deal 3, drop" is plain enough.
    if !parser.cursor.blanks().contains(',') || parser.cursor.is_at(&["and"]) {
        parser.cursor.expect(&["and", "onto", "piles"])?;
    }
    Ok(match parser.cursor.expect(&["drop", "replace", "riffle"])? {
        "drop" => Move::DealAndDrop { count },
        "replace" => Move::DealAndReplace { count },
        _ => Move::DealAndRiffle { count },
    })
}

fn deal_piles(parser: &mut Parser) -> Parsed<Move> {
    let piles = parser.count()?;
    let cursor = &mut parser.cursor;
    cursor.expect(&["piles", "pile"])?;
    if !cursor.takes("face") {
        return Err(cursor.expected(Expected::OneOf(vec!["face up", "face down"])));
    }
    let deal = if cursor.expect(&["up", "down"])? == "up" { Deal::FaceUp } else { Deal::FaceDown };
    cursor.takes("and");
    let pickup = match cursor.expect(&["gather", "keep"])? {
        "gather" if cursor.expect(&["theirs", "from"])? == "from" => {
            Pickup::InOrder(parser.way([Way::Left, Way::Right])?)
        }
        "gather" => {
            cursor.expect(&["at"])?;
            Pickup::TheirsAt(parser.one_of(&piles)?)
        }
        _ if cursor.expect(&["pile", "theirs"])? == "pile" => {
            Pickup::KeepPile(parser.one_of(&piles)?)
        }
        _ => Pickup::KeepTheirs,
    };
    Ok(Move::DealPiles { piles, deal, pickup })
}

fn put(parser: &mut Parser) -> Parsed<Move> {
    parser.take_in_hand()?;
    let side = match parser.onto()? {
        true => Side::Top,
        false => parser.cursor.expect(&["on", "under"]).map(|_| Side::Bottom)?,
    };
    Ok(Move::Put { side, onto: parser.target()? })
}

fn riffle(parser: &mut Parser) -> Parsed<Move> {
    parser.english_after_riffle()?;
    if !parser.cursor.is_finished() {
        parser.take_in_hand()?;
    }
    if parser.cursor.is_finished() {
        let anywhere = Alternative { first: Term::Number(0).into(), last: Some(Term::All.into()) };
        return Ok(Move::Riffle {
            cut: Count(parser.operand(Freedom::Chance, vec![anywhere], parser.cursor.at)),
        });
    }
    parser.cursor.expect(&["into"])?;
    Ok(Move::RiffleInto { into: parser.target()? })
}

fn swap(parser: &mut Parser) -> Parsed<Move> {
    let start = parser.cursor;
    let one = parser.swapped()?;
    let words = parser.cursor.text(start.at..parser.cursor.at).to_lowercase();
    let has_side = words.split_whitespace().any(|word| ["top", "bottom", "of"].contains(&word));
    let is_pair = parser.cursor.expect(&["and", "with"])? == "and";
    let other = parser.swapped()?;
    // In "2 and 3 from bottom", both may be from the bottom.
    if is_pair && !has_side && other.position.side == Side::Bottom {
        return Err(parser.cursor.blame_since(start.start(), Ambiguity::FromBottom));
    }
    Ok(Move::Swap([one, other].into()))
}

fn turn_over(parser: &mut Parser) -> Parsed<Move> {
    parser.cursor.expect(&["over"])?;
    Ok(Move::TurnOver { count: parser.moved_of_pile()? })
}

fn bury(parser: &mut Parser) -> Parsed<Move> {
    let count = parser.moved()?;
    parser.cursor.expect(&["under"])?;
    Ok(Move::Bury { count, under: parser.depth()? })
}

fn monge(parser: &mut Parser) -> Parsed<Move> {
    let is_under = parser.cursor.take(&["over", "under"]) == Some("under");
    Ok(Move::Monge { second: if is_under { Side::Bottom } else { Side::Top } })
}

impl Parser<'_> {
    fn moved_of_pile(&mut self) -> Parsed<Count> {
        let count = self.moved()?;
        self.of_pile().map(|()| count)
    }

    /// Any word could be a pile, but "riffle the cards" is of the packet, and "riffle twice" a loop.
    fn english_after_riffle(&mut self) -> Parsed<()> {
        let word = self.after_article();
        let after = word.ahead();
        if self.is_keyword(after, &["times"]) {
            return Err(after.expected(Expected::Nothing));
        } else if !after.is_finished() {
            return Ok(());
        } else if self.is_keyword(word, &["twice"]) {
            return Err(word.expected(Expected::Nothing));
        } else if self.is_keyword(word, &["cards", "all", "shuffle", "once"]) {
            self.cursor = after;
        }
        Ok(())
    }

    /// The position of one of so many `piles`. Nobody takes "pile one" for a pronoun.
    fn one_of(&mut self, piles: &Count) -> Parsed<Amount> {
        self.all = Some(Term::AllPiles(piles.id));
        let number = self.position_number();
        self.all = None;
        number
    }

    /// Its pile is written last but settled first, since `any` and `bottom` are of that pile.
    fn swapped(&mut self) -> Parsed<Swapped> {
        let mut pile = self.operand(Freedom::Fixed, vec![PileName::Hand], self.cursor.start());
        self.all = Some(Term::AllOf(pile.id));
        self.has_end = false;
        let position = PositionRef { number: self.position_number()?, side: self.counted_from()? };
        self.all = None;
        if self.cursor.takes("of") {
            pile = PileRef { id: pile.id, ..self.pile_ref()? };
            self.operands -= 1;
        }
        Ok(Swapped { pile, position })
    }

    /// One of two ways, a choice of them, or a gap.
    fn way(&mut self, both: [Way; 2]) -> Parsed<WayRef> {
        let keywords = both.map(Way::keyword);
        let cursor = &mut self.cursor;
        let start = cursor.start();
        let is_gap = cursor.takes("?");
        let is_either = is_gap && !cursor.is_at(&keywords) || cursor.takes("any");
        let mut ways = if is_either { both.to_vec() } else { Vec::new() };
        while ways.is_empty() || cursor.takes("or") {
            let word = cursor.expect(&keywords)?;
            ways.extend(both.iter().find(|way| way.keyword() == word));
        }
        Ok(self.operand(freedom(is_gap, ways.len() > 1), ways, start))
    }

    /// Of "down under" or "under down".
    fn rest_of_name(&mut self, word: &'static str) -> Parsed<()> {
        self.cursor.expect(&[word])?;
        self.cursor.takes("deal");
        Ok(())
    }

    /// Takes any "from P", "from bottom" or "from bottom of P".
    fn source(&mut self) -> Parsed<Side> {
        let before = self.cursor.at;
        let side = self.counted_from()?;
        match self.cursor.at == before && self.cursor.takes("from") {
            true => self.take_in_hand().map(|()| side),
            false => self.of_pile().map(|()| side),
        }
    }

    /// Takes "onto", or "on top of".
    fn onto(&mut self) -> Parsed<bool> {
        let mut pile = self.cursor.ahead();
        pile.takes("the");
        if self.cursor.is_at(&["into"]) && pile.is_at(&["packet", "deck"]) {
            return Err(self.cursor.blame_next(Ambiguity::OnTopOrInside));
        }
        let is_onto = self.cursor.take(&["onto", "on", "into"]).is_some();
        if is_onto
            && !self.cursor.takes("to")
            && self.cursor.is_at(&["top"])
            && self.cursor.ahead().is_at(&["of"])
        {
            self.cursor = self.cursor.ahead().ahead();
        }
        Ok(is_onto)
    }
}
