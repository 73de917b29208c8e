//! All that is said to a person, as a list of blocks. Wording makes them, and knows no format;
//! each format is a writer in `write/`.

pub mod live;
pub mod picture;
pub mod script;
pub mod table;
pub mod text;

use std::rc::Rc;

use live::Live;
use picture::Picture;
use script::Step;
use table::Table;
use text::Text;

use super::change::Change;

#[derive(Clone)]
pub enum Block {
    Title(Text),
    /// What a sheet is for. Every side of paper repeats it, as it may be parted from the others.
    Subtitle(Text),
    Heading(Text),
    /// It is set in by its `depth`, and opens with its label, which may be empty.
    Paragraph {
        depth: usize,
        label: Text,
        text: Text,
    },
    /// Terms, each with what is said of it.
    Terms(Vec<(Text, Text)>),
    /// Short names, as many to a line as fit.
    Names(Vec<String>),
    /// A line that must not be broken, since it may be copied.
    Line(Text),
    /// A line of a user's file in three parts, of which the middle one is to blame.
    Excerpt([String; 3]),
    Steps(Vec<Step>),
    Table(Table),
    Picture(Picture),
    /// Only a web page has these.
    Live(Rc<Live>),
    /// Whole commands, best first.
    Commands(Vec<String>),
    /// The user's own command with each of these changes, yet to be made and checked.
    Offer(Vec<Change>),
    /// A pause, where paragraphs are not parted anyway.
    Gap,
    /// On paper, what follows starts another side.
    NewSide,
}

#[derive(Clone, Default)]
pub struct Page {
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn of(block: Block) -> Self {
        Self { blocks: vec![block] }
    }

    pub fn saying(text: impl Into<Text>) -> Self {
        let mut page = Self::default();
        page.text(text);
        page
    }

    pub fn titled(text: impl Into<Text>) -> Self {
        Self::of(Block::Title(text.into()))
    }

    pub fn headed(text: impl Into<Text>) -> Self {
        Self::of(Block::Heading(text.into()))
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    pub fn gap(&mut self) {
        self.add(Block::Gap);
    }

    pub fn title(&mut self, text: impl Into<Text>) {
        self.add(Block::Title(text.into()));
    }

    pub fn heading(&mut self, text: impl Into<Text>) {
        self.add(Block::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl Into<Text>) {
        self.item(0, "", text);
    }

    pub fn indented(&mut self, text: impl Into<Text>) {
        self.item(1, "", text);
    }

    pub fn item(&mut self, depth: usize, label: impl Into<Text>, text: impl Into<Text>) {
        self.add(Block::Paragraph { depth, label: label.into(), text: text.into() });
    }

    pub fn line(&mut self, text: impl Into<Text>) {
        self.add(Block::Line(text.into()));
    }

    pub fn steps(&mut self, steps: Vec<Step>) {
        self.add(Block::Steps(steps));
    }

    /// Any numbered list.
    pub fn list(&mut self, texts: impl IntoIterator<Item = String>) {
        self.steps(script::numbered(texts.into_iter().map(Step::you)));
    }

    pub fn table(&mut self, table: Table) {
        self.add(Block::Table(table));
    }

    pub fn picture(&mut self, picture: Picture) {
        self.add(Block::Picture(picture));
    }

    pub fn live(&mut self, live: Live) {
        self.add(Block::Live(live.into()));
    }

    pub fn first_title(&self) -> Text {
        let title =
            |block: &Block| if let Block::Title(text) = block { Some(text.clone()) } else { None };
        self.blocks.iter().find_map(title).unwrap_or_default()
    }

    pub fn subtitle(&self) -> Text {
        let subtitle = |block: &Block| {
            if let Block::Subtitle(text) = block { Some(text.clone()) } else { None }
        };
        self.blocks.iter().find_map(subtitle).unwrap_or_default()
    }

    pub fn offer(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.add(Block::Offer(changes.into_iter().collect()));
    }

    /// With a command for each of its offers that leads to one.
    pub fn with_commands(mut self, command: impl Fn(&Change) -> Option<String>) -> Self {
        for block in &mut self.blocks {
            if let Block::Offer(changes) = block {
                let commands: indexmap::IndexSet<_> = changes.iter().filter_map(&command).collect();
                *block = Block::Commands(commands.into_iter().collect());
            }
        }
        self
    }
}
