//! What must hold for any campaign, whether the reducer made it or a person edited it.

use std::collections::HashSet;

use super::{Campaign, Character, Group, Porter, Reminder, check_name};
use crate::{
    refusal::{Result, refuse},
    rules::Duration,
    wording::quoted,
};

const MAX_CHARACTERS: usize = 2_000;
const MAX_IN_A_LIST: usize = 1_000;

fn at_most(what: &str, value: usize, most: usize) -> Result<()> {
    if value > most {
        refuse(
            format!("{what} is {value}"),
            format!("it can be at most {most}"),
        )
    } else {
        Ok(())
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Result<()> {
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

    /// As [`Self::check`], trusting the characters that are as they were in `sound`.
    pub fn check_since(&self, sound: &Self) -> Result<()> {
        at_most(
            "the number of characters",
            self.characters.len(),
            MAX_CHARACTERS,
        )?;
        let lists = [
            self.groups.len(),
            self.sources.len(),
            self.reminders.len(),
            self.named_rolls.len(),
        ];
        at_most(
            "the number of groups, sources, reminders or named rolls",
            lists.into_iter().fold(0, usize::max),
            MAX_IN_A_LIST,
        )?;
        if self.groups.is_empty() {
            return refuse("there is no group", "keep at least one");
        }
        let mut ids = HashSet::new();
        if let Some(id) = self.ids().find(|id| !ids.insert(*id)) {
            return refuse(
                format!("the id {id} is used twice"),
                "give each record its own",
            );
        }
        if !self.names().eq(sound.names()) {
            distinct(self.names())?;
        }
        distinct(self.sources.iter().map(|it| it.name.as_str()))?;
        let mut placed = HashSet::new();
        for group in &self.groups {
            self.check_group(group, &mut placed)
                .map_err(|refusal| refusal.at(format!("group {}", group.name)))?;
        }
        for (at, character) in self.characters.iter().enumerate() {
            let checked = match character.sheet.handler.map(|id| self.index_of(id)) {
                _ if !placed.contains(&character.id.0) => {
                    refuse("they are in no group", "add their id to its members")
                }
                Some(Err(refusal)) => Err(refusal.at("handler")),
                _ if sound.characters.get(at) == Some(character) => Ok(()),
                _ => character.check(),
            };
            checked.map_err(|refusal| refusal.at(character.name()))?;
        }
        self.reminders.iter().try_for_each(Reminder::check)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.characters
            .iter()
            .map(Character::name)
            .chain(self.groups.iter().map(|it| it.name.as_str()))
    }

    fn check_group(&self, group: &Group, placed: &mut HashSet<u32>) -> Result<()> {
        for id in &group.members {
            self.index_of(*id)
                .map_err(|refusal| refusal.at("members"))?;
            if !placed.insert(id.0) {
                return refuse(
                    format!("{} is listed twice", self.name(*id)),
                    "keep them in one group",
                );
            }
        }
        let porter = if let Porter::One(id) = group.porter {
            Some(id)
        } else {
            None
        };
        for (job, holder) in [
            ("leader", group.leader),
            ("navigator", group.navigator),
            ("porter", porter),
        ] {
            if let Some(id) = holder.filter(|id| !group.members.contains(id)) {
                return refuse(
                    format!("the {job}, id {}, is not a member", id.0),
                    "name a member",
                );
            }
        }
        if let Some(cold) = group
            .weather
            .iter()
            .chain(&group.weather_once)
            .find(|it| !(-273..=999).contains(&it.0))
        {
            return refuse(
                format!("the weather is {cold}"),
                "keep it from −273 to 999°C",
            );
        }
        group.journey.iter().try_for_each(|journey| {
            at_most("the journey's remainder", journey.remainder as usize, 3599)?;
            self.rules.mode(&journey.mode).map(drop)
        })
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
