//! Adding, editing and removing characters.

use super::Reducer;
use crate::{
    campaign::{
        event::Gauge,
        fields::{SHEET, TIMERS},
        report::{Kind, Report},
        state::{Character, CharacterId, Group, GroupId, Role},
    },
    input::{
        Value,
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::Ruleset,
    wording::capitalized,
};

impl Character {
    /// A new character. Here `stamina` and `end` set the full values too, and SUP starts full.
    pub fn from_edits(name: &str, edits: &Edits<Self>, rules: &Ruleset) -> Result<Self> {
        let given = |name: &str| edits.text(name);
        let mut character = Self::new(
            name,
            given("kind").map_or(Ok(Role::Player), Role::read)?,
            rules,
        );
        for (current, full) in [("end", "base_end"), ("stamina", "total_stamina")] {
            if let Some((field, text)) = SHEET
                .iter()
                .find(|field| field.name == full)
                .zip(given(full).or(given(current)))
            {
                (field.set)(&mut character, text)
                    .map_err(|refusal| refusal.at(if edits.has(full) { full } else { current }))?;
            }
        }
        character.vitals.stamina = character.total_stamina();
        edits.apply(&mut character)?;
        if !edits.has("sup") {
            character.vitals.sup = character.max_sup();
        }
        Ok(character)
    }
}

impl Reducer<'_> {
    pub(super) fn add(
        &mut self,
        name: &str,
        group: GroupId,
        edits: &Edits<Character>,
    ) -> Result<()> {
        let mut character = Character::from_edits(name, edits, &self.campaign.rules)?;
        character.sheet.hidden |= self.secret;
        self.add_to_roster(character, group)
    }

    fn add_to_roster(&mut self, mut character: Character, group_id: GroupId) -> Result<()> {
        let id = self.campaign.next_id();
        (character.id, character.today.away) = (id, self.campaign.now.time_of_day());
        self.limit_sup(&character)?;
        let group = self.campaign.groups.by_id_mut(group_id)?;
        group.members.push(id);
        let text = format!("{} joins {}", character.name(), group.name);
        self.campaign.characters.put(character);
        self.report(Report::new(Kind::Party, text).about(&[id]).naming(group_id))
    }

    fn limit_sup(&mut self, character: &Character) -> Result<()> {
        if character.vitals.sup > character.max_sup() {
            self.forbid(
                format!(
                    "{} can carry at most {} SUP",
                    character.name(),
                    character.max_sup()
                ),
                "give less",
            )?;
        }
        Ok(())
    }

    pub(super) fn edit(&mut self, id: CharacterId, edits: &Edits<Character>) -> Result<()> {
        if edits.is_empty() {
            return refuse("no field is given", "write it like `set bram stamina=5`");
        }
        let mut character = self.campaign.character(id)?.clone();
        edits
            .apply(&mut character)
            .map_err(|refusal| refusal.at(self.campaign.name(id)))?;
        self.replace(character)
    }

    /// Puts an edited copy in place of its original, and says what differs.
    fn replace(&mut self, new: Character) -> Result<()> {
        let at = self.campaign.characters.index_of(new.id)?;
        if new.vitals.sup > self.campaign.characters[at].vitals.sup {
            self.limit_sup(&new)?;
        }
        let old = std::mem::replace(&mut self.campaign.characters[at], new);
        let new = &self.campaign.characters[at];
        let mut changes = differences(SHEET.iter().chain(TIMERS), &old, new);
        let ratings = |it: &Character| {
            it.attributes()
                .skip(5)
                .chain(it.skills())
                .map(|(name, dice)| format!("{name} {dice}"))
                .collect::<Vec<_>>()
        };
        changes.extend(
            ratings(new)
                .into_iter()
                .filter(|rating| !ratings(&old).contains(rating)),
        );
        changes.extend(
            new.items
                .iter()
                .filter(|item| !old.items.contains(item))
                .map(|item| format!("{} ×{}", item.name, item.qty)),
        );
        let text = format!(
            "{}: {}",
            old.name(),
            if changes.is_empty() {
                "no change".into()
            } else {
                changes.join(", ")
            }
        );
        // Revealing someone must not bring out that they were hidden, or under what name.
        let disguise = old.sheet.hidden && old.name() != new.name();
        let secret =
            old.sheet.notes != new.sheet.notes || disguise || old.sheet.hidden != new.sheet.hidden;
        self.report(Report {
            secret,
            ..Report::new(Kind::Sheet, text).about(&[old.id])
        })?;
        if old.is_alive() {
            self.handle_death(at);
        }
        Ok(())
    }

    /// Stops at either end of the gauge, and refuses only if nobody can move.
    pub(super) fn adjust(&mut self, who: &[CharacterId], gauge: Gauge, by: i8) -> Result<()> {
        let mut stuck = Vec::new();
        for id in who {
            let mut it = self.campaign.character(*id)?.clone();
            let (total, base, sup) = (
                it.total_stamina(),
                it.sheet.end,
                it.max_sup().max(it.vitals.sup),
            );
            let (value, by, most) = match gauge {
                Gauge::Stamina => (&mut it.vitals.stamina, by, total),
                Gauge::End => (&mut it.vitals.end_damage, -by, base),
                Gauge::Sup => (&mut it.vitals.sup, by, sup),
                Gauge::Advancements => (&mut it.vitals.advancements, by, 99),
            };
            let new = value.saturating_add_signed(by).min(most);
            if std::mem::replace(value, new) == new {
                stuck.push(*id)
            } else {
                self.replace(it)?
            }
        }
        if stuck.len() == who.len() {
            let limit = if by < 0 { "0" } else { "its full value" };
            return refuse(
                format!("{}: {gauge} is already at {limit}", self.names(who)),
                "edit the sheet to change the limit",
            );
        }
        Ok(())
    }

    pub(super) fn copy(&mut self, id: CharacterId, name: &str) -> Result<()> {
        let mut character = self.campaign.character(id)?.clone();
        character.sheet.name = name.into();
        character.sheet.hidden |= self.secret;
        self.add_to_roster(character, self.campaign.group_of(id)?.id)
    }

    pub(super) fn remove(&mut self, id: CharacterId) -> Result<()> {
        self.say(
            Kind::Party,
            &[id],
            format!("{} is removed", self.campaign.character(id)?.name()),
        )?;
        self.leave_all_jobs(id);
        self.campaign
            .groups
            .iter_mut()
            .for_each(|group| group.members.retain(|member| *member != id));
        self.campaign.characters.remove(id);
        Ok(())
    }

    pub(super) fn skill(&mut self, who: &[CharacterId], name: &str, dice: u8) -> Result<()> {
        let known = self
            .campaign
            .known_skills()
            .into_iter()
            .find(|known| lookup::same(known, name));
        let name = known.map_or_else(|| capitalized(name), String::from);
        self.change(Kind::Sheet, who, &format!("{name} {dice}"), |it| {
            it.set_skill(&name, dice)
        })
    }

    pub(super) fn attribute(&mut self, who: &[CharacterId], name: &str, dice: u8) -> Result<()> {
        if Character::default()
            .attributes()
            .any(|(known, _)| lookup::same(known, name))
        {
            return refuse(
                format!("{name} is one of the five on every sheet"),
                format!("use `set` with {}={dice}", name.to_lowercase()),
            );
        }
        self.change(Kind::Sheet, who, &format!("{name} {dice}"), |it| {
            it.set_attribute(name, dice)
        })
    }

    pub(super) fn import(&mut self, characters: &[(Character, Option<String>)]) -> Result<()> {
        for (character, group) in characters {
            let group = group.as_deref().map(|name| self.group_named(name));
            if self.campaign.characters.index_of(character.id).is_err() {
                let first = self.campaign.groups.first().map(|it| it.id);
                self.add_to_roster(character.clone(), group.or(first).unwrap_or_default())?;
                continue;
            }
            self.replace(character.clone())?;
            if let Some(group) = group.filter(|id| {
                self.campaign
                    .group_of(character.id)
                    .is_ok_and(|it| it.id != *id)
            }) {
                self.join(&[character.id], group)?;
            }
        }
        Ok(())
    }

    /// Makes the group if there is none of that name.
    fn group_named(&mut self, name: &str) -> GroupId {
        let known = self
            .campaign
            .groups
            .names()
            .find(|(known, _)| lookup::same(known, name))
            .map(|(_, id)| id);
        known.unwrap_or_else(|| {
            let id = self.campaign.next_id();
            self.campaign.groups.put(Group {
                id,
                name: name.into(),
                ..Group::default()
            });
            id
        })
    }
}
