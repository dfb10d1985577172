//! Each character's Tests, luck and Mishaps.

use crate::{
    campaign::report::Tally, pages::Page, refusal::Result, store::Store, wording::percent,
};

pub fn statistics(store: &Store) -> Result<Page> {
    let journals = store.tallies()?;
    let mut rows = Vec::new();
    for character in store.campaign().roster() {
        let mut tally = Tally::default();
        for more in journals
            .items
            .iter()
            .filter_map(|tallies| tallies.get(&character.id))
        {
            tally.merge(more);
        }
        if tally.rolls > 0 {
            rows.push(row(character.name(), &tally));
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
    Ok(super::entries::with_gaps(page, &journals.gaps))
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
