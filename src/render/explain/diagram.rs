//! The paper's two steps, drawn on the user's own numbers.

use super::from_below;
use crate::core::gergonne::array::Array;
use crate::core::plan::Plan;
use crate::core::position::Position;
use crate::render::page::{self, Page};
use crate::render::phrase::{count, joined};

pub fn diagram(page: &mut Page, array: Array, target: Position, plan: &Plan) {
    let diagram = array.diagram(target);
    let (base, tile_length) = (array.powers.base, array.powers.cols as usize);
    page.heading("The diagram");
    page.item(
        "  Step I.  ",
        format!(
            "Write {target} - 1 = {} in base {base} with {}, then a second copy behind them.",
            target.index(),
            count(diagram.digits.len(), "digit"),
        ),
    );
    page.item(
        "  Step II. ",
        format!(
            "From the left, cut {} of {}. Their values, last tile first, are the columns: the \
             number of piles to put above theirs.",
            count(diagram.tiles.len(), "tile"),
            count(tile_length, "digit"),
        ),
    );
    page.gap();

    let width = (base - 1).to_string().len();
    let [mut digits, mut tiles, mut values] = [const { String::new() }; 3];
    for (index, digit) in diagram.digits.iter().chain(&diagram.digits).enumerate() {
        digits +=
            &format!("{}{digit:>width$} ", if index == diagram.digits.len() { '|' } else { ' ' });
        let Some(value) = diagram.tiles.get(index / tile_length) else { continue };
        let opens = index % tile_length == 0;
        let closes = (index + 1) % tile_length == 0;
        tiles += &format!(
            "{}{digit:>width$}{}",
            if opens { '[' } else { ' ' },
            if closes { ']' } else { ' ' }
        );
        if opens {
            values += &format!("{value:^room$}", room = tile_length * (width + 2));
        }
    }
    let fits = digits.len() + 16 <= page::width();
    for (label, row) in [("digits|copy", digits), ("tiles", tiles), ("values", values)] {
        let label = format!("    {label:<12}");
        if fits {
            page.line(label + &row)
        } else {
            page.item(&label, joined(row.split_whitespace(), " "))
        }
    }
    page.item("    reversed     ", joined(diagram.tiles.iter().rev(), ", "));

    let spare = plan.passes().len() - diagram.tiles.len();
    if let Some(from_below) = from_below(plan, diagram.tiles.len()) {
        let above = plan.passes()[spare..].iter().map(|pass| pass.as_stacked().piles_above());
        page.item("    piles above  ", joined(above, ", "));
        page.gap();
        page.indented(from_below);
    }
    if spare > 0 {
        page.indented(format!(
            "Before those, make {} with their pile in any place.",
            count(spare, "spare pass")
        ));
    }
}
