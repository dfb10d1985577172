//! What falls due, soonest first.

use std::collections::BTreeMap;

use crate::{
    campaign::state::{Campaign, CharacterId, Group, Provision, Step},
    rules::{Duration, Grams, Instant, Millilitres},
    wording::list,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Due {
    pub at: Instant,
    pub what: String,
    pub ominous: bool,
}

impl Due {
    /// Trouble at midnight belongs to the Day that it ends.
    pub fn day(&self) -> Instant {
        (self.at + Duration(-i64::from(self.ominous))).floor(Duration::DAY)
    }

    /// `14 Septar 0900`, or `14 Septar 2400`.
    pub fn when(&self) -> String {
        format!(
            "{} {}",
            self.day().day_and_month(),
            self.at.floor(Duration::MINUTE).seen_from(self.day())
        )
    }
}

impl Campaign {
    /// Everything up to the next time that each thing happens.
    pub fn agenda(&self) -> Vec<Due> {
        let mut agenda = Vec::new();
        let mut add = |at, what: String, ominous| agenda.push(Due { at, what, ominous });
        let mut shared = BTreeMap::<(Instant, bool, String), Vec<&str>>::new();
        for group in self.groups.iter() {
            for (character, situation) in self.situations(group).filter(|(it, _)| it.is_active()) {
                let (name, afflictions) = (character.name(), &character.afflictions);
                let test = situation
                    .exposure
                    .and_then(|it| it.interval)
                    .map(|it| self.now + character.exposure.until_test(it));
                let single = [
                    (
                        test.filter(|at| *at <= self.now.next(Duration::SHIFT)),
                        "Stamina Test".into(),
                    ),
                    (character.thirst.recovers, "Dehydration ends".into()),
                    (afflictions.breath_until, "Out of breath".into()),
                ];
                let burns = afflictions
                    .burns
                    .iter()
                    .map(|it| (it.heals, format!("Burn heals ({})", it.location)));
                let conditions = afflictions
                    .conditions
                    .iter()
                    .map(|it| (it.until, format!("{} ends", it.name)));
                for (at, what) in single.into_iter().chain(burns).chain(conditions) {
                    at.into_iter().for_each(|at| {
                        shared
                            .entry((at, false, what.clone()))
                            .or_default()
                            .push(name)
                    });
                }
            }
            for (who, warning) in self.midnight_warnings(group) {
                shared
                    .entry((self.now.next(Duration::DAY), true, warning))
                    .or_default()
                    .push(self.name(who));
            }
            for (at, what) in [
                self.shortage::<Millilitres>(group),
                self.shortage::<Grams>(group),
            ]
            .into_iter()
            .flatten()
            {
                add(at, what, true);
            }
            if let Some((journey, at)) = group.journey.as_ref().zip(self.arrival(group)) {
                add(
                    at,
                    format!("{} reaches {}", group.name, journey.destination),
                    false,
                );
            }
        }
        for ((at, ominous, what), names) in shared {
            let text = match (names.len(), ominous) {
                (3.., false) => format!("{what} (×{})", names.len()),
                (3.., true) => format!("{} characters: {what}", names.len()),
                (_, false) => format!("{what}: {}", list(names, "and")),
                (_, true) => format!("{}: {what}", list(names, "and")),
            };
            add(at, text, ominous);
        }
        for source in self.sources.iter() {
            source
                .refreshes
                .into_iter()
                .for_each(|at| add(at, format!("{} refreshes", source.name), false));
        }
        self.reminders
            .iter()
            .for_each(|it| add(it.at, it.text.clone(), false));
        agenda.sort_by_key(|due| due.at);
        agenda
    }

    fn shortage<Q: Provision>(&self, group: &Group) -> Option<(Instant, String)> {
        Some((
            self.runs_short::<Q>(group)?,
            format!("{}: {} runs short", group.name, Q::STAPLE),
        ))
    }

    /// The later repeats of reminders and refreshes that fall in the Day that begins at `day`.
    fn repeats_on(&self, day: Instant) -> impl Iterator<Item = (Instant, &str, &'static str)> {
        let reminders = self
            .reminders
            .iter()
            .filter_map(|it| Some((it.at, it.every?, it.text.as_str(), "")));
        let refreshes = self.sources.iter().filter_map(|it| {
            Some((
                it.refreshes?,
                self.rules.refresh,
                it.name.as_str(),
                " refreshes",
            ))
        });
        let earlier = reminders.chain(refreshes).filter(move |(at, ..)| *at < day);
        let repeats = earlier
            .map(move |(at, every, subject, verb)| (at.recurs_from(every, day), subject, verb));
        repeats.filter(move |(at, ..)| at.floor(Duration::DAY) == day)
    }

    pub fn is_due_on(&self, agenda: &[Due], day: Instant) -> bool {
        agenda.iter().any(|it| it.day() == day) || self.repeats_on(day).next().is_some()
    }

    /// The agenda for the Day that begins at `day`, repeats included.
    pub fn agenda_on(&self, agenda: &[Due], day: Instant) -> Vec<Due> {
        let repeats = self.repeats_on(day).map(|(at, subject, verb)| Due {
            at,
            what: format!("{subject}{verb}"),
            ominous: false,
        });
        let mut due: Vec<_> = agenda
            .iter()
            .filter(|it| it.day() == day)
            .cloned()
            .chain(repeats)
            .collect();
        due.sort_by_key(|it| it.at);
        due
    }

    /// Whose players the clock is waiting on, with each one's pool.
    pub fn awaited(&self) -> Vec<(CharacterId, i16)> {
        match &self.pending {
            Some(pending) if pending.step == Some(Step::ExposureTests) => self.table_tests(),
            _ => Vec::new(),
        }
    }

    pub(in crate::campaign) fn table_tests(&self) -> Vec<(CharacterId, i16)> {
        let everyone = self.groups.iter().flat_map(|group| self.situations(group));
        let due = everyone
            .filter(|(it, _)| it.is_active() && it.sheet.table_dice && it.exposure.is_due());
        due.map(|(it, situation)| (it.id, it.stamina_pool(&situation, &self.rules)))
            .filter(|(_, pool)| *pool > 0)
            .collect()
    }
}
