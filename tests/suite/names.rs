//! Names, quantities and near misses, as people type them.

use proptest::prelude::*;
use veyrath::campaign::Role;

use crate::harness::{BRAM, Table, YSA, has, lacks, seeded};

fn table() -> Table {
    Table::new(&[BRAM, YSA])
}

fn items(table: &Table, who: &str) -> Vec<String> {
    let items = table.character(who).items.iter();
    items
        .map(|item| format!("{} ×{}", item.name, item.qty))
        .collect()
}

#[test]
fn a_count_beside_an_item_is_its_quantity() {
    let mut table = table();
    table.play(&[
        "item bram 3 torches",
        "item bram Arrows x20",
        "item bram Nail (3)",
        "item bram a lamp",
    ]);
    assert_eq!(
        items(&table, "bram"),
        ["torches ×3", "Arrows ×20", "Nail ×3", "lamp ×1"]
    );

    table.run(r#"set ysa items="3 torches, Arrows x20, Nail (3), Rope 50ft""#);
    assert_eq!(
        items(&table, "ysa"),
        ["torches ×3", "Arrows ×20", "Nail ×3", "Rope 50ft ×1"]
    );
    table.refuses("item bram 3 candles qty=2", "twice");
}

#[test]
fn nothing_slips_into_a_name_and_the_hint_works() {
    for (line, hint) in [
        ("add rope to bram", "item bram rope"),
        ("add bram rope", "item bram rope"),
        ("add Corin STR:3", "add Corin str=3"),
        ("add Corin str 3 agi 4", "add Corin str=3 agi=4"),
        ("add secret Spy", "secret add Spy"),
        ("item bram Anvil 50 kg", "item bram Anvil mass=50kg"),
        ("item bram Torch 3", "item bram Torch qty=3"),
        (
            "condition bram Dazed for 3 turns",
            "condition bram Dazed until=3turns",
        ),
        (
            "condition bram Blessed +1",
            "condition bram Blessed bonus=1",
        ),
        ("set bram stamina 5", "set bram stamina=5"),
        ("set bram's stamina to 5", "set bram stamina=5"),
        ("damage 3 to bram", "damage bram 3"),
        ("bram takes 3 damage", "damage bram 3"),
        ("stock 20L of water", "stock water=20L"),
        ("add Dusty the mule", "add Dusty like=mule"),
        ("source Dry Gulch village", "source Dry Gulch level=village"),
        (
            "roll bram str to force the door",
            "roll bram str for to force the door",
        ),
        ("roll 5 dice", "roll 5"),
        ("remove ysa from the party", "remove ysa"),
        (
            "remind every 3 days feed him",
            "remind 3 days every 3 days feed him",
        ),
        ("stock 3 days of food", "stock food=3days"),
        ("ysa drinks a pint", "drink ysa 1pint"),
        ("ysa is exhausted", "condition ysa exhausted"),
        ("copy bram as Guard", "copy bram Guard"),
        ("add a mule called Pepper", "add Pepper like=mule"),
        (
            "ration everyone half",
            "ration everyone water=half food=half",
        ),
        ("kill bram", "set bram end=0"),
        ("rename bram to Brom", "set bram name=Brom"),
    ] {
        let mut table = table();
        table.refuses(line, &format!("did you mean `{hint}`?"));
        table.run(hint);
    }
}

#[test]
fn quotes_make_anything_a_name() {
    let mut table = table();
    for name in ["Sword +1", "10 foot pole", "3 torches", "Secret Map"] {
        table.says(&format!("item bram \"{name}\""), &format!("has {name} ×1"));
    }
    table.refuses("item ysa Sword +1", "\"Sword +1\"");
    table.refuses("add 3 goblins", "looks like a count");
    table.refuses("set bram name=Brom 3kg", "looks like an amount");
    table.says("item bram Sword +1 qty=2", "Sword +1");
}

#[test]
fn a_kind_beside_a_name_is_its_kind() {
    let mut table = Table::new(&["add Mule animal", "add NPC Odo", "add Pack Animal"]);
    assert_eq!(table.character("Mule").sheet.kind, Role::Animal);
    assert_eq!(table.character("Odo").sheet.kind, Role::Npc);
    table.says("sheet pack", "Pack Animal");
}

#[test]
fn a_mode_may_follow_the_destination() {
    for line in [
        "journey to Kesh by horse distance=40km",
        "journey to Kesh 40km by horse",
        "journey to Kesh on horseback 40 km",
    ] {
        let mut table = table();
        table.run(line);
        let journey = table.campaign().groups[0].journey.as_ref().unwrap();
        assert_eq!(
            (
                table.campaign().spot_name(&journey.destination),
                &*journey.mode
            ),
            ("Kesh", "horse")
        );
    }
    table().refuses(
        "journey to Kesh by balloon distance=40km",
        "no mode of travel",
    );
}

#[test]
fn accents_and_curly_marks_match_the_plain_ones() {
    let mut table = Table::new(&[
        "add Élise",
        "add Elias",
        "add Ka’ren",
        "add Zoë",
        "add “Old Tom”",
        "note they reach Ogrémar",
    ]);
    table.refuses("damage eli 2", "could be Élise or Elias");
    table.says("damage elise 2", "Élise");
    table.says("log ogremar", "Ogrémar");
    table.refuses("add Ka'ren", "taken");
    table.refuses("add Zoe\u{308}", "taken");
    assert_eq!(table.character("tom").name(), "Old Tom");
}

#[test]
fn a_name_is_found_by_any_of_its_words() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "add Dr Cassia Vell",
        "add Bandit 3",
        "add Goblin 1",
        "add Goblin 2",
    ]);
    for typed in ["cassia", "vell", "cassia vell", "cas"] {
        table.says(&format!("damage {typed} 1"), "Dr Cassia Vell");
    }
    table.says("damage bandit3 1", "Bandit 3");
    table.says("damage goblin 2 1", "Goblin 2");
    table.refuses("damage goblins 1", "could be");

    table.run("add Vellum");
    table.refuses("damage vell 1", "could be");
}

#[test]
fn several_are_listed_as_people_list_them() {
    for list in ["bram, ysa", "bram and ysa", "bram , ysa", "everyone"] {
        let reply = table().run(&format!("damage {list} 1"));
        has(&reply, "Bram");
        has(&reply, "Ysa");
    }
    let mut table = Table::new(&[BRAM, YSA, "add Old Tom", "add Zed"]);
    table.says("roll old tom, ysa agi", "Old Tom");
    table.run("remove bram old tom, ysa");
    assert_eq!(table.campaign().characters.len(), 1);
}

#[test]
fn items_are_counted_in_any_command() {
    let mut table = Table::new(&[BRAM, YSA, "item bram Torch qty=9 consumable"]);
    table.says("give bram 2 torch to ysa", "×2");
    table.says("use bram 2 torches", "5 left");
    table.says("drop bram torch 2", "3 left");
    table.says("item bram torches qty=+2", "3 → 5");
    table.says("item bram Nail qty=+2", "×2");
    table.refuses("drop bram 6 torches", "only 5");
}

#[test]
fn healing_restores_stamina_up_to_its_total() {
    let mut table = Table::new(&[BRAM, "damage bram 6"]);
    table.says("heal bram 3", "2 → 5");
    table.says("heal bram 1d4 rolled 1", "5 → 6");
    table.says("heal bram", "6 → 8");
}

#[test]
fn a_condition_can_give_dice() {
    let mut table = table();
    table.refuses("condition bram Blessed dice=+1", "bonus=1");
    table.refuses("condition bram Blessed dice=-1", "bonus=1");
    table.says("condition bram Blessed bonus=1", "+1 die");
    table.says("roll bram agi", "AGI 3 + Blessed 1 = 4 dice");
    table.says("condition bram Blessed dice=2", "−2 dice");
}

#[test]
fn several_steps_are_undone_at_once_or_not_at_all() {
    let mut table = Table::new(&[BRAM, "damage bram 1", "damage bram 2"]);
    table.refuses("undo 4", "there are 3");
    assert_eq!(table.run("undo 2").matches("Undid").count(), 2);
    assert_eq!(table.character("bram").vitals.stamina, 8);
    table.refuses("redo 3", "there are 2");
    table.run("redo 2");
    assert_eq!(table.character("bram").vitals.stamina, 5);
}

#[test]
fn a_near_miss_does_it_or_names_the_command() {
    let mut table = table();
    for word in ["rest", "sleep", "camp"] {
        table.refuses(word, "`doing all");
    }
    table.refuses("kill", "end=0");
    table.refuses("rename", "name=");
    table.refuses("save", "saved already");
    table.says("wait 2h", "0200");
    table.says("inventory bram", "Bram");
    table.says("status", "Ysa");
}

#[test]
fn only_like_items_stack() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "item bram Sword mass=3kg level=3",
        "item ysa Sword mass=1kg",
        "item all Nail qty=2",
    ]);
    table.says("give bram sword to ysa", "lists it as Sword 2");
    table.run("give bram nails to ysa");
    assert_eq!(items(&table, "ysa"), ["Sword ×1", "Nail ×4", "Sword 2 ×1"]);
    assert_eq!(table.character("ysa").items[2].level, 3);
}

#[test]
fn a_gun_loads_whichever_was_given_first() {
    for [first, second] in [["gun", "shells"], ["shells", "gun"]] {
        let mut table = Table::new(&[
            BRAM,
            YSA,
            "item bram Shells qty=9 ammunition",
            "item bram Gun capacity=6 loaded=2 fires=shells",
        ]);
        table.run(&format!("give bram {first} to ysa"));
        table.run(&format!("give bram {second} to ysa"));
        table.says("reload ysa gun", "loads 4");
    }
}

#[derive(Debug, PartialEq)]
struct Holdings {
    grams: u64,
    rounds: u16,
}

fn holdings(table: &Table) -> Holdings {
    let campaign = table.campaign();
    let mut holdings = Holdings {
        grams: 0,
        rounds: 0,
    };
    for item in campaign
        .characters
        .iter()
        .flat_map(|character| &character.items)
    {
        holdings.grams += item.total_mass(&campaign.rules).0;
        holdings.rounds += item.loaded + if item.ammunition { item.qty } else { 0 };
    }
    holdings
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn giving_conserves_mass_and_rounds(
        kits in prop::collection::vec((1..4_u8, 1..4_u8, 0..7_u8), 2),
        gifts in prop::collection::vec((0..2_usize, 0..9_usize, any::<bool>()), 12),
    ) {
        let names = ["bram", "ysa"];
        let mut table = table();
        for (who, (kilograms, qty, loaded)) in names.iter().zip(kits) {
            table.run(&format!("item {who} Pack mass={kilograms}kg"));
            table.run(&format!("item {who} Shells qty={qty} mass=20g ammunition inside=pack"));
            table.run(&format!("item {who} Gun qty={qty} mass=1kg capacity=6 loaded={loaded} fires=shells"));
            table.run(&format!("item {who} Torch qty={qty} mass={kilograms}kg consumable"));
        }
        let before = holdings(&table);

        for (giver, place, only_one) in gifts {
            let carried = &table.character(names[giver]).items;
            let Some(item) = carried.iter().filter(|item| item.qty > 0).cycle().nth(place) else {
                continue;
            };
            let qty = if only_one { 1 } else { item.qty };
            let line = format!("give {} \"{}\" to {} qty={qty}", names[giver], item.name, names[1 - giver]);
            table.run(&line);
            prop_assert_eq!(&holdings(&table), &before, "{}", line);
        }
    }
}

#[test]
fn prose_is_never_rolled_as_untrained_skills() {
    let mut table = table();
    for line in [
        "roll bram agi+stealth difficulty 2",
        "roll bram agi with advantage",
        "roll bram agi+athletics ysa helps",
    ] {
        table.refuses(line, "is no attribute, skill or modifier");
    }
    table.says("roll bram agi+juggling", "Juggling 0");
    table.says("roll bram agi secretly", "(secret)");
    lacks(&table.run("roll everyone except ysa agi"), "Ysa");
}

#[test]
fn no_hint_sweeps_a_sentence_into_a_name() {
    let mut table = Table::new(&[BRAM, "add Old Tom"]);
    for line in [
        "give bram the skill Persuasion at 2",
        "item bram lens weighs 2 lbs",
        "condition bram sprained ankle -1 AGI",
        "add a camel named Sheba",
        "split Old Tom, Bram",
        "remove bram party",
    ] {
        lacks(
            &table.attempt(line).unwrap_err().to_string(),
            "did you mean",
        );
    }
}

#[test]
fn a_hint_finds_the_giver_the_source_and_the_cure() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "item bram Rope",
        "source Kesh stock=5",
        "condition ysa Poisoned",
    ]);
    table.refuses("give rope to ysa", "`give Bram rope to ysa`");
    table.refuses("buy ysa 1 sup from kesh", "`buy Kesh ysa=1`");
    table.refuses("ysa is no longer poisoned", "`cure ysa poisoned`");
    table.refuses("roll d20 x3", "`roll 3x d20` or `roll d20 * 3`");
    table.says("set bram purse=+10", "10 sp");
}
