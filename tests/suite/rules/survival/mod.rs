//! Worked examples of rest, thirst, hunger, heat and cold, and the steps that they are written in.
//! Each example moves the clock, then says what state a character must be in.

mod exposure;
mod hunger;
mod rest;
mod thirst;

use serde::Deserialize;
use serde_json::Value;
use veyrath::exchange::json;

use crate::harness::Table;

/// Plays these lines, with everyone asleep in the first Shift of the Day and at work in the rest.
fn party(lines: &[&str]) -> Table {
    // The routine needs the characters to exist, and the other lines may then change it.
    let (additions, others): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|line| line.starts_with("add"));
    let mut table = Table::new(&additions);
    table.run("routine all sleep work work work");
    table.play(&others);
    table
}

/// A Day of the example. Day 1 is 12 Septar.
struct Day(u8);

impl Day {
    fn date(&self) -> String {
        format!("{} Septar", 11 + self.0)
    }
}

/// How the dice fall in one Stamina Test.
enum StaminaTest {
    Pass,
    Fail,
}

/// A living character's figures, under the names that the JSON gives them.
#[derive(Debug, Default, PartialEq, Deserialize)]
struct State {
    stamina: u8,
    total_stamina: u8,
    end: u8,
    /// The dice that an ordinary Test loses.
    penalty: i32,
    stamina_test_pool: i32,
}

/// Begins a `State`, so that a whole one fits on a line:
/// `stamina(7).of(8).end(3).penalty(0).pool(5)`.
fn stamina(stamina: u8) -> State {
    State {
        stamina,
        ..State::default()
    }
}

impl State {
    fn of(mut self, total_stamina: u8) -> Self {
        self.total_stamina = total_stamina;
        self
    }

    fn end(mut self, end: u8) -> Self {
        self.end = end;
        self
    }

    fn penalty(mut self, dice: i32) -> Self {
        self.penalty = dice;
        self
    }

    fn pool(mut self, dice: i32) -> Self {
        self.stamina_test_pool = dice;
        self
    }
}

impl Table {
    /// Advances to a time, and checks that nobody rolls a Stamina Test on the way.
    #[track_caller]
    fn advance_to(&mut self, day: Day, time: &str) {
        self.advance_rolling(day, time, &[]);
    }

    /// Advances to a time, and checks that `tests` are all the Stamina Tests on the way.
    #[track_caller]
    fn advance_rolling(&mut self, day: Day, time: &str, tests: &[StaminaTest]) {
        let mut line = format!("advance to {} {time} nonstop", day.date());
        if !tests.is_empty() {
            line += " sixes";
        }
        for test in tests {
            line += match test {
                StaminaTest::Pass => " 1",
                StaminaTest::Fail => " 0 safe",
            };
        }

        let before = self.game.store.last();
        self.run(&line);

        let entry = self.game.store.entries().next().unwrap();
        assert_eq!(entry.n, before + 1, "`{line}` makes one entry");
        let recorded = entry.reports.iter().flat_map(|report| &report.tests);
        let rolled = recorded.filter(|test| test.roll.pool > 0).count();
        assert_eq!(rolled, tests.len(), "Stamina Tests in `{line}`");
    }

    #[track_caller]
    fn expect(&self, name: &str, expected: State) {
        let character = self.character_json(name);
        let now = self.campaign().now.brief();
        assert_eq!(character["alive"], true, "{name} is alive at {now}");
        let found: State = serde_json::from_value(character).unwrap();
        assert_eq!(found, expected, "{name} at {now}");
    }

    #[track_caller]
    fn expect_dead(&self, name: &str) {
        let character = self.character_json(name);
        let now = self.campaign().now.brief();
        assert_eq!(character["alive"], false, "{name} is dead at {now}");
    }

    fn character_json(&self, name: &str) -> Value {
        let campaign = json::campaign(self.campaign());
        let characters = campaign["characters"].as_array().unwrap();
        let found = characters
            .iter()
            .find(|character| character["name"] == name);
        found.unwrap().clone()
    }
}
