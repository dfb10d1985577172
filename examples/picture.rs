//! Runs the built `veyrath` on the example campaign in a pseudo-terminal, and prints its screen as SVG.
//!
//! `cargo build && cargo run --example picture > docs/dashboard.svg`

use std::{error::Error, io::Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color};

const SIZE: (u16, u16) = (120, 40);
/// Of one cell, in pixels.
const CELL: (usize, usize) = (9, 18);
const BACKGROUND: &str = "#1d2026";
const FOREGROUND: &str = "#d4d7dd";
const PALETTE: [&str; 12] = [
    "#101114", "#ea7179", "#9cc67c", "#e8c47c", "#6cb2f0", "#c884dd", "#62bcc8", "#d4d7dd",
    "#5f6672", "#ea7179", "#9cc67c", "#f5d442",
];

fn main() -> Result<(), Box<dyn Error>> {
    let (dir, pty) = (
        tempfile::tempdir()?,
        native_pty_system().openpty(PtySize {
            cols: SIZE.0,
            rows: SIZE.1,
            ..PtySize::default()
        })?,
    );
    let mut command = CommandBuilder::new(std::env::current_exe()?.with_file_name("../veyrath"));
    command.arg("example");
    command.env("VEYRATH_DIR", dir.path());
    command.env_remove("NO_COLOR");
    let (mut child, mut parser) = (
        pty.slave.spawn_command(command)?,
        vt100::Parser::new(SIZE.1, SIZE.0, 0),
    );
    drop(pty.slave);
    let (mut reader, mut writer, mut bytes) = (
        pty.master.try_clone_reader()?,
        pty.master.take_writer()?,
        vec![0; 1 << 16],
    );
    for (keys, awaited) in [("", "? help"), ("jjjj", "2 Pell")] {
        writer.write_all(keys.as_bytes())?;
        // A frame ends by hiding the cursor.
        let mut ended = false;
        while !(ended && parser.screen().contents().contains(awaited)) {
            let length = Some(reader.read(&mut bytes)?)
                .filter(|length| *length > 0)
                .ok_or("veyrath ended early")?;
            parser.process(&bytes[..length]);
            ended = bytes[..length].ends_with(b"\x1b[?25l");
        }
    }
    child.kill()?;
    print!("{}", svg(parser.screen()));
    Ok(())
}

/// The colours of a cell's text and background, and its other attributes.
fn look(cell: &Cell) -> (&'static str, &'static str, &'static str) {
    let colour = |colour, default| {
        if let Color::Idx(at) = colour {
            PALETTE.get(usize::from(at)).copied().unwrap_or(default)
        } else {
            default
        }
    };
    let (text, back) = (
        colour(cell.fgcolor(), FOREGROUND),
        colour(cell.bgcolor(), BACKGROUND),
    );
    let weight = if cell.bold() {
        r#" font-weight="bold""#
    } else if cell.dim() {
        r#" opacity=".62""#
    } else {
        ""
    };
    if cell.inverse() {
        (back, text, weight)
    } else {
        (text, back, weight)
    }
}

fn svg(screen: &vt100::Screen) -> String {
    let (width, height) = (usize::from(SIZE.0) * CELL.0, usize::from(SIZE.1) * CELL.1);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {} {}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14.95">
<rect x="-8" y="-8" width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>
"#,
        width + 16,
        height + 16
    );
    for row in 0..SIZE.1 {
        let cells: Vec<_> = (0..SIZE.0)
            .filter_map(|column| Some((usize::from(column) * CELL.0, screen.cell(row, column)?)))
            .collect();
        for run in cells.chunk_by(|a, b| look(a.1) == look(b.1)) {
            let ((fill, back, weight), y) = (look(run[0].1), usize::from(row) * CELL.1);
            if back != BACKGROUND {
                svg += &format!(
                    r#"<rect x="{}" y="{y}" width="{}" height="{}" fill="{back}"/>"#,
                    run[0].0,
                    run.len() * CELL.0,
                    CELL.1
                );
            }
            // Each word is placed and sized, so that the columns line up in any font.
            for word in run
                .split(|(_, cell)| cell.contents().trim().is_empty())
                .filter(|word| !word.is_empty())
            {
                let letters = word
                    .iter()
                    .map(|(_, cell)| cell.contents())
                    .collect::<String>()
                    .replace('&', "&amp;")
                    .replace('<', "&lt;");
                let (x, y, length) = (word[0].0, y + 14, word.len() * CELL.0);
                svg += &format!(
                    r#"<text x="{x}" y="{y}" textLength="{length}" fill="{fill}"{weight}>{letters}</text>"#
                );
            }
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}
