//! Splits a line into words. Only double quotes are special, so `innkeeper's`, `#3` and `-5` are
//! words like any other.

use crate::wording::printable;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// Without its quotes.
    pub text: String,
    /// Where it begins in the line, in bytes.
    pub start: usize,
    /// It began with a quote, so it is never a keyword.
    pub quoted: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandLine {
    pub source: String,
    pub words: Vec<Word>,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

impl CommandLine {
    /// Inside quotes, two quotes stand for one. An open quote runs to the end.
    pub fn new(text: &str) -> Self {
        let source = printable(text).into_owned();
        let (mut words, mut word, mut inside) = (Vec::new(), None::<Word>, false);
        let mut letters = source.char_indices().peekable();
        while let Some((start, letter)) = letters.next() {
            if letter.is_whitespace() && !inside {
                words.extend(word.take());
                continue;
            }
            let is_quote = letter == '"';
            let word = word.get_or_insert(Word {
                text: String::new(),
                start,
                quoted: is_quote,
            });
            if !is_quote || (inside && letters.next_if(|(_, next)| *next == '"').is_some()) {
                word.text.push(letter);
            } else {
                inside = !inside;
            }
        }
        words.extend(word);
        Self { source, words }
    }

    /// From a shell's arguments, whose quotes the shell has already taken off. One argument is a
    /// whole line.
    pub fn from_arguments(arguments: &[String]) -> Self {
        if let [whole] = arguments {
            return Self::new(whole);
        }
        let mut line = Self::default();
        for argument in arguments {
            let (start, part) = (line.source.len(), Self::new(argument));
            if part.words.len() > 1 && !argument.contains('"') {
                line.words.push(Word {
                    text: part.source.trim().into(),
                    start,
                    quoted: false,
                });
            } else {
                line.words.extend(part.words.into_iter().map(|word| Word {
                    start: start + word.start,
                    ..word
                }));
            }
            line.source += &(part.source + " ");
        }
        line.source.pop();
        line
    }
}

/// `text` as one word.
pub fn quote(text: &str) -> String {
    if text.is_empty() || text.contains(|c: char| c.is_whitespace() || matches!(c, '"' | ';')) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.into()
    }
}

/// The parts between semicolons that stand outside quotes.
pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    let mut inside = false;
    let ends = move |letter| {
        inside ^= letter == '"';
        letter == ';' && !inside
    };
    text.split(ends)
        .map(str::trim)
        .filter(|clause| !clause.is_empty())
}
