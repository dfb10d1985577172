//! Clicks and the wheel.

use ratatui::layout::Position;
use veyrath::tui::{
    Screen,
    keys::{Stroke, Way},
};

use crate::harness::{BRAM, Player, Table, YSA};

impl Player {
    /// Where some words first stand on the screen.
    fn place_of(&mut self, words: &str) -> Position {
        let text = self.shows(words).text();
        let (row, line) = text
            .lines()
            .enumerate()
            .find(|(_, line)| line.contains(words))
            .unwrap();
        let column = line.split_once(words).unwrap().0.chars().count();
        Position::new(column.try_into().unwrap(), row.try_into().unwrap())
    }

    fn click(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.screen.press(&Stroke::Click(place));
        self
    }

    fn wheel_down_over(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.screen.press(&Stroke::Wheel(Way::Forward, place));
        self
    }
}

#[test]
fn a_click_selects_a_character_and_focuses_a_pane() {
    let mut gm = Player::at(Table::new(&[BRAM, YSA]));
    gm.click("Ysa").shows("2 Ysa");
    gm.click("3 Supply").shows("┏ 3 Supply");
    assert_eq!(gm.last_entry_number(), 2);
}

#[test]
fn the_wheel_moves_in_the_pane_under_it_and_in_a_popup() {
    let mut gm = Player::at(Table::new(&[BRAM, YSA]));
    gm.wheel_down_over("Bram").shows("2 Ysa");
    gm.press("m")
        .wheel_down_over("Commands")
        .press("Enter")
        .shows("Ratings");
}

#[test]
fn a_key_in_the_footer_can_be_clicked() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.click("next Shift");
    assert_eq!(gm.campaign().now.time(), "0600");
    gm.press("w 'Rain'").click("cancel");
    assert_eq!(gm.did(), "next");
}

#[test]
fn a_click_anywhere_on_any_screen_changes_nothing() {
    for opening in ["", "e", "m", "t", "*", "v", "b", "?", "a", "/", "z"] {
        let mut gm = Player::at(Table::example());
        let before = gm.last_entry_number();
        gm.press("Esc").press(opening).frame();
        let (width, height) = gm.size;
        for y in (0..height - 1).step_by(3) {
            for x in (0..width + 9).step_by(7) {
                gm.screen.press(&Stroke::Click(Position::new(x, y)));
                gm.screen
                    .press(&Stroke::Wheel(Way::Back, Position::new(x, y)));
            }
            gm.frame();
        }
        assert_eq!(gm.last_entry_number(), before, "{opening}");
    }
}
