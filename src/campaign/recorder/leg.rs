//! One leg of an advance: what is gathered while the clock runs, and the digest that it becomes.

use std::collections::BTreeMap;

use super::experience::{Experience, Length, repeated};
use crate::{
    campaign::{
        CardId, GroupId, SourceId, Staple,
        happening::{Effect, Happening},
        report::{Detail, Kind, Report},
        sample::{Sample, SampledStores, SampledVitals},
        state::{Campaign, CharacterId, Group, Provision},
    },
    rules::{Duration, Instant},
};

pub struct Leg {
    length: Length,
    start: Sample,
    last_sampled: Option<Sample>,
    characters: BTreeMap<CharacterId, Experience>,
    remarks: BTreeMap<Subject, Remark>,
    /// How many have been made, repeats included.
    remarks_made: usize,
}

/// Something that may recur, such as a refresh, with its latest wording.
struct Remark {
    what: Happening,
    report: Report,
    times: u32,
    /// Its place in the digest.
    place: usize,
}

/// Remarks on the same subject are the same thing, whatever their dice or amounts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Refresh(SourceId),
    Shortfall(GroupId, Staple),
    Weather(GroupId),
    Clock(CardId),
    Reminder(String),
    /// It is never a repeat.
    Single(usize),
}

impl Leg {
    pub fn new(campaign: &Campaign, target: Instant) -> Self {
        let length = if target - campaign.now > Duration::WEEK {
            Length::Long
        } else {
            Length::Short
        };
        Self {
            length,
            start: Sample::of(campaign),
            last_sampled: None,
            characters: BTreeMap::new(),
            remarks: BTreeMap::new(),
            remarks_made: 0,
        }
    }

    /// At the end of a Shift: what has changed since the last sample, if one is due. The first time, how the leg began comes before it.
    pub fn sample(&mut self, campaign: &Campaign, samples: &mut Vec<Sample>) {
        if self.length == Length::Long && !campaign.now.begins(Duration::DAY) {
            return;
        }
        if self.last_sampled.is_none() {
            samples.push(self.start.clone());
        }
        let whole = Sample::of(campaign);
        let news = whole.since(self.last_sampled.as_ref().unwrap_or(&self.start));
        self.last_sampled = Some(whole);
        if !news.vitals.is_empty() || !news.stores.is_empty() {
            samples.push(news);
        }
    }

    pub fn note(&mut self, campaign: &Campaign, who: CharacterId, effect: Effect) {
        if let Some(character) = campaign.characters.find(who) {
            let experience = self.characters.entry(who).or_default();
            experience.note(character, effect, campaign.now, self.length);
        }
    }

    /// A repeat takes the place of the earlier remark. Shortfalls add up, and the rest are counted.
    pub fn remark(&mut self, campaign: &Campaign, mut what: Happening) {
        self.remarks_made += 1;
        let place = self.remarks_made;
        let subject = Subject::of(&what, place);
        let mut times = 1;

        // Midnight belongs to the Day that it ends, but the weather that is rolled then is the next one's.
        let is_weather = matches!(what, Happening::Weather { .. });
        let mut at = Some(campaign.now + Duration(is_weather.into()));
        if let Some(earlier) = self.remarks.remove(&subject) {
            match (&mut what, earlier.what) {
                (Happening::FellShort { by, .. }, Happening::FellShort { by: before, .. }) => {
                    *by = by.saturating_add(before);
                    at = earlier.report.at;
                }
                (Happening::Weather { .. } | Happening::Ticked(_), _) => {}
                _ => times = earlier.times + 1,
            }
        }
        if let Some(report) = what.report(campaign) {
            self.remarks.insert(
                subject,
                Remark {
                    what,
                    report: Report { at, ..report },
                    times,
                    place,
                },
            );
        }
    }

    /// The time that passed, then Mishaps and deaths, then each character, then each group, then the rest.
    pub fn digest(mut self, campaign: &Campaign) -> Vec<Report> {
        let now = campaign.now;
        let mut mishaps = Vec::new();
        let mut deaths = Vec::new();
        let mut summaries = Vec::new();
        for character in campaign.roster().chain(campaign.foes_in_scene()) {
            let experience = self.characters.remove(&character.id).unwrap_or_default();
            let before = self.vitals_at_start(character.id, campaign);
            mishaps.extend(experience.mishap_report(character, now));
            deaths.extend(experience.death_report(character, now));
            let is_followed = campaign
                .group_of(character.id)
                .is_ok_and(|group| campaign.is_followed(group));
            let summary = experience.summary(character, before, now, self.length);
            summaries.extend(summary.filter(|summary| is_followed || !summary.routine));
        }

        let mut reports = Vec::new();
        let is_a_turn = campaign.scene.is_some() && now - self.start.at == Duration::TURN;
        if !is_a_turn {
            reports.push(headline(self.start.at, campaign));
        }
        reports.extend(mishaps);
        reports.extend(deaths);
        reports.extend(summaries);
        for (group, before) in campaign.groups.iter().zip(&self.start.stores) {
            if campaign.is_followed(group) {
                reports.extend(stores_report(group, before));
            }
        }
        let mut remarks = Vec::from_iter(self.remarks.into_values());
        remarks.sort_by_key(|remark| remark.place);
        for remark in remarks {
            let text = repeated(&remark.report.text, remark.times);
            reports.push(Report {
                text,
                ..remark.report
            });
        }
        reports
    }

    fn vitals_at_start(&self, who: CharacterId, campaign: &Campaign) -> Option<&SampledVitals> {
        let index = campaign.characters.index_of(who).ok()?;
        self.start.vitals.get(index)
    }
}

impl Subject {
    fn of(what: &Happening, place: usize) -> Self {
        match what {
            Happening::Refreshed { source, .. } => Self::Refresh(*source),
            Happening::FellShort { group, staple, .. } => Self::Shortfall(*group, *staple),
            Happening::Weather { group } => Self::Weather(*group),
            Happening::Ticked(clock) => Self::Clock(clock.id),
            Happening::Reminder(text) => Self::Reminder(text.clone()),
            _ => Self::Single(place),
        }
    }
}

fn headline(from: Instant, campaign: &Campaign) -> Report {
    let now = campaign.now;
    let text = match now - from {
        Duration::ZERO => format!("The clock stays at {}", now.brief()),
        passed => format!("{passed} on: {}, {}", campaign.date(), now.exact_time()),
    };
    Report::new(Kind::Time, text).with(Detail::Advanced)
}

fn stores_report(group: &Group, before: &SampledStores) -> Option<Report> {
    let mut changes = Vec::new();
    changes.extend(stock_change(group, before.water));
    changes.extend(stock_change(group, before.food));
    if changes.is_empty() {
        return None;
    }
    let text = format!("{}: {}", group.name, changes.join("; "));
    let mut report = Report::new(Kind::Survival, text)
        .naming(group.id)
        .with(Detail::Consumed);
    report.routine = true;
    Some(report)
}

/// `water 90 L → 75 L`. Plenty, before or after, gives nothing to tell.
fn stock_change<Q: Provision>(group: &Group, before: Option<Q>) -> Option<String> {
    let old = before?;
    let new = Q::stock(group).amount()?;
    if old == new {
        return None;
    }
    let staple = Q::STAPLE;
    let old = staple.amount(old.amount());
    let new = staple.amount(new.amount());
    Some(format!("{staple} {old} → {new}"))
}
