//! The command that each key and form stands for, and how few keys the common ones take.

use super::play::party_after;
use crate::harness::strokes;

/// From a fresh start, the steps do what `command` would.
#[track_caller]
fn writes(steps: &[&str], command: &str) {
    let keys = steps.join(" ");
    let mut gm = party_after(&[]);
    gm.press(&keys);
    assert_eq!(gm.did(), command, "{keys}\n{}", gm.text());
}

struct Budget {
    keys: &'static str,
    most_keys: usize,
    /// The latest command that stands afterwards.
    did: &'static str,
}

#[test]
fn common_actions_keep_to_their_key_budgets() {
    let budgets = [
        Budget {
            keys: "n",
            most_keys: 1,
            did: "next",
        },
        Budget {
            keys: "-",
            most_keys: 1,
            did: "adjust Bram stamina -1",
        },
        Budget {
            keys: "+",
            most_keys: 1,
            did: "adjust Bram stamina +1",
        },
        Budget {
            keys: "r 5 Enter",
            most_keys: 3,
            did: "roll 5",
        },
        Budget {
            keys: ".",
            most_keys: 1,
            did: "roll 5",
        },
        Budget {
            keys: "s Enter",
            most_keys: 3,
            did: "use Bram Torch",
        },
        Budget {
            keys: "t 2 1 Enter",
            most_keys: 6,
            did: "roll Bram AGI+Athletics",
        },
        Budget {
            keys: "u",
            most_keys: 1,
            did: "use Bram Torch",
        },
    ];
    let mut gm = party_after(&[]);
    for budget in budgets {
        assert!(
            strokes(budget.keys).len() <= budget.most_keys,
            "{}",
            budget.keys
        );
        let before = gm.last_entry_number();
        gm.press(budget.keys);
        assert_eq!(gm.did(), budget.did);
        assert_eq!(gm.last_entry_number(), before + 1);
    }
}

#[test]
fn keys_and_forms_change_the_party() {
    let next_kind = "Tab Right";
    let strength_five = "Tab 5";
    writes(
        &["A 'Old Tom'", next_kind, strength_five, "Enter"],
        "add \"Old Tom\" kind=npc str=5",
    );

    let edit_strength = "e Up";
    writes(&[edit_strength, "4 Enter"], "set Bram str=4");

    let select_ysa = "j";
    writes(&[select_ysa, "x"], "remove Ysa");

    writes(&["y 'Guard' Enter"], "copy Bram Guard");
    writes(&["J"], "march Bram down");
    writes(&["O", "O"], "set Bram table_dice=no");
    writes(&["L 'Stealth'", "Tab 3", "Enter"], "skill Bram Stealth 3");
    writes(&["! 'fall' Enter", "7 Enter"], "fall Bram 7");
    writes(&["g 'split' Enter", "'Scouts' Enter"], "split Scouts Bram");
}

#[test]
fn keys_and_forms_handle_items() {
    let tick_consumable = "Tab Tab Space";
    writes(
        &["I 'Oil'", tick_consumable, "Enter"],
        "item Bram Oil consumable=yes",
    );

    let select_rope = "2 j";
    let choose_ysa = "Right Right";
    writes(&[select_rope, "e 2 Enter"], "item Bram Rope qty=2");
    writes(
        &[select_rope, "G", choose_ysa, "Enter"],
        "give Bram Rope to Ysa",
    );
    writes(&[select_rope, "x"], "drop Bram Rope");
}

#[test]
fn keys_and_forms_give_orders() {
    writes(&["C '20 33 42 25' Enter"], "temp 20 33 42 25");
    writes(&["S '90'", "Tab '30'", "Enter"], "stock water=90 food=30");
    writes(
        &["o 'rat' Enter", "'half' Enter"],
        "ration Party water=half",
    );
    writes(
        &["p 'Far Kesh'", "Tab '120km'", "Enter"],
        "journey to Far Kesh distance=120km",
    );
    writes(
        &["p 'Road to Ruin'", "Tab 5", "Enter"],
        "journey to \"Road to Ruin\" distance=5",
    );

    let forecast = "f";
    let strip = "s";
    let halve_rations = "r";
    writes(
        &[forecast, strip, halve_rations, "Enter"],
        "adopt strip; half",
    );
}

#[test]
fn the_calendar_gives_its_day_to_a_reminder_or_an_advance() {
    let calendar = "4";
    let next_day = "l";
    writes(
        &[calendar, next_day, "R 'market' Enter"],
        "remind 13 Septar 1287 0600 -- market",
    );
    writes(
        &[calendar, next_day, next_day, "Enter Enter"],
        "advance to 14 Septar 1287 0600",
    );
}

#[test]
fn keys_and_forms_write_notes_and_house_rules() {
    let new_line = "Ctrl+j";
    writes(
        &["W 'one'", new_line, "'two' Enter"],
        "secret note one\ntwo",
    );

    let edit_second_rule = ", j Enter";
    writes(
        &[edit_second_rule, "'12h' Enter"],
        "house stripped_interval 12h",
    );
}

#[test]
fn the_builder_makes_a_test() {
    let push_nine = "p ".repeat(9);
    writes(
        &["t 1 0", &push_nine, "Enter Ctrl+f"],
        "force roll Bram STR push 9",
    );

    let agility_and_athletics = "2 1";
    let every_bonus = "e g i";
    let two_complications = "x x";
    let push = "p";
    let one_die_fewer = "-";
    let secret = "s";
    let label = "f 'the wall' Enter";
    writes(
        &[
            "t",
            agility_and_athletics,
            every_bonus,
            two_complications,
            push,
            one_die_fewer,
            secret,
            label,
            "Enter",
        ],
        "secret roll Bram AGI+Athletics -1 +env +gear ingenuity 1 complications 2 push 1 for \"the wall\"",
    );

    let stamina_test = "6";
    let table_dice = "d";
    let no_sixes_and_a_mishap = "0 y";
    writes(
        &[
            "T",
            stamina_test,
            table_dice,
            no_sixes_and_a_mishap,
            "Enter",
        ],
        "roll Bram,Ysa stamina sixes 0 mishap app",
    );
}

#[test]
fn the_builder_makes_a_contest() {
    let strength_untrained = "1 0";
    let against_six_dice = "6";
    let swap_sides = "w";
    writes(
        &[
            "c",
            strength_untrained,
            against_six_dice,
            swap_sides,
            "Enter",
        ],
        "roll 6 vs Bram STR",
    );

    let against_ysa = "c 2";
    let agility_untrained = "2 0";
    let table_dice = "d";
    let one_six = "1 Enter";
    let five_faces = "'61234' Enter";
    writes(
        &[
            "c",
            strength_untrained,
            against_ysa,
            agility_untrained,
            table_dice,
            one_six,
            five_faces,
        ],
        "roll Bram STR sixes 1 vs Ysa AGI rolled 6 1 2 3 4",
    );
}

#[test]
fn the_builder_makes_and_ends_a_pursuit() {
    let sixth_method = "6";
    let against_five_dice = "5";
    writes(
        &["P", sixth_method, against_five_dice, "Enter"],
        "pursuit Bram AGI+Stealth vs 5",
    );

    let roll_a_stage = "P Enter";
    let end_it = "P E";
    writes(&[roll_a_stage, end_it], "pursuit end");
}

#[test]
fn typed_rolls_lead_on_to_their_mishaps() {
    let not_all_ones = "n";
    writes(
        &["r '4 sixes 0' Enter", not_all_ones],
        "roll 4 sixes 0 safe",
    );
    writes(&["r '4 sixes 2' Enter"], "roll 4 sixes 2");
    writes(
        &["r '2 rolled 1 1' Enter", "M 'it breaks' Enter"],
        "mishap it breaks",
    );
}

#[test]
fn an_earlier_roll_or_line_can_be_recalled_and_changed() {
    let recall_the_earlier_roll = "5 j Enter";
    writes(
        &[
            "r 4 Enter",
            "r 9 Enter",
            recall_the_earlier_roll,
            "' +1' Enter",
        ],
        "roll 4 +1",
    );

    let complete_and_run = ": 'adv' Tab '2h' Enter";
    let recall_the_line = ": Up";
    writes(
        &[complete_and_run, recall_the_line, "Backspace 'm' Enter"],
        "advance 2m",
    );
}
