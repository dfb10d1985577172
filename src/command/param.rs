//! A command's parameters: how each is recognised in a line, and how a form offers it.

use crate::input::Value;
#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub help: &'static str,
    pub slot: Slot,
    pub span: Span,
    pub offer: Offer,
    pub required: bool,
    /// It may name something new, so a form does not start it on what exists.
    pub fresh: bool,
    pub in_form: InForm,
    pub preset: Preset,
}

/// How a parameter is recognised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// By its place.
    Bare,
    /// `name=value`.
    Keyed,
    /// Its name alone.
    Flag,
    /// Its name, then its value.
    After,
}

/// How many words a value takes.
#[derive(Clone, Copy)]
pub enum Span {
    One,
    /// Up to a keyword, or a number that a later parameter may take.
    Name,
    /// Up to a keyword.
    Words,
    /// Prose, up to a final `each`, or a final `to` or `from` that names someone.
    Reason,
    /// The most that the test accepts.
    Longest(fn(&str) -> bool),
    /// The rest of the line, as it is.
    Rest,
}

/// What to offer as completions, or as a form's choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Fixed(&'static [&'static str]),
    Characters,
    Several,
    Groups,
    Sources,
    Places,
    Climates,
    Foes,
    Loot,
    Cards,
    Clocks,
    Tables,
    /// Characters, and the fund.
    Holders,
    Items,
    Skills,
    Curable,
    Modes,
    Settings,
    Topics,
    Reminders,
    Commands,
    /// Ideas for the last Mishap's consequence.
    MishapPrompts,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InForm {
    Shown,
    /// Shown, with a hint that it can have several lines.
    Long,
    LeftOut,
    /// A flag that a form gives without asking.
    AlwaysSet,
}

/// What a form starts a parameter on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    /// Nothing or, if it is required, the thing under the cursor that its offer holds.
    ByOffer,
    SelectedCharacter,
    SelectedGroup,
    /// The morning of the Day under the cursor, if that is still to come.
    Day,
}

/// One word, known by its place.
pub fn word(name: &'static str, help: &'static str) -> Param {
    Param {
        name,
        help,
        slot: Slot::Bare,
        span: Span::One,
        offer: Offer::Fixed(&[]),
        required: true,
        fresh: false,
        in_form: InForm::Shown,
        preset: Preset::ByOffer,
    }
}

pub fn name(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Name)
}

pub fn words(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Words)
}

pub fn text(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Rest).in_form(InForm::Long)
}

pub fn keyed(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::Keyed,
        ..words(name, help).optional()
    }
}

pub fn after(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::After,
        ..words(name, help).optional()
    }
}

pub fn flag(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::Flag,
        ..word(name, help).optional().of::<bool>()
    }
}

pub fn who() -> Param {
    word("who", "A character")
        .offer(Offer::Characters)
        .preset(Preset::SelectedCharacter)
}

pub fn several() -> Param {
    word("who", "A character, several with commas, a group, or all")
        .offer(Offer::Several)
        .preset(Preset::SelectedCharacter)
}

/// As [`several`], for an order that the whole group usually shares.
pub fn everyone() -> Param {
    several().preset(Preset::SelectedGroup)
}

pub fn group() -> Param {
    word("group", "The selected or only one, unless given")
        .offer(Offer::Groups)
        .optional()
}

impl Param {
    pub fn optional(self) -> Self {
        Self {
            required: false,
            ..self
        }
    }

    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    pub fn fresh(self) -> Self {
        Self {
            fresh: true,
            ..self
        }
    }

    pub fn described_as(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn span(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn offer(self, offer: Offer) -> Self {
        Self { offer, ..self }
    }

    pub fn in_form(self, in_form: InForm) -> Self {
        Self { in_form, ..self }
    }

    pub fn preset(self, preset: Preset) -> Self {
        Self { preset, ..self }
    }

    /// Offers the words of a type.
    pub fn of<T: Value>(self) -> Self {
        self.offer(Offer::Fixed(T::CHOICES))
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.offer == Offer::Fixed(bool::CHOICES)
    }

    /// It takes the rest of the line as prose.
    pub fn is_free_text(&self) -> bool {
        matches!(self.span, Span::Rest) && self.offer != Offer::Roll
    }

    /// `WHO`, `qty=`, `once` or `rolled …`.
    pub fn usage(&self) -> String {
        match self.slot {
            Slot::Bare => self.name.to_uppercase(),
            Slot::Keyed => format!("{}=", self.name),
            Slot::Flag => self.name.into(),
            Slot::After => format!("{} …", self.name),
        }
    }

    /// Its help, with the words that it takes.
    pub fn described(&self) -> String {
        match self.offer {
            Offer::Fixed(words) if !words.is_empty() && !self.is_yes_or_no() => {
                format!("{} ({})", self.help, words.join(", "))
            }
            _ => self.help.into(),
        }
    }
}

/// The prefix that any event takes, as a form's last field.
pub static SECRET: Param = Param {
    name: "secret",
    help: "Keep it from the player screen and exports",
    slot: Slot::Flag,
    span: Span::One,
    offer: Offer::Fixed(bool::CHOICES),
    required: false,
    fresh: false,
    in_form: InForm::Shown,
    preset: Preset::ByOffer,
};
