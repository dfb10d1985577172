//! Reads dice notation. Every limit is checked here, so a tree that parses can always be rolled.

use super::expr::{Bounds, Die, Expr, Keep, Operator, Target, Term};
use crate::{
    refusal::{Result, refuse},
    wording::quoted,
};

const MAX_DICE: u32 = 10_000;
const MAX_SIDES: u32 = 1_000_000;
const MAX_NESTING: u32 = 32;
const MAX_TERMS: u32 = 200;
const MAX_RESULT: u64 = 1_000_000_000_000_000;

/// Whether a `d` stands as in `2d6` or `d%`, and not inside a word.
pub fn has_dice(text: &str) -> bool {
    text.match_indices(['d', 'D']).any(|(index, _)| {
        let before = &text[..index];
        let after = text[index + 1..].trim_start();
        let in_word = before.ends_with(char::is_alphabetic) && !before.ends_with(['x', 'X']);
        let has_sides = after.starts_with(is_digit) || after.starts_with('%');
        let has_count = before.ends_with(is_digit) && !after.starts_with(char::is_alphabetic);
        let is_fudge = text[index + 1..]
            .strip_prefix(['f', 'F'])
            .is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        !in_word && (has_sides || has_count || is_fudge)
    })
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

impl Expr {
    pub fn parse(text: &str) -> Result<Self> {
        let plain = text
            .to_lowercase()
            .replace(['−', '–'], "-")
            .replace('≥', ">=")
            .replace('≤', "<=");
        let mut parser = Parser {
            rest: &plain,
            nesting: 0,
            terms: 0,
            dice: 0,
        };
        let expr = parser.sum()?;
        match parser.rest.trim() {
            "" => Ok(expr),
            _ => parser.expected("+, -, * or /"),
        }
    }
}

/// Reads from left to right, with a method for each part of the grammar. It counts as it goes.
struct Parser<'a> {
    rest: &'a str,
    nesting: u32,
    terms: u32,
    dice: u32,
}

impl Parser<'_> {
    /// Steps over `token`, if it comes next.
    fn eat(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// Steps over the first of `tokens` that comes next, and gives its meaning.
    fn choose<T: Copy>(&mut self, tokens: &[(&str, T)]) -> Option<T> {
        for &(token, meaning) in tokens {
            if self.eat(token) {
                return Some(meaning);
            }
        }
        None
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        let place = match self.rest.trim() {
            "" => "the end".into(),
            rest => quoted(rest),
        };
        refuse(
            format!("expected {what} at {place}"),
            "write dice like 2d6+1, 4d6kh3 or 6d6>=5",
        )
    }

    fn number(&mut self) -> Result<Option<u32>> {
        let text = self.rest.trim_start();
        let end = text.find(|letter| !is_digit(letter)).unwrap_or(text.len());
        let (digits, rest) = text.split_at(end);
        self.rest = rest;
        if digits.is_empty() {
            return Ok(None);
        }
        match digits.parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) => refuse(
                format!("{} is too large", quoted(digits)),
                "use a smaller number",
            ),
        }
    }

    fn sum(&mut self) -> Result<Expr> {
        self.chain(
            &[("+", Operator::Add), ("-", Operator::Subtract)],
            Self::product,
        )
    }

    fn product(&mut self) -> Result<Expr> {
        let operators = [
            ("*", Operator::Multiply),
            ("×", Operator::Multiply),
            ("x", Operator::Multiply),
            ("/", Operator::Divide),
            ("÷", Operator::Divide),
        ];
        self.chain(&operators, Self::atom)
    }

    /// Operands with any of `operators` between them, grouped from the left.
    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut left = operand(self)?;
        while let Some(operator) = self.choose(operators) {
            let right = operand(self)?;
            let Bounds { low, high } = right.bounds();
            if operator == Operator::Divide && (low..=high).contains(&0) {
                return refuse(
                    format!("dividing by {right} can divide by zero"),
                    "change the divisor",
                );
            }
            left = Expr::Binary(left.into(), operator, right.into());
            let Bounds { low, high } = left.bounds();
            if low.unsigned_abs().max(high.unsigned_abs()) > MAX_RESULT {
                return refuse("the result could pass 10^15", "use smaller numbers");
            }
        }
        Ok(left)
    }

    fn atom(&mut self) -> Result<Expr> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return refuse(format!("the roll has over {MAX_TERMS} terms"), "shorten it");
        }
        if self.eat("-") {
            return Ok(Expr::Negative(self.atom()?.into()));
        }
        if self.eat("(") {
            return self.brackets();
        }
        let number = self.number()?;
        if self.eat("d") {
            return self.term(number.unwrap_or(1)).map(Expr::Dice);
        }
        match number {
            Some(number) => Ok(Expr::Number(number.into())),
            None => self.expected("a number or dice"),
        }
    }

    /// What follows a `(`.
    fn brackets(&mut self) -> Result<Expr> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return refuse(
                format!("the brackets nest over {MAX_NESTING} deep"),
                "remove some",
            );
        }
        let inner = self.sum()?;
        self.nesting -= 1;
        if !self.eat(")") {
            return self.expected("a )");
        }
        Ok(Expr::Brackets(inner.into()))
    }

    fn term(&mut self, dice: u32) -> Result<Term> {
        self.dice = self.dice.saturating_add(dice);
        if self.dice > MAX_DICE {
            return refuse(
                format!("{} dice are too many", self.dice),
                format!("roll at most {MAX_DICE}"),
            );
        }
        if self.eat("f") {
            return Ok(Term {
                dice,
                die: Die::Fudge,
                keep: None,
                target: None,
            });
        }
        let term = Term {
            dice,
            die: self.die()?,
            keep: self.keep(dice)?,
            target: self.target()?,
        };
        let explodes = matches!(term.die, Die::Exploding(_));
        if explodes && term.keep.is_some() && term.target.is_some() {
            return refuse(
                "exploding, keeping and counting at once has no agreed meaning",
                "use two of them",
            );
        }
        Ok(term)
    }

    fn die(&mut self) -> Result<Die> {
        let sides = if self.eat("%") {
            Some(100)
        } else {
            self.number()?
        };
        let Some(sides) = sides else {
            return self.expected("the number of sides");
        };
        if !(1..=MAX_SIDES).contains(&sides) {
            return refuse(
                format!("there is no d{sides}"),
                format!("a die has 1 to {MAX_SIDES} sides"),
            );
        }
        if self.eat("!") {
            return match sides {
                1 => refuse("d1! would explode for ever", "give it two sides or more"),
                66 => refuse("a d66 is two dice, so it cannot explode", "remove the !"),
                _ => Ok(Die::Exploding(sides)),
            };
        }
        match sides {
            66 => Ok(Die::D66),
            _ => Ok(Die::Plain(sides)),
        }
    }

    /// Dropping some dice is read as keeping the others.
    fn keep(&mut self, dice: u32) -> Result<Option<Keep>> {
        let keep = if self.eat("kl") {
            Keep::Lowest(self.how_many_of(dice)?)
        } else if self.eat("kh") || self.eat("k") {
            Keep::Highest(self.how_many_of(dice)?)
        } else if self.eat("dh") {
            Keep::Lowest(dice - self.how_many_of(dice)?)
        } else if self.eat("dl") {
            Keep::Highest(dice - self.how_many_of(dice)?)
        } else {
            return Ok(None);
        };
        Ok(Some(keep))
    }

    /// The number to keep or drop: one if it is left out, and never more than there are.
    fn how_many_of(&mut self, dice: u32) -> Result<u32> {
        Ok(self.number()?.unwrap_or(1).min(dice))
    }

    fn target(&mut self) -> Result<Option<Target>> {
        let announced = self.eat("cs");
        let target = if self.eat(">=") || self.eat("t") {
            Target::AtLeast(self.face()?)
        } else if self.eat("<=") {
            Target::AtMost(self.face()?)
        } else if self.eat("=") {
            Target::Exactly(self.face()?)
        } else if self.eat(">") {
            return self.refuse_bare_sign(">", 1);
        } else if self.eat("<") {
            return self.refuse_bare_sign("<", -1);
        } else if announced {
            return self.expected(">=, <= or =");
        } else {
            return Ok(None);
        };
        Ok(Some(target))
    }

    fn face(&mut self) -> Result<u32> {
        match self.number()? {
            Some(face) => Ok(face),
            None => self.expected("a face to count"),
        }
    }

    /// `step` leads from the face after the sign to the nearest one beyond it.
    fn refuse_bare_sign<T>(&mut self, sign: &str, step: i64) -> Result<T> {
        let face = i64::from(self.number()?.unwrap_or(5));
        let beyond = face + step;
        refuse(
            format!("dice tools disagree on whether {sign}{face} counts a {face}"),
            format!("write {sign}={beyond} to leave it out, or {sign}={face} to count it"),
        )
    }
}
