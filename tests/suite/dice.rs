//! Dice notation, its exact odds, and the roller.

use std::collections::BTreeMap;

use proptest::prelude::*;
use veyrath::{
    dice::{Dice, Expr, TypedDice},
    rules::{
        contest::{
            Side, {self},
        },
        test::{Pool, Stakes},
    },
};

use crate::harness::{Table, seeded};

/// Every way that dice with these numbers of sides can fall.
fn throws(sides: &[u32]) -> Vec<Vec<u32>> {
    sides.iter().fold(vec![Vec::new()], |throws, sides| {
        throws
            .iter()
            .flat_map(|throw| (1..=*sides).map(|face| [&throw[..], &[face]].concat()))
            .collect()
    })
}

fn with_faces<T>(
    faces: Vec<u32>,
    roll: impl FnOnce(&mut Dice) -> veyrath::refusal::Result<T>,
) -> T {
    Dice::new(Some(0))
        .using(Some(&TypedDice::Faces(faces)), roll)
        .unwrap()
}

#[track_caller]
fn close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-12, "{a} is not {b}");
}

#[test]
fn odds_equal_brute_force_enumeration() {
    let cases: [(&str, &[u32]); 14] = [
        ("3d6+2", &[6; 3]),
        ("4d6kh3", &[6; 4]),
        ("4d6kl2", &[6; 4]),
        ("5d4dh2", &[4; 5]),
        ("5d4dl1", &[4; 5]),
        ("5d6>=5", &[6; 5]),
        ("4d6kh3<=2", &[6; 4]),
        ("4d6=1", &[6; 4]),
        ("(1d6-4)/2", &[6]),
        ("2d8*1d4-1d6", &[8, 8, 4, 6]),
        ("2d10/1d3", &[10, 10, 3]),
        ("d66", &[6, 6]),
        ("d%", &[100]),
        ("-1d4*(2d3+1)", &[4, 3, 3]),
    ];
    for (text, sides) in cases {
        let (expr, throws) = (Expr::parse(text).unwrap(), throws(sides));
        let mut counted = BTreeMap::<i64, u32>::new();
        throws.iter().for_each(|faces| {
            *counted
                .entry(with_faces(faces.clone(), |dice| expr.roll(dice)).total)
                .or_default() += 1
        });
        let odds = expr.odds().unwrap();
        assert_eq!(
            odds.outcomes().iter().map(|it| it.0).collect::<Vec<_>>(),
            counted.keys().copied().collect::<Vec<_>>(),
            "{text}"
        );
        odds.outcomes().iter().for_each(|(value, chance)| {
            close(*chance, f64::from(counted[value]) / throws.len() as f64)
        });
    }
}

#[test]
fn contest_odds_equal_brute_force_enumeration() {
    for (stakes, dice) in [
        (Stakes::Hazard, [3, 2]),
        (Stakes::Hazard, [0, 3]),
        (Stakes::Advancement, [1, 3]),
    ] {
        let (acting, opposing) = (
            Pool {
                dice: dice[0],
                stakes,
            },
            Pool::ordinary(dice[1]),
        );
        let (throws, mut won) = (throws(&vec![6; (dice[0] + dice[1]) as usize]), [0.0; 3]);
        for faces in &throws {
            let win = with_faces(faces.clone(), |dice| {
                Ok(contest::winner(
                    &acting.roll(dice, "")?,
                    &opposing.roll(dice, "")?,
                ))
            });
            won[win.map_or(2, |win| usize::from(win.side == Side::Opposing))] += 1.0;
        }
        let odds = contest::odds(acting, opposing);
        [odds.acting, odds.opposing, odds.neither]
            .into_iter()
            .zip(won)
            .for_each(|(chance, won)| close(chance, won / throws.len() as f64));
    }
}

#[test]
fn odds_match_known_values() {
    let mean = |text| Expr::parse(text).unwrap().odds().unwrap().mean();
    close(
        Pool::ordinary(12).odds().success,
        1_932_641_711.0 / 2_176_782_336.0,
    );
    close(mean("4d6kh3"), 15_869.0 / 1_296.0);
    close(mean("2d6!"), 8.4);
    close(
        Expr::parse("1d6!")
            .unwrap()
            .odds()
            .unwrap()
            .chance(|n| n == 14),
        1.0 / 216.0,
    );
    assert!((mean("1000d6") - 3500.0).abs() < 1e-8);
    close(Pool::ordinary(1).odds().mishap, 1.0 / 6.0);
    (2..30).for_each(|n| {
        close(
            Pool::ordinary(n).odds().mishap,
            (5.0_f64 / 6.0).powi(i32::from(n) - 2) / 36.0,
        )
    });
}

#[test]
fn the_roller_is_fair() {
    // Each limit is the 99.9th percentile of chi-square with one degree fewer than the die has sides.
    for (sides, limit) in [(6, 20.52), (20, 43.82), (100, 148.23)] {
        let (mut dice, mut counts) = (Dice::new(Some(1287)), vec![0.0; sides as usize]);
        (0..sides * 2_000).for_each(|_| counts[dice.roll(sides, "").unwrap() as usize - 1] += 1.0);
        let chi_square: f64 = counts
            .iter()
            .map(|count| (count - 2_000.0) * (count - 2_000.0) / 2_000.0)
            .sum();
        assert!(chi_square < limit, "d{sides}: {chi_square}");
    }
}

#[test]
fn notation_reads_as_people_type_it() {
    let mut t = Table::new(&[]);
    let cases = [
        ("2D6 rolled 2 3", "2d6 = 5"),
        ("2d6 +1 rolled 2 3", "2d6 + 1 = 6"),
        (" 2d6+ 1  rolled 2 3", "2d6 + 1 = 6"),
        ("1d6−1 rolled 4", "= 3"),
        ("2d6×3 rolled 2 4", "= 18"),
        ("7÷1d4 rolled 2", "= 3"),
        ("d66 rolled 3 5", "= 35"),
        ("d% rolled 100", "= 100"),
        ("4d6kh5 rolled 1 2 3 4", "= 10"),
        ("0d6", "= 0"),
        ("1d6! rolled 6 6 2", "= 14"),
        ("1d8+2 for sabre cut rolled 5", "Sabre cut: 1d8 + 2 = 7"),
        ("5+2 sixes 1", "7 dice"),
    ];
    cases
        .into_iter()
        .for_each(|(words, result)| t.says(&format!("roll {words}"), result));
    for counting in ["6d6>=6", "6d6=6", "6d6cs>=6", "6d6 t6"] {
        t.says(
            &format!("roll {counting} rolled 6 6 5 1 2 3"),
            "6d6 counting ",
        );
        t.says(
            &format!("roll {counting} rolled 6 6 5 1 2 3"),
            " = 2  [6 6 5 1 2 3]",
        );
    }
}

#[test]
fn bad_notation_is_refused_with_its_cause() {
    let mut t = Table::new(&[]);
    let nested = format!("{}1d6{}", "(".repeat(5_000), ")".repeat(5_000));
    let cases = [
        ("6d6>5", ">=6"),
        ("d1!", "explode"),
        ("d0", "side"),
        ("1d6/0", "zero"),
        ("999999999d6", "dice"),
        (&nested, "deep"),
        ("2d6+", "expected"),
        ("201", "at most 200"),
    ];
    cases
        .into_iter()
        .for_each(|(words, cause)| t.refuses(&format!("roll {words}"), cause));
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_text_is_read_or_refused_and_rolls_within_its_odds(text in "(([0-9]{1,2})?d[0-9%]{1,2}|[-+*/()!=×− ]|k[hl]|d[hl]|[<>]=?|[0-9]|t|cs|\\PC){1,7}") {
        if let Ok((odds, rolled)) = Expr::parse(&text).and_then(|expr| Ok((expr.odds()?, expr.roll(&mut Dice::new(Some(0)))?))) {
            prop_assert!((odds.chance(|_| true) - 1.0).abs() < 1e-9);
            prop_assert!((odds.low()..=odds.high()).contains(&rolled.total));
        }
    }
}
