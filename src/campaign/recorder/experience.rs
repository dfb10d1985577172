//! What one character goes through in a leg of an advance, and how the digest words it.

use crate::{
    campaign::{
        happening::Effect,
        ordeal::{Incident, Occurrence, Ordeal},
        report::{Detail, Kind, Report, Tally, Tested},
        sample::SampledVitals,
        state::Character,
    },
    rules::{Duration, Instant},
    wording::count,
};

/// Past this many different effects on one character, a digest only counts them.
const MAX_EFFECTS: usize = 12;

/// Past this many incidents, only lasting harm is kept for reading Day by Day, and past twice as many, nothing.
const MAX_INCIDENTS: usize = 200;

/// The length of a leg decides how much of it is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Short,
    /// Over a Week: tallies and a daily sample stand in for each roll and Shift.
    Long,
}

#[derive(Default)]
pub struct Experience {
    tally: Tally,
    tests: Vec<Tested>,
    last_tested: Instant,
    mishaps: Vec<Instant>,
    /// The Stamina that rest has given back.
    regained: u32,
    died: Option<Instant>,
    effects: Vec<CountedEffect>,
    unlisted: u32,
    incidents: Vec<Incident>,
    is_cut_short: bool,
}

struct CountedEffect {
    effect: Effect,
    first: Instant,
    times: u32,
}

impl Experience {
    pub fn note(&mut self, character: &Character, effect: Effect, now: Instant, length: Length) {
        let who = character.id;
        self.keep_incident(&effect, character.vitals.stamina, now);
        match effect {
            Effect::Tested(climate, roll) => {
                self.tally.add(&roll);
                self.last_tested = now;
                if roll.mishap {
                    self.mishaps.push(now);
                }
                if length == Length::Short {
                    let how = format!("{} {climate}, {}", now.brief(), count(roll.pool, "die"));
                    self.tests.push(Tested {
                        who: Some(who),
                        how,
                        roll,
                        ..Tested::default()
                    });
                }
            }
            Effect::Rested(stamina) => self.regained += u32::from(stamina),
            Effect::Died => self.died = Some(now),
            other => self.count_effect(other, now),
        }
    }

    fn keep_incident(&mut self, effect: &Effect, stamina: u8, at: Instant) {
        let most = if effect.is_routine() {
            MAX_INCIDENTS
        } else {
            2 * MAX_INCIDENTS
        };
        if self.incidents.len() >= most {
            self.is_cut_short = true;
            return;
        }
        // A Test is announced before its loss is dealt, and everything else after.
        let (what, stamina) = match effect {
            Effect::Died => return,
            Effect::Tested(climate, roll) if roll.passed() => {
                (Occurrence::Passed(*climate), [stamina; 2])
            }
            Effect::Tested(climate, _) => (
                Occurrence::Failed(*climate),
                [stamina, stamina.saturating_sub(1)],
            ),
            Effect::Rested(regained) => (
                Occurrence::Rested,
                [stamina.saturating_sub(*regained), stamina],
            ),
            other => {
                let what = other
                    .harm()
                    .map_or_else(|| Occurrence::Other(other.phrase()), Occurrence::Harm);
                (
                    what,
                    [stamina.saturating_add(other.stamina_lost()), stamina],
                )
            }
        };
        self.incidents.push(Incident { at, what, stamina });
    }

    fn count_effect(&mut self, effect: Effect, now: Instant) {
        if let Some(known) = self.effects.iter_mut().find(|known| known.effect == effect) {
            known.times += 1;
        } else if self.effects.len() < MAX_EFFECTS {
            self.effects.push(CountedEffect {
                effect,
                first: now,
                times: 1,
            });
        } else {
            self.unlisted += 1;
        }
    }

    pub fn mishap_report(&self, character: &Character, now: Instant) -> Option<Report> {
        let last = self.mishaps.last()?.seen_from(now);
        let name = character.name();
        let text = match self.mishaps.len() {
            1 => format!("MISHAP for {name} on the Stamina Test at {last}"),
            many => format!("MISHAP for {name} on {many} Stamina Tests, the last at {last}"),
        };
        let report = Report::new(Kind::Mishap, text).about(&[character.id]);
        Some(Report {
            at: self.mishaps.last().copied(),
            ..report.with(Detail::ClockMishap)
        })
    }

    pub fn death_report(&self, character: &Character, now: Instant) -> Option<Report> {
        let text = format!("{} dies{}", character.name(), when(self.died?, now));
        let report = Report::new(Kind::Death, text).about(&[character.id]);
        Some(Report {
            at: self.died,
            ..report.told_as(format!("{} dies", character.name()))
        })
    }

    /// The character's line in the digest, if there is anything to tell.
    pub fn summary(
        self,
        character: &Character,
        before: Option<&SampledVitals>,
        now: Instant,
        length: Length,
    ) -> Option<Report> {
        let mut phrases = Vec::new();
        if let Some(before) = before {
            phrases.extend(change("Stamina", before.stamina, character.vitals.stamina));
            phrases.extend(change("END", before.end, character.end()));
        }
        phrases.extend(self.tests_phrase(now));
        for counted in &self.effects {
            phrases.push(counted.phrase(now));
        }
        if self.regained > 0 {
            phrases.push(format!("regains {} by rest", self.regained));
        }
        if self.unlisted > 0 {
            phrases.push(format!("and {} more", self.unlisted));
        }
        if phrases.is_empty() {
            return None;
        }

        let text = format!("{}: {}", character.name(), phrases.join("; "));
        let mut report = Report::new(Kind::Survival, text).about(&[character.id]);
        report.routine = self
            .effects
            .iter()
            .all(|counted| counted.effect.is_routine());
        report.tests = self.tests;
        let stamina = character.vitals.stamina;
        report.detail = Some(Detail::Endured(Ordeal {
            name: character.name().into(),
            stamina: [before.map_or(stamina, |before| before.stamina), stamina],
            incidents: self.incidents,
            is_cut_short: self.is_cut_short,
        }));
        if length == Length::Long && self.tally.rolls > 0 {
            report.tally = Some(self.tally);
        }
        Some(report)
    }

    fn tests_phrase(&self, now: Instant) -> Option<String> {
        let rolls = self.tally.rolls;
        let failed = rolls - self.tally.passed;
        let phrase = match (rolls, failed) {
            (0, _) => return None,
            (1, 0) => format!("passes a Stamina Test{}", when(self.last_tested, now)),
            (1, _) => format!("fails a Stamina Test{}", when(self.last_tested, now)),
            (_, 0) => format!("passes {rolls} Stamina Tests"),
            (_, _) => format!("fails {failed} of {rolls} Stamina Tests"),
        };
        Some(phrase)
    }
}

impl CountedEffect {
    fn phrase(&self, now: Instant) -> String {
        let phrase = self.effect.phrase();
        if self.times == 1 {
            phrase + &when(self.first, now)
        } else {
            repeated(&phrase, self.times)
        }
    }
}

fn change(gauge: &str, old: u8, new: u8) -> Option<String> {
    if old == new {
        return None;
    }
    Some(format!("{gauge} {old} → {new}"))
}

/// A digest is stamped with the end of its leg, so whatever came earlier says when.
fn when(time: Instant, now: Instant) -> String {
    if time == now {
        String::new()
    } else if time.floor(Duration::DAY) == now.floor(Duration::DAY) {
        format!(" at {}", time.exact_time())
    } else {
        format!(" on {}", time.brief())
    }
}

pub fn repeated(text: &str, times: u32) -> String {
    if times > 1 {
        format!("{text} (×{times})")
    } else {
        text.into()
    }
}
