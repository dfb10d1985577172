//! Cards in a few words, and the links between them.

use crate::campaign::{Campaign, Card, CardKind, ProgressClock};

impl Campaign {
    /// `a person at Kesh`, `a closed thread, ●●○○ 2/4`.
    pub fn card_summary(&self, card: &Card) -> String {
        let closed = if card.closed { "closed " } else { "" };
        let mut text = if card.kind == CardKind::Lore {
            format!("{closed}lore")
        } else {
            format!("a {closed}{}", card.kind)
        };
        if let Some(place) = card.at {
            text += &format!(" at {}", self.card_name(place));
        }
        if let Some(clock) = self.clock_of(card.id) {
            text += &format!(", {}", self.clock_in_words(clock));
        }
        text
    }

    pub fn clock_in_words(&self, clock: &ProgressClock) -> String {
        match clock.next {
            Some(next) => format!("{}, next {}", clock.face(), next.seen_from(self.now)),
            None => clock.face(),
        }
    }

    /// The other cards whose text or notes link to a name.
    pub fn cards_linking_to(&self, name: &str) -> impl Iterator<Item = &Card> {
        let links = link_openings(name);
        self.cards.iter().filter(move |card| {
            links
                .iter()
                .any(|link| card.text.contains(link) || card.notes.contains(link))
        })
    }
}

impl Card {
    /// The first line that says anything of it.
    pub fn gist(&self) -> String {
        let mut lines = self.text.lines().chain(self.notes.lines());
        without_brackets(
            lines
                .find(|line| !line.trim().is_empty())
                .unwrap_or_default(),
        )
    }
}

/// The ways that a link to a name can begin.
pub fn link_openings(name: &str) -> [String; 3] {
    ["]]", "|", "#"].map(|ending| format!("[[{name}{ending}"))
}

pub fn without_brackets(text: &str) -> String {
    with_links(text, |link| link.label.unwrap_or(link.name).into())
}

/// `[[Odo Finch#Debts|the innkeeper]]`.
pub struct Link<'a> {
    /// All that is between the brackets.
    pub whole: &'a str,
    pub name: &'a str,
    pub label: Option<&'a str>,
}

/// The text, with each link as `written` words it.
pub fn with_links(text: &str, written: impl Fn(Link) -> String) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("[[")
        && let Some((whole, after)) = after.split_once("]]")
    {
        result += before;
        result += &written(Link {
            whole,
            name: whole.split(['|', '#']).next().unwrap_or_default().trim(),
            label: whole.split_once('|').map(|(_, label)| label),
        });
        rest = after;
    }
    result + rest
}
