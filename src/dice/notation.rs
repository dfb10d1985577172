//! Reads dice notation. Every limit is checked here, so a tree that parses can always be rolled.

use super::expr::{Die, Expr, Keep, Operator, Target, Term};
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
    text.match_indices(['d', 'D']).any(|(at, _)| {
        let (before, after) = (&text[..at], text[at + 1..].trim_start());
        let in_word = before.ends_with(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
        let sided = after.starts_with(|c: char| c.is_ascii_digit() || c == '%');
        let counted = before.ends_with(|c: char| c.is_ascii_digit())
            && !after.starts_with(char::is_alphabetic);
        !in_word && (sided || counted)
    })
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

struct Parser<'a> {
    rest: &'a str,
    nesting: u32,
    terms: u32,
    dice: u32,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest
            .trim_start()
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn choose<T: Copy>(&mut self, tokens: &[(&str, T)]) -> Option<T> {
        tokens
            .iter()
            .find(|(token, _)| self.eat(token))
            .map(|(_, meaning)| *meaning)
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
        let (digits, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(text.len()),
        );
        self.rest = rest;
        match digits.parse() {
            Ok(n) => Ok(Some(n)),
            Err(_) if digits.is_empty() => Ok(None),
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
        use Operator::{Divide, Multiply};
        let operators = [
            ("*", Multiply),
            ("×", Multiply),
            ("x", Multiply),
            ("/", Divide),
            ("÷", Divide),
        ];
        self.chain(&operators, Self::atom)
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut left = operand(self)?;
        while let Some(operator) = self.choose(operators) {
            let right = operand(self)?;
            let (low, high) = right.bounds();
            if operator == Operator::Divide && (low..=high).contains(&0) {
                return refuse(
                    format!("dividing by {right} can divide by zero"),
                    "change the divisor",
                );
            }
            left = Expr::Binary(left.into(), operator, right.into());
            let (low, high) = left.bounds();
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
            self.nesting += 1;
            if self.nesting > MAX_NESTING {
                return refuse(
                    format!("the brackets nest over {MAX_NESTING} deep"),
                    "remove some",
                );
            }
            let inner = self.sum()?;
            self.nesting -= 1;
            return if self.eat(")") {
                Ok(Expr::Brackets(inner.into()))
            } else {
                self.expected("a )")
            };
        }
        match (self.number()?, self.eat("d")) {
            (dice, true) => self.term(dice.unwrap_or(1)).map(Expr::Dice),
            (Some(n), false) => Ok(Expr::Number(n.into())),
            (None, false) => self.expected("a number or dice"),
        }
    }

    fn term(&mut self, dice: u32) -> Result<Term> {
        self.dice = self.dice.saturating_add(dice);
        if self.dice > MAX_DICE {
            return refuse(
                format!("{} dice are too many", self.dice),
                format!("roll at most {MAX_DICE}"),
            );
        }
        let term = Term {
            dice,
            die: self.die()?,
            keep: self.keep(dice)?,
            target: self.target()?,
        };
        if let Term {
            die: Die::Exploding(_),
            keep: Some(_),
            target: Some(_),
            ..
        } = term
        {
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
        match (sides, self.eat("!")) {
            (1, true) => refuse("d1! would explode for ever", "give it two sides or more"),
            (66, true) => refuse("a d66 is two dice, so it cannot explode", "remove the !"),
            (66, false) => Ok(Die::D66),
            (1..=MAX_SIDES, true) => Ok(Die::Exploding(sides)),
            (1..=MAX_SIDES, false) => Ok(Die::Plain(sides)),
            _ => refuse(
                format!("there is no d{sides}"),
                format!("a die has 1 to {MAX_SIDES} sides"),
            ),
        }
    }

    fn keep(&mut self, dice: u32) -> Result<Option<Keep>> {
        let Some(word) = ["kh", "kl", "dh", "dl", "k"]
            .into_iter()
            .find(|word| self.eat(word))
        else {
            return Ok(None);
        };
        let n = self.number()?.unwrap_or(1).min(dice);
        Ok(Some(match word {
            "kl" => Keep::Lowest(n),
            "dh" => Keep::Lowest(dice - n),
            "dl" => Keep::Highest(dice - n),
            _ => Keep::Highest(n),
        }))
    }

    fn target(&mut self) -> Result<Option<Target>> {
        let announced = self.eat("cs");
        let signs = [
            (">=", Target::AtLeast as fn(u32) -> Target),
            ("<=", Target::AtMost),
            ("=", Target::Exactly),
            ("t", Target::AtLeast),
        ];
        if let Some(target) = self.choose(&signs) {
            return self
                .number()?
                .map_or_else(|| self.expected("a face to count"), |n| Ok(Some(target(n))));
        }
        if let Some((sign, step)) = self.choose(&[(">", (">", 1)), ("<", ("<", -1))]) {
            let n = i64::from(self.number()?.unwrap_or(5));
            return refuse(
                format!("dice tools disagree on whether {sign}{n} counts a {n}"),
                format!(
                    "write {sign}={} to leave it out, or {sign}={n} to count it",
                    n + step
                ),
            );
        }
        if announced {
            self.expected(">=, <= or =")
        } else {
            Ok(None)
        }
    }
}
