//! A PDF's text, read back from the file and measured by the fonts that it embeds.

use std::collections::BTreeMap;

use super::command;
use super::pdf_syntax::{Objects, after, codes, reals};

/// A piece of text as the PDF draws it, in points from the page's bottom left.
#[derive(Default)]
pub struct Text {
    pub bold: bool,
    pub size: f32,
    /// The start of the baseline.
    pub at: (f32, f32),
    /// Where the baseline ends.
    pub right: f32,
    pub text: String,
    /// Each character that leaves ink, with the ink's left, bottom, right and top.
    pub glyphs: Vec<(char, [f32; 4])>,
}

pub struct Sheet {
    pub size: (f32, f32),
    pub pages: Vec<Vec<Text>>,
    pub fonts: Vec<String>,
}

/// In multiples of the type size.
struct Glyph {
    character: char,
    width: f32,
    ink: Option<[f32; 4]>,
}

type Font = BTreeMap<u16, Glyph>;

pub fn pdf(flags: &str) -> Sheet {
    let bytes = || command(&format!("sheet {flags} --format pdf"), &[]).output().unwrap().stdout;
    let first = bytes();
    assert!(first == bytes(), "two runs differ");
    Sheet::read(&first, flags)
}

impl Sheet {
    /// Checks that all text is large enough to read, and clear of the page's edges.
    pub fn read(file: &[u8], name: &str) -> Self {
        let objects = Objects::new(file);
        let tree = objects.follow(objects.follow(objects.trailer, "/Root"), "/Pages");
        let pages = objects.follow_all(tree, "/Kids");
        assert_eq!(reals(after(tree, "/Count")), [pages.len() as f32]);
        let edges = reals(after(pages[0], "/MediaBox"));
        let fonts = ["/R", "/B"].map(|weight| objects.follow(pages[0], weight));
        let glyphs = fonts.map(|font| glyphs(&objects, font));
        let content = |page| str::from_utf8(objects.stream(page, "/Contents")).unwrap();
        let sheet = Self {
            size: (edges[2], edges[3]),
            pages: pages.iter().map(|page| texts(content(page), &glyphs)).collect(),
            fonts: fonts.map(|font| after(font, "/BaseFont")[1..].to_owned()).into(),
        };
        for Text { size, at: (x, y), right, text, .. } in sheet.pages.iter().flatten() {
            let (across, up) = (8.0..sheet.size.0 - 8.0, 8.0..sheet.size.1 - 8.0);
            let on_the_page = across.contains(x) && across.contains(right) && up.contains(y);
            assert!(on_the_page, "{name}: {text:?} runs off the page: {x} to {right}, at {y}");
            assert!(*size >= 7.0, "{name}: {text:?} is too small");
        }
        sheet
    }

    pub fn text(&self) -> String {
        self.pages.iter().flatten().map(|piece| format!("{} ", piece.text)).collect()
    }

    /// A table's rows, from the last piece that reads `after`. A row starts with a bold number.
    pub fn rows(&self, after: &str) -> Vec<String> {
        let pieces: Vec<_> = self.pages.iter().flatten().collect();
        let start =
            pieces.iter().rposition(|piece| piece.text == after).map_or(0, |index| index + 1);
        let mut rows: Vec<String> = Vec::new();
        let is_prose = |text: &str| {
            text.contains(|c: char| c.is_lowercase()) && !text.starts_with(char::is_numeric)
                || text.contains(['a', 'e', 'o'])
        };
        for piece in pieces[start..].iter().filter(|piece| !is_prose(&piece.text)) {
            match rows.last_mut() {
                Some(row) if !piece.bold => *row += &format!(" {}", piece.text),
                _ => rows.push(piece.text.clone()),
            }
        }
        rows
    }
}

fn glyphs(objects: &Objects, font: &str) -> Font {
    let descendant = objects.follow(font, "/DescendantFonts");
    let widths = reals(after(descendant, "/W").strip_prefix("[0 ").unwrap());
    let outlines = objects.stream(objects.follow(descendant, "/FontDescriptor"), "/FontFile2");
    let face = ttf_parser::Face::parse(outlines, 0).unwrap();
    let in_ems = |units| f32::from(units) / f32::from(face.units_per_em());
    let map = String::from_utf8_lossy(objects.stream(font, "/ToUnicode"));
    let blocks = map.split("beginbfchar\n").skip(1);
    let lines = blocks.flat_map(|block| block.lines().take_while(|&line| line != "endbfchar"));
    let glyph = |line: &str| {
        let (code, text) = line.split_once(' ').unwrap();
        let code = codes(code)[0];
        let character = char::decode_utf16(codes(text)).next().unwrap().unwrap();
        let ink = face.glyph_bounding_box(ttf_parser::GlyphId(code));
        let ink = ink.map(|ink| [ink.x_min, ink.y_min, ink.x_max, ink.y_max].map(in_ems));
        (code, Glyph { character, width: widths[usize::from(code)] / 1000.0, ink })
    };
    lines.map(glyph).collect()
}

fn texts(content: &str, fonts: &[Font; 2]) -> Vec<Text> {
    let (mut texts, mut piece, mut rise) = (Vec::new(), Text::default(), 0.0);
    for line in content.lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        match operator {
            "Tf" => (piece.bold, piece.size) = (line.starts_with("/B"), reals(&operands[2..])[0]),
            "Td" => {
                let [x, y] = reals(operands)[..] else { panic!("{line}") };
                (piece.at, piece.right) = ((x, y), x);
            }
            "Ts" => rise = reals(operands)[0],
            "TJ" => piece.right -= reals(operands)[0] / 1000.0 * piece.size,
            "Tj" => {
                for code in codes(operands) {
                    let Glyph { character, width, ink } = fonts[usize::from(piece.bold)][&code];
                    let pen = [piece.right, piece.at.1 + rise];
                    let placed =
                        |ink: [f32; 4]| [0, 1, 2, 3].map(|i| pen[i % 2] + ink[i] * piece.size);
                    piece.glyphs.extend(ink.map(|ink| (character, placed(ink))));
                    piece.text.push(character);
                    piece.right += width * piece.size;
                }
            }
            "ET" => texts.push(std::mem::take(&mut piece)),
            _ => assert!(!operator.starts_with('T') && operator != "cm", "cannot measure {line}"),
        }
    }
    texts
}
