use veyrath::{
    dice::Dice,
    input::Keyword,
    rules::{
        Duration, Instant,
        ruleset::Ruleset,
        weather::{Preset, RolledDay, Sky},
    },
};

use super::land;
use crate::harness::{Table, has, lacks};

fn temperature(table: &Table) -> i16 {
    table
        .campaign()
        .weather(&table.campaign().groups[0])
        .temperature
        .0
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn eighty_years_of_weather_match_their_climate() {
    let midsummer = Ruleset::book().midsummer;
    for preset in Preset::ALL {
        let profile = preset.profile();
        let mut dice = Dice::new(Some(7));
        let mut days: Vec<RolledDay> = Vec::new();
        for day in 0..20_000 {
            days.push(profile.roll(
                Instant::CAMPAIGN_START + Duration::DAY * day,
                days.last().copied(),
                &mut dice,
            ));
        }

        let shifts = days.iter().flat_map(|day| {
            (0..4).map(|shift| f64::from(profile.temperature(*day, shift, midsummer).0))
        });
        let yearly_mean = f64::from(profile.summer.0 + profile.winter.0) / 2.0;
        assert!((mean(shifts) - yearly_mean).abs() < 0.3, "{preset}");

        let wet = mean(
            days.iter()
                .map(|day| f64::from(u8::from(day.sky != Sky::Dry))),
        );
        assert!(
            (wet - f64::from(profile.wet) / 100.0).abs() < 0.02,
            "{preset}: {wet}"
        );
        let storms = mean(
            days.iter()
                .map(|day| f64::from(u8::from(day.sky == Sky::Storm))),
        );
        assert!((storms - wet / 6.0).abs() < 0.01, "{preset}: {storms}");

        // A spell of deviation 3 that keeps 0.7 of itself changes by 3 × √(2 × 0.3) a Day.
        let change = mean(
            days.windows(2)
                .map(|pair| (f64::from(pair[1].spell - pair[0].spell) / 10.0).powi(2)),
        )
        .sqrt();
        assert!((change - 2.32).abs() < 0.1, "{preset}: {change}");
    }
}

#[test]
fn a_typed_temperature_overrides_the_climate_until_it_is_called_off() {
    let mut table = land();
    assert_eq!(temperature(&table), 20);
    table.play(&[
        "climate Oven summer=80 winter=80 swing=0 wet=0",
        "place Kesh climate=oven",
    ]);
    assert!(temperature(&table) > 60);
    table.run("temp 20");
    assert_eq!(temperature(&table), 20);
    table.refuses("temp reroll", "`temp climate`");
    table.run("temp climate");
    assert!(temperature(&table) > 60);
}

#[test]
fn a_front_holds_for_its_days_alone() {
    let mut table = land();
    table.play(&[
        "temp -6 2 5 -2 from 15 Septar for 3d",
        "advance to 14 Septar 2300",
    ]);
    assert_eq!(temperature(&table), 20);
    lacks(&table.exports(), "−6");
    table.run("advance 1h");
    assert_eq!(temperature(&table), -6);
    table.run("advance 3d nonstop");
    assert_eq!(temperature(&table), 20);
}

#[test]
fn on_a_road_the_climate_is_the_nearer_ends() {
    let mut table = land();
    table.play(&[
        "climate Ice summer=-30 winter=-30",
        "place Ford climate=ice",
        "journey to Ford",
        "advance to 0859",
    ]);
    assert_eq!(temperature(&table), 20);
    table.run("advance 1m");
    assert!(temperature(&table) < -10);
}

#[test]
fn a_storm_slows_the_going_and_rain_sharpens_the_cold() {
    let mut table = land();
    table.play(&[
        "climate Chill summer=-12 winter=-12 swing=0 wet=0",
        "place Kesh climate=chill",
        "journey to Halt",
    ]);
    has(&table.run("show"), "Moderate Cold");
    table.run("temp storm");
    let stormy = table.run("show");
    has(&stormy, "Severe Cold, snowstorm");
    has(&stormy, "~18 km a Shift");
    table.run("house weather_effects no");
    has(&table.run("show"), "~24 km a Shift");
}

#[test]
fn a_climates_year_is_charted() {
    land().says("climate desert", "Sextar    25°C");
}
