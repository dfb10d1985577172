//! Cards, with their mentions in the log.

use super::{Page, Tone, sheet, world};
use crate::{
    campaign::{
        Campaign, Card, CardKind, Named,
        derived::notebook::without_brackets,
        report::{Detail, Kind},
        view::SheetView,
    },
    rules::Duration,
    store::{
        Excerpt,
        search::{Filter, Finding, Topic},
    },
    wording::list,
};

/// The latest so many are listed. `log` has them all.
pub const MOST_MENTIONS: usize = 50;

pub fn cards(campaign: &Campaign, kind: Option<CardKind>) -> Page {
    let mut page = Page::new("Notebook");
    let cards = campaign
        .cards
        .iter()
        .filter(|card| kind.is_none_or(|kind| kind == card.kind));
    page.table(
        ["Name", "What", "Known", ""],
        cards.map(|card| {
            [
                card.name.clone(),
                campaign.card_summary(card),
                if card.known { "yes" } else { "no" }.into(),
                card.gist(),
            ]
        }),
    );
    if page.blocks.is_empty() {
        page.text("No card yet. Make one with `card NAME`, or with @NAME in a note.");
    }
    page
}

pub fn card(card: &Card, campaign: &Campaign) -> Page {
    let mut page = if card.kind == CardKind::Place {
        world::place(card, campaign)
    } else {
        Page::new(&card.name)
    };
    if card.kind != CardKind::Place {
        let marks = [
            (!card.known, "unknown to the players"),
            (card.pinned, "pinned"),
        ];
        let marks = marks
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, words)| format!("; {words}"));
        page.toned(
            Tone::Quiet,
            campaign.card_summary(card) + &marks.collect::<String>(),
        );
    }
    for (heading, text) in [("For the players", &card.text), ("GM notes", &card.notes)] {
        if !text.is_empty() {
            page.heading(heading);
            page.text(without_brackets(text));
        }
    }
    let here = list(
        campaign
            .cards
            .iter()
            .filter(|other| other.at == Some(card.id))
            .map(|other| &other.name),
        "and",
    );
    if !here.is_empty() {
        page.heading("To be found here");
        page.text(here);
    }
    links(&mut page, &card.name, campaign);
    page
}

fn links(page: &mut Page, name: &str, campaign: &Campaign) {
    let names = list(
        campaign.cards_linking_to(name).map(|card| &card.name),
        "and",
    );
    if !names.is_empty() {
        page.heading("Linked from");
        page.text(names);
    }
}

/// Whatever a name means. The mentions come once the history has been read.
pub fn look(record: Named, campaign: &Campaign, found: Option<&Excerpt<Finding>>) -> Page {
    let mut page = match record {
        Named::Card(id) => campaign
            .cards
            .find(id)
            .map(|found| card(found, campaign))
            .unwrap_or_default(),
        Named::Source(id) => {
            let mut page = Page::new(campaign.name_of(id.any()).unwrap_or_default());
            super::supply::sources(&mut page, campaign, |source| source.id == id);
            page
        }
        Named::Character(id) => {
            let mut page = SheetView::of(campaign, id)
                .map(|view| sheet::page(&view))
                .unwrap_or_default();
            links(&mut page, campaign.name(id), campaign);
            page
        }
    };
    if let Some(found) = found {
        mentions(&mut page, &found.items, campaign);
        page = super::history::with_gaps(page, &found.gaps);
    }
    page
}

/// What finds a record's mentions. Of a character or a source, only the notes count.
pub fn mentions_of(record: Named) -> Filter {
    let kind = match record {
        Named::Card(_) => None,
        _ => Some(Kind::Note),
    };
    Filter {
        kind,
        topic: Topic::MentionsOf(record.id()),
        ..Filter::default()
    }
}

/// By game date and place, the latest first.
fn mentions(page: &mut Page, found: &[Finding], campaign: &Campaign) {
    let row = |finding: &Finding| {
        let report = finding.report();
        let place = match report.detail {
            Some(Detail::NotedAt(place)) => campaign.card_name(place),
            _ => "",
        };
        [
            report
                .at
                .unwrap_or(finding.entry.at)
                .floor(Duration::MINUTE)
                .brief(),
            place.into(),
            report.text.clone(),
        ]
    };
    page.heading("Mentions");
    if found.is_empty() {
        page.toned(Tone::Quiet, "None yet.");
    }
    page.table(
        ["When", "Where", "What"],
        found.iter().take(MOST_MENTIONS).map(row),
    );
}
