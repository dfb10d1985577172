//! Rolling each Day's weather, and the GM's ways to overrule it.

use super::reducer::{Reducer, list_changes};
use crate::{
    campaign::{
        GroupId, Zone, ZoneId, event::WeatherChange, fields::CLIMATE, happening::Happening,
        report::Kind,
    },
    input::{
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{
        Duration,
        weather::{Preset, usual_day},
    },
    wording::join,
};

impl Reducer<'_> {
    /// Rolls this Day for each climate that a group is in, unless that is done. True if it rolled any.
    pub(super) fn roll_weather(&mut self) -> bool {
        let day = self.campaign.now.floor(Duration::DAY);
        let mut has_rolled = false;
        for index in 0..self.campaign.groups.len() {
            if let Some(zone) = self.campaign.zone_of(&self.campaign.groups[index])
                && zone.today.is_none_or(|today| today.day != day)
                && let Ok(zone) = self.campaign.climates.by_id_mut(zone.id)
            {
                zone.earlier = zone.today;
                zone.today = Some(if self.pretence.usual_weather {
                    usual_day(day, zone.earlier)
                } else {
                    zone.profile.roll(day, zone.earlier, self.dice)
                });
                has_rolled = true;
            }
        }
        has_rolled
    }

    /// As the clock moves: rolls what is due, and drops the fronts that have passed.
    pub(super) fn turn_weather(&mut self) {
        let now = self.campaign.now;
        for group in self.campaign.groups.iter_mut() {
            group.fronts.retain(|front| front.until > now);
        }
        if self.roll_weather() && self.pretence.is_real() {
            let groups: Vec<_> = self
                .campaign
                .followed_groups()
                .map(|group| group.id)
                .collect();
            for group in groups {
                self.announce(Happening::Weather { group });
            }
        }
    }

    /// One of ours becomes the campaign's own when it is first used.
    pub(super) fn find_zone_or_preset(&mut self, typed: &str) -> Result<ZoneId> {
        let zones = self.campaign.climates_and_presets();
        let zone = lookup::pick(
            "climate",
            typed,
            zones.iter().map(|zone| (zone.name.as_str(), zone)),
        )?;
        self.find_or_make_zone(&zone.name)
    }

    /// A new one is like the preset of its name, or else temperate.
    fn find_or_make_zone(&mut self, name: &str) -> Result<ZoneId> {
        if let Some(zone) = self.campaign.climates.named(name) {
            return Ok(zone.id);
        }
        let id = self.campaign.next_id();
        let profile = Preset::named(name).unwrap_or(Preset::Temperate).profile();
        self.campaign.climates.put(Zone {
            id,
            name: name.into(),
            profile,
            ..Zone::default()
        });
        Ok(id)
    }

    pub(super) fn set_climate(
        &mut self,
        name: &str,
        like: Option<Preset>,
        edits: &Edits<Zone>,
    ) -> Result<()> {
        let is_new = self.campaign.climates.named(name).is_none();
        let id = self.find_or_make_zone(name)?;
        let zone = self.campaign.climates.by_id_mut(id)?;
        let old = zone.clone();
        if let Some(preset) = like {
            zone.profile = preset.profile();
        }
        edits.apply(zone)?;
        let text = if is_new {
            format!("{} is a new climate: {}", zone.name, zone.profile)
        } else {
            format!(
                "{}: {}",
                old.name,
                list_changes(&differences(CLIMATE, &old, zone))
            )
        };
        self.report_preparation(text);
        Ok(())
    }

    pub(super) fn change_weather(&mut self, id: GroupId, change: &WeatherChange) -> Result<()> {
        let now = self.campaign.now;
        let group = self.campaign.groups.by_id_mut(id)?;
        match change {
            WeatherChange::Script(front) => {
                group.fronts.push(front.clone());
                let text = format!(
                    "{}: {} from {} until {}",
                    group.name,
                    join(front.pattern, " "),
                    front.from.brief(),
                    front.until.brief()
                );
                self.report_preparation(text);
                return Ok(());
            }
            WeatherChange::Unscript(day) => {
                if group
                    .fronts
                    .extract_if(.., |front| front.from.floor(Duration::DAY) == *day)
                    .count()
                    == 0
                {
                    return refuse(
                        format!("no scripted weather begins on {}", day.day_and_month()),
                        "`calendar` shows when some does",
                    );
                }
                let text = format!(
                    "{}: nothing is scripted from {}",
                    group.name,
                    day.day_and_month()
                );
                self.report_preparation(text);
                return Ok(());
            }
            WeatherChange::BackToClimate => {
                group.weather = Default::default();
                group.weather_typed = false;
                group.weather_once = None;
                group.fronts.retain(|front| front.from > now);
                self.roll_weather();
            }
            WeatherChange::Reroll => {
                let zone = self.zone_in_force(id)?;
                let zone = self.campaign.climates.by_id_mut(zone)?;
                zone.today = Some(zone.profile.roll(
                    now.floor(Duration::DAY),
                    zone.earlier,
                    self.dice,
                ));
            }
            WeatherChange::Sky(sky) => {
                let zone = self.zone_in_force(id)?;
                if let Some(today) = &mut self.campaign.climates.by_id_mut(zone)?.today {
                    today.sky = *sky;
                }
            }
        }
        let text = self.campaign.todays_weather(self.campaign.group(id)?);
        self.report_on_group(Kind::Orders, id, &[], &text)
    }

    fn zone_in_force(&self, id: GroupId) -> Result<ZoneId> {
        let group = self.campaign.group(id)?;
        match self.campaign.zone_of(group) {
            None => refuse(
                format!("{} is in no climate", group.name),
                "give its place one, like `place NAME climate=desert`",
            ),
            Some(_) if self.campaign.weather(group).sky.is_none() => refuse(
                "a typed temperature overrides the climate",
                "end that with `temp climate`",
            ),
            Some(zone) => Ok(zone.id),
        }
    }
}
