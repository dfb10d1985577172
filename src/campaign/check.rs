//! What must hold for any campaign, whether the reducer made it or a person edited it.

use std::collections::{BTreeSet, HashSet};

use super::{
    CardId, CardKind, Road, Scene,
    state::{Campaign, Character, Group, Item, Reminder, check_name},
};
use crate::{
    input::lookup,
    refusal::{Result, refuse},
    rules::Duration,
    wording::quoted,
};

const MAX_IN_A_LIST: usize = 1_000;
const MAX_RATING: usize = 99;
const MAX_NESTING: usize = 32;

pub(super) fn at_most(what: &str, value: usize, most: usize) -> Result<()> {
    if value > most {
        return refuse(
            format!("{what} is {value}"),
            format!("it can be at most {most}"),
        );
    }
    Ok(())
}

/// Each must be a good name, and differ from the rest by more than case.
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
        self.check_ids()?;
        self.check_since(&Self::default())
    }

    /// As [`Self::check`], trusting what is as it was in `sound`.
    pub fn check_since(&self, sound: &Self) -> Result<()> {
        if self.groups.is_empty() {
            return refuse("there is no group", "keep at least one");
        }
        for kind in self.kinds() {
            kind.check(self, sound)?;
        }
        // A command takes a character or a group in the same place.
        if !self.party_names().eq(sound.party_names()) {
            distinct(self.party_names())?;
        }
        self.check_membership()?;
        self.check_scene()?;
        at_most(
            "the number of progress clocks",
            self.clocks.len(),
            MAX_IN_A_LIST,
        )?;
        for clock in &self.clocks {
            self.cards.by_id(clock.id)?;
            at_most(
                "a progress clock's segments",
                clock.segments.into(),
                super::ProgressClock::MOST_SEGMENTS.into(),
            )?;
            if clock.every.is_some_and(|every| every < Duration::TURN) {
                return refuse("a progress clock ticks too often", "make it a Turn or more");
            }
        }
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
        for reminder in &self.reminders {
            reminder.check()?;
        }
        Ok(())
    }

    /// Nobody could tell `Zoë` from `Zoe` by typing. It is no part of [`Self::check`], as a saved
    /// campaign may have both.
    pub(super) fn check_new_names(&self, before: &Self) -> Result<()> {
        if self.party_names().eq(before.party_names()) {
            return Ok(());
        }
        let old: HashSet<_> = before.party_names().collect();
        for new in self.party_names().filter(|name| !old.contains(name)) {
            if let Some(twin) = self
                .party_names()
                .find(|name| *name != new && lookup::alike(name, new))
            {
                return refuse(
                    format!("the name {} is taken by {twin}", quoted(new)),
                    "choose another",
                );
            }
        }
        Ok(())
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

    fn check_scene(&self) -> Result<()> {
        let Some(scene) = &self.scene else {
            return Ok(());
        };
        at_most(
            "the number of actors",
            scene.order.len(),
            Scene::MOST_ACTORS,
        )?;
        self.group(scene.group)?;
        let mut seen = BTreeSet::new();
        for actor in &scene.order {
            self.character(actor.id)?;
            if !seen.insert(actor.id) {
                return refuse(
                    format!("{} is in the scene twice", self.name(actor.id)),
                    "list them once",
                );
            }
        }
        if scene.acting.is_some_and(|id| !seen.contains(&id)) {
            return refuse("the one who is acting is not in the scene", "name an actor");
        }
        Ok(())
    }

    /// Everyone but a foe is in exactly one group.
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
        for character in self.characters.iter() {
            if placed.contains(&character.id) == self.is_foe(character.id) {
                return refuse(
                    format!("{}: they are in no group", character.name()),
                    "add their id to its members",
                );
            }
        }
        Ok(())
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
        // Most steps change a few numbers, and the lists are the slow part to check.
        let has_same_lists = sound.is_some_and(|sound| {
            sound.sheet == character.sheet
                && sound.items == character.items
                && sound.afflictions == character.afflictions
        });
        if !has_same_lists {
            return character.check();
        }
        character.check_ratings()?;
        character.check_vitals()
    }

    pub(super) fn check_group(&self, group: &Group) -> Result<()> {
        for id in &group.members {
            self.character(*id)
                .map_err(|refusal| refusal.at("members"))?;
        }
        group.check_jobs()?;
        group.check_weather()?;

        at_most(
            "the number of scripted fronts",
            group.fronts.len(),
            MAX_IN_A_LIST,
        )?;
        if let Some(place) = group.place.card() {
            self.check_place(place)?;
        }
        for journey in group.journey.iter().chain(&group.halted) {
            at_most("the journey's remainder", journey.remainder as usize, 3599)?;
            self.rules.mode(&journey.mode)?;
            self.own_mode(journey)?;
            for place in journey.places() {
                self.check_place(place)?;
            }
            for road in journey.roads() {
                self.roads.by_id(road)?;
            }
        }
        Ok(())
    }

    pub(super) fn check_place(&self, id: CardId) -> Result<()> {
        if self
            .cards
            .find(id)
            .is_none_or(|card| card.kind != CardKind::Place)
        {
            return refuse(
                format!("there is no place with id {id}"),
                "name one that exists",
            );
        }
        Ok(())
    }

    pub(super) fn check_road(&self, road: &Road) -> Result<()> {
        let [first, second] = road.ends;
        self.check_place(first)?;
        self.check_place(second)?;
        if first == second || road.distance.0 == 0 {
            return refuse("it leads nowhere", "give it two places and a distance");
        }
        if let Some(mode) = &road.mode {
            self.rules.mode(mode)?;
        }
        Ok(())
    }
}

impl Group {
    fn check_jobs(&self) -> Result<()> {
        let jobs = [
            ("leader", self.leader),
            ("navigator", self.navigator),
            ("porter", self.porter.character()),
        ];
        for (job, holder) in jobs {
            if let Some(id) = holder
                && !self.members.contains(&id)
            {
                return refuse(
                    format!("the {job}, id {id}, is not a member"),
                    "name a member",
                );
            }
        }
        Ok(())
    }

    fn check_weather(&self) -> Result<()> {
        for temperature in self.weather.iter().chain(&self.weather_once) {
            if !(-273..=999).contains(&temperature.0) {
                return refuse(
                    format!("the weather is {temperature}"),
                    "keep it from −273 to 999°C",
                );
            }
        }
        Ok(())
    }
}

impl Character {
    pub fn check(&self) -> Result<()> {
        self.check_ratings()?;
        self.check_vitals()?;
        self.check_lists()?;
        for item in &self.items {
            self.check_item(item)?;
        }
        Ok(())
    }

    fn check_ratings(&self) -> Result<()> {
        let others = [
            ("level", self.sheet.level),
            ("base END", self.sheet.end),
            ("total_stamina", self.sheet.total_stamina),
            ("sup", self.vitals.sup),
            ("advancements", self.vitals.advancements),
            ("missed", self.rest.missed),
            ("locked", self.thirst.locked),
        ];
        for (name, value) in self.attributes().chain(self.skills()).chain(others) {
            at_most(name, value.into(), MAX_RATING)?;
        }
        for condition in &self.afflictions.conditions {
            at_most(
                &condition.name,
                condition.dice.max(condition.bonus).into(),
                MAX_RATING,
            )?;
        }
        Ok(())
    }

    fn check_vitals(&self) -> Result<()> {
        let Self {
            sheet,
            vitals,
            hunger,
            ..
        } = self;
        if sheet.end == 0 {
            return refuse("base END is 0", "make it 1 or more");
        }
        at_most("end_damage", vitals.end_damage.into(), sheet.end.into())?;
        at_most("wasted", hunger.wasted.into(), sheet.total_stamina.into())?;
        at_most(
            "stamina",
            vitals.stamina.into(),
            self.total_stamina().into(),
        )
    }

    fn check_lists(&self) -> Result<()> {
        let conditions = &self.afflictions.conditions;
        let lengths = [
            self.items.len(),
            self.sheet.skills.len(),
            self.sheet.attributes.len(),
            conditions.len(),
        ];
        let longest = lengths.into_iter().max().unwrap_or(0);
        at_most(
            "the number of items, skills or conditions",
            longest,
            MAX_IN_A_LIST,
        )?;

        distinct(self.attributes().chain(self.skills()).map(|(name, _)| name))?;
        distinct(self.items.iter().map(|item| item.name.as_str()))?;
        distinct(conditions.iter().map(|condition| condition.name.as_str()))
    }

    fn check_item(&self, item: &Item) -> Result<()> {
        let name = &item.name;
        at_most(&format!("the qty of {name}"), item.qty.into(), 9_999)?;
        if let Some(container) = &item.inside
            && self.item_named(container).is_none()
        {
            return refuse(
                format!(
                    "{name} refers to {}, which is not on the sheet",
                    quoted(container)
                ),
                "add that item",
            );
        }

        let too_deep = self.containers(item).nth(MAX_NESTING).is_some();
        if too_deep || self.containers(item).any(|outer| outer.name == *name) {
            return refuse(
                format!("{name} is inside itself, or over {MAX_NESTING} deep"),
                "choose another container",
            );
        }
        Ok(())
    }
}

impl Reminder {
    fn check(&self) -> Result<()> {
        if let Some(every) = self.every
            && every < Duration::HOUR
        {
            return refuse(
                format!("a reminder repeats every {every}"),
                "make it 1h or more",
            );
        }
        Ok(())
    }
}
