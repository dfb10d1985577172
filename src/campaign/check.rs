//! What must hold for any campaign, whether the reducer made it or a person edited it.

use std::collections::{BTreeSet, HashSet};

use super::state::{Campaign, Character, Group, Porter, Reminder, check_name};
use crate::{
    refusal::{Result, refuse},
    rules::Duration,
    wording::quoted,
};

const MAX_IN_A_LIST: usize = 1_000;

pub(super) fn at_most(what: &str, value: usize, most: usize) -> Result<()> {
    if value > most {
        refuse(
            format!("{what} is {value}"),
            format!("it can be at most {most}"),
        )
    } else {
        Ok(())
    }
}

pub(super) fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut seen = HashSet::new();
    for name in names {
        check_name(name)?;
        if !seen.insert(name.to_lowercase()) {
            return refuse(
                format!("the name {} is taken", quoted(name)),
                "choose another",
            );
        }
    }
    Ok(())
}

impl Campaign {
    pub fn check(&self) -> Result<()> {
        self.check_since(&Self::default())
    }

    /// As [`Self::check`], trusting what is as it was in `sound`.
    pub fn check_since(&self, sound: &Self) -> Result<()> {
        if self.groups.is_empty() {
            return refuse("there is no group", "keep at least one");
        }
        self.check_ids()?;
        for kind in self.kinds() {
            kind.check(self, sound)?;
        }
        // A command takes a character or a group in the same place.
        if !self.party_names().eq(sound.party_names()) {
            distinct(self.party_names())?;
        }
        self.check_membership()?;
        at_most(
            "the number of reminders",
            self.reminders.len(),
            MAX_IN_A_LIST,
        )?;
        at_most(
            "the number of named rolls",
            self.named_rolls.len(),
            MAX_IN_A_LIST,
        )?;
        self.reminders.iter().try_for_each(Reminder::check)
    }

    fn check_ids(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for id in self.ids() {
            if !seen.insert(id) {
                return refuse(
                    format!("the id {} is used twice", id.0),
                    "give each record its own",
                );
            }
        }
        Ok(())
    }

    fn party_names(&self) -> impl Iterator<Item = &str> {
        let groups = self.groups.iter().map(|group| group.name.as_str());
        self.characters.iter().map(Character::name).chain(groups)
    }

    /// Everyone is in exactly one group.
    fn check_membership(&self) -> Result<()> {
        let mut placed = BTreeSet::new();
        for group in self.groups.iter() {
            for id in &group.members {
                if !placed.insert(*id) {
                    return refuse(
                        format!("group {}: {} is listed twice", group.name, self.name(*id)),
                        "keep them in one group",
                    );
                }
            }
        }
        match self
            .characters
            .iter()
            .find(|character| !placed.contains(&character.id))
        {
            Some(stray) => refuse(
                format!("{}: they are in no group", stray.name()),
                "add their id to its members",
            ),
            None => Ok(()),
        }
    }

    pub(super) fn check_character(
        &self,
        character: &Character,
        sound: Option<&Character>,
    ) -> Result<()> {
        if let Some(handler) = character.sheet.handler {
            self.character(handler)
                .map_err(|refusal| refusal.at("handler"))?;
        }
        if sound == Some(character) {
            Ok(())
        } else {
            character.check()
        }
    }

    pub(super) fn check_group(&self, group: &Group) -> Result<()> {
        for id in &group.members {
            self.character(*id)
                .map_err(|refusal| refusal.at("members"))?;
        }
        let porter = match group.porter {
            Porter::One(id) => Some(id),
            Porter::Shared | Porter::Nobody => None,
        };
        for (job, holder) in [
            ("leader", group.leader),
            ("navigator", group.navigator),
            ("porter", porter),
        ] {
            if let Some(id) = holder
                && !group.members.contains(&id)
            {
                return refuse(
                    format!("the {job}, id {id}, is not a member"),
                    "name a member",
                );
            }
        }
        for temperature in group.weather.iter().chain(&group.weather_once) {
            if !(-273..=999).contains(&temperature.0) {
                return refuse(
                    format!("the weather is {temperature}"),
                    "keep it from −273 to 999°C",
                );
            }
        }
        if let Some(journey) = &group.journey {
            at_most("the journey's remainder", journey.remainder as usize, 3599)?;
            self.rules.mode(&journey.mode)?;
        }
        Ok(())
    }
}

impl Character {
    pub fn check(&self) -> Result<()> {
        let Self {
            sheet,
            vitals,
            hunger,
            thirst,
            rest,
            ..
        } = self;
        let others = [
            ("level", sheet.level),
            ("base END", sheet.end),
            ("total_stamina", sheet.total_stamina),
            ("sup", vitals.sup),
            ("advancements", vitals.advancements),
            ("missed", rest.missed),
            ("locked", thirst.locked),
        ];
        let conditions = self
            .afflictions
            .conditions
            .iter()
            .map(|it| (it.name.as_str(), it.dice));
        for (name, value) in self
            .attributes()
            .chain(self.skills())
            .chain(others)
            .chain(conditions)
        {
            at_most(name, value.into(), 99)?;
        }
        if sheet.end == 0 {
            return refuse("base END is 0", "make it 1 or more");
        }
        at_most("end_damage", vitals.end_damage.into(), sheet.end.into())?;
        at_most("wasted", hunger.wasted.into(), sheet.total_stamina.into())?;
        at_most(
            "stamina",
            vitals.stamina.into(),
            self.total_stamina().into(),
        )?;
        let lists = [
            self.items.len(),
            sheet.skills.len(),
            sheet.attributes.len(),
            self.afflictions.conditions.len(),
        ];
        at_most(
            "the number of items, skills or conditions",
            lists.into_iter().fold(0, usize::max),
            MAX_IN_A_LIST,
        )?;
        distinct(self.attributes().chain(self.skills()).map(|(name, _)| name))?;
        distinct(self.items.iter().map(|item| item.name.as_str()))?;
        distinct(
            self.afflictions
                .conditions
                .iter()
                .map(|it| it.name.as_str()),
        )?;
        for item in &self.items {
            at_most(&format!("the qty of {}", item.name), item.qty.into(), 9_999)?;
            if let Some(lost) = item
                .inside
                .iter()
                .chain(&item.fires)
                .find(|name| self.item_named(name).is_none())
            {
                return refuse(
                    format!(
                        "{} refers to {}, which is not on the sheet",
                        item.name,
                        quoted(lost)
                    ),
                    "add that item",
                );
            }
            if self.containers(item).take(33).count() > 32
                || self.containers(item).any(|it| it.name == item.name)
            {
                return refuse(
                    format!("{} is inside itself, or over 32 deep", item.name),
                    "choose another container",
                );
            }
        }
        Ok(())
    }
}

impl Reminder {
    fn check(&self) -> Result<()> {
        match self.every {
            Some(every) if every < Duration::HOUR => refuse(
                format!("a reminder repeats every {every}"),
                "make it 1h or more",
            ),
            _ => Ok(()),
        }
    }
}
