//! One case, from the first statement to the last.

use serde_json::Value;

use super::amounts::count;
use super::marks::{Aspects, Mark};
use super::piles::PACKET;
use super::read::{Statement, list};
use super::{Card, Case, Choose, Player, Routine, Step, Stop, Words, need};

const ENDLESS: Stop = Stop::Refused("the loop might never end");

impl Routine<'_> {
    pub(super) fn play(&self, filling: &Value, told_apart: Aspects, choose: Choose) -> Case {
        let mut player = Player {
            routine: self,
            filling,
            choose,
            case: Case { weight: 1.0, ..Case::default() },
            table: Default::default(),
            hand: PACKET.to_owned(),
            names: Default::default(),
            face_names: Default::default(),
            choices: Vec::new(),
            gaps_met: 0,
            marks: Vec::new(),
            drawn: Default::default(),
            told_apart,
        };
        let stop = player.run(&self.statements).err();
        let theirs =
            (1..).zip(player.pile(PACKET)).filter(|it| player.table.theirs.contains(&it.1.start));
        let positions = theirs.map(|(at, _)| at).collect();
        Case { stop, positions, table: player.table, ..player.case }
    }
}

impl<'a> Player<'a> {
    fn run(&mut self, block: &'a [Statement<'a>]) -> Step {
        for statement in block {
            self.block(statement)?;
            self.record(statement.last_line);
        }
        Ok(())
    }

    fn block(&mut self, statement: &'a Statement<'a>) -> Step {
        let Statement { line, form, parts, blocks, .. } = statement;
        let parts = Vec::from_iter(parts.iter().map(Vec::as_slice));
        self.case.line = *line;
        match (*form, &*parts) {
            ("repeat _", [times]) => {
                (0..count(self.amount(times)?)?).try_for_each(|_| self.run(&blocks[0]))?;
            }
            ("repeat until _ left", [floor]) => {
                let floor = count(self.amount(floor)?)?;
                while self.held().len() > floor {
                    let before = self.held().len();
                    self.run(&blocks[0])?;
                    need(self.held().len() < before).or(Err(ENDLESS))?;
                }
            }
            ("repeat until _", [claim]) => {
                let mut seen = Vec::new();
                while !self.holds(claim)? {
                    need(!seen.contains(&self.table)).or(Err(ENDLESS))?;
                    seen.push(self.table.clone());
                    self.run(&blocks[0])?;
                    self.case.line = *line;
                }
            }
            ("for _ in _", [[name], words]) => {
                for word in list(words) {
                    self.names.insert(name, word.parse::<i64>().map_or(word.into(), Value::from));
                    self.run(&blocks[0])?;
                }
                self.names.remove(name);
            }
            ("if _", [claim]) => {
                let way = blocks.get(if self.holds(claim)? { 0 } else { 1 });
                way.map_or(Ok(()), |way| self.run(way))?;
            }
            ("either" | "either ?", _) => {
                let ways = (1..=blocks.len()).map(Value::from).collect();
                let way = if *form == "either" { self.choice(ways)? } else { self.gap(ways)? };
                self.run(&blocks[way.as_u64().unwrap() as usize - 1])?;
            }
            ("in _ : _", [piles, _]) => {
                let verb = blocks[0][0].form.split(' ').next().unwrap();
                let moves_nothing = ["look", "note", "expect", "let", "ask"].contains(&verb);
                self.hand = if moves_nothing { self.target(piles)? } else { self.source(piles)? };
                self.run(&blocks[0])?;
                self.hand = PACKET.to_owned();
            }
            _ => self.statement(form, &parts)?,
        }
        Ok(())
    }

    fn statement(&mut self, form: &str, parts: &[Words<'a>]) -> Step {
        let hand = self.hand.clone();
        match (form, parts) {
            ("title _" | "effect _" | "say _" | "they _" | "you _" | "secretly _", _) => {}
            ("pack _" | "courts count _", _) => {}
            ("cards _", [cards]) => {
                let cards = count(self.amount(cards)?)?;
                self.marks = vec![None; cards];
                self.pile_mut(PACKET)
                    .extend((0..cards).map(|start| Card { start, face_up: false }));
            }
            ("pattern _", [words]) => {
                let marks = Mark::read_all(&list(words)).into_iter().cycle();
                for (card, mark) in self.held().to_vec().into_iter().zip(marks) {
                    self.marks[card.start] = Some(mark);
                }
            }
            ("stack _" | "stack _ on bottom", [words]) => {
                let words = list(words);
                let spare = self.marks.len().checked_sub(words.len()).ok_or(Stop::Fails)?;
                let first = if form == "stack _" { 0 } else { spare };
                let marks = (first..).zip(Mark::read_all(&words));
                for ((start, mark), _) in marks.zip(words).filter(|(_, word)| word != "any") {
                    self.marks[start] = Some(mark);
                }
            }
            ("look at _" | "look at _ as _" | "note _ as _", [position, name @ ..]) => {
                let position = self.position(position, &hand)?;
                let (_, index) = self.locate((hand, position))?;
                let start = self.held()[index].start;
                if form != "note _ as _" && !self.table.theirs.contains(&start) {
                    self.table.theirs.push(start);
                }
                self.table.named.extend(name.iter().map(|name| (name[0].to_owned(), start)));
            }
            ("let _ = _", [[name], amount]) => {
                let value = self.settle(amount, self.bounds(&hand))?;
                self.name(name, amount, value);
            }
            ("ask _ = _", [[name], amount]) => self.ask(name, amount)?,
            ("expect _", [claim]) => {
                self.case.reached_claim = true;
                need(self.holds(claim)?)?;
            }
            ("show _", [[word]]) => self.show(self.word(word))?,
            ("put _ on _" | "put _ under _" | "riffle _ into _", [from, onto]) => {
                self.join(form, from, onto)?
            }
            ("swap _ and _", [one, other]) => self.swap(one, other)?,
            ("deal _ onto _" | "cut _ onto _", [what, onto]) => self.lay(form, what, onto)?,
            _ => *self.pile_mut(&hand) = self.make(form, parts)?,
        }
        Ok(())
    }

    fn ask(&mut self, name: &'a str, amount: Words) -> Step {
        let value = match self.filling["asked"].get(name) {
            None => self.settle(amount, self.bounds(&self.hand))?,
            Some(heard) if self.options(amount, self.held().len())?.contains(heard) => {
                heard.clone()
            }
            Some(_) => return Err(Stop::Unheard),
        };
        self.case.asked.insert(name.to_owned(), value.clone());
        self.name(name, amount, value);
        Ok(())
    }

    fn name(&mut self, name: &'a str, amount: Words, value: Value) {
        if self.is_face(amount) {
            self.face_names.insert(name);
        }
        self.names.insert(name, value);
    }

    fn show(&mut self, word: String) -> Step {
        self.case.reached_claim = true;
        let (card, hand) = (*self.held().first().ok_or(Stop::Fails)?, self.hand.clone());
        self.pile_mut(&hand).remove(0);
        if self.marks[card.start].is_some() {
            need(self.has_mark(card, &self.mark(&word))? != Some(false))?;
        }
        need(self.filling.get("stack").is_none_or(|stack| stack[card.start] == word))?;
        self.case.shown.push((card.start, word));
        Ok(())
    }
}
