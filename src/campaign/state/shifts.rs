//! A set of Shifts, such as those of a watch or a march.

use crate::{
    input::{Value, value::whole},
    refusal::Result,
    rules::saving::saved_as_text,
    wording::join,
};

/// Some of the Day's four Shifts. The GM numbers them from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shifts(pub [bool; 4]);

impl Shifts {
    pub fn has(self, shift: usize) -> bool {
        self.0[shift]
    }

    pub fn count(self) -> u8 {
        (0..4).filter(|&shift| self.has(shift)).count() as u8
    }
}

impl Value for Shifts {
    const CHOICES: &'static [&'static str] = &["1", "2", "3", "4", "all", "none"];

    fn read(text: &str) -> Result<Self> {
        let mut shifts = [false; 4];
        for word in text.to_lowercase().split([' ', ',', '+']) {
            match word {
                "" | "none" => {}
                "all" => shifts = [true; 4],
                _ => {
                    let number: usize = whole(word, 1, 4)?;
                    shifts[number - 1] = true;
                }
            }
        }
        Ok(Self(shifts))
    }

    fn write(&self) -> String {
        if self.count() == 0 {
            "none".into()
        } else {
            join((1..=4).filter(|number| self.has(number - 1)), ",")
        }
    }
}

saved_as_text!(Shifts);
