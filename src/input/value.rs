//! Values that the GM can type: one way to read each, and one way to write it.

use crate::{
    refusal::{Result, refuse},
    wording::{join, printable, quoted},
};

pub const MAX_TEXT: usize = 20_000;

/// `read(write(x)) == x`, so forms, commands, CSV cells and saves all share one spelling.
pub trait Value: Sized {
    /// The words to offer in a form or as completions.
    const CHOICES: &'static [&'static str] = &[];
    fn read(text: &str) -> Result<Self>;
    fn write(&self) -> String;
}

/// A whole number within bounds. A spreadsheet's `3.0` or `3,00` counts.
pub fn whole<T: TryFrom<i64>>(text: &str, low: i64, high: i64) -> Result<T> {
    let plain = text.trim().replace('−', "-");
    if plain.starts_with('+') && low >= 0 {
        return refuse(
            format!("{} could mean a value or a change", quoted(text)),
            "give the new value, with no sign",
        );
    }
    let digits = match plain.split_once(['.', ',']) {
        Some((digits, "0" | "00")) => digits,
        _ => &plain,
    };
    if let Ok(number) = digits.parse::<i64>()
        && (low..=high).contains(&number)
        && let Ok(number) = T::try_from(number)
    {
        return Ok(number);
    }
    refuse(
        format!("{} does not fit here", quoted(text)),
        format!("give a whole number from {low} to {high}"),
    )
}

impl Value for u8 {
    fn read(text: &str) -> Result<Self> {
        whole(text, 0, 99)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for i8 {
    fn read(text: &str) -> Result<Self> {
        whole(text, -99, 99)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u16 {
    fn read(text: &str) -> Result<Self> {
        whole(text, 0, 9_999)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u32 {
    fn read(text: &str) -> Result<Self> {
        whole(text, 0, 1_000_000_000)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for bool {
    const CHOICES: &'static [&'static str] = &["yes", "no"];

    fn read(text: &str) -> Result<Self> {
        // Spreadsheets write their locale's word for true and false.
        match text.trim().to_lowercase().as_str() {
            "yes" | "y" | "true" | "on" | "1" | "x" | "wahr" | "vrai" | "verdadero" | "vero"
            | "waar" => Ok(true),
            "no" | "n" | "false" | "off" | "0" | "falsch" | "faux" | "falso" | "onwaar" => {
                Ok(false)
            }
            _ => refuse(
                format!("{} is neither yes nor no", quoted(text)),
                "write yes or no",
            ),
        }
    }

    fn write(&self) -> String {
        let word = if *self { "yes" } else { "no" };
        word.into()
    }
}

impl Value for String {
    fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_TEXT {
            return refuse(
                format!("the text is over {MAX_TEXT} bytes long"),
                "split it up",
            );
        }
        Ok(printable(text.trim()).into_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl<T: Value> Value for Option<T> {
    const CHOICES: &'static [&'static str] = T::CHOICES;

    fn read(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.is_empty() || text.eq_ignore_ascii_case("none") {
            Ok(None)
        } else {
            T::read(text).map(Some)
        }
    }

    fn write(&self) -> String {
        match self {
            Some(value) => value.write(),
            None => String::new(),
        }
    }
}

/// One value for each Shift of the Day. A single value stands for all four.
impl<T: Value + Copy + PartialEq> Value for [T; 4] {
    const CHOICES: &'static [&'static str] = T::CHOICES;

    fn read(text: &str) -> Result<Self> {
        let words = text.split([' ', ',', '/']).filter(|word| !word.is_empty());
        let values = words.map(T::read).collect::<Result<Vec<_>>>()?;
        match values[..] {
            [all] => Ok([all; 4]),
            [first, second, third, fourth] => Ok([first, second, third, fourth]),
            _ => refuse(
                format!("{} does not cover the four Shifts", quoted(text)),
                "give one value, or four",
            ),
        }
    }

    fn write(&self) -> String {
        if self.iter().all(|value| *value == self[0]) {
            return self[0].write();
        }
        join(self.iter().map(T::write), " ")
    }
}
