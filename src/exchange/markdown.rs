//! Lays a page out as Markdown, in which every character of its text stays text.

use crate::{
    pages::{Page, page::Block},
    wording::{join, printable},
};

fn escaped(text: &str) -> String {
    let line = |line: &str| {
        let line = line.trim_start();
        let numbered = line.find(|c: char| !c.is_ascii_digit()).filter(|at| {
            *at > 0
                && line[*at..].starts_with(['.', ')'])
                && !line[at + 1..].starts_with(|c: char| c != ' ')
        });
        let escape = |(at, c): (usize, char)| match c {
            '<' => "&lt;".into(),
            '>' => "&gt;".into(),
            '&' => "&amp;".into(),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => format!("\\{c}"),
            '-' | '+' | '=' if at == 0 => format!("\\{c}"),
            _ if numbered == Some(at) => format!("\\{c}"),
            _ => c.to_string(),
        };
        line.char_indices().map(escape).collect::<String>()
    };
    join(printable(text).lines().map(line), "<br>")
}

fn row(cells: &[String]) -> String {
    format!(
        "| {} |\n",
        join(cells.iter().map(|cell| escaped(cell)), " | ")
    )
}

/// `depth` is the level of the page's title.
pub fn write(page: &Page, depth: usize) -> String {
    let mut text = format!("{} {}\n", "#".repeat(depth), escaped(&page.title));
    let mut in_list = false;
    for block in &page.blocks {
        let is_item = matches!(block, Block::Bullet(_))
            || matches!(block, Block::Table(header, _) if header.is_empty());
        if !(is_item && in_list) {
            text.push('\n');
        }
        in_list = is_item;
        text += &match block {
            Block::Heading(heading) => format!("{} {}\n", "#".repeat(depth + 1), escaped(heading)),
            Block::Text(_, paragraph) => escaped(paragraph) + "\n",
            Block::Bullet(item) => format!("- {}\n", escaped(item)),
            Block::Table(header, rows) if header.is_empty() => {
                let fact = |cells: &Vec<String>| {
                    format!(
                        "- **{}:** {}\n",
                        escaped(&cells[0]),
                        escaped(&cells[1..].join(" "))
                    )
                };
                rows.iter().map(fact).collect()
            }
            Block::Table(header, rows) => {
                row(header)
                    + &"|---".repeat(header.len())
                    + "|\n"
                    + &rows.iter().map(|it| row(it)).collect::<String>()
            }
        };
    }
    text
}
