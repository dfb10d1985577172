//! Adding, editing and removing cards. This is preparation, so only the GM hears of it.

use crate::{
    campaign::{
        Card, CardId, CardKind, check_name,
        event::{CardChange, NewValue},
        fields::CARD,
        reduce::reducer::{Reducer, list_changes},
        report::{Detail, Kind, Report},
    },
    input::lookup,
    refusal::{Result, refuse},
    wording::{count, quoted},
};

/// Of an import's changes, so many are told one by one.
const MOST_TOLD: usize = 200;

impl Reducer<'_> {
    pub(super) fn set_card(&mut self, change: &CardChange) -> Result<()> {
        let mut change = change.clone();
        let is_new_person =
            change.card.is_none() && change.kind.unwrap_or_default() == CardKind::Person;
        if is_new_person && change.at.is_none() {
            change.at = self
                .party_place()
                .map(|place| NewValue::To(self.campaign.card_name(place).into()));
        }
        if change.card.is_none() && change.name.is_none() {
            self.make_up(&mut change)?;
        }
        let (id, changes) = self.change_card(&change)?;
        self.link_card(id)?;
        let text = self.card_news(id, &change, &changes)?;
        self.report_card(id, text);
        Ok(())
    }

    /// Where the first group with a player in it is.
    pub(super) fn party_place(&self) -> Option<CardId> {
        self.campaign.followed_groups().find_map(|group| group.at())
    }

    pub(super) fn report_card(&mut self, id: CardId, text: String) {
        self.report(
            Report::new(Kind::Card, text)
                .naming(id)
                .with(Detail::CardEdited)
                .secretly(),
        );
    }

    /// A name from the tables and, for a person, a manner and a want.
    fn make_up(&mut self, change: &mut CardChange) -> Result<()> {
        const MOST_TRIES: usize = 50;

        let table = match change.kind.unwrap_or_default() {
            CardKind::Person => "name",
            CardKind::Place => "place name",
            kind => return refuse(format!("a {kind} needs a name"), "give one"),
        };
        for _ in 0..MOST_TRIES {
            let name = self.draw(table)?.result;
            let is_taken = self
                .campaign
                .record_names()
                .any(|known| lookup::alike(known, &name));
            change.name = Some(name);
            if !is_taken {
                break;
            }
        }
        if table == "name" && !change.edits.has("notes") {
            let notes = format!(
                "{}; wants {}",
                self.draw("manner")?.result,
                self.draw("want")?.result
            );
            change.edits = std::mem::take(&mut change.edits)
                .with("notes", move |card| card.notes.clone_from(&notes));
        }
        Ok(())
    }

    /// Returns the card, and the fields that changed.
    fn change_card(&mut self, change: &CardChange) -> Result<(CardId, Vec<String>)> {
        let id = match (change.card, change.kind.unwrap_or_default()) {
            (Some(id), _) => id,
            (None, CardKind::Place) => {
                self.find_or_make_place(change.name.as_deref().unwrap_or_default())?
            }
            (None, kind) => self.new_card(change.name.as_deref().unwrap_or_default(), kind)?,
        };
        let old = self.campaign.cards.by_id(id)?.clone();
        let mut card = change.edits.applied_to(&old)?;
        card.kind = change.kind.unwrap_or(old.kind);
        if card.kind != old.kind && old.kind == CardKind::Place {
            return refuse(
                format!(
                    "{} is a place, which roads and groups may rely on",
                    old.name
                ),
                "remove it, and make another card",
            );
        }
        match &change.at {
            Some(NewValue::To(place)) => card.at = Some(self.find_or_make_place(place)?),
            Some(NewValue::Cleared) => card.at = None,
            None => {}
        }

        // A long text is named, and not repeated.
        let mut changes: Vec<_> = CARD
            .iter()
            .filter(|field| (field.get)(&old) != (field.get)(&card))
            .map(|field| match field.name {
                "text" | "notes" => rewritten(field.name, &(field.get)(&old), &(field.get)(&card)),
                name => format!("{name} {} → {}", (field.get)(&old), (field.get)(&card)),
            })
            .collect();
        if card.kind != old.kind {
            changes.push(format!("a {}", card.kind));
        }
        if card.at != old.at {
            changes.push(format!(
                "at {}",
                card.at
                    .map_or("no place", |place| self.campaign.card_name(place))
            ));
        }
        if card != old {
            self.put_card(&old, card);
        }
        changes.extend(self.set_clock(id, change)?);
        Ok((id, changes))
    }

    pub(super) fn new_card(&mut self, name: &str, kind: CardKind) -> Result<CardId> {
        check_name(name)?;
        let id = self.campaign.next_id();
        self.campaign.cards_mut().put(Card {
            id,
            name: name.into(),
            kind,
            ..Card::default()
        });
        Ok(id)
    }

    /// Links to it follow a new name.
    pub(in crate::campaign::reduce) fn put_card(&mut self, old: &Card, card: Card) {
        let renamed = (card.name != old.name).then(|| card.name.clone());
        self.campaign.cards_mut().put(card);
        if let Some(new_name) = renamed {
            self.rename_links(&old.name, &new_name);
        }
    }

    fn card_news(&self, id: CardId, change: &CardChange, changes: &[String]) -> Result<String> {
        let card = self.campaign.cards.by_id(id)?;
        if change.card.is_some() {
            return Ok(format!("{}: {}", card.name, list_changes(changes)));
        }
        let mut text = format!(
            "{} is a new card: {}",
            card.name,
            self.campaign.card_summary(card)
        );
        if change.name.is_some()
            && let Some(notes) = card
                .notes
                .lines()
                .next()
                .filter(|notes| notes.len() < 100 && !notes.contains("[["))
        {
            text += &format!(". {notes}");
        }
        Ok(text)
    }

    /// Places come first, so that whoever is at one finds it.
    pub(super) fn import_cards(&mut self, changes: &[CardChange]) -> Result<()> {
        let (places, others): (Vec<_>, Vec<_>) = changes
            .iter()
            .partition(|change| change.kind == Some(CardKind::Place));
        let mut changed = 0;
        for change in places.into_iter().chain(others) {
            let (id, fields) = self
                .change_card(change)
                .map_err(|refusal| refusal.at(change.name.as_deref().unwrap_or_default()))?;
            if change.card.is_some() && fields.is_empty() {
                continue;
            }
            changed += 1;
            if changed <= MOST_TOLD {
                let text = self.card_news(id, change, &fields)?;
                self.report_card(id, text);
            }
        }
        match changed {
            0 => {
                return refuse(
                    "the cards are as the files have them",
                    "there is nothing to import",
                );
            }
            1..=MOST_TOLD => {}
            _ => self.tell_gm(&format!(
                "And {} more",
                count((changed - MOST_TOLD) as i64, "card")
            )),
        }
        Ok(())
    }

    pub(super) fn remove_card(&mut self, id: CardId) -> Result<()> {
        let card = self.campaign.cards.by_id(id)?;
        if card.kind == CardKind::Place {
            return self.remove_place(id);
        }
        self.report_card(id, format!("{} is removed", card.name));
        self.campaign.clocks.retain(|clock| clock.id != id);
        self.campaign.cards_mut().remove(id);
        Ok(())
    }
}

/// It names the first line that is lost, if one is.
fn rewritten(field: &str, old: &str, new: &str) -> String {
    match old.lines().find(|line| !new.contains(line.trim())) {
        Some(lost) => format!("new {field}, without {}", quoted(lost)),
        None => format!("new {field}"),
    }
}
