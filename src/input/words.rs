//! Splits a line into words. Only double quotes, straight or curly, are special, so `innkeeper's`,
//! `#3` and `-5` are words like any other.

use std::{iter::Peekable, str::CharIndices};

use crate::wording::{join, printable};

const OPENING_QUOTES: [char; 3] = ['"', '“', '„'];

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

    /// It was in quotes, here or in a shell, and so is taken as it is.
    pub fn is_literal(&self) -> bool {
        self.quoted || self.text.contains(' ')
    }
}

/// The words with a space between each, and without their quotes.
pub fn spelt(words: &[Word]) -> String {
    join(words.iter().map(|word| &word.text), " ")
}

impl CommandLine {
    /// Inside quotes, two quotes stand for one. An open quote runs to the end.
    pub fn new(text: &str) -> Self {
        let source = printable(text).into_owned();
        let mut words = Vec::new();
        let mut letters = source.char_indices().peekable();
        while let Some(&(start, letter)) = letters.peek() {
            if letter.is_whitespace() {
                letters.next();
                continue;
            }
            words.push(Word {
                text: take_word(&mut letters),
                start,
                quoted: OPENING_QUOTES.contains(&letter),
            });
        }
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
            line.push_argument(argument);
        }
        // No space follows the last argument.
        line.source.pop();
        line
    }

    /// Adds the argument and a space. Spaces in it part no words, unless it has quotes of its own.
    fn push_argument(&mut self, argument: &str) {
        let start = self.source.len();
        let part = Self::new(argument);
        if part.words.len() > 1 && !argument.contains(OPENING_QUOTES) {
            self.words.push(Word {
                text: part.source.trim().into(),
                start,
                quoted: false,
            });
        } else {
            for mut word in part.words {
                word.start += start;
                self.words.push(word);
            }
        }
        self.source.push_str(&part.source);
        self.source.push(' ');
    }
}

/// Reads up to the first space outside quotes, and leaves the quotes out.
fn take_word(letters: &mut Peekable<CharIndices>) -> String {
    let mut text = String::new();
    let mut open_quote = None;
    while let Some((_, letter)) = letters.next() {
        match (open_quote, letter) {
            (None, _) if letter.is_whitespace() => break,
            (None, _) if OPENING_QUOTES.contains(&letter) => open_quote = Some(letter),
            (Some('"'), '"') if letters.next_if(|(_, next)| *next == '"').is_some() => {
                text.push('"')
            }
            (Some(_), '"') | (Some('“' | '„'), '”' | '“') => open_quote = None,
            _ => text.push(letter),
        }
    }
    text
}

/// `text` as one word.
pub fn quote(text: &str) -> String {
    if text.is_empty()
        || text.contains(char::is_whitespace)
        || text.contains(OPENING_QUOTES)
        || text.contains(';')
    {
        in_quotes(text)
    } else {
        text.into()
    }
}

pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// The parts between semicolons that stand outside quotes.
pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(text, &[';'])
}

/// The parts that hold something, trimmed.
pub fn split_outside_quotes<'a>(
    text: &'a str,
    separators: &'static [char],
) -> impl Iterator<Item = &'a str> {
    let mut in_quotes = false;
    let ends_clause = move |letter| {
        if letter == '"' {
            in_quotes = !in_quotes;
        }
        separators.contains(&letter) && !in_quotes
    };
    text.split(ends_clause)
        .map(str::trim)
        .filter(|clause| !clause.is_empty())
}
