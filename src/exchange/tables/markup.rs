//! Puts other tools' ways to ask for a roll into ours: `2d6` for dice, and `[Name]` for a table.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::{dice::has_dice, wording::join};

#[expect(
    clippy::expect_used,
    reason = "the patterns are fixed, and the tests use each one"
)]
fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static TABLE_LINK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"`?dice: *\[\[([^\]#^]*)#?\^?([^\]]*)\]\]`?"));
static OBSIDIAN_DICE: LazyLock<Regex> = LazyLock::new(|| pattern(r"`?dice: *(\d*d[\d%][^\s`]*)`?"));
static INLINE_ROLL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[\[(?:/\w+ )?([^\]]*)\]\](?:\{([^}]*)\})?"));
static REFERENCE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:@|&amp;|&)\w+\[([^\]]*)\](?:\{([^}]*)\})?"));
static SPACED_SUM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\b\d*d\d+) *([-+*×x]) *(\d+\b)"));
static TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"</?(?:p|br|b|i|em|strong|span|div|ul|li)\b[^>]*>"));

/// `anchors` are the `^id`s of a file's tables, each with its table's name.
pub fn plain(text: &str, anchors: &[(String, String)]) -> String {
    if !text.contains(['[', '<', ':', '&', '+', '-', '*', '×']) && !text.contains(" x") {
        return text.into();
    }
    let text = TABLE_LINK.replace_all(text, |link: &Captures| {
        let id = if link[2].is_empty() {
            &link[1]
        } else {
            &link[2]
        };
        format!(
            "[{}]",
            anchors
                .iter()
                .find(|(anchor, _)| anchor == id)
                .map_or(id, |(_, name)| name)
        )
    });
    let label_or_inside = |found: &Captures| {
        found
            .get(2)
            .map_or(&found[1], |label| label.as_str())
            .to_owned()
    };
    let text = OBSIDIAN_DICE.replace_all(&text, "$1");
    let text = INLINE_ROLL.replace_all(&text, |found: &Captures| {
        // With no dice and no command, it is a wiki's link to another table.
        let is_link = !found[0].starts_with("[[/") && !has_dice(&found[1]);
        if is_link {
            format!("[{}]", &found[1])
        } else {
            label_or_inside(found)
        }
    });
    let text = REFERENCE.replace_all(&text, |found: &Captures| {
        if found[1].contains("RollTable") {
            format!("[{}]", label_or_inside(found))
        } else {
            label_or_inside(found)
        }
    });
    let text = SPACED_SUM.replace_all(&text, "$1$2$3");
    let text = TAG
        .replace_all(&text, " ")
        .replace("&nbsp;", " ")
        .replace("&amp;", "&");
    join(text.split_whitespace(), " ")
}
