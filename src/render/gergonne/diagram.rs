//! The paper's two steps, drawn on the user's own numbers.

use crate::core::gergonne::array::Array;
use crate::core::gergonne::columns::counted_from_below;
use crate::core::plan::Plan;
use crate::core::position::Position;
use crate::render::page::picture::Picture;
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, count, joined, when};

pub fn diagram(array: Array, target: Position, plan: &Plan) -> Page {
    let diagram = array.diagram(target);
    let base = array.powers.base;
    let tile_length = array.powers.cols as usize;
    let one = (
        "Step I.",
        format!(
            "Write {target} - 1 = {} in base {base} with {}, then a second copy behind them.",
            target.index(),
            count(diagram.digits.len(), "digit"),
        ),
    );
    let two = (
        "Step II.",
        format!(
            "From the left, cut {} of {}. Their values, last tile first, are the paper's \
             columns.",
            count(diagram.tiles.len(), "tile"),
            count(tile_length, "digit"),
        ),
    );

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
    let reversed = format!(" {}", joined(diagram.tiles.iter().rev(), ", "));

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
    let three = ("Then", places + &when(spare > 0, &first));
    let places = format!(" {}", phrase::place_numbers(&plan.passes()[spare..], ", "));
    let mut page = Page::headed("The diagram");
    page.add(Block::Terms([one, two, three].map(|(term, text)| (term.into(), text.into())).into()));
    page.gap();
    page.picture(Picture::Figures(vec![
        ("digits|copy", digits),
        ("tiles", tiles),
        ("values", values),
        ("reversed", reversed),
        ("places", places),
    ]));
    page
}
