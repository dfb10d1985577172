//! Fights and chases, Turn by Turn.

mod keys;
mod rules;

use crate::harness::{BRAM, Table, YSA};

const BANDIT: &str = r#"foe Bandit agi=3 stamina=5 skills="Firearms 1" items="Rifle dv=3 pool=agi+firearms capacity=1""#;

/// Bram and Ysa against two bandits, at 0230. Bram is up.
fn ambush() -> Table {
    Table::new(&[
        BRAM,
        YSA,
        "item bram Shells qty=9 ammunition",
        "item bram Revolver dv=3 pool=agi+firearms capacity=2 loaded=2 fires=shells",
        BANDIT,
        "advance 150m",
        "scene Ambush",
        "foe bandit count=2",
    ])
}
