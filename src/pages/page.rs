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
    /// An empty header makes a list of labels and values.
    Table(Vec<String>, Vec<Vec<String>>),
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
        let row = vec![label.into(), value.into()];
        match self.blocks.last_mut() {
            _ if row[1].is_empty() => {}
            Some(Block::Table(header, rows)) if header.is_empty() => rows.push(row),
            _ => self.blocks.push(Block::Table(Vec::new(), vec![row])),
        }
    }

    pub fn table<const N: usize>(
        &mut self,
        header: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<_> = rows.into_iter().map(Vec::from).collect();
        if !rows.is_empty() {
            self.blocks
                .push(Block::Table(header.map(String::from).into(), rows));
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
        for (at, block) in self.blocks.iter().enumerate() {
            if matches!(
                (self.blocks[..at].last(), block),
                (Some(Block::Table(..)), Block::Table(..))
            ) {
                lines.push((Tone::Plain, String::new()));
            }
            match block {
                Block::Heading(text) => {
                    if !lines.is_empty() {
                        lines.push((Tone::Plain, String::new()));
                    }
                    lines.push((Tone::Heading, text.clone()));
                }
                Block::Text(tone, text) => {
                    lines.extend(hang("", text, width).map(|line| (*tone, line)))
                }
                Block::Bullet(text) => {
                    lines.extend(hang("• ", text, width).map(|line| (Tone::Plain, line)))
                }
                Block::Table(header, rows) => lay_out_table(header, rows, width, &mut lines),
            }
        }
        lines
    }
}

/// Wraps `text` so that its later lines hang under its first, after `lead`.
pub fn hang(lead: &str, text: &str, width: usize) -> impl Iterator<Item = String> + use<> {
    let indent = " ".repeat(lead.width());
    let wrapped = textwrap::wrap(text, width.saturating_sub(indent.len()).max(12));
    let line = |(at, line)| {
        format!("{}{line}", if at == 0 { lead } else { &indent })
            .trim_end()
            .to_owned()
    };
    wrapped
        .into_iter()
        .enumerate()
        .map(line)
        .collect::<Vec<_>>()
        .into_iter()
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

const NARROWEST: usize = 20;

/// Pads every column but the last, which wraps.
fn lay_out_table(
    header: &[String],
    rows: &[Vec<String>],
    width: usize,
    lines: &mut Vec<(Tone, String)>,
) {
    let all = || {
        std::iter::once((Tone::Quiet, header)).chain(rows.iter().map(|row| (Tone::Plain, &row[..])))
    };
    let widest = |column: usize| {
        all()
            .filter_map(|(_, row)| row.get(column))
            .map(|cell| cell.width())
            .max()
    };
    let widths: Vec<_> = (0..).map_while(widest).collect();
    for (tone, row) in all() {
        let Some((last, first)) = row.split_last() else {
            continue;
        };
        let lead: String = first
            .iter()
            .zip(&widths)
            .map(|(cell, width)| padded(cell, width + 2))
            .collect();
        // With little room left, a long last cell goes under the others.
        let room = width.saturating_sub(lead.width());
        let under = room < NARROWEST && last.width() > room;
        lines.extend(under.then(|| (tone, lead.trim_end().into())));
        lines.extend(hang(if under { "  " } else { &lead }, last, width).map(|line| (tone, line)));
    }
}
