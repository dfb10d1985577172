//! The forecast against a real advance, and against a closed form.

use std::sync::atomic::Ordering::Relaxed;

use veyrath::{
    campaign::forecast::{Forecast, Progress, RUNS},
    rules::Duration,
};

use crate::harness::{BRAM, Table, YSA, has};

fn forecast(table: &Table, time: Duration, runs: u32) -> Forecast {
    table
        .campaign()
        .forecast(table.campaign().now + time, runs, 7, &Progress::default())
        .unwrap()
}

#[test]
fn with_no_dice_it_equals_a_real_advance_shift_by_shift() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "routine ysa work",
        "ration bram water=none",
        "stock food=7kg",
    ]);
    let forecast = forecast(&t, Duration::DAY * 6, 8);
    for shift in 1..=24 {
        t.run("next nonstop");
        for it in &forecast.characters {
            assert_eq!(
                it.stamina[shift],
                [t.campaign().character(it.who).unwrap().vitals.stamina; 3],
                "Shift {shift}"
            );
        }
    }
    let fates: Vec<_> = forecast
        .characters
        .iter()
        .map(|it| [it.exhausted, it.end_damage, it.death])
        .collect();
    assert_eq!(fates, [[1.0, 1.0, 1.0], [1.0, 0.0, 0.0]]);
    assert!(!t.character("bram").is_alive());
}

#[test]
fn with_dice_it_matches_the_binomial() {
    // Six hourly Tests of five dice from Stamina 3: three failures reach 0, and a fourth costs END.
    let t = Table::new(&[BRAM, "set bram stamina=3", "routine bram work", "temp 41"]);
    let (it, fail) = (
        &forecast(&t, Duration::SHIFT, RUNS).characters[0],
        (5.0_f64 / 6.0).powi(5),
    );
    let at_least = |n: usize| {
        (n..=6)
            .map(|k| {
                [1.0, 6.0, 15.0, 20.0, 15.0, 6.0, 1.0][k]
                    * fail.powi(k as i32)
                    * (1.0 - fail).powi(6 - k as i32)
            })
            .sum::<f64>()
    };
    for (found, exact) in [(it.exhausted, at_least(3)), (it.end_damage, at_least(4))] {
        let four_sigma = 4.0 * (exact * (1.0 - exact) / f64::from(RUNS)).sqrt();
        assert!(
            (found - exact).abs() < four_sigma,
            "{found} is not near {exact}"
        );
    }
}

#[test]
fn it_says_how_much_more_is_enough_and_saves_nothing_until_adopted() {
    let mut t = Table::new(&[BRAM, YSA, "stock water=12L"]);
    let last = t.game.store.last();
    let both = t.run("forecast 4d with stock water=+8L");
    has(&both, "water runs out on 14 Septar; 8 L more is enough");
    has(&both, "water and food last");
    assert_eq!(t.game.store.last(), last);
    t.play(&["adopt stock water=+8L; strip"]);
    assert_eq!(t.game.store.last(), last + 1);
    t.says("show", "20 L");
}

#[test]
fn it_can_be_cancelled() {
    let (t, progress) = (Table::new(&[BRAM]), Progress::default());
    progress.cancelled.store(true, Relaxed);
    assert!(
        t.campaign()
            .forecast(t.campaign().now + Duration::YEAR, RUNS, 0, &progress)
            .is_err()
    );
    assert_eq!(progress.done.load(Relaxed), 0);
}
