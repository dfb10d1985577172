//! What is said of the future is what the clock then does.

use proptest::prelude::*;
use veyrath::{
    campaign::{
        Staple,
        forecast::{Advice, Progress},
        report::Kind,
    },
    rules::Duration,
};

use crate::harness::{BRAM, Table, YSA, has, lacks, seeded};

const BARE: &str = "stock water=0L food=0kg";

fn rations(table: &Table, name: &str) -> u16 {
    table
        .character(name)
        .items
        .iter()
        .map(|item| item.qty)
        .sum()
}

fn is_thirsty(table: &Table, name: &str) -> bool {
    table.character(name).thirst.tier.is_some()
}

#[test]
fn carried_rations_count_in_every_figure_and_stop_nothing() {
    let mut table = Table::new(&[BRAM, "item all Ration qty=5 consumable", BARE]);
    table.says("show", "(5.0 d)");
    table.says("forecast 4d", "water and food last");
    lacks(&table.run("advance 4d"), "Stopped");
    assert_eq!(rations(&table, "bram"), 1);
}

#[test]
fn the_arrival_counts_the_lightening_load_and_each_run_ends_there() {
    let mut table = Table::new(&["add Ann", "add Bo", "stock water=48L food=24kg"]);
    table.says("journey to X distance=400km", "arriving 20 Septar");
    table.says("forecast", "They all make it");
    table.says("forecast 30d", "They all make it");
}

#[test]
fn advice_counts_everyone_as_alive() {
    let mut table = Table::new(&["add Ann", "add Bo", "stock water=6L"]);
    let forecast = table.run("forecast 12d");
    has(&forecast, "someone dies in every run");
    has(&forecast, "66 L more is enough");
    table.run("stock water=+66L");
    lacks(&table.run("advance 12d"), "short");
}

#[test]
fn water_too_heavy_to_carry_is_not_advised() {
    let mut table = Table::new(&[
        "add Ann",
        "add Bo",
        "add Cy",
        "stock water=20L food=30kg",
        "temp 20 33 42 25",
        "journey to X distance=900km",
    ]);
    table.says("forecast 3d", "more is enough");
    let campaign = table.campaign();
    let arrival = campaign
        .project()
        .of(campaign.groups[0].id)
        .arrival
        .unwrap();
    let forecast = campaign
        .forecast(arrival, 4, 1, &Progress::default())
        .unwrap();
    assert!(matches!(forecast.shortfalls[0].advice, Advice::TooHeavy(_)));
}

#[test]
fn cargo_stays_with_the_wagon_until_they_set_out_on_foot() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "stock water=100L",
        "journey to X distance=20km mode=wagon",
        "advance 18h nonstop",
    ]);
    assert!(table.campaign().groups[0].journey.is_none());
    lacks(&table.run("roll bram str"), "Encumbered");
    table.says("journey to Y distance=5km", "now carries 100 kg");
    table.says("roll bram str", "Encumbered");
}

#[test]
fn a_ration_is_known_by_its_name_its_traits_or_what_it_gives() {
    for item in [
        "\"Trail Rations\" qty=5",
        "Hardtack qty=5 traits=ration",
        "Stew qty=10 food=750g water=1.5L",
    ] {
        let mut table = Table::new(&[BRAM, &format!("item bram {item}"), BARE]);
        table.says("sheet bram", "22.5");
        table.run("advance 1d");
        let bram = table.character("bram");
        assert!(
            bram.thirst.tier.is_none() && bram.hunger.deficit.0 == 0,
            "{item}"
        );
    }
}

#[test]
fn rations_on_the_mule_feed_everyone_before_their_own() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "add Mule kind=animal",
        "item mule Ration qty=10",
        "item bram Ration",
        BARE,
        "advance 1d",
    ]);
    assert!(!is_thirsty(&table, "bram") && !is_thirsty(&table, "ysa"));
    assert_eq!([rations(&table, "mule"), rations(&table, "bram")], [8, 1]);
    table.says("show", "(4.");
}

#[test]
fn nobodys_ration_is_taken_for_another_but_the_warning_names_it() {
    let mut table = Table::new(&[BRAM, YSA, "item bram Ration qty=5", BARE]);
    table.says(
        "show",
        "Ysa: 1 L more avoids Severe Dehydration (Bram has Rations)",
    );
    table.says("advance 1d", "(Bram has Rations)");
    table.run("continue nonstop");
    assert_eq!(rations(&table, "bram"), 4);
    assert!(is_thirsty(&table, "ysa") && !is_thirsty(&table, "bram"));
}

#[test]
fn the_parched_drink_their_own_rations_as_soon_as_time_moves() {
    let mut table = Table::new(&[
        BRAM,
        "stock water=0L",
        "advance 4d nonstop",
        "item bram Ration qty=3",
    ]);
    table.run("advance 1m");
    assert!(table.character("bram").thirst.recovers.is_some());
    assert_eq!(rations(&table, "bram"), 2);
}

#[test]
fn scarce_water_is_shared_whatever_the_roster() {
    let table = Table::new(&[
        "add Ann",
        "add Bo",
        "stock water=0L",
        "advance 1d nonstop",
        "stock water=3L",
        "advance 1d nonstop",
    ]);
    assert_eq!(table.character("ann").thirst, table.character("bo").thirst);
    assert_eq!(table.character("bo").thirst.dry_days, 0);
}

#[test]
fn sup_is_risked_only_against_harm() {
    for (water, checks) in [("2.95L", false), ("1L", true)] {
        let mut table = Table::new(&[
            BRAM,
            "set bram sup=2",
            "item bram Ration qty=0 consumable",
            &format!("stock water={water}"),
        ]);
        assert_eq!(
            table.run("advance 1d nonstop").contains("Supply Check"),
            checks
        );
        assert!(!is_thirsty(&table, "bram"));
    }
}

prop_compose! {
    /// A party in mild weather, so that no dice are rolled before a shortfall.
    fn expedition()(
        people in prop::collection::vec((1..6u8, 0..4u8, 0..25u8), 1..4),
        mule in prop::option::of(0..9u8),
        (water, food) in (0..70u8, 0..30u8),
        distance in 10..260u16,
        mode in prop::sample::select(vec!["foot", "foot", "wagon"]),
        start in 0..24u8,
    ) -> Vec<String> {
        let mut lines = vec![format!("advance {}h", start + 1)];
        for (index, (str, rations, kilos)) in people.into_iter().enumerate() {
            let name = ["Ann", "Bo", "Cy"][index];
            lines.push(format!("add {name} str={str} end=9 stamina=40"));
            lines.push(format!("item {name} Ration qty={rations}"));
            lines.push(format!("item {name} Anvil mass={kilos}kg"));
        }
        if let Some(rations) = mule { lines.extend(["add Mule kind=animal str=5".into(), format!("item mule Ration qty={rations}")]); }
        lines.push(format!("stock water={water}L food={food}kg"));
        lines.push(format!("force journey to X distance={distance}km mode={mode}"));
        lines
    }
}

fn set_out(lines: &[String]) -> Table {
    Table::new(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Advances by Days, and returns when each report was first made that holds some words.
fn first_time(
    table: &mut Table,
    days: usize,
    words: &[&str],
) -> Vec<Option<veyrath::rules::Instant>> {
    let mut times = vec![None; words.len()];
    for _ in 0..4 * days {
        let shift = table.run("next nonstop");
        for (time, words) in times.iter_mut().zip(words) {
            if shift.contains(words) {
                time.get_or_insert(table.campaign().now);
            }
        }
    }
    times
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_predicted_is_what_an_advance_then_does(lines in expedition()) {
        let mut table = set_out(&lines);
        let predicted = table.campaign().project().of(table.campaign().groups[0].id);
        let end = table.campaign().now.floor(Duration::SHIFT) + Duration::DAY * 9;
        let shortage = |staple| predicted.lasting(staple).shortage().map(|shortage| shortage.midnight);
        let shift_of_arrival = predicted.arrival.map(|time| (time + Duration(-1)).next(Duration::SHIFT));
        let expected = [shortage(Staple::Water), shortage(Staple::Food), shift_of_arrival].map(|time| time.filter(|time| *time <= end));

        prop_assert_eq!(first_time(&mut table, 9, &["short of water", "short of food", "arrives at X"]), expected);
        prop_assert!(table.game.store.entries().all(|entry| entry.reports.iter().all(|report| report.kind != Kind::Death)));
    }

    #[test]
    fn adopting_the_advice_removes_the_shortfall(lines in expedition()) {
        let mut table = set_out(&lines);
        let group = table.campaign().groups[0].id;
        let Some(arrival) = table.campaign().project().of(group).arrival else { return Ok(()) };
        let forecast = table.campaign().forecast(arrival.next(Duration::SHIFT), 2, 1, &Progress::default()).unwrap();
        for shortfall in &forecast.shortfalls {
            let Advice::Enough(more) = shortfall.advice else { return Ok(()) };
            for (staple, more) in [(shortfall.staple, more)].into_iter().chain(shortfall.also) { table.run(&format!("stock {staple}=+{}", staple.amount(more).replace(' ', ""))); }
        }
        while table.campaign().groups[0].journey.is_some() {
            let shift = table.run("next nonstop");
            prop_assert!(!shift.contains("short of") || shift.contains("arrives"), "{}", shift);
        }
    }
}
