//! Lays a book out as one web page that fetches nothing and runs nothing.
//!
//! `maud` escapes every value that is put into its markup, so a user's text stays text.

mod chart;
mod map;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::recap::Book;
use crate::{
    campaign::{CardKind, view::CardView},
    pages::{Page, Tone, page::Block},
    story::Pictures,
    wording::printable,
};

const STYLE: &str = include_str!("../../../assets/page.css");
/// Should anything ever slip through, the browser still fetches and runs none of it.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/// With more chapters than this, the page begins with a list of them.
const FEW_CHAPTERS: usize = 2;

pub fn write(book: &Book) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (book.title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { (book.title) }
                @if book.chapters.len() > FEW_CHAPTERS { (contents(&book.chapters)) }
                @for (index, chapter) in book.chapters.iter().enumerate() {
                    section id={ "chapter-" (index) } { (chapter_markup(chapter)) }
                }
                @if let Some(pictures) = &book.pictures { (appendix(pictures)) }
            }
        }
    };
    printable(&page.into_string()).into_owned() + "\n"
}

fn contents(chapters: &[Page]) -> Markup {
    html! {
        nav { ul {
            @for (index, chapter) in chapters.iter().enumerate() {
                li { a href={ "#chapter-" (index) } { (chapter.title) } }
            }
        } }
    }
}

fn chapter_markup(page: &Page) -> Markup {
    let is_bullet = |block: &Block| matches!(block, Block::Bullet(_));
    html! {
        h2 { (page.title) }
        @for blocks in page.blocks.chunk_by(|one, next| is_bullet(one) && is_bullet(next)) {
            @if is_bullet(&blocks[0]) {
                ul { @for bullet in blocks { (block(bullet)) } }
            } @else {
                (block(&blocks[0]))
            }
        }
    }
}

fn block(block: &Block) -> Markup {
    match block {
        Block::Heading(title) => html! { h3 { (title) } },
        Block::Text(tone, text) => {
            html! { p.quiet[*tone == Tone::Quiet].warning[*tone == Tone::Warning] { (text) } }
        }
        Block::Bullet(text) => html! { li { (text) } },
        Block::Facts(rows) => html! {
            dl { @for row in rows { @if let [label, value] = &row[..] { dt { (label) } dd { (value) } } } }
        },
        Block::Table { header, rows } => html! {
            div.wide { table {
                tr { @for title in header { th { (title) } } }
                @for row in rows { tr { @for cell in row { td { (cell) } } } }
            } }
        },
    }
}

fn appendix(pictures: &Pictures) -> Markup {
    html! {
        @if pictures.map.places.len() > 1 {
            section { h2 { "The way they came" } (map::svg(&pictures.map, &pictures.trail)) }
        }
        @if let Some(chart) = chart::svg(&pictures.chart) {
            section { h2 { "Stamina and provisions" } (chart) }
        }
        @if !pictures.cards.is_empty() {
            section { h2 { "What they know" } (cards(&pictures.cards)) }
        }
    }
}

fn cards(cards: &[CardView]) -> Markup {
    const KINDS: [(CardKind, &str); 5] = [
        (CardKind::Person, "People"),
        (CardKind::Faction, "Factions"),
        (CardKind::Place, "Places"),
        (CardKind::Thread, "Threads"),
        (CardKind::Lore, "Lore"),
    ];
    html! {
        @for (kind, heading) in KINDS {
            @if cards.iter().any(|card| card.kind == kind) { h3 { (heading) } }
            @for card in cards.iter().filter(|card| card.kind == kind) {
                article {
                    strong { (card.name) }
                    @if !card.place.is_empty() { span.quiet { " at " (card.place) } }
                    @if card.closed { span.quiet { " (closed)" } }
                    @if !card.text.is_empty() { p { (card.text) } }
                }
            }
        }
    }
}

/// A coordinate, with no more digits than a picture needs.
fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// The room that labels have taken in a picture, so that none is drawn over another.
#[derive(Default)]
struct Labels(Vec<Room>);

struct Room {
    left: f64,
    baseline: f64,
    width: f64,
}

impl Labels {
    const LETTER_WIDTH: f64 = 6.3;
    const HEIGHT: f64 = 12.0;

    fn width(text: &str) -> f64 {
        unicode_width::UnicodeWidthStr::width(text) as f64 * Self::LETTER_WIDTH
    }

    fn reserve(&mut self, left: f64, baseline: f64, width: f64) {
        self.0.push(Room {
            left,
            baseline,
            width,
        });
    }

    /// False if any of that room is taken.
    fn take(&mut self, left: f64, baseline: f64, width: f64) -> bool {
        let overlaps = |taken: &Room| {
            (baseline - taken.baseline).abs() < Self::HEIGHT
                && left < taken.left + taken.width
                && taken.left < left + width
        };
        let is_free = !self.0.iter().any(overlaps);
        if is_free {
            self.reserve(left, baseline, width);
        }
        is_free
    }
}
