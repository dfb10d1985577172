//! The tables and lists of a Markdown file, each under its heading.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{grid::Grid, plain, row::Row};

/// It has a heading, a list with bullets, or the line under a table's header.
pub fn is_markdown(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let is_rule = line.contains("--")
            && line.contains('|')
            && line.chars().all(|letter| "|-: ".contains(letter));
        is_rule
            || ["# ", "## ", "- ", "* "]
                .iter()
                .any(|start| line.starts_with(start))
    })
}

#[derive(Default)]
struct Reader {
    grids: Vec<Grid>,
    heading: String,
    /// Of the cell, item, heading or paragraph that is being read.
    text: String,
    line: usize,
    cells: Vec<String>,
    rows: Vec<Row>,
    /// The items of a list, each with its line.
    items: Vec<(String, usize)>,
    list_depth: usize,
}

pub fn read(text: &str) -> Vec<Grid> {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
    let mut reader = Reader::default();
    for (event, place) in Parser::new_ext(
        text,
        Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS,
    )
    .into_offset_iter()
    {
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow | Tag::Paragraph)
                if reader.list_depth == 0 =>
            {
                reader.line = line_ends.partition_point(|end| *end < place.start) + 1;
            }
            Event::Start(Tag::List(_)) => reader.list_depth += 1,
            Event::Start(Tag::Item) if reader.list_depth == 1 => {
                reader.line = line_ends.partition_point(|end| *end < place.start) + 1;
                // Markdown renumbers a list, so its numbers are read as they were written.
                let marker = text[place].split_whitespace().next().unwrap_or_default();
                reader.text = if marker.starts_with(|letter: char| letter.is_ascii_digit()) {
                    format!("{marker} ")
                } else {
                    String::new()
                };
            }
            Event::Start(Tag::Item) => reader.text.push(' '),
            Event::Text(words) | Event::Code(words) => reader.text += &words,
            Event::SoftBreak | Event::HardBreak if reader.list_depth == 0 => reader.text.push('\n'),
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) => reader.text.push(' '),
            Event::End(tag) => reader.end(tag),
            _ => {}
        }
    }
    reader.grids
}

impl Reader {
    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(_) => self.heading = std::mem::take(&mut self.text),
            TagEnd::TableCell => self.cells.push(std::mem::take(&mut self.text)),
            TagEnd::TableHead | TagEnd::TableRow => self.rows.push(Row {
                line: self.line,
                cells: std::mem::take(&mut self.cells),
            }),
            TagEnd::Table => self.end_table(),
            TagEnd::Item if self.list_depth == 1 => {
                self.items.push((std::mem::take(&mut self.text), self.line))
            }
            TagEnd::List(_) => self.end_list(),
            TagEnd::Paragraph if self.list_depth == 0 => self.end_paragraph(),
            TagEnd::MetadataBlock(_) | TagEnd::CodeBlock => self.text.clear(),
            _ => {}
        }
    }

    fn end_table(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        let anchor = rows
            .pop_if(|row| row.cells.first().is_some_and(|cell| cell.starts_with('^')))
            .map(|row| row.cells[0][1..].trim().into());
        let has_header = rows
            .first()
            .is_some_and(|header| header.cells.iter().any(|cell| !cell.trim().is_empty()));
        self.grids.push(Grid {
            heading: self.heading.clone(),
            anchor,
            has_header,
            rows,
            dice: None,
        });
    }

    fn end_list(&mut self) {
        self.list_depth = self.list_depth.saturating_sub(1);
        if self.list_depth > 0 {
            return;
        }
        let mut items = std::mem::take(&mut self.items);
        // "1." before every item is Markdown's way to say "number them for me".
        if items.len() > 1 && items.iter().all(|(text, _)| text.starts_with("1. ")) {
            for (text, _) in &mut items {
                text.drain(..2);
            }
        }
        self.add(plain::read_lines(
            items.iter().map(|(text, line)| (text.as_str(), *line)),
        ));
    }

    /// Prose is passed over, unless its lines begin with ranges.
    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.text);
        if let Some(anchor) = text.strip_prefix('^')
            && let Some(grid) = self.grids.last_mut()
        {
            grid.anchor = Some(anchor.trim().into());
        } else if text
            .lines()
            .filter(|line| plain::split_numbers(line).is_some())
            .count()
            > 1
        {
            self.add(plain::read_lines(text.lines().zip(self.line..)));
        }
    }

    fn add(&mut self, grids: Vec<Grid>) {
        for mut grid in grids {
            if grid.heading.is_empty() {
                grid.heading.clone_from(&self.heading);
            }
            self.grids.push(grid);
        }
    }
}
