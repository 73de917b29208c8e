//! What the rest of a routine can still read, worked out from the end backwards.
//!
//! A case forgets all else, and so becomes equal to other cases.

use super::Analysis;
use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Block, Kind, Move, Name, Pickup, PileSet, Tags};
use crate::core::routine::table::Location;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Live {
    pub tags: Tags,
    pub reads_marks: bool,
    pub reads_starts: bool,
    /// The piles whose faces may be read, and those of them whose order matters too.
    pub read: PileSet,
    pub ordered: PileSet,
    /// Those that may be read below the top card.
    deep: PileSet,
}

impl Live {
    pub fn reads(&self, location: Location) -> bool {
        if location.index == 0 { self.read } else { self.deep }.has(location.pile)
    }

    fn with(self, other: Self) -> Self {
        Self {
            tags: self.tags | other.tags,
            reads_marks: self.reads_marks || other.reads_marks,
            reads_starts: self.reads_starts || other.reads_starts,
            read: self.read | other.read,
            ordered: self.ordered | other.ordered,
            deep: self.deep | other.deep,
        }
    }

    fn using(mut self, used: &Use) -> Self {
        match *used {
            Use::Card(tags) | Use::Kind(Kind::Tagged(tags)) => self.tags = self.tags | tags,
            Use::Kind(Kind::FaceUp | Kind::FaceDown) => self.tags = self.tags | Tags::FACE_UP,
            Use::Kind(_) | Use::Value | Use::Marks | Use::Mates | Use::Aspect(_) => {
                self.reads_marks = true
            }
            Use::Starts => self.reads_starts = true,
            Use::TopOf(piles) => {
                self.read = self.read | piles;
                self.ordered = self.ordered | piles;
            }
            Use::Faces(piles) => {
                self.read = self.read | piles;
                self.deep = self.deep | piles;
            }
            Use::FaceIn(piles) => return self.using(&Use::TopOf(piles)).using(&Use::Faces(piles)),
            Use::Name(_) | Use::Size(_) | Use::Among(_) | Use::Position | Use::FaceOf(_) => {}
        }
        self
    }
}

pub fn add(analysis: &mut Analysis, routine: &Routine, uses: &Uses) {
    let by_name = uses.each.iter().flatten().filter_map(|used| match used {
        Use::FaceOf(tags) => Some(*tags),
        _ => None,
    });
    let by_name = by_name.collect::<Tags>();
    let count = routine.statements.len();
    // Where their card ends is always reported.
    let mut live = vec![Live { tags: Tags::THEIRS, ..Live::default() }; count + 1];
    let mut after = vec![Live::default(); count];
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for at in (0..count).rev() {
            after[at] = next(routine, at)
                .into_iter()
                .map(|next| live[next])
                .fold(Live::default(), Live::with);
            let before = uses.each[at]
                .iter()
                .fold(before(routine, at, uses, after[at], by_name), Live::using);
            is_settled &= std::mem::replace(&mut live[at], before) == before;
        }
    }
    let forgets = |at: usize| match routine.statements[at].action {
        _ if next(routine, at).into_iter().any(|next| live[next] != live[at]) => true,
        Action::Move(_) => {
            uses.targets[at] != PileSet::NONE && live[at].read != PileSet::NONE
                || live[at].read != live[at].ordered
        }
        Action::Pattern(_) | Action::Stack(..) | Action::Remember(..) => true,
        _ => false,
    };
    analysis.forgets = (0..count).map(forgets).collect();
    analysis.last_use = last_uses(routine, uses);
    analysis.live = live;
    analysis.after = after;
    analysis.read_by_name = by_name;
}

/// The statements that can follow.
fn next(routine: &Routine, at: usize) -> Vec<usize> {
    match &routine.statements[at].action {
        Action::Block(_, parts) => [at].iter().chain(parts).map(|part| part + 1).collect(),
        &Action::Else(start) => vec![routine.end_of(start) + 1],
        &Action::End(start) => match &routine.statements[start].action {
            Action::Block(Block::Until(_), _) => vec![start],
            Action::Block(block, _) if block.is_loop() => vec![start + 1, at + 1],
            _ => vec![at + 1],
        },
        _ => vec![at + 1],
    }
}

/// Takes what is live back through a statement's moving and naming of cards.
fn before(routine: &Routine, at: usize, uses: &Uses, mut live: Live, by_name: Tags) -> Live {
    let hand = uses.hands[at];
    let targets = uses.targets[at];
    let movement = match &routine.statements[at].action {
        Action::Remember(_, tags) if tags.meets(by_name) => return live.using(&Use::FaceIn(hand)),
        Action::Move(movement) => movement,
        _ => return live,
    };
    // Cards that are laid on a pile bring none of its own to the top. Any other move may.
    let stirred = if movement.mixes() { hand | targets } else { hand };
    live.deep = live.deep | live.read & stirred;
    let is_read = live.read.meets(hand | targets);
    let needs_order = match movement {
        Move::Put { .. } | Move::RiffleInto { .. } => {
            let kept = if hand.0.count_ones() == 1 { !hand } else { !PileSet::NONE };
            let back = |piles: PileSet| piles & kept | hand.only_if(piles.meets(targets));
            let is_mixed = movement.mixes() && live.read.meets(targets);
            live.read = back(live.read);
            live.ordered = back(live.ordered);
            live.deep = live.deep & kept | live.read & hand;
            return if is_mixed { live.using(&Use::FaceIn(hand | targets)) } else { live };
        }
        Move::Swap(cards) => {
            let piles = cards.iter().map(|card| uses.piles(&card.pile)).collect();
            return if live.read.meets(piles) { live.using(&Use::FaceIn(piles)) } else { live };
        }
        // A pile that will only be counted has the same cards after these, whatever its order.
        Move::Cut { .. }
        | Move::DealAndDrop { .. }
        | Move::DealAndReplace { .. }
        | Move::Bury { .. }
        | Move::Faro { .. }
        | Move::Milk
        | Move::Monge { .. }
        | Move::DealPiles { pickup: Pickup::TheirsAt(_) | Pickup::InOrder(_), .. } => false,
        Move::TurnOver { count } | Move::Shuffle { count } if count.is_all() => false,
        // A counterexample is replayed with no pile sorted, and must meet the same options.
        Move::Shuffle { .. } | Move::DealAndRiffle { .. } | Move::Riffle { .. } => true,
        // Which cards these take or turn depends on the order.
        Move::TurnOver { .. }
        | Move::CutOnto { .. }
        | Move::Discard { .. }
        | Move::DealOnto { .. }
        | Move::DealPiles { pickup: Pickup::KeepPile(_) | Pickup::KeepTheirs, .. }
        | Move::DownUnder
        | Move::UnderDown
        | Move::Tantalizer => true,
    };
    if needs_order && is_read { live.using(&Use::FaceIn(hand)) } else { live }
}

/// A name is needed up to its last use. If that is in a loop that began after the name did, the
/// next round needs it too, and so it is needed up to that loop's end.
fn last_uses(routine: &Routine, uses: &Uses) -> Vec<usize> {
    let mut last = Vec::from_iter(routine.vocabulary.names.iter().map(|name| name.at));
    let mut loops = Vec::new();
    for (at, statement) in routine.statements.iter().enumerate() {
        loops.retain(|&start| routine.end_of(start) >= at);
        let mut needs =
            |Name(name), until: usize| last[name as usize] = last[name as usize].max(until);
        match statement.action {
            Action::Block(Block::Until(_), _) => loops.push(at),
            Action::Block(Block::UntilLeft { floor, before, .. }, _) => {
                [floor, before].into_iter().for_each(|it| needs(it, routine.end_of(at)))
            }
            Action::Block(Block::Repeat { left: name, .. } | Block::For { round: name, .. }, _) => {
                needs(name, routine.end_of(at))
            }
            // A crib parts the cases by it.
            Action::Ask(name, _) => needs(name, at + 1),
            _ => {}
        }
        for used in &uses.each[at] {
            if let &Use::Name(name) = used {
                let later = loops.iter().find(|&&start| start > routine.vocabulary.name(name).at);
                needs(name, later.map_or(at, |&start| routine.end_of(start)));
            }
        }
        if routine.is_loop(at) {
            loops.push(at);
        }
    }
    last
}
