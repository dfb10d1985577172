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

fn order(line: &str, state: &Campaign) -> Request {
    parse(&CommandLine::new(line), state, None)
        .unwrap()
        .task()
        .unwrap()
        .request()
        .unwrap()
}

fn party(size: usize, orders: &[&str]) -> Campaign {
    let lines = (0..size)
        .map(|n| format!("add Hero{n} end=4 wil=4 stamina=12"))
        .chain(orders.iter().map(|line| line.to_string()));
    lines.fold(Campaign::new("", Instant::CAMPAIGN_START), |state, line| {
        reduce(
            &state,
            &order(&line, &state),
            &mut Dice::new(Some(1)),
            &mut Recorder::default(),
        )
        .unwrap()
    })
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
    let order = order(&format!("advance {years}y nonstop"), &state);
    bencher.bench_local(|| {
        let end = reduce(
            &state,
            &order,
            &mut Dice::new(Some(1)),
            &mut Recorder::default(),
        )
        .unwrap();
        assert!(end.characters.iter().all(|it| it.is_alive()));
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
    bencher.bench_local(|| {
        state
            .forecast(
                state.now + Duration::DAY * 10,
                RUNS,
                1,
                &Progress::default(),
            )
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
    let (store, mut n) = (Store::open(&campaign(sessions), Access::Read).unwrap(), 199);
    bencher.bench_local(|| {
        n = (n + 200) % (store.last() / 200 * 200);
        store.state_at(n).unwrap()
    });
}

#[divan::bench(args = SESSIONS, max_time = 4)]
fn first_search(bencher: Bencher, sessions: u64) {
    let (folder, filter) = (
        campaign(sessions),
        Filter {
            words: "broken cistern".into(),
            ..Filter::default()
        },
    );
    bencher.bench_local(|| {
        Chronicle::read(&folder)
            .map(|it| (it.search(&filter), it))
            .unwrap()
    });
}

#[divan::bench(args = SESSIONS, max_time = 2)]
fn later_search(bencher: Bencher, sessions: u64) {
    let (chronicle, filter) = (
        Chronicle::read(&campaign(sessions)).unwrap(),
        Filter {
            words: "broken cistern".into(),
            ..Filter::default()
        },
    );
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
