//! Lays a page out as Markdown, in which every character of its text stays text.

use crate::{
    pages::{Page, page::Block},
    wording::{join, printable},
};

const ALWAYS_MARKUP: &str = r"\`*_[]|#~$";
const MARKUP_AT_START: &str = "-+=";

pub(crate) fn book(book: &super::recap::Book) -> String {
    let mut text = heading(&book.title, 1);
    for page in &book.chapters {
        text.push('\n');
        text += &write(page, 2);
    }
    text
}

/// `depth` is the level of the page's title.
pub fn write(page: &Page, depth: usize) -> String {
    let mut text = heading(&page.title, depth);
    let mut in_list = false;
    for block in &page.blocks {
        let is_item = matches!(block, Block::Bullet(_) | Block::Facts(_));
        if !(is_item && in_list) {
            text.push('\n');
        }
        in_list = is_item;
        text += &match block {
            Block::Heading(title) => heading(title, depth + 1),
            Block::Text(_, paragraph) => escaped(paragraph) + "\n",
            Block::Bullet(item) => format!("- {}\n", escaped(item)),
            Block::Facts(rows) => facts(rows),
            Block::Table { header, rows } => table(header, rows),
        };
    }
    text
}

fn heading(title: &str, depth: usize) -> String {
    format!("{} {}\n", "#".repeat(depth), escaped(title))
}

fn facts(rows: &[Vec<String>]) -> String {
    let mut text = String::new();
    for row in rows {
        if let [label, value] = &row[..] {
            text += &format!("- **{}:** {}\n", escaped(label), escaped(value));
        }
    }
    text
}

fn table(header: &[String], rows: &[Vec<String>]) -> String {
    let mut text = table_row(header);
    text += &"|---".repeat(header.len());
    text += "|\n";
    for row in rows {
        text += &table_row(row);
    }
    text
}

fn table_row(cells: &[String]) -> String {
    let cells = cells.iter().map(|cell| escaped(cell));
    format!("| {} |\n", join(cells, " | "))
}

fn escaped(text: &str) -> String {
    join(printable(text).lines().map(escaped_line), "<br>")
}

/// Markdown makes a link of a web address, and would keep any backslash that was put into it.
fn address_at(text: &str) -> Option<&str> {
    if !["http://", "https://", "www."]
        .iter()
        .any(|start| text.starts_with(start))
    {
        return None;
    }
    let is_in_it =
        |letter: char| letter.is_alphanumeric() || "-._~:/?#@!$&'()+,;=%".contains(letter);
    let address = text.split(|letter| !is_in_it(letter)).next()?;
    Some(address.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', ')']))
}

fn escaped_line(line: &str) -> String {
    let line = line.trim_start();
    let list_mark = numbered_list_mark(line);
    let mut text = String::new();
    let mut done = 0;
    for (index, letter) in line.char_indices() {
        if index < done {
            continue;
        }
        if !text.ends_with(char::is_alphanumeric)
            && let Some(address) = address_at(&line[index..])
        {
            // In angle brackets it is a link as it stands. Those need a scheme.
            let scheme = if address.starts_with("www") {
                "http://"
            } else {
                ""
            };
            text += &format!("<{scheme}{address}>");
            done = index + address.len();
            continue;
        }
        match letter {
            '<' => text += "&lt;",
            '>' => text += "&gt;",
            '&' => text += "&amp;",
            _ => {
                let is_markup = ALWAYS_MARKUP.contains(letter)
                    || (index == 0 && MARKUP_AT_START.contains(letter))
                    || list_mark == Some(index);
                if is_markup {
                    text.push('\\');
                }
                text.push(letter);
            }
        }
    }
    text
}

/// Where the `.` or `)` is in a line that Markdown would take for an item of a numbered list.
fn numbered_list_mark(line: &str) -> Option<usize> {
    let digits = line.find(|letter: char| !letter.is_ascii_digit())?;
    let after_mark = line[digits..].strip_prefix(['.', ')'])?;
    if digits > 0 && (after_mark.is_empty() || after_mark.starts_with(' ')) {
        Some(digits)
    } else {
        None
    }
}
