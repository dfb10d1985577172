//! Places, roads, rivals and weather.

mod journeys;
mod screens;
mod weather;

use crate::harness::{BRAM, Table, YSA};

/// The party is at Kesh. Tarn lies 72 km off by Ford, 96 km by Old Mill, and beyond a railway.
fn land() -> Table {
    Table::new(&[
        BRAM,
        YSA,
        "road Kesh Ford distance=24km",
        "road Ford Tarn distance=48km route=trail",
        "road Kesh to Old Mill 48km",
        "road Old Mill Tarn 48km",
        "road Kesh Halt distance=96km",
        "road Halt Tarn distance=90km mode=rail fare=5sp",
        "group place=Kesh",
    ])
}

fn with_rivals_at(place: &str) -> Table {
    let mut table = land();
    table.play(&[
        "add Vane npc hidden",
        "split Rivals vane",
        &format!("group rivals place={place}"),
    ]);
    table
}
