//! DejaVu Sans: checked for each character and embedded as a subset.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;
use unicode_normalization::char::is_combining_mark;

use super::accents::Cluster;
use super::scripts::GlyphError;
use crate::render::write::drawing::typeface::{EM, Typeface};

impl Typeface {
    fn scaled_box(self, edges: ttf_parser::Rect) -> Rect {
        let [left, bottom, right, top] =
            [edges.x_min, edges.y_min, edges.x_max, edges.y_max].map(|edge| self.scaled(edge));
        Rect::new(left, bottom, right, top)
    }

    /// The box round a glyph's outline, measured back from where the glyph leaves the pen.
    fn ink(self, glyph: GlyphId) -> Option<Rect> {
        let ink = self.scaled_box(self.face().glyph_bounding_box(glyph)?);
        Some(Rect { x1: ink.x1 - self.advance(glyph), x2: ink.x2 - self.advance(glyph), ..ink })
    }

    pub fn resource_name(self) -> Name<'static> {
        Name([b"R", b"B", b"I", b"M"][self as usize])
    }
}

/// The glyphs of one typeface that a document has used.
pub struct Subset {
    typeface: Typeface,
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(typeface: Typeface) -> Self {
        Self { typeface, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Adds `text` to an open text object, in type of `size`.
    pub fn show(&mut self, content: &mut Content, text: &str, size: f32) -> Result<(), GlyphError> {
        let typeface = self.typeface;
        let mut run = Vec::new();
        let mut letter = None;
        let mut cluster = None;
        for c in text.chars() {
            let glyph = typeface.face().glyph_index(c).ok_or(GlyphError(c))?;
            let code = self.glyphs.remap(glyph.0);
            self.characters.insert(code, c);
            if !is_combining_mark(c) || typeface.advance(glyph) > 0.0 {
                letter = Some(glyph);
            } else if let Some(accent) = typeface.ink(glyph) {
                if let Some(letter) = letter.take() {
                    cluster = typeface.ink(letter).map(Cluster::new);
                }
                if let Some(cluster) = &mut cluster {
                    let (right, up) = cluster.add(c, accent);
                    content.show(Str(&std::mem::take(&mut run))).set_rise(up * size / EM);
                    content.show_positioned().items().adjust(-right);
                    content.show(Str(&code.to_be_bytes())).set_rise(0.0);
                    content.show_positioned().items().adjust(right);
                    continue;
                }
            }
            run.extend(code.to_be_bytes());
        }
        content.show(Str(&run));
        Ok(())
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let typeface = self.typeface;
        let face = self.typeface.face();
        let subset = subsetter::subset(face.raw_face().data, 0, &self.glyphs)
            .expect("the built-in font can be subset");
        let [font, glyphs, descriptor, outlines, to_unicode] = [(); 5].map(|()| next.bump());
        let style = ["Condensed", "Condensed-Bold", "Condensed-Oblique", "Mono"][typeface as usize];
        let name = format!("{}+DejaVuSans{style}", tag(typeface, &subset));
        let name = Name(name.as_bytes());
        let identity =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut cid_font = pdf.cid_font(glyphs);
        cid_font.subtype(CidFontType::Type2).base_font(name).system_info(identity);
        cid_font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let advance = |glyph| typeface.advance(GlyphId(glyph));
        cid_font.widths().consecutive(0, self.glyphs.remapped_gids().map(advance));
        cid_font.finish();

        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(typeface.scaled_box(face.global_bounding_box()))
            .italic_angle(0.0)
            .ascent(typeface.scaled(face.ascender()))
            .descent(typeface.scaled(face.descender()))
            .cap_height(729.0)
            .stem_v(90.0)
            .font_file2(outlines);

        pdf.stream(outlines, &subset).pair(Name(b"Length1"), subset.len() as i32);

        let mut cmap = UnicodeCmap::new(Name(b"Custom"), identity);
        self.characters.iter().for_each(|(&code, &c)| cmap.pair(code, c));
        pdf.cmap(to_unicode, &cmap.finish());
        font
    }
}

/// Six capitals that tell subsets apart (ISO 32000-1 §9.6.4): the typeface's letter within a file,
/// and a checksum for when files are joined.
fn tag(typeface: Typeface, subset: &[u8]) -> String {
    const TAGS: u32 = 26u32.pow(5);
    let sum = subset.iter().fold(0, |sum, &byte| (sum * 257 + u32::from(byte)) % TAGS);
    let capitals = (0..5).map(|place| b'A' + (sum / 26u32.pow(place) % 26) as u8);
    typeface.resource_name().0.iter().copied().chain(capitals).map(char::from).collect()
}
