//! Dice notation, its exact odds, and the roller.

use std::collections::BTreeMap;

use proptest::{
    prop_assert,
    test_runner::{TestCaseResult, TestRunner},
};
use veyrath::{
    dice::{Dice, Expr, TypedDice},
    refusal::Result,
    rules::{
        contest::{self, Side},
        test::{Pool, Stakes},
    },
};

use crate::harness::{Table, seeded};

/// Every way that dice with these numbers of sides can fall.
fn all_throws(dice: &[u32]) -> Vec<Vec<u32>> {
    let mut throws = vec![Vec::new()];
    for &sides in dice {
        let mut with_this_die = Vec::new();
        for throw in &throws {
            for face in 1..=sides {
                let mut faces = throw.clone();
                faces.push(face);
                with_this_die.push(faces);
            }
        }
        throws = with_this_die;
    }
    throws
}

/// Makes a roll in which the dice show these faces.
fn with_faces<T>(faces: &[u32], roll: impl FnOnce(&mut Dice) -> Result<T>) -> T {
    let typed = TypedDice::Faces(faces.to_vec());
    Dice::new(Some(0)).using(Some(&typed), roll).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-12,
        "{found} is not {expected}"
    );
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
        let expr = Expr::parse(text).unwrap();
        let throws = all_throws(sides);
        let mut throws_by_total = BTreeMap::<i64, u32>::new();
        for faces in &throws {
            let total = with_faces(faces, |dice| expr.roll(dice)).total;
            *throws_by_total.entry(total).or_default() += 1;
        }

        let odds = expr.odds().unwrap();
        let predicted: Vec<_> = odds.outcomes().iter().map(|(total, _)| total).collect();
        let thrown: Vec<_> = throws_by_total.keys().collect();
        assert_eq!(predicted, thrown, "{text}");
        for (total, chance) in odds.outcomes() {
            let share = f64::from(throws_by_total[total]) / throws.len() as f64;
            assert_close(*chance, share);
        }
    }
}

/// Plays the Contest with every throw of its dice, and compares the wins with its odds.
#[track_caller]
fn check_contest_odds(acting: Pool, opposing: Pool) {
    let dice_in_all = (acting.dice + opposing.dice) as usize;
    let throws = all_throws(&vec![6; dice_in_all]);
    let mut acting_wins = 0.0;
    let mut opposing_wins = 0.0;
    let mut neither_wins = 0.0;
    for faces in &throws {
        let win = with_faces(faces, |dice| {
            let acting_roll = acting.roll(dice, "")?;
            let opposing_roll = opposing.roll(dice, "")?;
            Ok(contest::winner(&acting_roll, &opposing_roll))
        });
        match win.map(|win| win.side) {
            Some(Side::Acting) => acting_wins += 1.0,
            Some(Side::Opposing) => opposing_wins += 1.0,
            None => neither_wins += 1.0,
        }
    }

    let odds = contest::odds(acting, opposing);
    let contests = throws.len() as f64;
    assert_close(odds.acting, acting_wins / contests);
    assert_close(odds.opposing, opposing_wins / contests);
    assert_close(odds.neither, neither_wins / contests);
}

#[test]
fn contest_odds_equal_brute_force_enumeration() {
    let hazard = |dice| Pool {
        dice,
        stakes: Stakes::Hazard,
    };
    let advancement = |dice| Pool {
        dice,
        stakes: Stakes::Advancement,
    };
    check_contest_odds(hazard(3), Pool::ordinary(2));
    check_contest_odds(hazard(0), Pool::ordinary(3));
    check_contest_odds(advancement(1), Pool::ordinary(3));
}

#[test]
fn odds_match_known_values() {
    let odds = |text| Expr::parse(text).unwrap().odds().unwrap();
    assert_close(odds("4d6kh3").mean(), 15_869.0 / 1_296.0);
    assert_close(odds("2d6!").mean(), 8.4);
    assert_close(odds("1d6!").chance(|total| total == 14), 1.0 / 216.0);
    assert!((odds("1000d6").mean() - 3500.0).abs() < 1e-8);

    let pool_odds = |dice| Pool::ordinary(dice).odds();
    assert_close(pool_odds(12).success, 1_932_641_711.0 / 2_176_782_336.0);
    assert_close(pool_odds(1).mishap, 1.0 / 6.0);
    for dice in 2..30 {
        // Both Hazard Dice show 1, and none of the others shows 6.
        let no_other_six = (5.0_f64 / 6.0).powi(i32::from(dice) - 2);
        assert_close(pool_odds(dice).mishap, no_other_six / 36.0);
    }
}

#[test]
fn the_roller_is_fair() {
    const ROLLS_PER_FACE: u32 = 2_000;
    // Each limit is the 99.9th percentile of chi-square, with one degree fewer than the die has
    // sides.
    for (sides, limit) in [(6, 20.52), (20, 43.82), (100, 148.23)] {
        let mut dice = Dice::new(Some(1287));
        let mut counts = vec![0.0; sides as usize];
        for _ in 0..sides * ROLLS_PER_FACE {
            let face = dice.roll(sides, "").unwrap();
            counts[face as usize - 1] += 1.0;
        }

        let expected = f64::from(ROLLS_PER_FACE);
        let mut chi_square = 0.0;
        for count in counts {
            chi_square += (count - expected) * (count - expected) / expected;
        }
        assert!(chi_square < limit, "d{sides}: {chi_square}");
    }
}

#[test]
fn notation_reads_as_people_type_it() {
    let mut table = Table::new(&[]);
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
    for (words, result) in cases {
        table.says(&format!("roll {words}"), result);
    }

    for counting in ["6d6>=6", "6d6=6", "6d6cs>=6", "6d6 t6"] {
        let line = format!("roll {counting} rolled 6 6 5 1 2 3");
        table.says(&line, "6d6 counting ");
        table.says(&line, " = 2  [6 6 5 1 2 3]");
    }
}

#[test]
fn bad_notation_is_refused_with_its_cause() {
    let mut table = Table::new(&[]);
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
    for (words, cause) in cases {
        table.refuses(&format!("roll {words}"), cause);
    }
}

#[test]
fn a_stamina_test_with_nobody_named_says_how_to_name_someone() {
    let mut table = Table::new(&["add Bram end=3 wil=3"]);
    let lines = [
        "odds stamina",
        "roll stamina",
        "roll Stamina+1",
        "roll 3 vs stamina",
    ];
    for line in lines {
        table.refuses(
            line,
            "a Stamina Test needs a character; name one first, like `bram stamina`",
        );
    }
    table.run("odds bram stamina");
    table.run("odds all stamina");
}

/// A pattern for up to seven pieces of dice notation, with any other character among them.
const NEARLY_NOTATION: &str =
    r"(([0-9]{1,2})?d[0-9%]{1,2}|[-+*/()!=×− ]|k[hl]|d[hl]|[<>]=?|[0-9]|t|cs|\PC){1,7}";

#[test]
fn any_text_is_read_or_refused_and_rolls_within_its_odds() {
    TestRunner::new(seeded(3_000))
        .run(&NEARLY_NOTATION, |text| check_roll_against_odds(&text))
        .unwrap();
}

/// A refusal at any step passes.
fn check_roll_against_odds(text: &str) -> TestCaseResult {
    let Ok(expr) = Expr::parse(text) else {
        return Ok(());
    };
    let Ok(odds) = expr.odds() else {
        return Ok(());
    };
    let Ok(rolled) = expr.roll(&mut Dice::new(Some(0))) else {
        return Ok(());
    };
    let chance_of_any_total = odds.chance(|_| true);
    prop_assert!((chance_of_any_total - 1.0).abs() < 1e-9);
    prop_assert!((odds.low()..=odds.high()).contains(&rolled.total));
    Ok(())
}
