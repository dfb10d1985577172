//! One leg of an advance: what is gathered while the clock runs, and the digest that it becomes.

use std::collections::BTreeMap;

use super::experience::{Experience, Length, repeated};
use crate::{
    campaign::{
        happening::{Effect, Happening},
        report::{Kind, Report},
        sample::{Sample, SampledStores, SampledVitals},
        state::{Campaign, CharacterId, Group, Provision},
    },
    rules::{Duration, Instant},
};

pub struct Leg {
    length: Length,
    start: Sample,
    last_sampled: Sample,
    characters: BTreeMap<CharacterId, Experience>,
    remarks: Vec<Remark>,
}

/// Something that may recur, such as a refresh, with its latest wording.
struct Remark {
    what: Happening,
    report: Report,
    times: u32,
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
            last_sampled: Sample::default(),
            characters: BTreeMap::new(),
            remarks: Vec::new(),
        }
    }

    /// At the end of a Shift: what has changed since the last sample, if one is due.
    pub fn sample(&mut self, campaign: &Campaign) -> Option<Sample> {
        if self.length == Length::Long && !campaign.now.begins(Duration::DAY) {
            return None;
        }
        let whole = Sample::of(campaign);
        let news = whole.since(&self.last_sampled);
        self.last_sampled = whole;
        if news.vitals.is_empty() && news.stores.is_empty() {
            return None;
        }
        Some(news)
    }

    pub fn note(&mut self, campaign: &Campaign, who: CharacterId, effect: Effect) {
        let experience = self.characters.entry(who).or_default();
        experience.note(who, effect, campaign.now, self.length);
    }

    /// A repeat takes the place of the earlier remark. Shortfalls add up, and the rest are counted.
    pub fn remark(&mut self, campaign: &Campaign, mut what: Happening) {
        let mut times = 1;
        if let Some(earlier) = self.take_earlier(&what) {
            match (&mut what, earlier.what) {
                (Happening::FellShort { by, .. }, Happening::FellShort { by: before, .. }) => {
                    *by = by.saturating_add(before);
                }
                (Happening::Weather { .. } | Happening::Ticked(_), _) => {}
                _ => times = earlier.times + 1,
            }
        }
        if let Some(report) = what.report(campaign) {
            self.remarks.push(Remark {
                what,
                report,
                times,
            });
        }
    }

    fn take_earlier(&mut self, what: &Happening) -> Option<Remark> {
        let index = self
            .remarks
            .iter()
            .position(|remark| is_repeat(&remark.what, what))?;
        Some(self.remarks.remove(index))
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
        for remark in self.remarks {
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

/// Whether two happenings are the same thing, whatever their dice or amounts.
fn is_repeat(earlier: &Happening, later: &Happening) -> bool {
    match (earlier, later) {
        (
            Happening::Refreshed { source, .. },
            Happening::Refreshed {
                source: later_source,
                ..
            },
        ) => source == later_source,
        (
            Happening::FellShort { group, staple, .. },
            Happening::FellShort {
                group: later_group,
                staple: later_staple,
                ..
            },
        ) => group == later_group && staple == later_staple,
        (
            Happening::Met(_)
            | Happening::Reached { .. }
            | Happening::FarePaid { .. }
            | Happening::Encountered { .. },
            _,
        ) => false,
        (Happening::Ticked(clock), Happening::Ticked(later)) => clock.id == later.id,
        _ => earlier == later,
    }
}

fn headline(from: Instant, campaign: &Campaign) -> Report {
    let now = campaign.now;
    let text = match now - from {
        Duration::ZERO => format!("The clock stays at {}", now.brief()),
        passed => format!("{passed} on: {}, {}", campaign.date(), now.exact_time()),
    };
    Report::new(Kind::Time, text)
}

fn stores_report(group: &Group, before: &SampledStores) -> Option<Report> {
    let mut changes = Vec::new();
    changes.extend(stock_change(group, before.water));
    changes.extend(stock_change(group, before.food));
    if changes.is_empty() {
        return None;
    }
    let text = format!("{}: {}", group.name, changes.join("; "));
    let mut report = Report::new(Kind::Survival, text).naming(group.id);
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
