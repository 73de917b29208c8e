//! Pages of marks into the bytes of a PDF. No date or random id, so every run gives the same file.

use std::collections::BTreeMap;

use pdf_writer::{Content, Finish, Name, Pdf, Ref, TextStr};
use unicode_normalization::char::is_combining_mark;

use super::font::Subset;
use super::scripts::{GlyphError, as_seen};
use crate::render::write::drawing::canvas::{Canvas, Mark, Rect};
use crate::render::write::drawing::ink::Colour;
use crate::render::write::drawing::typeface::Typeface;

pub fn write(
    title: &str,
    (width, height): (f32, f32),
    pages: &[Canvas],
) -> Result<Vec<u8>, GlyphError> {
    let mut subsets = BTreeMap::new();
    let mut contents = Vec::new();
    for page in pages {
        let mut content = Content::new();
        content.set_line_width(0.5).set_stroke_gray(0.25);
        draw(&mut content, &mut subsets, page, (0.0, height))?;
        contents.push(content.finish());
    }

    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let fonts: Vec<_> = subsets
        .iter()
        .map(|(typeface, subset)| (typeface.resource_name(), subset.embed(&mut pdf, &mut next)))
        .collect();
    let mut kids = Vec::new();
    for content in contents {
        let [id, stream] = [(); 2].map(|()| next.bump());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height))
            .contents(stream);
        page.resources().fonts().pairs(fonts.iter().copied());
        page.finish();
        pdf.stream(stream, &content);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    // A card that is scaled to fit the paper no longer fits the card case.
    pdf.catalog(catalog)
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("trick"));
    Ok(pdf.finish())
}

/// `corner` is the canvas's top left in the PDF's own coordinates, which run upwards.
fn draw(
    content: &mut Content,
    subsets: &mut BTreeMap<Typeface, Subset>,
    canvas: &Canvas,
    corner: (f32, f32),
) -> Result<(), GlyphError> {
    let point = |x: f32, y: f32| (rounded(corner.0 + x), rounded(corner.1 - y));
    for mark in &canvas.0 {
        match mark {
            Mark::Text { x, y, text, ink } => {
                let (x, y) = point(*x, *y);
                set_fill(content, ink.colour);
                let seen = as_seen(text)?;
                // Copied or searched, stacked accents would otherwise be read in order of height.
                let accented = text.contains(is_combining_mark) && seen == *text;
                if accented {
                    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(text));
                }
                content.begin_text().set_font(ink.typeface.resource_name(), ink.size);
                let subset =
                    subsets.entry(ink.typeface).or_insert_with(|| Subset::new(ink.typeface));
                subset.show(content.next_line(x, y), &seen, ink.size)?;
                content.end_text();
                if accented {
                    content.end_marked_content();
                }
            }
            Mark::Box { rect, radius, fill, outlined } => {
                let (x, y) = point(rect.x, rect.y + rect.height);
                set_fill(content, *fill);
                outline(content, Rect { x, y, ..*rect }, *radius);
                if *outlined {
                    content.fill_nonzero_and_stroke()
                } else {
                    content.fill_nonzero()
                };
            }
            Mark::Line(points) => {
                for (index, (x, y)) in points.iter().map(|&(x, y)| point(x, y)).enumerate() {
                    if index == 0 {
                        content.move_to(x, y)
                    } else {
                        content.line_to(x, y)
                    };
                }
                content.stroke();
            }
            Mark::Inset { x, y, canvas } => draw(content, subsets, canvas, point(*x, *y))?,
        }
    }
    Ok(())
}

fn outline(content: &mut Content, Rect { x, y, width, height }: Rect, radius: f32) {
    if radius == 0.0 {
        content.rect(x, y, rounded(width), rounded(height));
        return;
    }
    let (right, top) = (rounded(x + width), rounded(y + height));
    content.move_to(x + radius, y);
    content.line_to(right - radius, y).cubic_to_initial(right, y, right, y + radius);
    content.line_to(right, top - radius).cubic_to_initial(right, top, right - radius, top);
    content.line_to(x + radius, top).cubic_to_initial(x, top, x, top - radius);
    content.line_to(x, y + radius).cubic_to_initial(x, y, x + radius, y);
    content.close_path();
}

fn set_fill(content: &mut Content, colour: Colour) {
    let [red, green, blue] = colour.0.map(|part| rounded(f32::from(part) / 255.0));
    content.set_fill_rgb(red, green, blue);
}

fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
