//! Adding, editing and removing characters.

use super::reducer::{Reducer, list_changes};
use crate::{
    campaign::{
        Campaign,
        event::Gauge,
        fields::{SHEET, TIMERS},
        report::{Detail, Kind, Report},
        state::{Character, CharacterId, Group, GroupId, Role},
    },
    input::{
        Value,
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{Ruleset, animals::Animal},
    wording::capitalized,
};

impl Character {
    /// A new character. Here `stamina` and `end` set the full values too, and SUP starts full.
    pub fn from_edits(name: &str, edits: &Edits<Self>, rules: &Ruleset) -> Result<Self> {
        let kind = match edits.text("kind") {
            Some(text) => Role::read(text).map_err(|refusal| refusal.at("kind"))?,
            None if is_like_an_animal(edits) => Role::Animal,
            None => Role::Player,
        };
        let mut character = Self::new(name, kind, rules);
        character.edit_full_values(edits)?;
        if !edits.has("sup") {
            character.vitals.sup = character.max_sup();
        }
        Ok(character)
    }

    /// For a sheet that is never hurt, where `stamina` and `end` are the full values.
    pub(super) fn edit_full_values(&mut self, edits: &Edits<Self>) -> Result<()> {
        self.set_full_value(edits, "base_end", "end")?;
        self.set_full_value(edits, "total_stamina", "stamina")?;
        self.vitals.stamina = self.total_stamina();
        edits.apply(self)
    }

    /// Sets the field named `full` from its own edit or, without one, from that of `current`.
    fn set_full_value(&mut self, edits: &Edits<Self>, full: &str, current: &str) -> Result<()> {
        if let Some(text) = edits.text(full).or(edits.text(current))
            && let Some(field) = SHEET.iter().find(|field| field.name == full)
        {
            let typed_name = if edits.has(full) { full } else { current };
            (field.set)(self, text).map_err(|refusal| refusal.at(typed_name))?;
        }
        Ok(())
    }
}

impl Reducer<'_> {
    pub(super) fn add_character(
        &mut self,
        name: &str,
        group: GroupId,
        edits: &Edits<Character>,
    ) -> Result<()> {
        let mut character = Character::from_edits(name, edits, &self.campaign.rules)?;
        // One who is seen would give a whole hidden group away.
        let joins_the_hidden = !edits.has("hidden")
            && !self.campaign.group(group)?.members.is_empty()
            && self.campaign.is_known(group.any()) == Some(false)
            && !self.campaign.is_followed(self.campaign.group(group)?);
        character.sheet.hidden |= self.secret || joins_the_hidden;
        self.add_to_roster(character, group)?;
        if joins_the_hidden {
            self.tell_gm("They are hidden, as the rest of that group is");
        }
        Ok(())
    }

    pub(super) fn copy_character(&mut self, id: CharacterId, name: &str) -> Result<()> {
        let mut character = self.campaign.character(id)?.clone();
        character.sheet.name = name.into();
        character.sheet.hidden |= self.secret;
        self.add_to_roster(character, self.campaign.group_of(id)?.id)
    }

    fn add_to_roster(&mut self, mut character: Character, group_id: GroupId) -> Result<()> {
        let id = self.campaign.next_id();
        character.id = id;
        character.today.away = self.campaign.now.time_of_day();
        if self.shift_is_under_way() {
            character.rest.interrupt();
        }
        self.check_sup_limit(&character)?;

        let group = self.campaign.groups.by_id_mut(group_id)?;
        group.members.push(id);
        let text = format!("{} joins {}", character.name(), group.name);
        let joined = Detail::Joined {
            name: character.name().into(),
            group: group.name.clone(),
        };
        self.campaign.characters.put(character);
        self.report(
            Report::new(Kind::Party, text)
                .about(&[id])
                .naming(group_id)
                .with(joined)
                .told_as_it_is(),
        );
        // The group may have been put somewhere before it had a player in it.
        match self.campaign.group(group_id)?.spot().cloned() {
            Some(place) => self.show_place(group_id, &place),
            None => Ok(()),
        }
    }

    fn check_sup_limit(&mut self, character: &Character) -> Result<()> {
        let most = character.max_sup();
        if character.vitals.sup > most {
            let cause = format!("{} can carry at most {most} SUP", character.name());
            self.refuse_unless_forced(cause, "give less")?;
        }
        Ok(())
    }

    pub(super) fn edit_character(
        &mut self,
        id: CharacterId,
        edits: &Edits<Character>,
    ) -> Result<()> {
        if edits.is_empty() {
            return refuse("no field is given", "write it like `set bram stamina=5`");
        }
        let mut character = self.campaign.character(id)?.clone();
        edits
            .apply(&mut character)
            .map_err(|refusal| refusal.at(self.campaign.name(id)))?;
        self.replace_character(character)
    }

    /// Puts an edited copy in place of its original, and reports what differs.
    fn replace_character(&mut self, new: Character) -> Result<()> {
        let index = self.campaign.characters.index_of(new.id)?;
        if new.vitals.sup > self.campaign.characters[index].vitals.sup {
            self.check_sup_limit(&new)?;
        }
        let old = &self.campaign.characters[index];
        let was_alive = old.is_alive();
        let report = edit_report(old, &new);
        if old.name() != new.name() {
            let old_name = old.name().to_owned();
            self.rename_links(&old_name, new.name());
        }

        self.campaign.characters[index] = new;
        self.report(report);
        if was_alive {
            self.handle_death(index);
        }
        Ok(())
    }

    /// Stops at either end of the gauge, and refuses only if nobody can move.
    pub(super) fn adjust(&mut self, who: &[CharacterId], gauge: Gauge, by: i8) -> Result<()> {
        let mut anyone_moved = false;
        for &id in who {
            let old = self.campaign.character(id)?;
            let new = adjusted(old, gauge, by);
            if new.vitals != old.vitals {
                self.replace_character(new)?;
                anyone_moved = true;
            }
        }
        if !anyone_moved {
            let limit = if by < 0 { "0" } else { "its full value" };
            return refuse(
                format!("{}: {gauge} is already at {limit}", self.names(who)),
                "edit the sheet to change the limit",
            );
        }
        Ok(())
    }

    pub(super) fn remove_character(&mut self, id: CharacterId) -> Result<()> {
        let text = format!("{} is removed", self.campaign.character(id)?.name());
        self.report_text(Kind::Party, &[id], text);
        self.leave_all_jobs(id);
        self.leave_group(id);
        self.leave_scene(id);
        self.campaign.characters.remove(id);
        Ok(())
    }

    /// A skill that the campaign already knows keeps its spelling.
    pub(super) fn set_skill(&mut self, who: &[CharacterId], typed: &str, dice: u8) -> Result<()> {
        let skills = self.campaign.known_skills();
        let name = match skills.iter().find(|known| lookup::alike(known, typed)) {
            Some(known) => known.to_string(),
            None => capitalized(typed),
        };
        self.change_each(Kind::Sheet, who, &format!("{name} {dice}"), |character| {
            character.set_skill(&name, dice);
        })
    }

    /// A skill that nobody had, and that is a slip away from a known one, is taken but not in silence.
    pub(super) fn question_new_skills(&mut self, before: &Campaign) {
        let mut new_names = std::collections::BTreeSet::new();
        for character in self.campaign.characters.iter() {
            if before
                .characters
                .find(character.id)
                .is_none_or(|old| old.sheet.skills != character.sheet.skills)
            {
                new_names.extend(character.sheet.skills.keys().cloned());
            }
        }
        if new_names.is_empty() {
            return;
        }
        let known = before.known_skills();
        for name in new_names
            .iter()
            .filter(|name| !known.iter().any(|known| lookup::alike(known, name)))
        {
            if let Some(near) = lookup::misspelt(name, known.iter().copied()) {
                self.tell_gm(&format!(
                    "{name} is a new skill. If you meant {near}, undo this"
                ));
            }
        }
    }

    pub(super) fn set_attribute(
        &mut self,
        who: &[CharacterId],
        name: &str,
        dice: u8,
    ) -> Result<()> {
        let blank = Character::default();
        if blank
            .attributes()
            .any(|(known, _)| lookup::same(known, name))
        {
            return refuse(
                format!("{name} is one of the five on every sheet"),
                format!("use `set` with {}={dice}", name.to_lowercase()),
            );
        }
        self.change_each(Kind::Sheet, who, &format!("{name} {dice}"), |character| {
            character.set_attribute(name, dice);
        })
    }

    /// Each character comes with the name of their group, if the file gave one.
    pub(super) fn import(&mut self, characters: &[(Character, Option<String>)]) -> Result<()> {
        for (character, group_name) in characters {
            let group = group_name
                .as_deref()
                .map(|name| self.find_or_make_group(name));
            if self.campaign.characters.find(character.id).is_some() {
                self.import_known(character, group)?;
            } else {
                let first_group = self.campaign.groups.first().map(|first| first.id);
                let group = group.or(first_group).unwrap_or_default();
                self.add_to_roster(character.clone(), group)?;
            }
        }
        Ok(())
    }

    fn import_known(&mut self, character: &Character, group: Option<GroupId>) -> Result<()> {
        self.replace_character(character.clone())?;
        if let Some(group) = group
            && let Ok(current) = self.campaign.group_of(character.id)
            && current.id != group
        {
            self.join(&[character.id], group)?;
        }
        Ok(())
    }

    fn find_or_make_group(&mut self, name: &str) -> GroupId {
        if let Some(group) = self.campaign.groups.named(name) {
            return group.id;
        }
        let id = self.campaign.next_id();
        self.campaign.groups.put(Group {
            id,
            name: name.into(),
            ..Group::default()
        });
        id
    }
}

/// A preset that cannot be read counts, so that its refusal is the one given.
fn is_like_an_animal(edits: &Edits<Character>) -> bool {
    let preset = edits.text("like").map(Option::<Animal>::read);
    !matches!(preset, None | Some(Ok(None)))
}

/// A copy with one gauge moved, as far as its limits allow.
fn adjusted(character: &Character, gauge: Gauge, by: i8) -> Character {
    let moved = |value: u8, by: i8, most: u8| value.saturating_add_signed(by).min(most);
    let mut copy = character.clone();
    let vitals = &mut copy.vitals;
    match gauge {
        Gauge::Stamina => vitals.stamina = moved(vitals.stamina, by, character.total_stamina()),
        Gauge::End => vitals.end_damage = moved(vitals.end_damage, -by, character.sheet.end),
        Gauge::Sup => vitals.sup = moved(vitals.sup, by, character.max_sup().max(vitals.sup)),
        Gauge::Advancements => vitals.advancements = moved(vitals.advancements, by, 99),
    }
    copy
}

fn edit_report(old: &Character, new: &Character) -> Report {
    let text = format!("{}: {}", old.name(), list_changes(&sheet_changes(old, new)));
    let mut report = Report::new(Kind::Sheet, text).about(&[old.id]);
    // Revealing someone must not bring out that they were hidden, or under what name.
    let renamed_while_hidden = old.sheet.hidden && old.name() != new.name();
    report.secret = renamed_while_hidden
        || old.sheet.hidden != new.sheet.hidden
        || old.sheet.notes != new.sheet.notes;
    report
}

fn sheet_changes(old: &Character, new: &Character) -> Vec<String> {
    let mut changes = differences(SHEET.iter().chain(TIMERS), old, new);
    let old_ratings = ratings(old);
    for rating in ratings(new) {
        if !old_ratings.contains(&rating) {
            changes.push(rating);
        }
    }
    for (name, _) in old
        .skills()
        .filter(|(name, _)| !new.sheet.skills.contains_key(*name))
    {
        changes.push(format!("no {name}"));
    }
    for item in old
        .items
        .iter()
        .filter(|item| new.item_named(&item.name).is_none())
    {
        changes.push(format!("no {}", item.name));
    }
    for item in &new.items {
        if !old.items.contains(item) {
            changes.push(format!("{} ×{}", item.name, item.qty));
        }
    }
    changes
}

/// The GM's own attributes and the skills, each like `Athletics 2`.
fn ratings(character: &Character) -> Vec<String> {
    let sheet = &character.sheet;
    let ratings = sheet.attributes.iter().chain(&sheet.skills);
    ratings
        .map(|(name, dice)| format!("{name} {dice}"))
        .collect()
}
