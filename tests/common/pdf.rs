//! A PDF as poppler reads it. Tests that use this are ignored unless asked for.

use std::process::Command;

use super::{command, finish, flowed};

/// A run of text in one style.
pub struct Text {
    pub bold: bool,
    /// In points from the top of the page.
    pub top: f32,
    pub text: String,
}

pub struct Sheet {
    pub size: (f32, f32),
    /// In the order of drawing.
    pub pages: Vec<Vec<Text>>,
}

pub fn pdf_bytes(flags: &str) -> Vec<u8> {
    let run = command(&format!("sheet {flags} --format pdf"), &[]).output().unwrap();
    assert!(run.status.success(), "{flags}: {}", String::from_utf8_lossy(&run.stderr));
    run.stdout
}

/// What one of poppler's programs prints for `file`, which it must find no fault with.
pub fn poppler(line: &str, file: &[u8]) -> String {
    let mut words = line.split(' ');
    let run = finish(Command::new(words.next().unwrap()).args(words), file);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{line}");
    run.out
}

pub fn pdf(flags: &str) -> Sheet {
    Sheet::read(&pdf_bytes(flags), flags)
}

impl Sheet {
    /// Checks that all text is large enough to read, and clear of the page's edges.
    pub fn read(file: &[u8], name: &str) -> Self {
        let mut sheet = Self { size: (0.0, 0.0), pages: Vec::new() };
        // Each element has a line of its own.
        for line in poppler("pdftohtml -xml -stdout -i -zoom 1 -noroundcoord - x", file).lines() {
            let number = |key: &str| -> f32 {
                line.split([' ', '"'])
                    .skip_while(|word| *word != key)
                    .nth(1)
                    .unwrap()
                    .parse()
                    .unwrap()
            };
            match line.trim_start().split(' ').next().unwrap() {
                "<page" => {
                    sheet.size = (number("width="), number("height="));
                    sheet.pages.push(Vec::new());
                }
                "<fontspec" => assert!(number("size=") >= 7.0, "{name}: too small: {line}"),
                "<text" => {
                    let [left, top, width, height] =
                        ["left=", "top=", "width=", "height="].map(number);
                    let edges =
                        [left, top, sheet.size.0 - left - width, sheet.size.1 - top - height];
                    assert!(edges.iter().all(|&edge| edge >= 8.0), "{name}: off the page: {line}");
                    let text: String = line.split(['<', '>']).step_by(2).collect();
                    let text = text.replace("&#34;", "\"");
                    let piece = Text { bold: line.contains("<b>"), top, text: flowed(&text) };
                    sheet.pages.last_mut().unwrap().push(piece);
                }
                _ => {}
            }
        }
        sheet
    }

    pub fn text(&self) -> String {
        self.pages.iter().flatten().map(|piece| format!("{} ", piece.text)).collect()
    }

    /// A row opens with a bold number. It takes the rest of that line, and further lines of places.
    pub fn rows(&self) -> Vec<String> {
        let mut rows: Vec<(f32, String)> = Vec::new();
        // Steps have bold numbers too.
        let has_rows =
            |page: &&Vec<Text>| !page.iter().any(|piece| piece.text.contains("Watch for"));
        let later = self.pages[1..].iter().take_while(has_rows);
        for Text { bold, top, text } in self.pages[..1].iter().chain(later).flatten() {
            let is_prose = text.contains(char::is_lowercase);
            match rows.last_mut() {
                _ if *bold && !is_prose => rows.push((*top, text.clone())),
                Some((line, row)) if !bold && (!is_prose || (top - *line).abs() < 1.0) => {
                    *row += &format!(" {text}");
                }
                _ => {}
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }
}
