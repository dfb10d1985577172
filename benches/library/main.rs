//! The library's own speed: `cargo bench --bench library`.

// A benchmark that cannot be set up should stop.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../generator/mod.rs"]
mod generator;

use divan::{Bencher, black_box};
use generator::{campaign, play, scratch};
use veyrath::{
    campaign::{
        Campaign, Request,
        forecast::{Progress, RUNS},
        recorder::Recorder,
        reduce,
    },
    command::{complete::complete, parse},
    dice::{Dice, Expr},
    input::words::CommandLine,
    rules::{Duration, Instant, contest, test::Pool},
    store::{
        Access, Store,
        chronicle::{Chronicle, Filter},
    },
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

#[divan::bench(args = SESSIONS, max_time = 4)]
fn first_search(bencher: Bencher, sessions: u64) {
    let folder = campaign(sessions);
    let filter = search_filter();
    bencher.bench_local(|| {
        let chronicle = Chronicle::read(&folder).unwrap();
        let found = chronicle.search(&filter);
        // What is returned is dropped outside the timing.
        (found, chronicle)
    });
}

#[divan::bench(args = SESSIONS, max_time = 2)]
fn later_search(bencher: Bencher, sessions: u64) {
    let chronicle = Chronicle::read(&campaign(sessions)).unwrap();
    let filter = search_filter();
    bencher.bench_local(|| chronicle.search(&filter));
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
