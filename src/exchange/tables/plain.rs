//! A table as plain lines.

use super::{
    grid::{Grid, dice_in},
    row::{Row, ranges, with_aside},
};

/// The numbers that begin a line, and the rest of it.
pub fn split_numbers(line: &str) -> Option<(&str, &str)> {
    let ends = line
        .char_indices()
        .take(24)
        .filter(|(_, letter)| letter.is_whitespace())
        .map(|(end, _)| end);
    let end = ends.filter(|end| ranges(&line[..*end]).is_some()).last()?;
    Some((
        &line[..end],
        line[end..].trim_start_matches([' ', '\t', '-', '–', '—', ':', '|']),
    ))
}

/// In a list such as "3 wolves, 2 bears, a storm" the numbers are counts, and no totals.
fn are_numbered(lines: &[&str]) -> bool {
    /// So many rising numbers are no accident.
    const LONG_LIST: usize = 6;

    let numbers: Vec<_> = lines
        .iter()
        .filter_map(|line| Some(split_numbers(line)?.0))
        .collect();
    let firsts: Vec<_> = numbers
        .iter()
        .filter_map(|numbers| Some(ranges(numbers)?[0][0]))
        .collect();
    let rises = firsts.windows(2).filter(|pair| pair[0] < pair[1]).count();
    if firsts.len() * 2 < lines.len()
        || firsts.first().is_none_or(|first| *first > 11)
        || (rises + 1) * 3 <= firsts.len() * 2
    {
        return false;
    }

    let is_no_count = |numbers: &&str| numbers.starts_with('0') || numbers.parse::<u32>().is_err();
    let after_the_title = lines
        .iter()
        .skip_while(|line| split_numbers(line).is_none())
        .count();
    let counts_from_one = firsts.iter().copied().eq(1..=after_the_title as i64);
    firsts.len() >= LONG_LIST || numbers.iter().any(is_no_count) || counts_from_one
}

/// Lines, each with its number in the file. After an empty one, a line with no numbers heads a new table.
pub fn read_lines<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Vec<Grid> {
    let lines: Vec<_> = lines
        .map(|(text, line)| (text.trim(), line))
        .filter(|(text, _)| !text.starts_with("###"))
        .collect();
    let filled: Vec<_> = lines
        .iter()
        .map(|(text, _)| *text)
        .filter(|text| !text.is_empty())
        .collect();
    let is_numbered = are_numbered(&filled);

    let mut grids = vec![Grid::default()];
    let mut follows_a_gap = true;
    for (text, line) in lines {
        let after_gap = std::mem::replace(&mut follows_a_gap, text.is_empty());
        let Some(grid) = grids.last_mut().filter(|_| !text.is_empty()) else {
            continue;
        };
        let is_title = text.ends_with(':')
            || text
                .split(' ')
                .next()
                .is_some_and(|first| first.starts_with(['d', 'D']) && dice_in(first).is_some());
        match split_numbers(text) {
            Some((numbers, rest)) if is_numbered => grid.rows.push(Row {
                line,
                cells: vec![numbers.into(), with_aside(rest)],
            }),
            _ if grid.rows.is_empty() && (is_numbered || is_title) && grid.heading.is_empty() => {
                grid.heading = text.into()
            }
            _ if grid.rows.is_empty() && is_numbered => grid.dice = dice_in(text),
            _ if after_gap && (is_numbered || is_title) => grids.push(Grid {
                heading: text.into(),
                ..Grid::default()
            }),
            _ if is_numbered => grid.rows.push(Row {
                line,
                cells: vec![String::new(), text.into()],
            }),
            _ => grid.rows.push(Row {
                line,
                cells: vec![with_aside(text.trim_start_matches(['•', '·']))],
            }),
        }
    }
    grids
}
