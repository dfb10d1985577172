//! The notebook, money and random tables.

mod keys;
mod money;
mod notebook;
mod tables;

use crate::harness::{BRAM, Table, YSA};

/// Bram has 40 sp and Ysa 10, and they are at Kesh.
fn in_kesh() -> Table {
    Table::new(&[
        BRAM,
        YSA,
        "set bram purse=40",
        "set ysa purse=10",
        "group party place=Kesh",
    ])
}
