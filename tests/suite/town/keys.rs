use super::in_kesh;
use crate::harness::Player;

#[test]
fn paying_is_one_key_the_sum_and_enter() {
    let mut player = Player::at(in_kesh());
    player.press("; '12' Enter");
    assert_eq!(player.character("bram").vitals.purse.unwrap().sp, 28);
}

#[test]
fn a_person_is_made_up_in_two_keys() {
    let mut player = Player::at(in_kesh());
    player.press("@ Enter").shows("is a new card");
    assert_eq!(player.campaign().cards.len(), 2);
}

#[test]
fn a_draw_is_two_keys_and_a_third_makes_it_a_card() {
    let mut table = in_kesh();
    table.run("table Guests rows=\"Odo; Odo\"");
    let mut player = Player::at(table);
    player.press("0 Enter").shows("Guests (");
    player.press("Ctrl+p");
    assert!(player.campaign().cards.named("Odo").is_some());
}

#[test]
fn a_card_is_found_edited_over_several_lines_and_revealed() {
    let mut table = in_kesh();
    table.play(&["card Odo", "note @Odo pours the ale"]);
    let mut player = Player::at(table);
    player.press("9 'od'").shows("Odo pours the ale");
    player.press("Enter 'a spy' Tab 'tall' Enter 'grey' Ctrl+s Ctrl+r");
    let card = player.campaign().cards.named("Odo").unwrap();
    assert_eq!(
        (&*card.text, &*card.notes, card.known),
        ("tall\ngrey", "a spy", true)
    );
}

#[test]
fn a_name_is_completed_after_an_at_sign() {
    let mut table = in_kesh();
    table.run("card Odo Finch");
    let mut player = Player::at(table);
    player
        .press(": 'note ask @Od' Tab Enter")
        .shows("ask Odo Finch");
    assert_eq!(player.campaign().cards.len(), 2);
}
