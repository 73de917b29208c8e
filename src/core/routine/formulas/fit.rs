//! A straight line with whole factors through some points, by Gaussian elimination.
//!
//! It is only a guess, so rounding can lose a line but cannot give a false one.

const NEARLY_ZERO: f64 = 1e-7;

/// The constant, and a factor for each coordinate. One that follows from those before it gets 0.
pub fn line(points: &[(Vec<i64>, i64)]) -> Option<(i64, Vec<i64>)> {
    let unknowns = 1 + points.first()?.0.len();
    let equation = |(coordinates, value): &(Vec<i64>, i64)| {
        Vec::from_iter([1].iter().chain(coordinates).chain([value]).map(|&it| it as f64))
    };
    let mut rows = Vec::from_iter(points.iter().map(equation));
    // The column that each of the first rows has been solved for.
    let mut solved = Vec::new();
    for column in 0..unknowns {
        let size = |&row: &usize| rows[row][column].abs();
        let largest =
            (solved.len()..rows.len()).max_by(|one, other| size(one).total_cmp(&size(other)));
        let Some(largest) = largest.filter(|row| size(row) > NEARLY_ZERO) else { continue };
        let pivot = Vec::from_iter(rows[largest].iter().map(|it| it / rows[largest][column]));
        rows.swap(solved.len(), largest);
        for row in &mut rows {
            let times = row[column];
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= times * pivot);
        }
        rows[solved.len()] = pivot;
        solved.push(column);
    }
    let mut factors = vec![0; unknowns];
    solved
        .iter()
        .zip(&rows)
        .for_each(|(&column, row)| factors[column] = row[unknowns].round() as i64);
    let constant = factors.remove(0);
    let fits = |(coordinates, value): &(Vec<i64>, i64)| {
        let mut terms = coordinates.iter().zip(&factors);
        terms.try_fold(constant, |sum, (x, factor)| sum.checked_add(x.checked_mul(*factor)?))
            == Some(*value)
    };
    points.iter().all(fits).then_some((constant, factors))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_only_where_there_is_one() {
        let points = |value: fn(i64, i64) -> i64| {
            let point = |(x, y)| (vec![x, 7, y, x + y], value(x, y));
            Vec::from_iter([(1, 5), (2, 3), (4, 4), (9, 1), (3, 8)].map(point))
        };
        assert_eq!(line(&points(|x, y| 13 - x + 2 * y)), Some((13, vec![-1, 0, 2, 0])));
        assert_eq!(line(&points(|_, _| 7)), Some((7, vec![0; 4])));
        assert_eq!(line(&points(|x, y| x * y)), None);
    }
}
