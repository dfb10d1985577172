//! The forecast against a real advance, and against a closed form.

use std::sync::atomic::Ordering::Relaxed;

use veyrath::{
    campaign::forecast::{Forecast, Progress, RUNS},
    rules::Duration,
};

use crate::harness::{BRAM, Table, YSA, has};

fn forecast(table: &Table, time: Duration, runs: u32) -> Forecast {
    const SEED: u64 = 7;
    let campaign = table.campaign();
    let end = campaign.now + time;
    campaign
        .forecast(end, runs, SEED, &Progress::default())
        .unwrap()
}

#[test]
fn with_no_dice_it_equals_a_real_advance_shift_by_shift() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "routine ysa work",
        "ration bram water=none",
        "stock food=7kg",
    ]);
    let forecast = forecast(&table, Duration::DAY * 6, 8);

    for shift in 1..=24 {
        table.run("next nonstop");
        for prospect in &forecast.characters {
            let character = table.campaign().character(prospect.who).unwrap();
            let percentiles = prospect.stamina[shift];
            assert_eq!(percentiles, [character.vitals.stamina; 3], "Shift {shift}");
        }
    }

    let [bram, ysa] = &forecast.characters[..] else {
        panic!("the forecast is not of two characters");
    };
    assert_eq!(bram.exhausted, 1.0);
    assert_eq!(bram.end_damage, 1.0);
    assert_eq!(bram.death, 1.0);
    assert_eq!(ysa.exhausted, 1.0);
    assert_eq!(ysa.end_damage, 0.0);
    assert_eq!(ysa.death, 0.0);
    assert!(!table.character("bram").is_alive());
}

/// The exact chance of failing at least so many of six Tests of five dice.
fn chance_of_failing(at_least: i32) -> f64 {
    const SIX_CHOOSE: [f64; 7] = [1.0, 6.0, 15.0, 20.0, 15.0, 6.0, 1.0];
    let fail = (5.0_f64 / 6.0).powi(5);
    let pass = 1.0 - fail;
    let mut chance = 0.0;
    for failures in at_least..=6 {
        let ways = SIX_CHOOSE[failures as usize];
        chance += ways * fail.powi(failures) * pass.powi(6 - failures);
    }
    chance
}

#[track_caller]
fn assert_within_four_sigma(found: f64, exact: f64) {
    let sigma = (exact * (1.0 - exact) / f64::from(RUNS)).sqrt();
    assert!(
        (found - exact).abs() < 4.0 * sigma,
        "{found} is not near {exact}"
    );
}

#[test]
fn with_dice_it_matches_the_binomial() {
    // Six hourly Tests of five dice from Stamina 3: three failures reach 0, and a fourth costs END.
    let table = Table::new(&[BRAM, "set bram stamina=3", "routine bram work", "temp 41"]);
    let forecast = forecast(&table, Duration::SHIFT, RUNS);
    let bram = &forecast.characters[0];
    assert_within_four_sigma(bram.exhausted, chance_of_failing(3));
    assert_within_four_sigma(bram.end_damage, chance_of_failing(4));
}

#[test]
fn it_says_how_much_more_is_enough_and_saves_nothing_until_adopted() {
    let mut table = Table::new(&[BRAM, YSA, "stock water=12L"]);
    let last = table.game.store.last();
    let both_plans = table.run("forecast 4d with stock water=+8L");
    has(
        &both_plans,
        "water runs out on 14 Septar; 8 L more is enough",
    );
    has(&both_plans, "water and food last");
    assert_eq!(table.game.store.last(), last);

    table.run("adopt stock water=+8L; strip");
    assert_eq!(table.game.store.last(), last + 1);
    table.says("show", "20 L");
}

#[test]
fn it_can_be_cancelled() {
    let table = Table::new(&[BRAM]);
    let progress = Progress::default();
    progress.cancelled.store(true, Relaxed);

    let campaign = table.campaign();
    let result = campaign.forecast(campaign.now + Duration::YEAR, RUNS, 0, &progress);
    assert!(result.is_err());
    assert_eq!(progress.done.load(Relaxed), 0);
}
