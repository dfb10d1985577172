use super::in_kesh;
use crate::harness::{Table, has};

fn purse(table: &Table, name: &str) -> String {
    table.character(name).vitals.purse.unwrap().to_string()
}

#[test]
fn the_remainder_of_a_share_goes_to_the_first_in_the_marching_order() {
    let mut table = in_kesh();
    table.says(
        "earn all 101 for the bounty",
        "remainder of 1 sp falls to Bram",
    );
    assert_eq!(purse(&table, "bram"), "91 sp");
    assert_eq!(purse(&table, "ysa"), "60 sp");
}

#[test]
fn dollars_and_silver_never_convert() {
    let mut table = in_kesh();
    table.refuses("pay bram $1", "cannot pay $1");
    table.play(&["earn bram $2.50", "pay bram $1", "pay bram 12"]);
    has(&purse(&table, "bram"), "28 sp");
    has(&purse(&table, "bram"), "$1.50");
}

#[test]
fn too_little_is_refused_and_if_overridden_the_debt_shows() {
    let mut table = in_kesh();
    table.refuses("pay ysa 15", "Ysa cannot pay 15 sp");
    table.says("force pay ysa 15", "Ysa owes 5 sp");
    table.says("earn ysa 7", "Ysa 2 sp");
}

#[test]
fn the_ledger_has_every_payment_with_its_reason_and_what_is_owed() {
    let mut table = in_kesh();
    table.play(&[
        "pay bram 12sp for rooms",
        "lend bram 10 to ysa",
        "repay ysa 4 to bram",
        "pay all 2 each to fund",
        "item bram Lamp paid=3",
        "pay bram 1 for a mistake",
        "undo",
    ]);
    let ledger = table.run("ledger");
    for part in ["rooms", "Lamp", "Ysa owes Bram 6 sp", "the fund  4 sp"] {
        has(&ledger, part);
    }
    assert!(!ledger.contains("a mistake"));
    assert_eq!(purse(&table, "bram"), "17 sp");
}

#[test]
fn sup_and_fares_are_in_the_ledger() {
    let mut table = in_kesh();
    table.play(&[
        "earn all 900",
        "source Market level=town",
        "set bram sup=0",
        "buy market bram=1",
    ]);
    has(&table.run("ledger bram"), "SUP");
    table.play(&[
        "road Kesh Tarn 30km mode=train fare=5",
        "journey party to Tarn",
        "advance 1d",
    ]);
    has(&table.run("ledger ysa"), "fare");
}

#[test]
fn everyone_gets_an_advancement_in_one_step() {
    let mut table = in_kesh();
    let before = table.character("ysa").vitals.advancements;
    table.play(&["award", "award all 2"]);
    assert_eq!(table.character("ysa").vitals.advancements, before + 3);
}

#[test]
fn a_sum_or_a_payee_is_never_guessed() {
    let mut table = in_kesh();
    table.refuses("pay bram 2.5 for ale", "whole coins");
    table.refuses(
        "pay bram 3 for a gift to Ysa",
        "could be part of the reason",
    );
    table.play(&[
        "pay bram 3 for \"a gift to Ysa\"",
        "pay bram 1 to ysa for luck",
        "pay bram 1 for a ride to town",
    ]);
    assert_eq!(purse(&table, "ysa"), "11 sp");
}

#[test]
fn a_reason_that_links_to_an_unknown_card_is_secret() {
    let mut table = in_kesh();
    table.run("pay bram 2 for news of @Guild");
    crate::harness::lacks(&table.run("export recap"), "Guild");
}

#[test]
fn the_ledger_shows_a_loan_that_is_overpaid() {
    let mut table = in_kesh();
    table.play(&["lend bram 6 to ysa", "repay ysa 9 to bram"]);
    table.says("ledger", "Ysa has repaid Bram 3 sp too much");
}

#[test]
fn a_loan_from_outside_is_owed_to_whoever_made_it() {
    let mut table = Table::new(&[
        "add Bram purse=5",
        "card Odo",
        "card Mira",
        "borrow bram 50 from odo",
        "borrow bram 7 from mira",
        "repay bram 20 to odo",
    ]);
    table.says("ledger", "Bram owes Odo 30 sp");
    table.says("ledger", "Bram owes Mira 7 sp");
    table.refuses("repay bram 5", "only one is named");
    table.says("repay bram 5 to mira", "secret until `reveal Mira`");
    table.run("amend 4 Bram pawns his watch");
    table.says("ledger", "pawns his watch");
}
