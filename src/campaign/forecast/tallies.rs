//! The sink of a forecast: it counts what happens over many runs, and words nothing.

use super::outcome::{Arrival, Forecast, Prospect, Shortfall};
use crate::{
    campaign::{
        forecast::Advice,
        happening::{Effect, Happening, Sink},
        reduce::play_forward,
        report::Report,
        state::{Campaign, Character, CharacterId, GroupId},
    },
    dice::{Dice, Distribution},
    refusal::Result,
    rules::{Duration, Instant},
};

/// A chart has at most this many points.
const POINTS: i64 = 120;

pub struct Tallies {
    shifts_per_point: usize,
    /// In the order of the campaign's characters.
    characters: Vec<CharacterTally>,
    shortfalls: Vec<Shortfall>,
    arrivals: Vec<ArrivalTally>,
    runs_with_a_death: u32,
    runs_with_end_damage: u32,
    run: Run,
}

/// How far the run that is being played has come.
#[derive(Default)]
struct Run {
    shifts: usize,
    points: usize,
    shortfalls: Vec<Shortfall>,
}

#[derive(Clone, Default)]
struct CharacterTally {
    /// Their fate counts towards whether the party makes it.
    is_followed: bool,
    /// For each point of the chart, how many runs had each value of Stamina.
    stamina: Vec<Vec<u32>>,
    exhausted: Occurrence,
    dehydrated: Occurrence,
    hungry: Occurrence,
    runs_with_end_damage: u32,
    runs_dead: u32,
}

/// Something that may happen to a character in a run.
#[derive(Clone, Default)]
struct Occurrence {
    in_this_run: bool,
    runs: u32,
}

struct ArrivalTally {
    group: GroupId,
    earliest: Instant,
    runs: u32,
}

impl Sink for Tallies {
    fn report(&mut self, _: &Campaign, _: Report) {}

    fn happened(&mut self, campaign: &Campaign, happening: Happening) {
        match happening {
            Happening::LegBegan { .. } | Happening::LegEnded => self.plot(campaign),
            Happening::ShiftEnded => {
                self.run.shifts += 1;
                if self.run.shifts.is_multiple_of(self.shifts_per_point) {
                    self.plot(campaign);
                }
            }
            Happening::To(
                who,
                effect @ (Effect::Exhausted | Effect::Dehydrated(_) | Effect::Hunger(Some(_))),
            ) => {
                let Ok(index) = campaign.characters.index_of(who) else {
                    return;
                };
                let tally = &mut self.characters[index];
                let occurrence = match effect {
                    Effect::Exhausted => &mut tally.exhausted,
                    Effect::Dehydrated(_) => &mut tally.dehydrated,
                    _ => &mut tally.hungry,
                };
                occurrence.in_this_run = true;
            }
            Happening::FellShort {
                group, staple, by, ..
            } => {
                let shortfall = Shortfall {
                    group,
                    staple,
                    from: campaign.now,
                    lacking: by,
                    advice: Advice::Enough(by),
                    also: None,
                };
                add_shortfall(&mut self.run.shortfalls, shortfall, u64::saturating_add);
            }
            Happening::Arrived { group } => {
                self.add_arrival(ArrivalTally {
                    group,
                    earliest: campaign.now,
                    runs: 1,
                });
            }
            _ => {}
        }
    }
}

impl Tallies {
    pub fn new(start: &Campaign, to: Instant) -> Self {
        let shifts = (to - start.now).0 / Duration::SHIFT.0;
        Self {
            shifts_per_point: (shifts / POINTS + 1) as usize,
            characters: start
                .characters
                .iter()
                .map(|character| CharacterTally {
                    is_followed: start
                        .group_of(character.id)
                        .is_ok_and(|group| start.is_followed(group)),
                    ..CharacterTally::default()
                })
                .collect(),
            shortfalls: Vec::new(),
            arrivals: Vec::new(),
            runs_with_a_death: 0,
            runs_with_end_damage: 0,
            run: Run::default(),
        }
    }

    /// Plays one run, and counts it.
    pub fn play(&mut self, start: &Campaign, to: Instant, seed: u64) -> Result<()> {
        self.run.shifts = 0;
        self.run.points = 0;
        for (tally, character) in self.characters.iter_mut().zip(start.characters.iter()) {
            tally.exhausted.in_this_run = character.vitals.stamina == 0;
            tally.dehydrated.in_this_run = character.thirst.tier.is_some();
            tally.hungry.in_this_run = character.hunger_tier(&start.rules).is_some();
        }

        let mut end = start.clone();
        play_forward(&mut end, to, &mut Dice::new(Some(seed)), self)?;

        let characters = start.characters.iter().zip(end.characters.iter());
        let followed = characters
            .clone()
            .zip(&self.characters)
            .filter(|(_, tally)| tally.is_followed)
            .map(|(pair, _)| pair);
        if followed
            .clone()
            .any(|(before, after)| before.is_alive() && !after.is_alive())
        {
            self.runs_with_a_death += 1;
        }
        if followed
            .clone()
            .any(|(before, after)| after.end() < before.end())
        {
            self.runs_with_end_damage += 1;
        }
        for (tally, (before, after)) in self.characters.iter_mut().zip(characters) {
            tally.count_run(before, after);
        }
        for shortfall in self.run.shortfalls.drain(..) {
            add_shortfall(&mut self.shortfalls, shortfall, u64::max);
        }
        Ok(())
    }

    fn plot(&mut self, campaign: &Campaign) {
        for (tally, character) in self.characters.iter_mut().zip(campaign.characters.iter()) {
            tally.plot(self.run.points, character);
        }
        self.run.points += 1;
    }

    fn add_arrival(&mut self, new: ArrivalTally) {
        for known in &mut self.arrivals {
            if known.group == new.group {
                known.earliest = known.earliest.min(new.earliest);
                known.runs += new.runs;
                return;
            }
        }
        self.arrivals.push(new);
    }

    /// Takes in the runs that another thread played.
    pub fn merge(&mut self, other: Self) {
        self.runs_with_a_death += other.runs_with_a_death;
        self.runs_with_end_damage += other.runs_with_end_damage;
        for (tally, more) in self.characters.iter_mut().zip(&other.characters) {
            tally.merge(more);
        }
        for shortfall in other.shortfalls {
            add_shortfall(&mut self.shortfalls, shortfall, u64::max);
        }
        for arrival in other.arrivals {
            self.add_arrival(arrival);
        }
    }

    pub fn into_forecast(mut self, start: &Campaign, to: Instant, runs: u32) -> Forecast {
        let mut characters = Vec::new();
        for character in start.forecast_subjects() {
            if let Ok(index) = start.characters.index_of(character.id) {
                characters.push(self.characters[index].prospect(character.id, runs));
            }
        }
        self.shortfalls.retain(|shortfall| {
            start
                .group(shortfall.group)
                .is_ok_and(|group| start.is_followed(group))
        });
        self.shortfalls
            .sort_by_key(|shortfall| (shortfall.group, shortfall.staple));
        self.arrivals.sort_by_key(|arrival| arrival.group);
        let arrivals = self.arrivals.iter().map(|arrival| Arrival {
            group: arrival.group,
            earliest: arrival.earliest,
            chance: chance(arrival.runs, runs),
        });
        Forecast {
            from: start.now,
            to,
            runs,
            any_death: chance(self.runs_with_a_death, runs),
            any_end_damage: chance(self.runs_with_end_damage, runs),
            characters,
            shortfalls: self.shortfalls,
            arrivals: arrivals.collect(),
            projection: start.project(),
        }
    }
}

impl CharacterTally {
    fn plot(&mut self, point: usize, character: &Character) {
        if self.stamina.len() == point {
            let values = usize::from(character.sheet.total_stamina) + 1;
            self.stamina.push(vec![0; values]);
        }
        self.stamina[point][usize::from(character.vitals.stamina)] += 1;
    }

    fn count_run(&mut self, before: &Character, after: &Character) {
        for occurrence in [&mut self.exhausted, &mut self.dehydrated, &mut self.hungry] {
            if occurrence.in_this_run {
                occurrence.runs += 1;
            }
        }
        if after.end() < before.end() {
            self.runs_with_end_damage += 1;
        }
        if !after.is_alive() {
            self.runs_dead += 1;
        }
    }

    fn merge(&mut self, other: &Self) {
        for (counts, other_counts) in self.stamina.iter_mut().zip(&other.stamina) {
            for (count, more) in counts.iter_mut().zip(other_counts) {
                *count += more;
            }
        }
        self.exhausted.runs += other.exhausted.runs;
        self.dehydrated.runs += other.dehydrated.runs;
        self.hungry.runs += other.hungry.runs;
        self.runs_with_end_damage += other.runs_with_end_damage;
        self.runs_dead += other.runs_dead;
    }

    fn prospect(&self, who: CharacterId, runs: u32) -> Prospect {
        let stamina = self.stamina.iter().map(|counts| percentiles(counts, runs));
        Prospect {
            who,
            stamina: stamina.collect(),
            dehydrated: chance(self.dehydrated.runs, runs),
            hungry: chance(self.hungry.runs, runs),
            exhausted: chance(self.exhausted.runs, runs),
            end_damage: chance(self.runs_with_end_damage, runs),
            death: chance(self.runs_dead, runs),
        }
    }
}

/// Keeps one shortfall for each group and staple. `combine` gives what two of them lack together:
/// the sum within a run, and the greater across runs.
fn add_shortfall(shortfalls: &mut Vec<Shortfall>, new: Shortfall, combine: fn(u64, u64) -> u64) {
    for known in shortfalls.iter_mut() {
        if known.group == new.group && known.staple == new.staple {
            known.from = known.from.min(new.from);
            known.lacking = combine(known.lacking, new.lacking);
            return;
        }
    }
    shortfalls.push(new);
}

/// The 10th, 50th and 90th, from how many runs had each value.
fn percentiles(counts: &[u32], runs: u32) -> [u8; 3] {
    let chances = counts.iter().map(|&count| chance(count, runs)).collect();
    let spread = Distribution::from_dense(0, chances);
    [0.1, 0.5, 0.9].map(|share| spread.quantile(share) as u8)
}

fn chance(count: u32, runs: u32) -> f64 {
    f64::from(count) / f64::from(runs)
}
