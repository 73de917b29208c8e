//! Chances and long counts, as people say them.

use num_bigint::BigUint;

use crate::render::phrase::grouped;

/// The most digits that are written out.
const LONGEST: usize = 21;

/// In groups of three while it can be taken in, and then rounded.
pub fn large(number: &BigUint) -> String {
    let mut digits = number.to_string();
    match digits.len() {
        ..=4 => {}
        5..=LONGEST => {
            (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','))
        }
        length => {
            let rounded = (digits[..3].parse::<u32>().unwrap_or(0) + 5) / 10;
            let (rounded, power) =
                if rounded == 100 { (10, length) } else { (rounded, length - 1) };
            return format!("about {}.{} x 10^{power}", rounded / 10, rounded % 10);
        }
    }
    digits
}

/// "all 12", "every one of about 1.0 x 10^22".
pub fn every_one_of(number: &BigUint) -> String {
    let is_rounded = number.to_string().len() > LONGEST;
    format!("{} {}", if is_rounded { "every one of" } else { "all" }, large(number))
}

/// "works about 85 times in 100". The chance of failing is given too, since it may be too small to
/// take from 1.
pub fn odds(works: f64, fails: f64, verb: &str) -> String {
    if fails < 0.015 {
        format!("fails {}", rarely(fails))
    } else {
        format!("{verb} {}", often(works, fails))
    }
}

/// "about 85 times in 100", of a thing that has this `chance`, and the `rest` against it.
pub fn often(chance: f64, rest: f64) -> String {
    match chance {
        ..0.03 => rarely(chance),
        _ if rest < 0.015 => format!("on all but {}", rarely(rest)),
        _ => format!("about {:.0} times in 100", 100.0 * chance),
    }
}

fn rarely(chance: f64) -> String {
    match 1.0 / chance {
        times if times < 1000.0 => format!("about 1 time in {times:.0}"),
        times if times < 1e15 => {
            let unit = 10f64.powi(times.log10() as i32 - 1);
            format!("about 1 time in {}", grouped(((times / unit).round() * unit) as u64))
        }
        _ => "less than 1 time in 10^15".to_owned(),
    }
}

/// How far the true chance may be from a share of so many `plays`, 19 times in 20.
pub fn margin(share: f64, plays: u64) -> String {
    let plays = plays as f64;
    // After Agresti and Coull, which stays true near 0 and 1.
    let middle = (share * plays + 2.0) / (plays + 4.0);
    let margin = 200.0 * (middle * (1.0 - middle) / (plays + 4.0)).sqrt();
    let places = (-margin.log10()).ceil().max(0.0) as usize;
    format!(
        "{:.places$}%, give or take {:.places$}",
        100.0 * share,
        (margin * 10f64.powi(places as i32)).ceil() / 10f64.powi(places as i32)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_said_as_people_say_them() {
        let counts = ["9999", "234187180623265740", "9960000000000000000000"]
            .map(|it| large(&it.parse().unwrap()));
        assert_eq!(counts, ["9999", "234,187,180,623,265,740", "about 1.0 x 10^22"]);
        assert_eq!(odds(0.853, 0.147, "works"), "works about 85 times in 100");
        assert_eq!(odds(1.0 / 51.0, 50.0 / 51.0, "works"), "works about 1 time in 51");
        assert_eq!(odds(1.0, 1.0 / 14641.0, "works"), "fails about 1 time in 15,000");
        assert_eq!(margin(0.853, 200_000), "85.3%, give or take 0.2");
    }
}
