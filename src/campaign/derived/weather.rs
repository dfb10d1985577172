//! The weather that a group is in. A temperature for one Shift comes first, then a scripted front,
//! then a typed temperature, and then the climate.

use crate::{
    campaign::{Campaign, Group, Journey, Zone},
    input::Keyword,
    rules::{
        Celsius, Duration, Instant,
        exposure::Climate,
        weather::{Preset, Sky, Weather, usual_day},
    },
};

impl Group {
    /// The default of 20°C overrides no climate, unless it was typed.
    pub fn has_typed_weather(&self) -> bool {
        self.weather_typed || self.weather != [Celsius::default(); 4]
    }
}

impl Campaign {
    /// The campaign's own, then those of ours that it has not taken up.
    pub fn climates_and_presets(&self) -> Vec<Zone> {
        let unused = Preset::ALL
            .iter()
            .filter(|preset| self.climates.named(preset.word()).is_none());
        let presets = unused.map(|preset| Zone {
            name: preset.word().into(),
            profile: preset.profile(),
            ..Zone::default()
        });
        self.climates.iter().cloned().chain(presets).collect()
    }

    /// On a road, it is the nearer end's.
    pub fn zone_of(&self, group: &Group) -> Option<&Zone> {
        if self.climates.is_empty() {
            return None;
        }
        let place = match group.leg() {
            Some(leg) if leg.has_left() && self.parts_to_midway(leg) == 0 => leg.destination.card(),
            Some(leg) if leg.has_left() => leg.from.or(group.place.card()),
            _ => group.place.card(),
        };
        self.climates.find(self.cards.find(place?)?.site.climate?)
    }

    pub(in crate::campaign) fn parts_to_midway(&self, leg: &Journey) -> u64 {
        leg.parts_left()
            .saturating_sub(self.span_of(leg).0 * Journey::FINE / 2)
    }

    pub fn weather(&self, group: &Group) -> Weather {
        match group.weather_once {
            Some(temperature) => Weather::typed(temperature),
            None => self.standing_weather(group, self.now),
        }
    }

    /// In a Shift of this Day, if the group stays where it is.
    pub fn weather_in(&self, group: &Group, shift: usize) -> Weather {
        if shift == self.now.shift() {
            return self.weather(group);
        }
        self.standing_weather(
            group,
            self.now.floor(Duration::DAY) + Duration::SHIFT * shift as i64,
        )
    }

    fn standing_weather(&self, group: &Group, time: Instant) -> Weather {
        let shift = time.shift();
        if let Some(front) = group
            .fronts
            .iter()
            .rfind(|front| (front.from..front.until).contains(&time))
        {
            return Weather::typed(front.pattern[shift]);
        }
        match self.zone_of(group) {
            Some(zone) if !group.has_typed_weather() => {
                let rolled = zone.today.unwrap_or_else(|| usual_day(time, None));
                Weather {
                    temperature: zone
                        .profile
                        .temperature(rolled, shift, self.rules.midsummer),
                    sky: Some(rolled.sky),
                    humid: zone.profile.humid,
                }
            }
            _ => Weather::typed(group.weather[shift]),
        }
    }

    /// The tier of heat or cold, with `harsher` tiers added. Rain adds one to Cold, and humidity to Heat.
    pub fn tier_in(&self, weather: Weather, harsher: i16) -> Option<Climate> {
        let worsens = self.rules.weather_effects
            && match Climate::at(weather.temperature, 0, &self.rules) {
                Some(Climate::Heat(_)) => weather.humid,
                Some(Climate::Cold(_)) => weather.is_wet(),
                None => false,
            };
        Climate::at(
            weather.temperature,
            harsher + i16::from(worsens),
            &self.rules,
        )
    }

    /// `rain, 9°C to 14°C today`.
    pub fn todays_weather(&self, group: &Group) -> String {
        let temperatures = [0, 1, 2, 3].map(|shift| self.weather_in(group, shift).temperature);
        let low = temperatures.into_iter().min().unwrap_or_default();
        let high = temperatures.into_iter().max().unwrap_or_default();
        let range = if low == high {
            low.to_string()
        } else {
            format!("{low} to {high}")
        };
        match self.weather(group).sky_word() {
            Some(sky) => format!("{sky}, {range} today"),
            None => format!("{range} today"),
        }
    }

    pub fn is_slowed_by_storm(&self, group: &Group) -> bool {
        self.rules.weather_effects && self.weather(group).sky == Some(Sky::Storm)
    }
}
