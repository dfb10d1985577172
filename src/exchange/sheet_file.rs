//! One character as a RON file, to carry to another campaign. Timers stay behind.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Campaign, Character, Item, Orders, Sheet, Vitals},
    refusal::{Refusal, Result, refuse},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetFile {
    format: u32,
    sheet: Sheet,
    #[serde(default)]
    vitals: Vitals,
    #[serde(default)]
    orders: Orders,
    #[serde(default)]
    items: Vec<Item>,
}

pub fn write(character: &Character) -> Result<String> {
    let mut file = SheetFile {
        format: FORMAT,
        sheet: character.sheet.clone(),
        vitals: character.vitals.clone(),
        orders: character.orders.clone(),
        items: character.items.clone(),
    };
    file.sheet.handler = None;
    file.orders.activity_once = None;
    file.orders.clothing_once = None;

    let layout = ron::ser::PrettyConfig::new().new_line("\n");
    match ron::ser::to_string_pretty(&file, layout) {
        Ok(text) => Ok(text + "\n"),
        Err(error) => refuse(error.to_string(), "report this as a bug"),
    }
}

/// A namesake is updated, and keeps the items that the file does not mention.
pub fn read(text: &str, campaign: &Campaign) -> Result<Character> {
    let file = parse(text)?;
    let namesake = campaign.characters.named(&file.sheet.name);
    let mut character = namesake.cloned().unwrap_or_default();

    character.sheet = Sheet {
        handler: character.sheet.handler,
        ..file.sheet
    };
    character.vitals = file.vitals;
    character.orders = file.orders;
    character.hunger.wasted = 0;
    let mut kept = std::mem::replace(&mut character.items, file.items);
    kept.retain(|item| character.item_named(&item.name).is_none());
    character.items.extend(kept);
    character.check()?;
    Ok(character)
}

fn parse(text: &str) -> Result<SheetFile> {
    let file: SheetFile = ron::from_str(text)
        .map_err(|error| Refusal::new(error.to_string(), "give a file from `export character`"))?;
    let format = file.format;
    if format > FORMAT {
        return refuse(
            format!("it was written by a newer veyrath, in format {format}"),
            "upgrade to read it",
        );
    }
    Ok(file)
}
