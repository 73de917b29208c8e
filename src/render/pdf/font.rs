//! DejaVu Sans Condensed: measured, checked for each character, and embedded as a subset.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::{FontRef, MetadataProvider};
use subsetter::GlyphRemapper;

/// PDF measures glyphs in thousandths of the type size.
const EM: f32 = 1000.0;

#[derive(Debug)]
pub struct MissingGlyph(pub char);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

struct Face {
    name: &'static str,
    data: &'static [u8],
    charmap: Charmap<'static>,
    advances: GlyphMetrics<'static>,
    metrics: Metrics,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let regular = ("DejaVuSansCondensed", dejavu::sans_condensed::regular());
    let bold = ("DejaVuSansCondensed-Bold", dejavu::sans_condensed::bold());
    [regular, bold].map(|(name, data)| {
        let font = FontRef::new(data).expect("the built-in font is well formed");
        let (size, location) = (Size::new(EM), LocationRef::default());
        let (advances, metrics) =
            (font.glyph_metrics(size, location), font.metrics(size, location));
        Face { name, data, charmap: font.charmap(), advances, metrics }
    })
});

impl Weight {
    fn face(self) -> &'static Face {
        &FACES[self as usize]
    }

    /// In multiples of the type size.
    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        let advance = |c| face.advances.advance_width(face.charmap.map(c)?);
        text.chars().filter_map(advance).sum::<f32>() / EM
    }

    pub fn resource_name(self) -> Name<'static> {
        Name([b"R", b"B"][self as usize])
    }
}

/// The glyphs of one weight that a document has used.
pub struct Subset {
    weight: Weight,
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(weight: Weight) -> Self {
        Self { weight, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    pub fn encode(&mut self, text: &str) -> Result<Vec<u8>, MissingGlyph> {
        let mut bytes = Vec::new();
        for c in text.chars() {
            let glyph = self.weight.face().charmap.map(c).ok_or(MissingGlyph(c))?;
            let code = self.glyphs.remap(glyph.to_u32() as u16);
            self.characters.insert(code, c);
            bytes.extend(code.to_be_bytes());
        }
        Ok(bytes)
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let face = self.weight.face();
        let [font, glyphs, descriptor, outlines, to_unicode] = [(); 5].map(|()| next.bump());
        let name = format!("TRICKS+{}", face.name);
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
        let advance = |glyph: u16| face.advances.advance_width(glyph.into()).unwrap_or(0.0);
        cid_font.widths().consecutive(0, self.glyphs.remapped_gids().map(advance));
        cid_font.finish();

        let Metrics { ascent, descent, bounds, .. } = face.metrics;
        let bounds = bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(729.0)
            .stem_v(90.0)
            .font_file2(outlines);

        let subset =
            subsetter::subset(face.data, 0, &self.glyphs).expect("the built-in font can be subset");
        pdf.stream(outlines, &subset).pair(Name(b"Length1"), subset.len() as i32);

        let mut cmap = UnicodeCmap::new(Name(b"Custom"), identity);
        self.characters.iter().for_each(|(&code, &c)| cmap.pair(code, c));
        pdf.cmap(to_unicode, &cmap.finish());
        font
    }
}
