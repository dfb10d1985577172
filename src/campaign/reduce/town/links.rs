//! Links in the GM's own words. `@Odo` in a note names a record or makes a card, and a character's
//! name is a link without it. A note keeps the ids, and a card's text keeps `[[Odo Finch]]`.

use crate::{
    campaign::{
        CardId, CardKind, Named, check_name,
        derived::notebook::link_openings,
        name_length_among,
        reduce::reducer::Reducer,
        report::{Detail, Kind, Report},
    },
    input::{
        lookup,
        words::{CommandLine, Word, quote, spelt},
    },
    refusal::{Result, refuse},
    wording::{capitalized, list, quoted},
};

/// A new card's name is at most so many capitalised words.
const LONGEST_NEW_NAME: usize = 3;

/// A text with each `@` resolved.
struct Linked {
    text: String,
    records: Vec<Named>,
    new_cards: Vec<CardId>,
}

impl Linked {
    /// Those that were there before, each once, oldest first.
    fn old_cards(&self) -> Vec<CardId> {
        let mut cards = Vec::new();
        for record in &self.records {
            if let Named::Card(id) = record
                && !self.new_cards.contains(id)
            {
                cards.push(*id);
            }
        }
        cards.sort();
        cards.dedup();
        cards
    }
}

/// The record after an `@`, and the bytes that name it.
struct Mention {
    record: Named,
    length: usize,
    is_new: bool,
}

impl Reducer<'_> {
    pub(in crate::campaign::reduce) fn write_note(&mut self, text: &str) -> Result<()> {
        let linked = self.link(text, as_typed_or_whole)?;
        let old_cards = linked.old_cards();
        let mut report = Report::new(Kind::Note, &linked.text);
        let named = self
            .campaign
            .characters
            .iter()
            .filter(|character| has_name(&linked.text, character.name()));
        for record in named
            .map(|character| Named::Character(character.id))
            .chain(linked.records)
        {
            match record {
                Named::Character(id) if report.who.contains(&id) => {}
                Named::Character(id) if !self.campaign.is_foe(id) => report.who.push(id),
                other => report.others.push(other.id()),
            }
        }
        report.detail = self.party_place().map(Detail::NotedAt);

        self.report(report);
        self.tell_what_keeps_it_secret(&old_cards);
        self.tell_of_new_cards(&linked.new_cards)
    }

    /// Resolves the links in the reason for a payment. Returns it as it is to be read, and what it names.
    pub(super) fn link_reason(&mut self, reason: &str) -> Result<(String, Vec<Named>)> {
        let linked = self.link(reason, as_typed_or_whole)?;
        self.tell_of_new_cards(&linked.new_cards)?;
        Ok((linked.text, linked.records))
    }

    /// Turns each `@` on a card into a link.
    pub(in crate::campaign::reduce) fn link_card(&mut self, id: CardId) -> Result<()> {
        let card = self.campaign.cards.by_id(id)?.clone();
        let in_brackets = |_: &str, name: &str| format!("[[{name}]]");
        let text = self.link(&card.text, in_brackets)?;
        let notes = self.link(&card.notes, in_brackets)?;
        if text.text != card.text || notes.text != card.notes {
            let card = self.campaign.cards_mut().by_id_mut(id)?;
            card.text = text.text;
            card.notes = notes.text;
        }
        self.tell_of_new_cards(&[text.new_cards, notes.new_cards].concat())
    }

    /// For a step that was not meant to be secret, and names these cards.
    pub(super) fn tell_what_keeps_it_secret(&mut self, cards: &[CardId]) {
        for &id in cards {
            if let Some(card) = self
                .campaign
                .cards
                .find(id)
                .filter(|card| !card.known && !self.secret)
            {
                let text = format!("This is secret until `reveal {}`", quote(&card.name));
                self.report_card(id, text);
            }
        }
    }

    fn tell_of_new_cards(&mut self, cards: &[CardId]) -> Result<()> {
        for &id in cards {
            let card = self.campaign.cards.by_id(id)?;
            let text = format!(
                "{} is a new card: {}. The players hear of them after `reveal {}`",
                card.name,
                self.campaign.card_summary(card),
                quote(&card.name)
            );
            self.report_card(id, text);
        }
        Ok(())
    }

    /// `written` words a link, from what was typed and the record's whole name.
    fn link(&mut self, text: &str, written: fn(&str, &str) -> String) -> Result<Linked> {
        let mut linked = Linked {
            text: String::new(),
            records: Vec::new(),
            new_cards: Vec::new(),
        };
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('@') {
            linked.text += before;
            rest = after;
            // An address has a letter before its `@`.
            let opens_a_name = !linked.text.ends_with(char::is_alphanumeric)
                && after.starts_with(|letter: char| letter.is_alphabetic() || letter == '"');
            if !opens_a_name {
                linked.text.push('@');
                continue;
            }
            let Mention {
                record,
                length,
                is_new,
            } = self.mention(after)?;
            let name = self.campaign.name_of(record.id()).unwrap_or_default();
            linked.text += &written(after[..length].trim_matches('"'), name);
            linked.records.push(record);
            if let (Named::Card(id), true) = (record, is_new) {
                linked.new_cards.push(id);
            }
            rest = &after[length..];
        }
        linked.text += rest;
        Ok(linked)
    }

    fn mention(&mut self, text: &str) -> Result<Mention> {
        let (name, length) = match text
            .strip_prefix('"')
            .and_then(|inner| inner.split_once('"'))
        {
            Some((name, _)) => (name.to_owned(), name.len() + 2),
            None => self
                .name_at_start(text.trim_start_matches('"'))
                .map(|(name, length)| {
                    (
                        name,
                        length + text.len() - text.trim_start_matches('"').len(),
                    )
                })
                .unwrap_or_default(),
        };
        let record = self.record_called(&name)?;
        if let Some(record) = record {
            return Ok(Mention {
                record,
                length,
                is_new: false,
            });
        }
        check_name(&name)?;
        let id = self.new_card(&capitalized(&name), CardKind::Person)?;
        self.campaign.cards_mut().by_id_mut(id)?.at = self.party_place();
        Ok(Mention {
            record: Named::Card(id),
            length,
            is_new: true,
        })
    }

    /// The most words that belong to a known name or, for a new one, the capitalised ones.
    fn name_at_start(&self, text: &str) -> Option<(String, usize)> {
        let is_in_a_name =
            |letter: char| letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '\'' | '’');
        let clause: String = text
            .chars()
            .take_while(|letter| is_in_a_name(*letter))
            .take(120)
            .collect();
        let clause = ["'s ", "’s "]
            .iter()
            .filter_map(|ending| format!("{clause} ").find(ending))
            .min()
            .map_or(&*clause, |end| &clause[..end]);
        let words = CommandLine::new(clause).words;
        let mut length = name_length_among(self.campaign.record_names(), &words);
        if length == 1
            && self
                .record_called(&words[0].text)
                .is_ok_and(|record| record.is_none())
        {
            let goes_on = |word: &&Word| {
                word.text.starts_with(char::is_uppercase)
                    && word.text != "I"
                    && self.campaign.characters.named(&word.text).is_none()
            };
            length = words
                .iter()
                .take(LONGEST_NEW_NAME)
                .take_while(goes_on)
                .count()
                .max(1);
        }
        let last = words.get(length.checked_sub(1)?)?;
        Some((spelt(&words[..length]), last.start + last.text.len()))
    }

    /// By its whole name, or by whole words of it. A mere beginning could be a new name.
    pub(super) fn record_called(&self, name: &str) -> Result<Option<Named>> {
        let campaign = &*self.campaign;
        let candidates = campaign.linkable();
        let mut found: Vec<_> = candidates
            .iter()
            .filter(|(known, _)| lookup::alike(known, name))
            .collect();
        if found.is_empty() {
            let first = lookup::folded(name);
            found = candidates
                .iter()
                .filter(|(known, _)| {
                    lookup::folded(known).contains(&first) && lookup::has_words(known, name)
                })
                .collect();
        }
        match found[..] {
            [] => Ok(None),
            [(_, record)] => Ok(Some(*record)),
            _ => refuse(
                format!(
                    "@{} could be {}",
                    quoted(name),
                    list(found.iter().take(6).map(|(name, _)| name), "or")
                ),
                "type more of the name, or rename one",
            ),
        }
    }

    pub(in crate::campaign::reduce) fn rename_links(&mut self, old: &str, new: &str) {
        let linking: Vec<_> = self.campaign.cards_linking_to(old).cloned().collect();
        for mut card in linking {
            for (old, new) in link_openings(old).iter().zip(&link_openings(new)) {
                card.text = card.text.replace(old, new);
                card.notes = card.notes.replace(old, new);
            }
            self.campaign.cards_mut().put(card);
        }
    }
}

fn as_typed_or_whole(typed: &str, name: &str) -> String {
    if name.contains(typed) {
        typed.into()
    } else {
        name.into()
    }
}

/// As it is spelt, and as whole words.
fn has_name(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + name.len()..].starts_with(char::is_alphanumeric)
    })
}
