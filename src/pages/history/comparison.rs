//! What differs between two moments, field by field.

use crate::{
    campaign::{Campaign, compare::compare},
    pages::Page,
};

/// How the names begin of the fields that move whenever the clock does. They get their own table.
const RUNNING_COUNTS: [&str; 6] = [
    "rest",
    "exposure",
    "today",
    "marched",
    "pending",
    "journey remainder",
];

pub fn comparison(old: &Campaign, new: &Campaign) -> Page {
    let mut fields = Vec::new();
    let mut counts = Vec::new();
    for difference in compare(old, new) {
        let is_count = RUNNING_COUNTS
            .iter()
            .any(|name| difference.field.starts_with(name));
        let change = format!("{} → {}", difference.old, difference.new);
        let row = [difference.subject, difference.field, change];
        if is_count {
            counts.push(row);
        } else {
            fields.push(row);
        }
    }

    let mut page = Page::new(format!("From {} to {}", old.now.brief(), new.now.brief()));
    if fields.is_empty() && counts.is_empty() {
        page.text("Nothing differs.");
    }
    page.table(["What", "Field", "Change"], fields);
    page.table(["What", "Running count", "Change"], counts);
    page
}
