//! Writes the roster: a header, then each character in marching order.

use super::{
    header::column_names,
    spreadsheet::{guarded, unreadable},
};
use crate::{
    campaign::{Campaign, lists::whole_sheet},
    refusal::Result,
};

pub fn write(campaign: &Campaign) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(column_names()).map_err(unreadable)?;
    for group in campaign.groups.iter() {
        for member in campaign.members(group) {
            let fields = whole_sheet().map(|field| (field.get)(member));
            let cells = fields.chain([group.name.clone()]).map(guarded);
            writer.write_record(cells).map_err(unreadable)?;
        }
    }
    let bytes = writer.into_inner().unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
