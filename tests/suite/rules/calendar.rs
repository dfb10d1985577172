//! Dates, durations and reminders.

use crate::harness::{BRAM, Table, YSA, lacks};

#[test]
fn months_begin_on_vardon_and_years_have_250_days() {
    let cases = [
        (13, "Aurel, 25 Septar 1287 AB"),
        (14, "Vardon, 1 Octar 1287 AB"),
        (89, "Vardon, 1 Primar 1288 AB"),
    ];
    for (days, date) in cases {
        Table::new(&[]).says(&format!("advance {days}d"), date);
    }
    Table::new(&["house month_start Aurel"]).says("show", "Vardon, 12 Septar");
}

#[test]
fn a_date_or_time_reads_the_same_in_every_spelling() {
    let mut table = Table::new(&[]);
    let dates = [
        "12 septar",
        "Mercan, 12 Septar 1287 AB",
        "12th Septar 1287",
        "1287-07-12",
    ];
    for date in dates {
        for time in ["6:00", "0600", "6am"] {
            let line = format!("date {date} {time}");
            table.run("date 3 Octar 1287 1800");
            table.run(&line);
            let campaign = table.campaign();
            assert_eq!(campaign.date(), "Mercan, 12 Septar 1287 AB", "{line}");
            assert_eq!(campaign.now.time(), "0600", "{line}");
        }
    }
}

#[test]
fn impossible_dates_and_absurd_durations_are_refused() {
    let mut table = Table::new(&[BRAM]);
    table.refuses("date 26 Septar", "Days 1 to 25");
    table.refuses("date Selen, 12 Septar 1287", "Mercan");
    table.refuses("set bram born=\"3 Novar 0\"", "year");
    table.refuses("advance 500y", "at most 20 years");
    table.refuses("advance 99999999999999999999d", "large");
    table.refuses("advance -3h", "not a duration");
    table.refuses("advance 0m", "nowhere");
}

#[test]
fn today_or_tomorrow_beside_a_date_is_refused() {
    let mut table = Table::new(&[BRAM]);
    let lines = [
        "advance to tomorrow 14 Septar",
        "date 1287-07-14 tomorrow",
        "remind tomorrow 14 Septar the caravan is due",
        "set bram born=\"tomorrow 3 Novar 1260\"",
    ];
    for line in lines {
        table.refuses(line, "both `tomorrow` and a date are given");
    }
    table.refuses("advance to today 14 Septar", "both `today` and a date");

    table.run("advance to tomorrow 0600 nonstop");
    assert_eq!(table.campaign().now.brief(), "13 Septar 0600");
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
        let table = Table::new(&[&format!("advance {time}")]);
        assert_eq!(table.campaign().now.brief(), reached);
    }
}

#[test]
fn setting_the_date_simulates_nothing() {
    let mut table = Table::new(&[BRAM, "stock water=3L", "temp 50"]);
    let before = table.campaign().clone();
    table.run("date 20 Octar");
    assert_eq!(table.campaign().groups, before.groups);
    assert_eq!(table.character("bram").vitals, before.characters[0].vitals);
}

#[test]
fn a_reminder_fires_once_at_its_time_and_again_after_an_undo() {
    let mut table = Table::new(&["next", "remind 0900 the bell"]);
    let before = table.campaign().clone();
    for _ in 0..2 {
        table.says("advance to 1200", "Stopped at 0900: Reminder: the bell");
        lacks(&table.run("continue"), "bell");
        table.play(&["undo", "undo"]);
        assert_eq!(*table.campaign(), before);
    }
}

#[test]
fn a_weekly_reminder_fires_three_times_in_fifteen_days() {
    let mut table = Table::new(&["remind 0900 every 1w market"]);
    assert_eq!(table.run("calendar").matches("market").count(), 3);
    table.says("advance 15d nonstop", "market (×3)");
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
    let mut jumped = Table::new(&party);
    let mut stepped = Table::new(&party);
    jumped.says("advance 3d", "water 60 L → 27 L; food 30 kg → 12 kg");
    stepped.play(&["next"; 12]);
    assert_eq!(jumped.campaign(), stepped.campaign());
}

#[test]
fn durations_show_in_local_years_and_cycles() {
    let mut table = Table::new(&[]);
    table.says("span 250d", "Local years  1.0000");
    table.says(
        "span 1 cycle 2 phases 3 spans 4 mils",
        "1 Cycle 2 Phases 3 Spans 4 mils",
    );
}
