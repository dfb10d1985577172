//! Dates, durations and reminders.

use crate::harness::{BRAM, Table, YSA};

#[test]
fn months_begin_on_vardon_and_years_have_250_days() {
    for (days, date) in [
        (13, "Aurel, 25 Septar 1287 AB"),
        (14, "Vardon, 1 Octar 1287 AB"),
        (89, "Vardon, 1 Primar 1288 AB"),
    ] {
        Table::new(&[]).says(&format!("advance {days}d"), date);
    }
    Table::new(&["house month_start Aurel"]).says("show", "Vardon, 12 Septar");
}

#[test]
fn a_date_or_time_reads_the_same_in_every_spelling() {
    let mut t = Table::new(&[]);
    for date in [
        "12 septar",
        "Mercan, 12 Septar 1287 AB",
        "12th Septar 1287",
        "1287-07-12",
    ] {
        for time in ["6:00", "0600", "6am"] {
            t.play(&["date 3 Octar 1287 1800", &format!("date {date} {time}")]);
            assert_eq!(
                (t.campaign().date(), t.campaign().now.time()),
                ("Mercan, 12 Septar 1287 AB".into(), "0600".into()),
                "{date} {time}"
            );
        }
    }
}

#[test]
fn impossible_dates_and_absurd_durations_are_refused() {
    let mut t = Table::new(&[BRAM]);
    t.refuses("date 26 Septar", "Days 1 to 25");
    t.refuses("date Selen, 12 Septar 1287", "Mercan");
    t.refuses("set bram born=\"3 Novar 0\"", "year");
    t.refuses("advance 500y", "at most 20 years");
    t.refuses("advance 99999999999999999999d", "large");
    t.refuses("advance -3h", "not a duration");
    t.refuses("advance 0m", "nowhere");
}

#[test]
fn every_unit_moves_the_clock() {
    let units = [
        ("3 turns", "12 Septar 0000:18"),
        ("90m", "12 Septar 0130"),
        ("2h", "12 Septar 0200"),
        ("2 shifts", "12 Septar 1200"),
        ("1w", "17 Septar 0000"),
        ("1mo", "12 Octar 0000"),
        ("to 0600", "12 Septar 0600"),
    ];
    for (time, reached) in units {
        assert_eq!(
            Table::new(&[&format!("advance {time}")])
                .campaign()
                .now
                .brief(),
            reached
        );
    }
}

#[test]
fn setting_the_date_simulates_nothing() {
    let mut t = Table::new(&[BRAM, "stock water=3L", "temp 50"]);
    let before = t.campaign().clone();
    t.run("date 20 Octar");
    assert_eq!(
        (&t.campaign().groups, &t.character("bram").vitals),
        (&before.groups, &before.characters[0].vitals)
    );
}

#[test]
fn a_reminder_fires_once_at_its_time_and_again_after_an_undo() {
    let mut t = Table::new(&["next", "remind 0900 the bell"]);
    let before = t.campaign().clone();
    for _ in 0..2 {
        t.says("advance to 1200", "Stopped at 0900: Reminder: the bell");
        assert!(!t.run("continue").contains("bell"));
        t.play(&["undo", "undo"]);
        assert_eq!(*t.campaign(), before);
    }
}

#[test]
fn a_weekly_reminder_fires_three_times_in_fifteen_days() {
    let mut t = Table::new(&["remind 0900 every 1w market"]);
    assert_eq!(t.run("calendar").matches("market").count(), 3);
    t.says("advance 15d nonstop", "market (×3)");
}

#[test]
fn one_jump_uses_the_provisions_of_twelve_shifts() {
    let party = [
        BRAM,
        YSA,
        "add Corin",
        "add Del",
        "stock water=60L food=30kg",
    ];
    let (mut jumped, mut stepped) = (Table::new(&party), Table::new(&party));
    jumped.says("advance 3d", "water 60 L → 27 L; food 30 kg → 12 kg");
    stepped.play(&["next"; 12]);
    assert_eq!(jumped.campaign(), stepped.campaign());
}

#[test]
fn durations_show_in_local_years_and_cycles() {
    let mut t = Table::new(&[]);
    t.says("span 250d", "Local years  1.0000");
    t.says(
        "span 1 cycle 2 phases 3 spans 4 mils",
        "1 Cycle 2 Phases 3 Spans 4 mils",
    );
}
