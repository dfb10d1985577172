//! One character as a RON file, to carry to another campaign. Timers stay behind.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Campaign, Character, Item, Orders, Sheet, Vitals},
    input::lookup,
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
    let Character {
        sheet,
        vitals,
        orders,
        items,
        ..
    } = character.clone();
    let orders = Orders {
        activity_once: None,
        clothing_once: None,
        ..orders
    };
    let file = SheetFile {
        format: FORMAT,
        sheet: Sheet {
            handler: None,
            ..sheet
        },
        vitals,
        orders,
        items,
    };
    let text = ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new().new_line("\n"));
    text.map(|text| text + "\n")
        .map_err(|error| Refusal::new(error.to_string(), "report this as a bug"))
}

/// A namesake is updated, and keeps the items that the file does not mention.
pub fn read(text: &str, campaign: &Campaign) -> Result<Character> {
    let file: SheetFile = ron::from_str(text)
        .map_err(|error| Refusal::new(error.to_string(), "give a file from `export character`"))?;
    if file.format > FORMAT {
        return refuse(
            format!(
                "it was written by a newer veyrath, in format {}",
                file.format
            ),
            "upgrade to read it",
        );
    }
    let namesake = campaign
        .characters
        .iter()
        .find(|it| lookup::same(it.name(), &file.sheet.name))
        .cloned()
        .unwrap_or_default();
    let sheet = Sheet {
        handler: namesake.sheet.handler,
        ..file.sheet
    };
    let mut character = Character {
        sheet,
        vitals: file.vitals,
        orders: file.orders,
        ..namesake
    };
    character.hunger.wasted = 0;
    let kept = std::mem::replace(&mut character.items, file.items);
    let kept: Vec<_> = kept
        .into_iter()
        .filter(|item| character.item_named(&item.name).is_none())
        .collect();
    character.items.extend(kept);
    character.check().map(|()| character)
}
