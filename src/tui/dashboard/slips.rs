//! Keys that were not meant as keys: a word typed with no `:` before it, or another keyboard layout.

use crate::tui::keys::{Common, Press};

/// What people type at a program that they do not know.
const WORDS: [&str; 2] = ["help", "exit"];

/// The letters that have been pressed in a row, beginning on the panes.
#[derive(Default)]
pub struct Slips(Option<String>);

impl Slips {
    /// True if this is Enter after one of those words, whatever their letters have opened.
    pub fn is_a_word(&mut self, press: &Press, is_on_the_panes: bool) -> bool {
        let typed = self.0.take();
        let Some(letter) = press.stroke.letter() else {
            return press.common == Some(Common::Accept)
                && typed.is_some_and(|typed| WORDS.contains(&typed.as_str()));
        };
        let begins_one = |text: &String| WORDS.iter().any(|word| word.starts_with(text.as_str()));
        let longer = typed
            .map(|typed| format!("{typed}{letter}"))
            .filter(begins_one);
        self.0 = longer.or(is_on_the_panes
            .then(|| letter.to_string())
            .filter(begins_one));
        false
    }
}

/// What to say of a letter that no key is bound to, if it is from another alphabet.
pub fn layout_hint(press: &Press) -> Option<String> {
    let letter = press
        .stroke
        .letter()
        .filter(|letter| letter.is_alphabetic() && !letter.is_ascii())?;
    Some(format!(
        "{letter} is not a key here. The keys are Latin letters, so change the keyboard's layout, or bind your own in keys.ron"
    ))
}
