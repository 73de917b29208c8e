//! Sentences, paragraphs and steps.

use super::markup::{Html, div, tag};
use super::{cards, pictures};
use crate::render::page::script::Step;
use crate::render::page::text::{Content, Span, Text, Tone};

pub fn spans(text: &Text) -> Html {
    let content = |span: &Span| match &span.content {
        Content::Words(words) => words.as_str().into(),
        Content::Own(text) => tag("bdi").with(text.as_str()),
        Content::Card(card) => cards::in_a_sentence(*card),
        Content::Back => {
            tag("span").set("role", "img").set("aria-label", cards::FACE_DOWN).with("▒")
        }
    };
    let in_one_tone = |spans: &[Span]| {
        let html = Html::from_iter(spans.iter().map(content));
        match spans[0].tone {
            Tone::Plain => html,
            Tone::Spoken => tag("em").class("spoken").with(html),
            Tone::Secret => tag("em").class("secret").with(html),
            Tone::Strong | Tone::Accent | Tone::Good | Tone::Bad => tag("strong").with(html),
        }
    };
    text.spans.chunk_by(|one, next| one.tone == next.tone).map(in_one_tone).collect()
}

pub fn sentence(sentence: &str) -> Html {
    spans(&sentence.into())
}

/// A paragraph for each.
pub fn lines(text: &str) -> Html {
    Text::from(text).lines().iter().map(|line| tag("p").with(spans(line))).collect()
}

pub fn paragraph(depth: usize, label: &Text, text: &Text) -> Html {
    let mut html = spans(&label.in_tone(Tone::Strong));
    for (index, line) in text.lines().iter().enumerate() {
        html += match index {
            0 if label.is_empty() => Html::default(),
            0 => " ".into(),
            _ => tag("br").open(),
        };
        html += spans(line);
    }
    tag("p").class(if depth > 1 { "inset" } else { "" }).with(html)
}

/// Their numbers are written out, since those of a list could not be "3a".
pub fn steps(steps: &[Step]) -> Html {
    let step = |step: &Step| {
        let said = Step { notes: Vec::new(), ..step.clone() }.lines().join("\n");
        let notes = step.notes.iter().map(|note| tag("p").class("note").with(sentence(note)));
        let words = lines(&said) + notes.collect();
        let number = tag("span").class("number").with(step.number.as_str());
        let pictures = step.pictures.iter().map(pictures::picture).collect();
        let item = tag("li").class(if step.depth > 0 { "inner" } else { "" });
        item.with(number + div("words").with(words) + pictures)
    };
    tag("ol").class("steps").with(Html::from_iter(steps.iter().map(step)))
}
