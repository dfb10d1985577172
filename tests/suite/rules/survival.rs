//! Worked examples of rest, thirst, hunger, heat and cold. Day 1 is 12 Septar.
//!
//! A state is written `Stamina END dice-lost Stamina-Test-pool`.

use veyrath::exchange::json;

use crate::harness::{BRAM, Table, YSA, has};

fn party(lines: &[&str]) -> Table {
    let (added, rest): (Vec<_>, Vec<_>) = lines
        .iter()
        .copied()
        .partition(|line| line.starts_with("add"));
    Table::new(&[added, vec!["routine all sleep work work work"], rest].concat())
}

impl Table {
    /// Advances to a Day and time. `tests` is every Stamina Test on the way: F fails and P passes.
    #[track_caller]
    fn to(&mut self, day: u8, time: &str, tests: &str) -> &mut Self {
        let sixes: String = tests
            .chars()
            .map(|test| if test == 'P' { " 1" } else { " 0" })
            .collect();
        let before = self.game.store.last();
        self.run(&format!(
            "advance to {} Septar {time} nonstop{}{sixes}",
            11 + day,
            if tests.is_empty() { "" } else { " sixes" }
        ));
        let entry = self.game.store.entries().next().unwrap();
        assert_eq!(
            (
                entry.n,
                entry
                    .reports
                    .iter()
                    .flat_map(|it| &it.tests)
                    .filter(|it| it.roll.pool > 0)
                    .count()
            ),
            (before + 1, tests.len())
        );
        self
    }

    #[track_caller]
    fn is(&mut self, name: &str, state: &str) -> &mut Self {
        let json = json::campaign(self.campaign());
        let it = json["characters"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name)
            .unwrap();
        let found = format!(
            "{}/{} {} {} {}",
            it["stamina"], it["total_stamina"], it["end"], it["penalty"], it["stamina_test_pool"]
        );
        assert_eq!(
            if it["alive"] == true {
                found.as_str()
            } else {
                "dead"
            },
            state,
            "{name} at {}",
            self.campaign().now.brief()
        );
        self
    }
}

#[test]
fn a_forced_march_costs_stamina_from_the_fifth_shift_and_never_end() {
    let mut t = party(&[BRAM, "routine bram work"]);
    t.to(2, "0000", "")
        .is("Bram", "8/8 3 0 5")
        .to(2, "0001", "")
        .is("Bram", "7/8 3 0 5");
    t.to(3, "0000", "")
        .is("Bram", "4/8 3 0 5")
        .to(4, "0000", "")
        .is("Bram", "0/8 3 0 5");
    t.to(4, "1200", "")
        .is("Bram", "0/8 3 0 5")
        .run("routine bram rest work sleep rest");
    t.to(4, "1800", "")
        .is("Bram", "3/8 3 0 5")
        .to(5, "0000", "")
        .is("Bram", "6/8 3 0 5");
    t.to(5, "0600", "").is("Bram", "8/8 3 0 5");
}

fn parched() -> Table {
    let mut t = party(&[BRAM, "ration bram water=none"]);
    t.to(1, "1800", "")
        .is("Bram", "8/8 3 0 5")
        .to(2, "0000", "")
        .is("Bram", "8/8 3 2 5");
    t.to(3, "0600", "")
        .is("Bram", "8/8 3 2 5")
        .to(3, "1200", "")
        .is("Bram", "7/8 3 2 5");
    t.to(4, "0000", "")
        .is("Bram", "5/8 3 3 5")
        .to(4, "0600", "")
        .is("Bram", "4/8 3 3 5");
    t.to(5, "0600", "")
        .is("Bram", "0/8 3 3 5")
        .to(5, "1200", "")
        .is("Bram", "0/8 2 3 4");
    t
}

#[test]
fn no_water_kills_in_five_days() {
    parched().to(6, "0000", "").is("Bram", "dead");
}

#[test]
fn a_full_days_water_stops_the_drain_but_the_penalty_lasts_the_rolled_shifts() {
    let mut t = parched();
    t.play(&[
        "drink bram 3L rolled 3 3 4",
        "ration bram water=full",
        "routine bram rest",
    ]);
    t.to(5, "1800", "")
        .is("Bram", "2/8 2 3 4")
        .to(6, "0600", "")
        .is("Bram", "6/8 2 3 4");
    t.run("routine bram sleep work work work");
    t.to(7, "1800", "")
        .is("Bram", "8/8 2 3 4")
        .to(8, "0000", "")
        .is("Bram", "8/8 2 0 4");
}

#[test]
fn a_fast_wastes_total_stamina_and_eating_brings_it_back_a_day_at_a_time() {
    let mut t = party(&[BRAM, "ration bram food=none"]);
    t.to(3, "0000", "")
        .is("Bram", "8/8 3 0 5")
        .to(4, "0000", "")
        .is("Bram", "8/8 3 1 4");
    t.to(7, "0000", "")
        .is("Bram", "8/8 3 2 3")
        .to(8, "0000", "")
        .is("Bram", "7/7 3 2 3");
    t.to(10, "0000", "")
        .is("Bram", "5/5 3 2 3")
        .run("ration bram food=full");
    t.to(10, "1800", "")
        .is("Bram", "5/5 3 2 3")
        .to(11, "0000", "")
        .is("Bram", "5/6 3 0 5");
    t.to(13, "0000", "")
        .is("Bram", "7/8 3 0 5")
        .to(13, "0600", "")
        .is("Bram", "8/8 3 0 5");
}

#[test]
fn starvation_does_not_kill_but_cold_does() {
    let mut t = party(&[YSA, "ration ysa food=none", "wear ysa moderate"]);
    t.to(11, "0000", "")
        .is("Ysa", "0/0 2 2 3")
        .to(13, "0000", "")
        .is("Ysa", "0/0 2 2 3")
        .run("temp -25");
    t.to(13, "0100", "F")
        .is("Ysa", "0/0 1 4 2")
        .to(13, "0200", "P")
        .is("Ysa", "0/0 1 4 2");
    t.to(13, "0300", "F").is("Ysa", "dead");
}

#[test]
fn three_desert_days_on_short_water_are_fatal() {
    let mut t = party(&[BRAM, "temp 20 33 42 25", "ration bram water=4L"]);
    t.to(1, "1200", "F")
        .is("Bram", "7/8 3 2 5")
        .to(1, "1800", "FPFPFP")
        .is("Bram", "4/8 3 0 5");
    t.to(2, "0000", "")
        .is("Bram", "4/8 3 1 5")
        .to(2, "0600", "")
        .is("Bram", "7/8 3 2 5");
    t.to(2, "1500", "FFFF")
        .is("Bram", "3/8 3 3 5")
        .to(2, "1800", "FFF")
        .is("Bram", "0/8 3 1 5");
    t.to(3, "0600", "")
        .is("Bram", "3/8 3 2 5")
        .to(3, "1500", "FFFF")
        .is("Bram", "0/8 2 3 4");
    t.to(3, "1700", "FF").is("Bram", "dead");
}

#[test]
fn stripping_in_moderate_heat_stretches_the_interval_as_the_house_rule_says() {
    let stripped = [
        BRAM,
        "temp 32",
        "wear bram stripped",
        "ration bram water=6L",
    ];
    let mut t = party(&stripped);
    t.run("house stripped_interval 12h");
    t.to(1, "1200", "F")
        .is("Bram", "7/8 3 0 5")
        .to(2, "0000", "F")
        .is("Bram", "6/8 3 0 5")
        .to(3, "0000", "FF")
        .is("Bram", "6/8 3 0 5");
    let mut t = party(&stripped);
    t.to(1, "1200", "")
        .is("Bram", "8/8 3 0 5")
        .to(2, "0000", "F")
        .is("Bram", "7/8 3 0 5")
        .to(3, "0000", "FF")
        .is("Bram", "6/8 3 0 5");
}

#[test]
fn cold_gear_worsens_heat_and_part_intervals_carry_over() {
    let mut t = party(&[YSA, "next", "temp 32", "wear ysa moderate"]);
    t.to(1, "0900", "FFF")
        .is("Ysa", "3/6 2 2 5")
        .run("wear ysa normal");
    t.to(1, "1200", "").is("Ysa", "3/6 2 1 5").run("temp 41");
    t.to(1, "1230", "F")
        .is("Ysa", "2/6 2 2 5")
        .to(1, "1400", "F")
        .is("Ysa", "1/6 2 2 5")
        .run("temp 20");
    t.to(1, "2000", "")
        .is("Ysa", "1/6 2 0 5")
        .says("sheet ysa", "needs 9 L");
    assert_eq!(t.character("ysa").exposure, Default::default());
    t.to(2, "0600", "").is("Ysa", "3/6 2 0 5");
}

#[test]
fn a_passive_watch_is_rest_for_someone_who_has_slept() {
    let mut t = party(&[
        BRAM,
        YSA,
        "advance 18h",
        "set all stamina=1",
        "routine all sleep work work sleep",
        "watch ysa 1",
        "watch bram 4",
    ]);
    t.to(2, "0000", "")
        .is("Bram", "4/8 3 0 5")
        .is("Ysa", "3/6 2 0 5");
    t.to(2, "0600", "")
        .is("Bram", "7/8 3 0 5")
        .is("Ysa", "5/6 2 0 5");
}

#[test]
fn a_minute_of_fighting_spoils_a_shift_of_sleep() {
    let mut t = party(&[
        BRAM,
        "set bram stamina=5 missed=4",
        "routine bram sleep work sleep work",
    ]);
    t.to(1, "0300", "").is("Bram", "5/8 3 0 5").run("wake bram");
    t.to(1, "0301", "")
        .is("Bram", "4/8 3 0 5")
        .run("doing bram sleep");
    t.to(1, "0600", "")
        .is("Bram", "4/8 3 0 5")
        .to(1, "1200", "")
        .is("Bram", "3/8 3 0 5")
        .to(1, "1800", "")
        .is("Bram", "6/8 3 0 5");
}

#[test]
fn the_gm_can_count_a_broken_shift_as_rest() {
    let mut t = party(&[
        BRAM,
        "set bram stamina=2",
        "advance 3h",
        "wake bram",
        "advance 1m",
        "rested bram",
    ]);
    t.to(1, "0600", "").is("Bram", "5/8 3 0 5");
}

#[test]
fn burns_and_hunger_add_up_and_can_nullify_a_stamina_test() {
    let mut t = party(&[YSA, "ration ysa food=none", "next", "smoke ysa 8m hold"]);
    t.says(
        "burn ysa left-arm rating=2 turns=1 armoured rolled 2",
        "first",
    );
    t.says("burn ysa torso rating=1 turns=2 rolled 1 1 2", "second");
    t.says("burn ysa left-leg rating=3 turns=4 armoured", "third");
    t.is("Ysa", "4/6 2 3 2")
        .to(3, "0000", "")
        .is("Ysa", "6/6 2 4 1")
        .to(5, "0000", "")
        .is("Ysa", "6/6 2 5 0");
    assert_eq!(
        t.run("roll ysa stamina"),
        "Stamina: Ysa fails unrolled with a pool of 0\n  END 2 + WIL 3 − Starving 2 − torso burn 1 − left-leg burn 2 = 0 dice → not rolled\n"
    );
    t.to(5, "0600", "").is("Ysa", "6/6 2 4 1");
}

#[test]
fn after_a_fall_a_cold_night_reaches_end_before_rest_restores_stamina() {
    let mut t = party(&[
        BRAM,
        "advance 18h",
        "set bram deficit=4.5kg backpack=yes",
        "item bram Load mass=60kg",
        "skill bram Maneuver 2",
        "temp -10",
    ]);
    t.says("fall bram 7m jump rolled 6 3", "takes 4 damage");
    t.play(&["undo", "fall bram 10m helpless"]);
    has(&t.is("Bram", "0/8 3 2 4").run("undo"), "excess 2");
    t.says("fall bram 7m rolled 6 3", "Injury");
    t.is("Bram", "2/8 3 2 4").run("eat bram 3kg");
    t.to(2, "0000", "F")
        .is("Bram", "1/8 3 1 5")
        .to(2, "0600", "F")
        .is("Bram", "3/8 3 1 5");
    t.to(3, "0000", "FFF")
        .is("Bram", "0/8 3 1 5")
        .to(3, "0600", "F")
        .is("Bram", "2/8 2 1 4");
}

#[test]
fn each_group_of_a_split_party_has_its_own_weather() {
    let mut t = party(&[
        BRAM,
        YSA,
        "split Scouts bram",
        "temp scouts 33",
        "ration bram water=2L",
        "set ysa stamina=1",
        "routine ysa sleep rest rest rest",
    ]);
    t.to(1, "1200", "FF")
        .is("Bram", "7/8 3 1 5")
        .is("Ysa", "5/6 2 0 5");
    t.to(2, "0000", "FF")
        .is("Bram", "5/8 3 2 5")
        .is("Ysa", "6/6 2 0 5");
    t.to(3, "0000", "FFFF")
        .is("Bram", "4/8 3 2 5")
        .is("Ysa", "6/6 2 0 5");
}

#[test]
fn exactly_half_the_days_water_is_safe_and_the_gm_is_told_what_avoids_worse() {
    party(&[BRAM, "ration bram water=1.5L"])
        .to(2, "0000", "")
        .is("Bram", "8/8 3 0 5");
    let mut t = party(&[BRAM, "ration bram water=1L"]);
    t.says("show", "0.5 L more avoids Moderate");
    t.to(2, "0000", "").is("Bram", "8/8 3 1 5");
}

#[test]
fn a_drink_by_hand_is_not_drawn_again_at_midnight() {
    let mut t = party(&[BRAM, "stock water=10L", "drink bram 3L"]);
    t.to(2, "0000", "")
        .is("Bram", "8/8 3 0 5")
        .says("show", "7 L (2.3 d)");
}

#[test]
fn a_shortfall_opens_rations_and_then_calls_on_sup() {
    let mut t = party(&[
        BRAM,
        "set bram sup=2",
        "item bram Ration qty=1 consumable",
        "stock water=0 food=0",
    ]);
    t.says("advance 1d nonstop", "opens a Ration");
    t.says(
        "advance 1d nonstop rolled 3",
        "fails a Supply Check for Ration",
    );
    assert_eq!(t.is("Bram", "8/8 3 0 5").character("bram").vitals.sup, 1);
}

#[test]
fn in_the_heat_recovery_waits_for_the_whole_days_need() {
    let mut t = party(&[
        BRAM,
        "set bram dehydration=severe",
        "temp 20 33 42 25",
        "stock water=3L",
    ]);
    t.to(1, "0001", "").run("drink bram 3L");
    assert_eq!(t.character("bram").thirst.recovers, None);
    t.says("drink bram 6L found rolled 1 2", "recovers in 3 Shifts");
}

#[test]
fn nobody_goes_short_for_hours_before_they_came_into_play() {
    let mut t = party(&[
        BRAM,
        YSA,
        "set ysa absent=yes",
        "stock water=0",
        "advance 23h",
        "set ysa absent=no",
    ]);
    t.run("add Corin");
    t.to(2, "0000", "")
        .is("Bram", "8/8 3 2 5")
        .is("Ysa", "6/6 2 0 5")
        .is("Corin", "6/6 3 0 6");
}

#[test]
fn cold_gear_does_no_harm_in_damp_air_below_the_threshold() {
    party(&[BRAM, "temp 25", "group harsher=1", "wear bram moderate"]).is("Bram", "8/8 3 1 5");
}
