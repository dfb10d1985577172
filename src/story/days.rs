//! What happened, as sentences under their Days.

use std::collections::HashMap;

use crate::{
    campaign::{
        audience::Audience,
        report::{Detail, Kind, Report},
        telling::as_object,
    },
    rules::Instant,
    store::Entry,
    wording::{agreeing, capitalized, list, secret_mark},
};

#[derive(Clone, Debug, PartialEq)]
pub struct DayView {
    pub start: Instant,
    pub lines: Vec<String>,
}

/// A sentence while it can still grow.
struct Line {
    day: Instant,
    subject: Subject,
    /// Those whom a shared sentence is about.
    names: Vec<String>,
    consequences: Vec<String>,
    is_secret: bool,
}

#[derive(PartialEq)]
enum Subject {
    Words(String),
    /// Everyone who joins this group at once shares a sentence.
    Joining(String),
    /// So does everyone who suffers this on one Day.
    Harm(String),
}

#[derive(Default)]
struct Teller {
    lines: Vec<Line>,
    /// The line of each entry's Mishap.
    mishaps: HashMap<u64, usize>,
    /// The damage that each has taken in the scene under way.
    wounds: Vec<(String, u16)>,
}

/// `entries` are oldest first.
pub fn days(entries: &[Entry], audience: Audience) -> Vec<DayView> {
    let mut teller = Teller::default();
    for entry in entries {
        teller.tell(entry, audience);
    }

    let mut days = Vec::<DayView>::new();
    for line in teller.lines {
        let start = line.day;
        let sentence = line.sentence();
        match days.last_mut() {
            Some(day) if day.start == start => day.lines.push(sentence),
            _ => days.push(DayView {
                start,
                lines: vec![sentence],
            }),
        }
    }
    days
}

/// One thing that a report has to tell.
struct Part<'a> {
    at: Instant,
    day: Instant,
    report: &'a Report,
    harm: Option<&'a str>,
}

impl Teller {
    fn tell(&mut self, entry: &Entry, audience: Audience) {
        let mut parts = Vec::new();
        for report in entry
            .reports
            .iter()
            .filter(|report| audience.hears(report) && report.may_be_story())
        {
            match report.ordeal() {
                Some(ordeal) => parts.extend(ordeal.harms().map(|(at, harm)| Part {
                    at,
                    day: at.day_ended(),
                    report,
                    harm: Some(harm),
                })),
                None => parts.push(Part {
                    at: report.at.unwrap_or(entry.at),
                    day: entry.day_of(report),
                    report,
                    harm: None,
                }),
            }
        }
        // A digest goes by subject, and a story by time. Harm and death come after what caused them.
        parts.sort_by_key(|part| {
            (
                part.at,
                part.report.kind == Kind::Death,
                part.harm.is_some(),
            )
        });

        for part in parts {
            let report = part.report;
            if report.kind == Kind::Mishap
                && let Some(mishap) = entry.amends
            {
                self.add_consequence(mishap, &part);
                continue;
            }
            if let Some(Detail::Wounded { name, damage }) = &report.detail {
                self.add_wound(name, *damage);
                continue;
            }
            if report.is_struck() {
                continue;
            }
            let index = self.add(&part);
            if report.detail == Some(Detail::SceneEnded) && !report.is_amended {
                let wounds = self
                    .wounds
                    .iter()
                    .map(|(name, damage)| format!("{name} takes {damage} damage"));
                self.lines[index].consequences.extend(wounds);
            }
            if !report.prompts().is_empty() {
                self.mishaps.entry(entry.n).or_insert(index);
            }
        }
        if entry
            .reports
            .iter()
            .any(|report| report.detail == Some(Detail::SceneEnded))
        {
            self.wounds.clear();
        }
    }

    fn add_wound(&mut self, name: &str, damage: u16) {
        match self.wounds.iter_mut().find(|(known, _)| known == name) {
            Some((_, total)) => *total = total.saturating_add(damage),
            None => self.wounds.push((name.into(), damage)),
        }
    }

    /// Returns the place of the line that tells it.
    fn add(&mut self, part: &Part) -> usize {
        let report = part.report;
        let (subject, name) = match (&report.detail, part.harm, report.story()) {
            (Some(Detail::Endured(ordeal)), Some(harm), _) => {
                (Subject::Harm(harm.into()), Some(&ordeal.name))
            }
            (Some(Detail::Joined { name, group }), ..) => {
                (Subject::Joining(group.clone()), Some(name))
            }
            (.., words) => (Subject::Words(words.unwrap_or(&report.text).into()), None),
        };
        let line = Line {
            day: part.day,
            subject,
            names: Vec::from_iter(name.cloned()),
            consequences: Vec::new(),
            is_secret: !report.is_public(),
        };

        if let Some(name) = name {
            // It joins an earlier sentence, unless something of another sort has come between.
            let latest = self.lines.iter_mut().enumerate().rev();
            let mut shared = latest
                .take_while(|(_, earlier)| earlier.day == line.day && !earlier.names.is_empty());
            if let Some((index, earlier)) = shared.find(|(_, earlier)| {
                earlier.subject == line.subject && earlier.is_secret == line.is_secret
            }) {
                if !earlier.names.contains(name) {
                    earlier.names.push(name.clone());
                }
                return index;
            }
        }
        self.lines.push(line);
        self.lines.len() - 1
    }

    fn add_consequence(&mut self, mishap: u64, part: &Part) {
        let words = part.report.story().unwrap_or(&part.report.text);
        let is_secret = !part.report.is_public();
        match self
            .mishaps
            .get(&mishap)
            .map(|index| &mut self.lines[*index])
        {
            Some(line) if line.is_secret == is_secret => line.consequences.push(words.into()),
            _ => self.lines.push(Line {
                day: part.day,
                subject: Subject::Words(part.report.text.clone()),
                names: Vec::new(),
                consequences: Vec::new(),
                is_secret,
            }),
        }
    }
}

impl Line {
    fn sentence(self) -> String {
        let names = list(&self.names, "and");
        let mut text = match self.subject {
            Subject::Words(words) => words,
            Subject::Joining(group) => {
                format!(
                    "{names} {} {}",
                    agreeing("join", self.names.len()),
                    as_object(&group)
                )
            }
            Subject::Harm(harm) => format!("{harm}: {names}"),
        };
        for consequence in &self.consequences {
            text = format!("{} {}", with_full_stop(text), capitalized(consequence));
        }
        let mark = secret_mark(self.is_secret);
        format!("{mark}{}", with_full_stop(text))
    }
}

/// A web address is left as it is, since a stop would become part of it.
fn with_full_stop(mut text: String) -> String {
    let last_word = text.split_whitespace().next_back().unwrap_or_default();
    let is_open = last_word.ends_with(|letter: char| letter.is_alphanumeric() || letter == ')');
    if is_open && !last_word.contains("://") && !last_word.starts_with("www.") {
        text.push('.');
    }
    text
}
