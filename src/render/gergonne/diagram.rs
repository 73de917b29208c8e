//! The paper's two steps, drawn on the user's own numbers.

use crate::core::gergonne::array::Array;
use crate::core::gergonne::columns::counted_from_below;
use crate::core::plan::Plan;
use crate::core::position::Position;
use crate::render::page::{self, Page};
use crate::render::phrase::{self, count, joined, when};
use crate::render::sheet::Passage;

pub fn diagram(array: Array, target: Position, plan: &Plan) -> Vec<Passage<'static>> {
    let diagram = array.diagram(target);
    let (base, tile_length) = (array.powers.base, array.powers.cols as usize);
    let one = Passage::labelled(
        "Step I. ",
        format!(
            "Write {target} - 1 = {} in base {base} with {}, then a second copy behind them.",
            target.index(),
            count(diagram.digits.len(), "digit"),
        ),
    );
    let two = Passage::labelled(
        "Step II.",
        format!(
            "From the left, cut {} of {}. Their values, last tile first, are the paper's \
             columns.",
            count(diagram.tiles.len(), "tile"),
            count(tile_length, "digit"),
        ),
    );

    let mut page = Page::default();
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
    let turned = counted_from_below(plan.dealing(), plan.passes().len(), diagram.tiles.len());
    let less = format!("{} less the value", array.dealing.piles());
    let places = match &turned[..] {
        [] => "A place, counted from the top, is the value plus 1.".to_owned(),
        all if all.len() == diagram.tiles.len() => {
            format!(
                "This handling turns the order round, so a place, counted from the top, is {less}."
            )
        }
        some => format!(
            "A place, counted from the top, is the value plus 1. But this handling turns the order \
             round, so in {} it is {less}.",
            phrase::passes(some)
        ),
    };
    let first = format!(" First make {} with their pile in any place.", count(spare, "spare pass"));
    page.item("    places       ", phrase::place_numbers(&plan.passes()[spare..], ", "));
    let three = Passage::labelled("Then    ", places + &when(spare > 0, &first));
    vec![Passage::Heading("The diagram".to_owned()), one, two, three, Passage::Picture(page)]
}
