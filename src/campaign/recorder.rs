//! The sink that feeds the journal. It folds each leg of an advance into one digest.

use std::collections::BTreeMap;

use super::{
    happening::{Effect, Happening, Sink},
    report::{Kind, Report, Tally, Tested},
    sample::Sample,
    state::{Campaign, CharacterId, Staple},
};
use crate::{
    campaign::report::Detail,
    rules::{Duration, Instant},
    wording::count,
};

/// Past this many different remarks about one subject, a digest only counts them.
const MAX_REMARKS: usize = 12;

#[derive(Default)]
pub struct Recorder {
    pub reports: Vec<Report>,
    pub samples: Vec<Sample>,
    leg: Option<Leg>,
}

struct Leg {
    /// Over a Week: tallies and a daily sample stand in for each roll and Shift.
    long: bool,
    start: Sample,
    sampled: Sample,
    characters: BTreeMap<CharacterId, Fortunes>,
    others: Vec<Remark>,
}

#[derive(Default)]
struct Fortunes {
    tally: Tally,
    tests: Vec<Tested>,
    mishaps: Vec<Instant>,
    /// The latest Test, and the Stamina that rest has given back.
    tested: Instant,
    regained: u32,
    died: Option<Instant>,
    /// Each with when it first came, and how often.
    effects: Vec<(Effect, Instant, u32)>,
    unlisted: u32,
}

/// Something that may recur, such as a refresh, with its latest wording.
struct Remark {
    what: Happening,
    report: Report,
    times: u32,
}

impl Sink for Recorder {
    fn report(&mut self, campaign: &Campaign, mut report: Report) {
        let concealed = report
            .concerns()
            .any(|id| campaign.is_known(id) != Some(true));
        report.concealed = concealed;
        self.reports.push(report);
    }

    fn happened(&mut self, campaign: &Campaign, happening: Happening) {
        match (&mut self.leg, happening) {
            (_, Happening::LegBegan { target }) => {
                let (long, start) = (target - campaign.now > Duration::WEEK, Sample::of(campaign));
                self.leg = Some(Leg {
                    long,
                    start,
                    sampled: Sample::default(),
                    characters: BTreeMap::new(),
                    others: Vec::new(),
                });
            }
            (Some(leg), Happening::ShiftEnded)
                if !leg.long || campaign.now.begins(Duration::DAY) =>
            {
                let whole = Sample::of(campaign);
                let news = whole.since(&leg.sampled);
                if !news.vitals.is_empty() || !news.stores.is_empty() {
                    self.samples.push(news);
                }
                leg.sampled = whole;
            }
            (_, Happening::LegEnded) => {
                for report in self
                    .leg
                    .take()
                    .into_iter()
                    .flat_map(|leg| leg.digest(campaign))
                {
                    self.report(campaign, report);
                }
            }
            (Some(leg), Happening::To(who, effect)) if !effect.is_secret() => {
                leg.note(campaign, who, effect)
            }
            (Some(leg), other) => leg.remark(campaign, other),
            (None, other) => other
                .report(campaign)
                .into_iter()
                .for_each(|report| self.report(campaign, report)),
        }
    }
}

impl Leg {
    fn note(&mut self, campaign: &Campaign, who: CharacterId, effect: Effect) {
        let fortunes = self.characters.entry(who).or_default();
        if let Effect::Tested(climate, roll) = effect {
            fortunes.tally.add(&roll);
            fortunes.tested = campaign.now;
            fortunes.mishaps.extend(roll.mishap.then_some(campaign.now));
            if !self.long {
                let how = format!(
                    "{} {climate}, {}",
                    campaign.now.brief(),
                    count(roll.pool, "die")
                );
                fortunes.tests.push(Tested {
                    who: Some(who),
                    how,
                    roll,
                    ..Tested::default()
                });
            }
        } else if let Effect::Rested(stamina) = effect {
            fortunes.regained += u32::from(stamina);
        } else if effect == Effect::Died {
            fortunes.died = Some(campaign.now);
        } else if let Some((.., times)) = fortunes
            .effects
            .iter_mut()
            .find(|(known, ..)| *known == effect)
        {
            *times += 1;
        } else if fortunes.effects.len() < MAX_REMARKS {
            fortunes.effects.push((effect, campaign.now, 1));
        } else {
            fortunes.unlisted += 1;
        }
    }

    fn remark(&mut self, campaign: &Campaign, mut what: Happening) {
        let same = |known: &Happening, what: &Happening| match (known, what) {
            (Happening::Refreshed { source: a, .. }, Happening::Refreshed { source: b, .. }) => {
                a == b
            }
            (
                Happening::FellShort {
                    group: a,
                    staple: x,
                    ..
                },
                Happening::FellShort {
                    group: b,
                    staple: y,
                    ..
                },
            ) => (a, x) == (b, y),
            _ => known == what,
        };
        let earlier = self
            .others
            .iter()
            .position(|known| same(&known.what, &what))
            .map(|at| self.others.remove(at));
        let mut times = earlier.as_ref().map_or(1, |known| known.times + 1);
        if let (Some(Happening::FellShort { by: before, .. }), Happening::FellShort { by, .. }) =
            (earlier.map(|it| it.what), &mut what)
        {
            (*by, times) = (by.saturating_add(before), 1);
        }
        self.others
            .extend(what.report(campaign).map(|report| Remark {
                what,
                report,
                times,
            }));
    }

    /// The time that passed, then Mishaps and deaths, then each character, then each group, then the rest.
    fn digest(mut self, campaign: &Campaign) -> Vec<Report> {
        let (from, now) = (self.start.at, campaign.now);
        let headline = match now - from {
            Duration::ZERO => format!("The clock stays at {}", now.brief()),
            passed => format!("{passed} on: {}, {}", campaign.date(), now.exact_time()),
        };
        let (mut deaths, mut mishaps, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        for character in campaign.roster() {
            let (id, name) = (character.id, character.name());
            let fortunes = self.characters.remove(&id).unwrap_or_default();
            deaths.extend(fortunes.died.map(|at| {
                Report::new(Kind::Death, format!("{name} dies{}", when(at, now))).about(&[id])
            }));
            if let Some(last) = fortunes.mishaps.last() {
                let text = match fortunes.mishaps.len() {
                    1 => format!(
                        "MISHAP for {name} on the Stamina Test at {}",
                        last.seen_from(now)
                    ),
                    n => {
                        format!(
                            "MISHAP for {name} on {n} Stamina Tests, the last at {}",
                            last.seen_from(now)
                        )
                    }
                };
                mishaps.push(
                    Report::new(Kind::Mishap, text)
                        .about(&[id])
                        .with(Detail::ClockMishap),
                );
            }
            let before = campaign
                .characters
                .index_of(id)
                .ok()
                .and_then(|at| self.start.vitals.get(at));
            let gauges = before.into_iter().flat_map(|(_, stamina, end, _)| {
                [
                    ("Stamina", *stamina, character.vitals.stamina),
                    ("END", *end, character.end()),
                ]
            });
            let moved = gauges
                .filter(|(_, old, new)| old != new)
                .map(|(gauge, old, new)| format!("{gauge} {old} → {new}"));
            let parts: Vec<_> = moved.chain(fortunes.phrases(now)).collect();
            if !parts.is_empty() {
                let tally = Some(fortunes.tally).filter(|tally| self.long && tally.rolls > 0);
                let report = Report::new(Kind::Survival, format!("{name}: {}", parts.join("; ")))
                    .about(&[id]);
                let routine = fortunes
                    .effects
                    .iter()
                    .all(|(effect, ..)| effect.is_routine());
                lines.push(Report {
                    tests: fortunes.tests,
                    tally,
                    routine,
                    ..report
                });
            }
        }
        for (group, (_, water, food)) in campaign.groups.iter().zip(&self.start.stores) {
            let stores = [
                (
                    Staple::Water,
                    water.map(|it| it.0),
                    group.stores.water.amount().map(|it| it.0),
                ),
                (
                    Staple::Food,
                    food.map(|it| it.0),
                    group.stores.food.amount().map(|it| it.0),
                ),
            ];
            let moved = stores.into_iter().filter(|(_, old, new)| old != new);
            let parts: Vec<_> = moved
                .filter_map(|(staple, old, new)| {
                    Some(format!(
                        "{staple} {} → {}",
                        staple.amount(old?),
                        staple.amount(new?)
                    ))
                })
                .collect();
            if !parts.is_empty() {
                let report = Report::new(
                    Kind::Survival,
                    format!("{}: {}", group.name, parts.join("; ")),
                );
                lines.push(Report {
                    routine: true,
                    ..report.naming(group.id)
                });
            }
        }
        let others = self
            .others
            .into_iter()
            .map(|Remark { report, times, .. }| Report {
                text: repeated(&report.text, times),
                ..report
            });
        std::iter::once(Report::new(Kind::Time, headline))
            .chain(mishaps)
            .chain(deaths)
            .chain(lines)
            .chain(others)
            .collect()
    }
}

impl Fortunes {
    fn phrases(&self, now: Instant) -> impl Iterator<Item = String> {
        let Tally { rolls, passed, .. } = self.tally;
        let tests = match (rolls, passed) {
            (0, _) => None,
            (1, 1) => Some(format!("passes a Stamina Test{}", when(self.tested, now))),
            (1, _) => Some(format!("fails a Stamina Test{}", when(self.tested, now))),
            _ if passed == rolls => Some(format!("passes {rolls} Stamina Tests")),
            _ => Some(format!("fails {} of {rolls} Stamina Tests", rolls - passed)),
        };
        let more = (self.unlisted > 0).then(|| format!("and {} more", self.unlisted));
        let effects = self.effects.iter().map(move |(effect, at, times)| {
            repeated(&effect.phrase(), *times)
                + &if *times == 1 {
                    when(*at, now)
                } else {
                    String::new()
                }
        });
        let rest = (self.regained > 0).then(|| format!("regains {} by rest", self.regained));
        tests.into_iter().chain(effects).chain(rest).chain(more)
    }
}

/// A digest is stamped with the end of its leg, so whatever came earlier says when.
fn when(at: Instant, now: Instant) -> String {
    match at {
        _ if at == now => String::new(),
        _ if at.floor(Duration::DAY) == now.floor(Duration::DAY) => {
            format!(" at {}", at.exact_time())
        }
        _ => format!(" on {}", at.brief()),
    }
}

fn repeated(text: &str, times: u32) -> String {
    if times > 1 {
        format!("{text} (×{times})")
    } else {
        text.into()
    }
}
