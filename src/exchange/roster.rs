//! The roster as CSV: one character a row, however a spreadsheet has saved it.

use csv::StringRecord;

use crate::{
    campaign::{Campaign, Character, check_name, lists::whole_sheet},
    input::{
        Value,
        field::{Edits, Field},
        lookup,
    },
    refusal::{Refusal, Result, refuse},
    wording::{join, quoted},
};

const GROUP: &str = "group";
const ALIASES: [(&str, &str); 7] = [
    ("character", "name"),
    ("character_name", "name"),
    ("strength", "str"),
    ("agility", "agi"),
    ("endurance", "end"),
    ("willpower", "wil"),
    ("intellect", "int"),
];
/// A spreadsheet would run a cell that begins with one of these, or drop the apostrophe.
const ACTIVE: [char; 5] = ['=', '+', '-', '@', '\''];

#[derive(Clone, Copy)]
enum Column<'a> {
    Field(&'static Field<Character>),
    Group,
    Skill(&'a str),
}

/// A character, and the group that its row names.
pub type Row = (Character, Option<String>);

pub fn write(campaign: &Campaign) -> Result<String> {
    let inert = |cell: String| {
        if cell.starts_with(ACTIVE) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut rows = vec![
        whole_sheet()
            .map(|field| field.name)
            .chain([GROUP])
            .map(String::from)
            .collect::<Vec<_>>(),
    ];
    for group in campaign.groups.iter() {
        rows.extend(campaign.members(group).map(|it| {
            whole_sheet()
                .map(|field| (field.get)(it))
                .chain([group.name.clone()])
                .map(inert)
                .collect()
        }));
    }
    rows.iter()
        .try_for_each(|row| writer.write_record(row))
        .map_err(unreadable)?;
    Ok(String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned())
}

fn unreadable(error: csv::Error) -> Refusal {
    Refusal::new(error.to_string(), "save it as CSV")
}

/// `Total Stamina`, `total-stamina` and `Fluid (L)` all find their field.
fn key(header: &str) -> String {
    let words = header
        .split('(')
        .next()
        .unwrap_or_default()
        .split(|c: char| !c.is_alphanumeric());
    let key = join(words.filter(|word| !word.is_empty()), "_").to_lowercase();
    ALIASES
        .iter()
        .find(|(alias, _)| *alias == key)
        .map_or(key, |(_, name)| (*name).into())
}

fn column<'a>(header: &str, campaign: &'a Campaign) -> Option<Column<'a>> {
    let key = key(header);
    let field = whole_sheet()
        .find(|field| field.name == key)
        .map(Column::Field);
    field
        .or((key == GROUP).then_some(Column::Group))
        .or_else(|| {
            campaign
                .known_skills()
                .into_iter()
                .find(|it| lookup::same(it, header.trim()))
                .map(Column::Skill)
        })
}

/// The rows under whichever separator shows the best header, and that header's place.
fn table(text: &str, campaign: &Campaign) -> Result<(Vec<StringRecord>, usize)> {
    let reader = |separator| {
        csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
    };
    let header = |separator| {
        let rows = reader(separator)
            .into_records()
            .take(100)
            .flatten()
            .enumerate();
        let headers = rows.filter(|(_, row)| row.iter().any(|cell| key(cell) == "name"));
        headers
            .map(|(at, row)| {
                (
                    row.iter()
                        .take(500)
                        .filter_map(|cell| column(cell, campaign))
                        .count(),
                    std::cmp::Reverse(at),
                    separator,
                )
            })
            .max()
    };
    // The last of equals wins, so a lone column is read with commas.
    match b"|\t;,"
        .iter()
        .filter_map(|separator| header(*separator))
        .max_by_key(|(known, at, _)| (*known, *at))
    {
        Some((_, at, separator)) => Ok((
            reader(separator)
                .into_records()
                .collect::<Result<_, _>>()
                .map_err(unreadable)?,
            at.0,
        )),
        None => refuse(
            "no row has a column called name",
            "add a header such as name,str,agi",
        ),
    }
}

pub fn read(text: &str, campaign: &Campaign) -> Result<(Vec<Row>, Vec<String>)> {
    let (rows, at) = table(text, campaign)?;
    let (header, mut remarks, mut characters) = (&rows[at], Vec::new(), Vec::<Row>::new());
    let columns: Vec<_> = header.iter().map(|cell| column(cell, campaign)).collect();
    let mut keys = std::collections::HashSet::new();
    for (cell, column) in header
        .iter()
        .zip(&columns)
        .filter(|(cell, _)| !cell.trim().is_empty())
    {
        match lookup::misspelt(
            &key(cell),
            whole_sheet()
                .map(|field| field.name)
                .chain([GROUP])
                .filter(|name| name.len() > 4),
        ) {
            _ if column.is_some() && !keys.insert(key(cell)) => {
                return refuse(
                    format!("the column {} appears twice", quoted(cell)),
                    "keep one",
                );
            }
            _ if column.is_some() => {}
            Some(near) => {
                return refuse(
                    format!("there is no column {}", quoted(cell)),
                    format!("did you mean {near}?"),
                );
            }
            None => remarks.push(format!("The column {} is not used", quoted(cell))),
        }
    }
    let mut names = std::collections::HashSet::new();
    for row in rows[at + 1..]
        .iter()
        .filter(|row| *row != header && row.iter().any(|cell| cell.contains(char::is_alphanumeric)))
    {
        let start = row.position().map_or(0, |it| it.byte() as usize);
        // The reader counts a row from the end of the last, so blank lines before it are added here.
        let blank = text[start.min(text.len())..]
            .bytes()
            .take_while(|byte| matches!(byte, b'\r' | b'\n'))
            .filter(|byte| *byte == b'\n')
            .count();
        let place = format!(
            "row {}",
            row.position().map_or(0, |it| it.line()) as usize + blank
        );
        if row
            .iter()
            .skip(header.len())
            .any(|cell| !cell.trim().is_empty())
        {
            return refuse(
                format!("{place} has more cells than the header"),
                "put quotes round a value that holds the separator",
            );
        }
        let cells = header
            .iter()
            .zip(&columns)
            .zip(row)
            .filter_map(|((name, column), cell)| {
                let cell = cell.trim();
                Some((
                    name,
                    (*column)?,
                    cell.strip_prefix('\'')
                        .filter(|rest| rest.starts_with(ACTIVE))
                        .unwrap_or(cell),
                ))
            });
        let cells: Vec<_> = cells.filter(|(.., cell)| !cell.is_empty()).collect();
        if is_total(row) {
            remarks.push(format!("The totals in {place} are not used"));
            continue;
        }
        let read = read_row(&cells, campaign).map_err(|refusal| Refusal {
            cause: format!("{place}, {}", refusal.cause),
            ..refusal
        })?;
        if !names.insert(read.0.name().to_lowercase()) || characters.len() >= 2_000 {
            return refuse(
                format!(
                    "{place}: {} is listed twice, or there are over 2,000 rows",
                    read.0.name()
                ),
                "keep one row for each",
            );
        }
        characters.push(read);
    }
    if characters.is_empty() {
        refuse(
            "there is no row under the header",
            "add one for each character",
        )
    } else {
        Ok((characters, remarks))
    }
}

/// A spreadsheet's sums, under the last character.
fn is_total(row: &StringRecord) -> bool {
    let mut words = row
        .iter()
        .map(key)
        .filter(|cell| cell.starts_with(char::is_alphabetic));
    words
        .next()
        .is_some_and(|word| ["total", "totals", "sum", "grand_total"].contains(&word.as_str()))
        && words.next().is_none()
}

fn read_row(cells: &[(&str, Column, &str)], campaign: &Campaign) -> Result<Row> {
    let cell = |name: &str| {
        cells
            .iter()
            .find(|(_, column, _)| matches!(column, Column::Field(it) if it.name == name))
            .map(|(.., cell)| *cell)
    };
    let in_column = |refusal: Refusal| Refusal {
        cause: format!("column {}", refusal.cause),
        ..refusal
    };
    let name = cell("name").unwrap_or_default();
    check_name(name).map_err(|refusal| refusal.at("column name"))?;
    let mut character = match campaign
        .characters
        .iter()
        .find(|it| lookup::same(it.name(), name))
    {
        Some(known) => {
            // Alone, `stamina` and `end` are the full values, as in `add`, so importing again heals nobody.
            let value = |field: &str| match field {
                "total_stamina" => cell(field).or(cell("stamina")),
                "base_end" => cell(field).or(cell("end")),
                "stamina" => cell("total_stamina").and(cell(field)),
                "end" => cell("base_end").and(cell(field)),
                _ => cell(field),
            };
            let mut known = known.clone();
            edits(value).apply(&mut known).map_err(in_column)?;
            known
        }
        None => Character::from_edits(name, &edits(cell), &campaign.rules).map_err(in_column)?,
    };
    let mut group = None;
    for (header, column, cell) in cells {
        let read = match column {
            Column::Field(_) => Ok(()),
            Column::Skill(skill) => u8::read(cell).map(|dice| character.set_skill(skill, dice)),
            Column::Group => check_name(cell).map(|()| group = Some(cell.to_string())),
        };
        read.map_err(|refusal| refusal.at(format!("column {header}")))?;
    }
    character.check().map(|()| (character, group))
}

fn edits<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Edits<Character> {
    Edits::typed(whole_sheet(), value)
}
