//! One record's new value, as the journal keeps it.
//!
//! History is made of these, never of events, so a fix to a rule cannot rewrite an old campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Card, Drawn, Foe, ProgressClock, Road, Scene, Table, Zone};
use crate::{
    campaign::{
        Afflictions, Campaign, Character, CharacterId, Group, Item, Orders, Pending, Pursuit,
        RecordId, Reminder, Session, Sheet, Source, Today, Vitals,
    },
    rules::{
        Duration, Instant, exposure::ExposureClock, food::Hunger, house::HouseRules,
        hydration::Thirst, money::Purse, rest::RestClock,
    },
};
/// A part of a character lists everyone who now has that value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Title(String),
    Now(Instant),
    Session(Session),
    Pending(Option<Pending>),
    Pursuit(Option<Pursuit>),
    Reminders(Vec<Reminder>),
    PastReminders(Vec<Reminder>),
    NamedRolls(BTreeMap<String, String>),
    SkillAttributes(BTreeMap<String, String>),
    Rules(HouseRules),
    /// Of one entry.
    Correction(u64, crate::campaign::Correction),
    RolledBack(Vec<[u64; 2]>),
    LastId(u32),

    Sheet(Vec<CharacterId>, Sheet),
    Vitals(Vec<CharacterId>, Vitals),
    Orders(Vec<CharacterId>, Orders),
    Items(Vec<CharacterId>, Vec<Item>),
    Afflictions(Vec<CharacterId>, Afflictions),
    Rest(Vec<CharacterId>, RestClock),
    Thirst(Vec<CharacterId>, Thirst),
    Hunger(Vec<CharacterId>, Hunger),
    Exposure(Vec<CharacterId>, ExposureClock),
    Marched(Vec<CharacterId>, Duration),
    Today(Vec<CharacterId>, Today),

    Group(Box<Group>),
    Source(Source),
    Card(Box<Card>),
    Road(Road),
    Climate(Zone),
    Foe(Box<Foe>),
    Scene(Option<Scene>),
    Loot(Vec<Item>),
    Table(Box<Table>),
    Clocks(Vec<ProgressClock>),
    Drawn(Vec<Drawn>),
    Fund(Purse),
    Removed(RecordId),
}

impl Campaign {
    /// What [`Self::apply`] needs to turn this state into `new`.
    #[deny(unused_variables)]
    pub fn changes_to(&self, new: &Self) -> Vec<Change> {
        // With no `..` here, a new field does not compile until it is journalled.
        let Self {
            title,
            now,
            session,
            pending,
            pursuit,
            reminders,
            past_reminders,
            named_rolls,
            skill_attributes,
            rules,
            corrections,
            last_id,
            characters: _,
            groups: _,
            sources: _,
            cards: _,
            roads: _,
            climates: _,
            foes: _,
            scene,
            loot,
            tables: _,
            clocks,
            drawn,
            fund,
        } = new;
        let values = [
            changed(&self.title, title).map(Change::Title),
            changed(&self.now, now).map(Change::Now),
            changed(&self.session, session).map(Change::Session),
            changed(&self.pending, pending).map(Change::Pending),
            changed(&self.pursuit, pursuit).map(Change::Pursuit),
            changed(&self.reminders, reminders).map(Change::Reminders),
            changed(&self.past_reminders, past_reminders).map(Change::PastReminders),
            changed(&self.named_rolls, named_rolls).map(Change::NamedRolls),
            changed(&self.skill_attributes, skill_attributes).map(Change::SkillAttributes),
            changed(&self.scene, scene).map(Change::Scene),
            changed(&self.clocks, clocks).map(Change::Clocks),
            changed(&self.drawn, drawn).map(Change::Drawn),
            changed(&self.fund, fund).map(Change::Fund),
            changed(&self.loot, loot).map(Change::Loot),
            changed(&self.rules, rules).map(Change::Rules),
            changed(&self.corrections.rolled_back, &corrections.rolled_back)
                .map(Change::RolledBack),
            changed(&self.last_id, last_id).map(Change::LastId),
        ];
        let mut changes: Vec<_> = values.into_iter().flatten().collect();
        if self.corrections.entries != corrections.entries {
            let corrected: std::collections::BTreeSet<_> = self
                .corrections
                .entries
                .keys()
                .chain(corrections.entries.keys())
                .collect();
            for &n in corrected {
                if let Some(correction) = changed(&self.corrections.of(n), &corrections.of(n)) {
                    changes.push(Change::Correction(n, correction));
                }
            }
        }
        for kind in self.kinds() {
            changes.extend(kind.changes(self, new));
        }
        changes
    }

    pub fn apply(&mut self, changes: &[Change]) {
        for change in changes {
            self.apply_one(change.clone());
        }
    }

    fn apply_one(&mut self, change: Change) {
        match change {
            Change::Title(title) => self.title = title,
            Change::Now(now) => self.now = now,
            Change::Session(session) => self.session = session,
            Change::Pending(pending) => self.pending = pending,
            Change::Pursuit(pursuit) => self.pursuit = pursuit,
            Change::Reminders(reminders) => self.reminders = reminders,
            Change::PastReminders(reminders) => self.past_reminders = reminders,
            Change::NamedRolls(named_rolls) => self.named_rolls = named_rolls,
            Change::SkillAttributes(pairs) => self.skill_attributes = pairs,
            Change::Rules(rules) => self.rules = rules,
            Change::Correction(n, correction) => self.corrections.set(n, correction),
            Change::RolledBack(stretches) => self.corrections.rolled_back = stretches,
            Change::LastId(last_id) => self.last_id = last_id,
            Change::Sheet(who, new) => self.set_part(&who, new, |owner| &mut owner.sheet),
            Change::Vitals(who, new) => self.set_part(&who, new, |owner| &mut owner.vitals),
            Change::Orders(who, new) => self.set_part(&who, new, |owner| &mut owner.orders),
            Change::Items(who, new) => self.set_part(&who, new, |owner| &mut owner.items),
            Change::Afflictions(who, new) => {
                self.set_part(&who, new, |owner| &mut owner.afflictions)
            }
            Change::Rest(who, new) => self.set_part(&who, new, |owner| &mut owner.rest),
            Change::Thirst(who, new) => self.set_part(&who, new, |owner| &mut owner.thirst),
            Change::Hunger(who, new) => self.set_part(&who, new, |owner| &mut owner.hunger),
            Change::Exposure(who, new) => self.set_part(&who, new, |owner| &mut owner.exposure),
            Change::Marched(who, new) => self.set_part(&who, new, |owner| &mut owner.marched),
            Change::Today(who, new) => self.set_part(&who, new, |owner| &mut owner.today),

            Change::Group(group) => self.groups.put(*group),
            Change::Source(source) => self.sources.put(source),
            Change::Card(card) => self.cards_mut().put(*card),
            Change::Foe(foe) => self.foes.put(*foe),
            Change::Scene(scene) => self.scene = scene,
            Change::Table(table) => self.tables_mut().put(*table),
            Change::Clocks(clocks) => self.clocks = clocks,
            Change::Drawn(drawn) => self.drawn = drawn,
            Change::Fund(fund) => self.fund = fund,
            Change::Loot(loot) => self.loot = loot,
            Change::Road(road) => self.roads_mut().put(road),
            Change::Climate(zone) => self.climates.put(zone),
            Change::Removed(id) => {
                for kind in self.kinds() {
                    kind.remove(self, id);
                }
            }
        }
    }

    /// A character whom the campaign does not have yet begins blank.
    fn set_part<P: Clone>(
        &mut self,
        who: &[CharacterId],
        value: P,
        part: fn(&mut Character) -> &mut P,
    ) {
        for &id in who {
            if self.characters.find(id).is_none() {
                self.characters.put(Character {
                    id,
                    ..Character::default()
                });
            }
            if let Ok(character) = self.characters.by_id_mut(id) {
                *part(character) = value.clone();
            }
        }
    }
}

fn changed<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
    if old == new { None } else { Some(new.clone()) }
}

/// A record that is new or has changed.
pub(super) struct Changed<'a, T> {
    pub old: Option<&'a T>,
    pub new: &'a T,
}

/// A character is journalled part by part, since a step changes little of one.
pub(super) fn character_changes(characters: &[Changed<Character>]) -> Vec<Change> {
    // With no `..` here, a new part does not compile until it is listed, here and below.
    let Character {
        id: _,
        sheet: _,
        vitals: _,
        orders: _,
        items: _,
        afflictions: _,
        rest: _,
        thirst: _,
        hunger: _,
        exposure: _,
        marched: _,
        today: _,
    } = Character::default();
    let parts = [
        part_changes(characters, |owner| &owner.sheet, Change::Sheet),
        part_changes(characters, |owner| &owner.vitals, Change::Vitals),
        part_changes(characters, |owner| &owner.orders, Change::Orders),
        part_changes(characters, |owner| &owner.items, Change::Items),
        part_changes(characters, |owner| &owner.afflictions, Change::Afflictions),
        part_changes(characters, |owner| &owner.rest, Change::Rest),
        part_changes(characters, |owner| &owner.thirst, Change::Thirst),
        part_changes(characters, |owner| &owner.hunger, Change::Hunger),
        part_changes(characters, |owner| &owner.exposure, Change::Exposure),
        part_changes(characters, |owner| &owner.marched, Change::Marched),
        part_changes(characters, |owner| &owner.today, Change::Today),
    ];
    parts.into_iter().flatten().collect()
}

/// Characters whose part changed to the same value share one change.
fn part_changes<P: Clone + Default + PartialEq>(
    characters: &[Changed<Character>],
    part: fn(&Character) -> &P,
    change: fn(Vec<CharacterId>, P) -> Change,
) -> Vec<Change> {
    /// How many earlier values to compare with, which keeps a large party linear.
    const SHARING_WINDOW: usize = 16;

    let blank = P::default();
    let mut values: Vec<(&P, Vec<CharacterId>)> = Vec::new();
    for Changed { old, new } in characters {
        if old.map_or(&blank, part) == part(new) {
            continue;
        }
        let mut recent = values.iter_mut().rev().take(SHARING_WINDOW);
        match recent.find(|(value, _)| *value == part(new)) {
            Some((_, owners)) => owners.push(new.id),
            None => values.push((part(new), vec![new.id])),
        }
    }
    values
        .into_iter()
        .map(|(value, owners)| change(owners, value.clone()))
        .collect()
}
