//! Plays the built `veyrath` on the example campaign in a pseudo-terminal, and writes its screens to
//! `docs/pictures` as SVG.
//!
//! `cargo build && cargo run --example pictures`

use std::{
    error::Error,
    io::{Read, Write},
    path::Path,
};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color, Parser, Screen};

const COLUMNS: u16 = 120;
const ROWS: u16 = 40;
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";

// These are in pixels.
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
const BASELINE: usize = 14;
const MARGIN: usize = 8;

const FONT: &str = r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95""#;
const BACKGROUND: &str = "#1d2026";
const FOREGROUND: &str = "#d4d7dd";
const PALETTE: [&str; 7] = [
    "#101114", "#ea7179", "#9cc67c", "#e8c47c", "#6cb2f0", "#c884dd", "#62bcc8",
];

/// Keys to type, and what the screen shows once they have been taken.
type Step = (&'static str, &'static str);

const PICTURES: [(&str, &[Step]); 3] = [
    ("dashboard", &[("jjjj", "2 Pell")]),
    ("map", &[("8", "Vesk Diggings")]),
    (
        "scene",
        &[
            (":scene Riders on the ridge\r", "Riders on the ridge"),
            (
                ":foe Rider agi=3 stamina=6 count=4 hex=5 items=\"Carbine dv=3 pool=agi\"\r",
                "Rider 4",
            ),
            (
                ":move marit at 0\r:move ilvane at 0\r:move teodric at 1\r:move pell at 2\r:move osk at 3\r",
                "hex 3",
            ),
            (":initiative agi each\r", "Order"),
            (":attack teodric rider2\r", "Stamina 6"),
        ],
    ),
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    for (name, steps) in PICTURES {
        std::fs::write(folder.join(format!("{name}.svg")), svg(&capture(steps)?))?;
    }
    Ok(())
}

fn capture(steps: &[Step]) -> Result<Screen, Box<dyn Error>> {
    let dir = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(std::env::current_exe()?.with_file_name("../veyrath"));
    command.args(["--seed", "3", "example"]);
    command.env("VEYRATH_DIR", dir.path());
    command.env_remove("NO_COLOR");

    let pty = native_pty_system().openpty(PtySize {
        cols: COLUMNS,
        rows: ROWS,
        ..PtySize::default()
    })?;
    let mut child = pty.slave.spawn_command(command)?;
    // While this end stays open here, a read would wait for ever on a program that has ended.
    drop(pty.slave);
    let mut reader = pty.master.try_clone_reader()?;
    let mut writer = pty.master.take_writer()?;

    let mut parser = Parser::new(ROWS, COLUMNS, 0);
    wait_for_frame(&mut reader, &mut parser, "Marit")?;
    for (keys, shown) in steps {
        writer.write_all(keys.as_bytes())?;
        wait_for_frame(&mut reader, &mut parser, shown)?;
    }
    child.kill()?;
    Ok(parser.screen().clone())
}

/// Reads to the end of a frame that shows `text`.
fn wait_for_frame(
    reader: &mut impl Read,
    parser: &mut Parser,
    text: &str,
) -> Result<(), Box<dyn Error>> {
    let mut buffer = vec![0; 64 * 1024];
    loop {
        let length = reader.read(&mut buffer)?;
        if length == 0 {
            return Err("veyrath ended early".into());
        }
        let bytes = &buffer[..length];
        parser.process(bytes);

        let frame_ended = bytes.ends_with(HIDE_CURSOR) || !parser.screen().hide_cursor();
        if frame_ended && parser.screen().contents().contains(text) {
            return Ok(());
        }
    }
}

#[derive(PartialEq)]
struct Style {
    foreground: &'static str,
    background: &'static str,
    /// An SVG attribute for bold or dim text, or nothing.
    weight: &'static str,
}

impl Style {
    fn of(cell: &Cell) -> Self {
        let mut foreground = palette_colour(cell.fgcolor()).unwrap_or(FOREGROUND);
        let mut background = palette_colour(cell.bgcolor()).unwrap_or(BACKGROUND);
        if cell.inverse() {
            std::mem::swap(&mut foreground, &mut background);
        }
        let weight = if cell.bold() {
            r#" font-weight="bold""#
        } else if cell.dim() {
            r#" opacity=".62""#
        } else {
            ""
        };
        Self {
            foreground,
            background,
            weight,
        }
    }
}

fn palette_colour(colour: Color) -> Option<&'static str> {
    match colour {
        Color::Idx(index) => PALETTE.get(usize::from(index)).copied(),
        Color::Default | Color::Rgb(..) => None,
    }
}

/// A cell of the screen, with its top left corner in pixels.
struct PlacedCell<'screen> {
    x: usize,
    y: usize,
    text: &'screen str,
    style: Style,
}

fn placed_cells(screen: &Screen, row: u16) -> Vec<PlacedCell<'_>> {
    let mut cells = Vec::new();
    for column in 0..COLUMNS {
        if let Some(cell) = screen.cell(row, column) {
            cells.push(PlacedCell {
                x: usize::from(column) * CELL_WIDTH,
                y: usize::from(row) * CELL_HEIGHT,
                text: cell.contents(),
                style: Style::of(cell),
            });
        }
    }
    cells
}

fn svg(screen: &Screen) -> String {
    let width = usize::from(COLUMNS) * CELL_WIDTH + 2 * MARGIN;
    let height = usize::from(ROWS) * CELL_HEIGHT + 2 * MARGIN;
    let view_box = format!("-{MARGIN} -{MARGIN} {width} {height}");
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" {FONT}>
<rect x="-{MARGIN}" y="-{MARGIN}" width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>
"#
    );
    for row in 0..ROWS {
        let cells = placed_cells(screen, row);
        for run in cells.chunk_by(|left, right| left.style == right.style) {
            svg += &run_svg(run);
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Neighbouring cells of one style: their background, then their words.
fn run_svg(run: &[PlacedCell]) -> String {
    let mut svg = String::new();
    if run[0].style.background != BACKGROUND {
        svg += &background_svg(run);
    }
    for word in run.split(|cell| cell.text.trim().is_empty()) {
        if !word.is_empty() {
            svg += &word_svg(word);
        }
    }
    svg
}

fn background_svg(run: &[PlacedCell]) -> String {
    let x = run[0].x;
    let y = run[0].y;
    let width = run.len() * CELL_WIDTH;
    let fill = run[0].style.background;
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{CELL_HEIGHT}" fill="{fill}"/>"#)
}

/// Each word is placed and sized, so that the columns line up in any font.
fn word_svg(word: &[PlacedCell]) -> String {
    let x = word[0].x;
    let y = word[0].y + BASELINE;
    let width = word.len() * CELL_WIDTH;
    let fill = word[0].style.foreground;
    let weight = word[0].style.weight;
    let text: String = word.iter().map(|cell| cell.text).collect();
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x}" y="{y}" textLength="{width}" fill="{fill}"{weight}>{escaped}</text>"#)
}
