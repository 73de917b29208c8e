//! Markup that is escaped by default: a string gets into it only as text.

use std::fmt::{self, Display};
use std::ops::{Add, AddAssign};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Html(String);

/// An element, as far as its attributes.
pub struct Tag {
    name: &'static str,
    attributes: String,
}

pub fn tag(name: &'static str) -> Tag {
    Tag { name, attributes: String::new() }
}

/// The commonest kind.
pub fn div(class: &str) -> Tag {
    tag("div").class(class)
}

impl Tag {
    pub fn set(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes += &format!(" {name}=\"{}\"", Html::from(value.to_string()));
        self
    }

    pub fn class(self, class: &str) -> Self {
        if class.is_empty() { self } else { self.set("class", class) }
    }

    /// For an element that has no end tag, or whose content is written as it is made.
    pub fn open(&self) -> Html {
        Html(format!("<{}{}>", self.name, self.attributes))
    }

    pub fn with(self, content: impl Into<Html>) -> Html {
        Html(format!("{}{}</{}>", self.open(), content.into(), self.name))
    }

    pub fn empty(self) -> Html {
        self.with("")
    }
}

impl Html {
    /// Data for the script. It would end at the first `</script>`, whatever the JSON says.
    pub fn json(value: &serde_json::Value) -> Self {
        let data = Self(value.to_string().replace('<', "\\u003c"));
        tag("script").set("type", "application/json").with(data)
    }
}

impl From<&str> for Html {
    fn from(text: &str) -> Self {
        let mut escaped = String::with_capacity(text.len());
        for c in text.chars() {
            match c {
                '&' => escaped += "&amp;",
                '<' => escaped += "&lt;",
                '>' => escaped += "&gt;",
                '"' => escaped += "&quot;",
                _ => escaped.push(c),
            }
        }
        Self(escaped)
    }
}

impl From<String> for Html {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl AddAssign for Html {
    fn add_assign(&mut self, other: Self) {
        self.0 += &other.0;
    }
}

impl Add for Html {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<Parts: IntoIterator<Item = Self>>(parts: Parts) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_an_element_an_attribute_or_the_data() {
        let html = tag("p").set("title", "\"><i>").with("</p>&lt;");
        assert_eq!(html.0, "<p title=\"&quot;&gt;&lt;i&gt;\">&lt;/p&gt;&amp;lt;</p>");
        assert_eq!(Html::json(&"</script>".into()).0.matches("</").count(), 1);
    }
}
