//! A page of headings, text and tables. It is written once, then laid out for the shell, the
//! dashboard or Markdown.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Quiet,
    Heading,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Text(Tone, String),
    Bullet(String),
    /// Rows of a label and its value.
    Facts(Vec<Vec<String>>),
    Table {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            blocks: Vec::new(),
        }
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl Into<String>) {
        self.toned(Tone::Plain, text);
    }

    pub fn toned(&mut self, tone: Tone, text: impl Into<String>) {
        self.blocks.push(Block::Text(tone, text.into()));
    }

    pub fn bullet(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Bullet(text.into()));
    }

    /// Adds a label and its value to the list that ends the page. An empty value is left out.
    pub fn fact(&mut self, label: impl Into<String>, value: impl Into<String>) {
        let value = value.into();
        if value.is_empty() {
            return;
        }
        let row = vec![label.into(), value];
        match self.blocks.last_mut() {
            Some(Block::Facts(rows)) => rows.push(row),
            _ => self.blocks.push(Block::Facts(vec![row])),
        }
    }

    pub fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<_> = rows.into_iter().map(Vec::from).collect();
        if !rows.is_empty() {
            let header = header.map(String::from).into();
            self.blocks.push(Block::Table { header, rows });
        }
    }

    /// Adds another page as a section of this one.
    pub fn section(&mut self, page: Page) {
        self.heading(page.title);
        self.blocks.extend(page.blocks);
    }

    /// The body as lines of at most `width` columns, where the tables allow it.
    pub fn lines(&self, width: usize) -> Vec<(Tone, String)> {
        let mut lines = Vec::new();
        let mut after_columns = false;
        for block in &self.blocks {
            let has_columns = matches!(block, Block::Facts(_) | Block::Table { .. });
            let starts_section = matches!(block, Block::Heading(_)) && !lines.is_empty();
            if starts_section || (after_columns && has_columns) {
                lines.push((Tone::Plain, String::new()));
            }
            lines.extend(block.lines(width));
            after_columns = has_columns;
        }
        lines
    }
}

impl Block {
    fn lines(&self, width: usize) -> Vec<(Tone, String)> {
        match self {
            Self::Heading(text) => vec![(Tone::Heading, text.clone())],
            Self::Text(tone, text) => in_tone(*tone, hang("", text, width)),
            Self::Bullet(text) => in_tone(Tone::Plain, hang("• ", text, width)),
            Self::Facts(rows) => table_lines(&[], rows, width),
            Self::Table { header, rows } => table_lines(header, rows, width),
        }
    }
}

fn in_tone(tone: Tone, lines: impl IntoIterator<Item = String>) -> Vec<(Tone, String)> {
    lines.into_iter().map(|line| (tone, line)).collect()
}

/// Wraps `text` so that its later lines hang under its first, after `lead`.
pub fn hang(lead: &str, text: &str, width: usize) -> impl Iterator<Item = String> + use<> {
    const NARROWEST_TEXT: usize = 12;

    let indent = " ".repeat(lead.width());
    let room = width.saturating_sub(indent.len()).max(NARROWEST_TEXT);
    let mut lines = Vec::new();
    for words in textwrap::wrap(text, room) {
        let start = if lines.is_empty() { lead } else { &indent };
        lines.push(format!("{start}{words}").trim_end().to_owned());
    }
    lines.into_iter()
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// An empty header takes no line.
fn table_lines(header: &[String], rows: &[Vec<String>], width: usize) -> Vec<(Tone, String)> {
    let columns = column_widths(header, rows);
    let mut lines = in_tone(Tone::Quiet, row_lines(header, &columns, width));
    for row in rows {
        lines.extend(in_tone(Tone::Plain, row_lines(row, &columns, width)));
    }
    lines
}

fn column_widths(header: &[String], rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths: Vec<usize> = header.iter().map(|cell| cell.width()).collect();
    for row in rows {
        if widths.len() < row.len() {
            widths.resize(row.len(), 0);
        }
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = cell.width().max(*widest);
        }
    }
    widths
}

/// Pads every cell but the last, which wraps.
fn row_lines(row: &[String], columns: &[usize], width: usize) -> Vec<String> {
    const GAP: usize = 2;
    const NARROWEST_COLUMN: usize = 20;

    let Some((last, others)) = row.split_last() else {
        return Vec::new();
    };
    let mut lead = String::new();
    for (cell, column) in others.iter().zip(columns) {
        lead += &padded(cell, column + GAP);
    }
    // With little room left, a long last cell goes under the others.
    let room = width.saturating_sub(lead.width());
    if room < NARROWEST_COLUMN && last.width() > room {
        let mut lines = vec![lead.trim_end().to_owned()];
        lines.extend(hang("  ", last, width));
        return lines;
    }
    hang(&lead, last, width).collect()
}
