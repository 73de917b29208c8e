//! Several tricks as one document.

use super::cards::Faces;
use super::page::text::{Text, Tone, toned};
use super::page::{Block, Page};
use super::phrase::count;
use super::routine::needs::{NEEDS, Need};
use super::sheet::{Sheet, Surface};

pub struct Book {
    pub title: &'static str,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub need: Need,
    pub sheet: Box<dyn Sheet>,
}

/// A line of the contents.
pub struct Entry {
    /// That of its chapter.
    pub index: usize,
    pub title: Text,
    pub set_up: Text,
}

impl Book {
    /// With those that need least first.
    pub fn of_all(mut chapters: Vec<Chapter>) -> Self {
        chapters.sort_by_key(|chapter| NEEDS.iter().position(|(need, _)| *need == chapter.need));
        Self { title: "The book of tricks", chapters }
    }

    pub fn of_a_set(chapters: Vec<Chapter>) -> Self {
        Self { title: "Tonight's set", chapters }
    }

    pub fn opening(&self) -> Page {
        let subtitle = format!("{}, by what they need", count(self.chapters.len(), "trick"));
        Surface::Text.opening(self.title, &subtitle)
    }

    /// Under a heading for each need. `pages` are those of the chapters.
    pub fn contents(&self, pages: &[Page]) -> Vec<(&'static str, Vec<Entry>)> {
        let entry = |index: usize| Entry {
            index,
            title: pages[index].first_title(),
            set_up: pages[index].subtitle(),
        };
        let part = |(need, heading)| {
            let indexes = (0..pages.len()).filter(|&index| self.chapters[index].need == need);
            (heading, Vec::from_iter(indexes.map(entry)))
        };
        NEEDS.into_iter().map(part).filter(|(_, entries)| !entries.is_empty()).collect()
    }

    pub fn pages(&self, surface: Surface) -> Vec<Page> {
        self.chapters.iter().map(|chapter| chapter.sheet.page(surface)).collect()
    }

    /// The title and the contents, where each chapter is found by its `label`.
    pub fn front(&self, pages: &[Page], label: impl Fn(usize) -> String) -> Page {
        let mut page = self.opening();
        for (heading, entries) in self.contents(pages) {
            page.heading(heading);
            for Entry { index, mut title, set_up } in entries {
                title.spans.extend(Text::from(format!(": {}", set_up.plain(Faces::Ascii))).spans);
                page.item(1, toned(Tone::Strong, label(index)), title);
            }
        }
        page
    }

    /// For a format that has no pages, and so numbers its chapters.
    pub fn page(&self, surface: Surface) -> Page {
        let label = |index: usize| format!("{}.", index + 1);
        let pages = self.pages(surface);
        let mut book = self.front(&pages, label);
        for (index, mut page) in pages.into_iter().enumerate() {
            if let Some(Block::Title(title)) = page.blocks.first_mut() {
                title.spans.splice(0..0, Text::from(label(index) + " ").spans);
            }
            book.gap();
            book.append(page);
        }
        book
    }
}
