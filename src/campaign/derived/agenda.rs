//! What falls due, soonest first.

use std::collections::BTreeMap;

use super::situation::Situation;
use crate::{
    campaign::{
        Staple,
        derived::projection::{Projection, Prospects},
        state::{Campaign, Character, CharacterId, Group, Source, Step},
    },
    rules::{Duration, Instant},
    wording::{join, list},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Due {
    pub at: Instant,
    pub ominous: bool,
    pub what: String,
}

impl Due {
    fn new(time: Instant, what: impl Into<String>) -> Self {
        Self {
            at: time,
            ominous: false,
            what: what.into(),
        }
    }

    fn trouble(time: Instant, what: String) -> Self {
        Self {
            at: time,
            ominous: true,
            what,
        }
    }

    /// The same, worded for the characters whom it concerns. Three or more are only counted.
    fn naming(self, names: &[&str]) -> Self {
        let what = &self.what;
        let what = match (names.len(), self.ominous) {
            (many @ 3.., false) => format!("{what} (×{many})"),
            (many @ 3.., true) => format!("{many} characters: {what}"),
            (_, false) => format!("{what}: {}", list(names, "and")),
            (_, true) => format!("{}: {what}", list(names, "and")),
        };
        Self { what, ..self }
    }

    /// Trouble at midnight belongs to the Day that it ends.
    pub fn day(&self) -> Instant {
        if self.ominous {
            self.at.day_ended()
        } else {
            self.at.floor(Duration::DAY)
        }
    }

    /// `14 Septar 0900`, or `14 Septar 2400`.
    pub fn when(&self) -> String {
        let day = self.day();
        let time = self.at.floor(Duration::MINUTE).seen_from(day);
        format!("{} {time}", day.day_and_month())
    }
}

impl Campaign {
    /// Everything up to the next time that each thing happens.
    pub fn agenda(&self, projection: &Projection) -> Vec<Due> {
        let mut agenda = Vec::new();
        for group in self.groups.iter() {
            agenda.extend(self.due_for_group(group, &projection.of(group.id)));
        }
        for (due, names) in self.due_for_characters() {
            agenda.push(due.naming(&names));
        }
        for source in self.sources.iter().filter(|source| self.is_watched(source)) {
            if let Some(time) = source.refreshes {
                agenda.push(refresh(source, time));
            }
        }
        for clock in &self.clocks {
            agenda.extend(clock.next.map(|next| {
                Due::new(
                    next,
                    format!(
                        "{} ticks ({}/{})",
                        self.card_name(clock.id),
                        clock.filled,
                        clock.segments
                    ),
                )
            }));
        }
        for reminder in self.reminders.iter() {
            agenda.push(Due::new(reminder.at, &reminder.text));
        }
        agenda.sort_by_key(|due| due.at);
        agenda
    }

    fn due_for_group(&self, group: &Group, prospects: &Prospects) -> Vec<Due> {
        let name = &group.name;
        let mut due = Vec::new();
        let is_followed = self.is_followed(group);
        for staple in [Staple::Water, Staple::Food] {
            if let Some(shortage) = prospects.lasting(staple).shortage()
                && is_followed
            {
                due.push(Due::trouble(
                    shortage.midnight,
                    format!("{name}: {staple} runs short"),
                ));
            }
        }
        if let Some(journey) = &group.journey {
            for (time, place) in [
                (prospects.next_stop, &journey.destination),
                (prospects.arrival, &journey.goal()),
            ] {
                due.extend(time.map(|time| {
                    Due::new(time, format!("{name} reaches {}", self.spot_name(place)))
                }));
            }
        }
        if let Some((other, time)) = prospects.meeting
            && let Some(other) = self.groups.find(other)
            && is_followed
            && (!self.is_followed(other) || group.id < other.id)
        {
            due.push(Due::new(time, format!("{name} meets {}", other.name)));
        }
        for front in group.fronts.iter().filter(|front| front.from > self.now) {
            due.push(Due::new(
                front.from,
                format!("{name}: weather turns to {}", join(front.pattern, " ")),
            ));
        }
        due
    }

    /// Each thing once, with the names of all for whom it falls due at that time.
    fn due_for_characters(&self) -> BTreeMap<Due, Vec<&str>> {
        let midnight = self.now.next(Duration::DAY);
        let mut names = BTreeMap::<Due, Vec<&str>>::new();
        for group in self.followed_groups() {
            for (character, situation) in self.situations(group) {
                if character.is_active() {
                    for due in self.timers(character, &situation) {
                        names.entry(due).or_default().push(character.name());
                    }
                }
            }
            for (who, warning) in self.midnight_warnings(group) {
                let due = Due::trouble(midnight, warning);
                names.entry(due).or_default().push(self.name(who));
            }
        }
        names
    }

    fn timers(&self, character: &Character, situation: &Situation) -> Vec<Due> {
        let mut timers = Vec::new();
        if let Some(interval) = situation.test_interval() {
            let time = self.now + character.exposure.until_test(interval);
            if time <= self.now.next(Duration::SHIFT) {
                timers.push(Due::new(time, "Stamina Test"));
            }
        }
        if let Some(time) = character.thirst.recovers {
            timers.push(Due::new(time, "Dehydration ends"));
        }
        if let Some(time) = character.afflictions.breath_until {
            timers.push(Due::new(time, "Out of breath"));
        }
        for burn in &character.afflictions.burns {
            if let Some(time) = burn.heals {
                timers.push(Due::new(time, format!("Burn heals ({})", burn.location)));
            }
        }
        for condition in &character.afflictions.conditions {
            if let Some(time) = condition.until {
                timers.push(Due::new(time, format!("{} ends", condition.name)));
            }
        }
        timers
    }

    /// The later repeats of reminders and refreshes that fall in the Day that begins at `day`.
    fn repeats_on(&self, day: Instant) -> impl Iterator<Item = Due> {
        let reminders = self.reminders.iter().filter_map(move |reminder| {
            let time = repeat_on(day, reminder.at, reminder.every?)?;
            Some(Due::new(time, &reminder.text))
        });
        let refreshes = self
            .sources
            .iter()
            .filter(|source| self.is_watched(source))
            .filter_map(move |source| {
                let time = repeat_on(day, source.refreshes?, self.rules.refresh)?;
                Some(refresh(source, time))
            });
        reminders.chain(refreshes)
    }

    pub fn is_due_on(&self, agenda: &[Due], day: Instant) -> bool {
        agenda.iter().any(|due| due.day() == day) || self.repeats_on(day).next().is_some()
    }

    /// The agenda for the Day that begins at `day`, repeats included.
    pub fn agenda_on(&self, agenda: &[Due], day: Instant) -> Vec<Due> {
        let that_day = agenda.iter().filter(|due| due.day() == day);
        let mut found: Vec<Due> = that_day.cloned().collect();
        found.extend(self.repeats_on(day));
        found.sort_by_key(|due| due.at);
        found
    }

    /// Whose players the clock is waiting on, with each one's pool.
    pub fn awaited(&self) -> Vec<(CharacterId, i16)> {
        match &self.pending {
            Some(pending) if pending.step == Some(Step::ExposureTests) => self.table_tests(),
            _ => Vec::new(),
        }
    }

    pub(in crate::campaign) fn table_tests(&self) -> Vec<(CharacterId, i16)> {
        let mut tests = Vec::new();
        let everyone = self.groups.iter().flat_map(|group| self.situations(group));
        for (character, situation) in everyone {
            if character.is_active() && character.sheet.table_dice && character.exposure.is_due() {
                let pool = character.stamina_pool(&situation, &self.rules);
                if pool > 0 {
                    tests.push((character.id, pool));
                }
            }
        }
        tests
    }
}

fn refresh(source: &Source, time: Instant) -> Due {
    Due::new(time, format!("{} refreshes", source.name))
}

/// When something that first falls due before `day` comes round again in that Day, if it does.
fn repeat_on(day: Instant, first: Instant, every: Duration) -> Option<Instant> {
    if first >= day {
        return None;
    }
    let time = first.recurs_from(every, day);
    if time.floor(Duration::DAY) == day {
        Some(time)
    } else {
        None
    }
}
