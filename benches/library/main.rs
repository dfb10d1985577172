//! The library's own speed: `cargo bench --bench library`.

// A benchmark that cannot be set up should stop.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../generator/mod.rs"]
mod generator;

use divan::{Bencher, black_box};
use generator::{campaign, play, scratch};
use veyrath::{
    campaign::{
        Campaign, Card, CardKind, Id, RecordId, Request, Road,
        audience::Audience,
        derived::ways::Itinerary,
        forecast::{Progress, RUNS, Trip},
        recorder::Recorder,
        reduce,
        view::MapView,
    },
    command::{complete::complete, parse},
    dice::{Dice, Expr},
    input::words::CommandLine,
    rules::{Duration, Instant, Metres, contest, test::Pool},
    store::{Access, Excerpt, Store, search::Filter},
};

/// The usual size, and ten times it.
const SESSIONS: [u64; 2] = [100, 1000];

fn main() {
    divan::main();
}

fn request(line: &str, state: &Campaign) -> Request {
    let parsed = parse(&CommandLine::new(line), state, None).unwrap();
    parsed.task().unwrap().request().unwrap()
}

/// The state after a request, with the same dice every time.
fn apply(state: &Campaign, request: &Request) -> Campaign {
    let mut dice = Dice::new(Some(1));
    reduce(state, request, &mut dice, &mut Recorder::default()).unwrap()
}

fn party(size: usize, orders: &[&str]) -> Campaign {
    let mut state = Campaign::new("", Instant::CAMPAIGN_START);
    for number in 0..size {
        let line = format!("add Hero{number} end=4 wil=4 stamina=12");
        state = apply(&state, &request(&line, &state));
    }
    for line in orders {
        state = apply(&state, &request(line, &state));
    }
    state
}

fn search_filter() -> Filter {
    Filter {
        words: "broken cistern".into(),
        ..Filter::default()
    }
}

#[divan::bench(args = ["60d6>=6", "20d10kh5", "100d6", "10d6!", "1000d6"], max_time = 2)]
fn odds(text: &str) {
    black_box(Expr::parse(text).unwrap().odds().unwrap());
}

#[divan::bench]
fn odds_of_12_against_10() {
    black_box(contest::odds(
        Pool::ordinary(black_box(12)),
        Pool::ordinary(10),
    ));
}

#[divan::bench(args = [1, 10], max_time = 2)]
fn years_for_eight_in_moderate_heat(bencher: Bencher, years: u8) {
    let state = party(8, &["temp 32"]);
    let advance = request(&format!("advance {years}y nonstop"), &state);
    bencher.bench_local(|| {
        let end = apply(&state, &advance);
        assert!(end.characters.iter().all(|character| character.is_alive()));
    });
}

#[divan::bench(max_time = 3)]
fn forecast_of_ten_desert_days_for_six(bencher: Bencher) {
    let state = party(
        6,
        &[
            "temp 20 33 42 25",
            "stock water=500L food=90kg",
            "add Cart kind=vehicle capacity=900kg",
            "journey to Kesh distance=600km",
        ],
    );
    let until = state.now + Duration::DAY * 10;
    let seed = 1;
    bencher.bench_local(|| {
        let progress = Progress::default();
        state.forecast(until, RUNS, seed, &progress).unwrap()
    });
}

#[divan::bench(args = [0, 1000], max_time = 3)]
fn forecast_of_five_days_with_hourly_reminders(bencher: Bencher, reminders: usize) {
    let state = party(
        6,
        &[
            &["temp 33"][..],
            &vec!["remind 1h every 1h the bell"; reminders],
        ]
        .concat(),
    );
    bencher.bench_local(|| {
        state
            .forecast(state.now + Duration::DAY * 5, RUNS, 1, &Progress::default())
            .unwrap()
    });
}

#[divan::bench(args = [0, SESSIONS[0], SESSIONS[1]])]
fn open(bencher: Bencher, sessions: u64) {
    let folder = campaign(sessions);
    bencher.bench_local(|| Store::open(&folder, Access::Write).unwrap());
}

/// Each step lands in another pair, which is the worst case.
#[divan::bench(args = SESSIONS)]
fn jump_on_the_timeline(bencher: Bencher, sessions: u64) {
    const STEP: u64 = 200;
    let store = Store::open(&campaign(sessions), Access::Read).unwrap();
    let end_of_whole_steps = store.last() / STEP * STEP;
    let mut entry = STEP - 1;
    bencher.bench_local(|| {
        entry = (entry + STEP) % end_of_whole_steps;
        store.state_at(entry).unwrap()
    });
}

/// About one note in three has these words.
#[divan::bench(args = SESSIONS, max_time = 4)]
fn search(bencher: Bencher, sessions: u64) {
    let store = Store::open(&campaign(sessions), Access::Read).unwrap();
    let filter = search_filter();
    bencher.bench_local(|| Excerpt::whole(store.search(&filter)).unwrap());
}

#[divan::bench]
fn completion(bencher: Bencher) {
    let store = Store::open(&campaign(0), Access::Read).unwrap();
    bencher.bench_local(|| complete("roll hero12 agi+ath", store.campaign(), None));
}

#[divan::bench(args = ["roll hero01 agi+athletics", "next nonstop"])]
fn synced_command(bencher: Bencher, line: &str) {
    let mut game = scratch(&campaign(0));
    bencher.bench_local(|| play(&mut game, line));
}

#[divan::bench(max_time = 2)]
fn a_year_for_eight_with_weather(bencher: Bencher) {
    let state = party(8, &["place Kesh climate=steppe", "group place=Kesh"]);
    let advance = request("advance 1y nonstop", &state);
    bencher.bench_local(|| apply(&state, &advance));
}

/// A grid of 2,000 places, each with roads to five of its neighbours.
fn with_a_large_map(mut state: Campaign) -> Campaign {
    const COLUMNS: u32 = 50;
    const PLACES: u32 = 2_000;
    let place = |index: u32| Id::new(RecordId(1_000 + index));
    for index in 0..PLACES {
        state.cards_mut().put(Card {
            id: place(index),
            name: format!("Place {index}"),
            kind: CardKind::Place,
            ..Card::default()
        });
    }
    state.last_id = 1_000 + PLACES;
    for index in 0..PLACES {
        for step in [1, 2, COLUMNS - 1, COLUMNS, COLUMNS + 1] {
            if index + step < PLACES {
                state.last_id += 1;
                let road = Road {
                    id: Id::new(RecordId(state.last_id)),
                    ends: [place(index), place(index + step)],
                    distance: Metres(u64::from(10 + (index * 7 + step * 13) % 40) * 1_000),
                    ..Road::default()
                };
                state.roads_mut().put(road);
            }
        }
    }
    apply(&state, &request("group place=\"Place 0\"", &state))
}

#[divan::bench(max_time = 2)]
fn a_route_across_2000_places(bencher: Bencher) {
    let state = with_a_large_map(party(6, &[]));
    let itinerary = Itinerary {
        via: Vec::new(),
        to: state.pick_place("Place 1999").unwrap(),
    };
    let mode = state.rules.mode("foot").unwrap();
    bencher.bench_local(|| state.ways(&state.groups[0], &itinerary, mode, 1).unwrap());
}

#[divan::bench(max_time = 2)]
fn laying_out_2000_places(bencher: Bencher) {
    let state = with_a_large_map(party(6, &[]));
    bencher.bench_local(|| MapView::of(&state, Audience::Gm));
}

/// Each way takes five to seven Days in a desert.
#[divan::bench(max_time = 3)]
fn three_routes_with_forecasts_for_six(bencher: Bencher) {
    let state = party(
        6,
        &[
            "add Cart kind=vehicle capacity=900kg",
            "stock water=120L food=50kg",
            "road Kesh Tarn 240km",
            "road Kesh Ford 130km",
            "road Ford Tarn 150km",
            "road Kesh Mill 160km",
            "road Mill Tarn 170km",
            "place Kesh climate=desert",
            "place Ford climate=desert",
            "place Mill climate=desert",
            "place Tarn climate=steppe",
            "group place=Kesh",
        ],
    );
    let itinerary = Itinerary {
        via: Vec::new(),
        to: state.pick_place("Tarn").unwrap(),
    };
    let trip = Trip {
        group: state.groups[0].id,
        itinerary,
        edits: Default::default(),
    };
    bencher
        .bench_local(|| assert_eq!(trip.compare(&state, &Progress::default()).unwrap().len(), 3));
}
