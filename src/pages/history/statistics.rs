//! Each character's Tests, luck and Mishaps.

use crate::{
    campaign::{Campaign, report::Tally},
    pages::Page,
    store::chronicle::Chronicle,
    wording::percent,
};

pub fn statistics(chronicle: &Chronicle, campaign: &Campaign) -> Page {
    let tallies = chronicle.tallies();
    let mut rows = Vec::new();
    for character in campaign.roster() {
        if let Some(tally) = tallies.get(&character.id)
            && tally.rolls > 0
        {
            rows.push(row(character.name(), tally));
        }
    }

    let mut page = Page::new("Dice");
    if rows.is_empty() {
        page.text("Nobody has made a Test yet.");
    }
    page.table(
        ["Who", "Tests", "Passed", "Expected", "Luck", "Mishaps"],
        rows,
    );
    super::entries::with_gaps(page, &chronicle.gaps)
}

fn row(name: &str, tally: &Tally) -> [String; 6] {
    let passed = f64::from(tally.passed);
    let rate = percent(passed / f64::from(tally.rolls));
    let expected = tally.expected_passes();
    let luck = passed - expected;
    [
        name.into(),
        tally.rolls.to_string(),
        format!("{} ({rate})", tally.passed),
        format!("{expected:.1}"),
        format!("{luck:+.1}"),
        tally.mishaps.to_string(),
    ]
}
