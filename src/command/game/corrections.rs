//! Hides, reveals, strikes, amends and reverts earlier entries. Each is a step of its own.

use std::rc::Rc;

use crate::{
    campaign::{
        Correction, Visibility,
        audience::Audience,
        compare::compare,
        merge::{self, Reverted},
        report::{Kind, Report},
    },
    command::{
        Remedy,
        game::{Campaign, Recorder},
    },
    refusal::{Refusal, Result, refuse},
    store::{Entry, Step, Store},
};

/// The campaign after a correction of entry `n`.
pub(super) fn correct(
    store: &Store,
    n: u64,
    remedy: &Remedy,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    let entry = standing_entry(store, n)?;
    let mut state = store.campaign().clone();
    let mut correction = state.corrections.of(n);
    let what = format!("#{n}, {}", entry.summary());
    let news = match remedy {
        Remedy::Hide if correction.visibility == Visibility::Hidden => {
            return refuse(format!("#{n} is already hidden"), "`reveal` shows it again");
        }
        Remedy::Hide => {
            correction.visibility = Visibility::Hidden;
            if let Some(step) = Step::of(store, n) {
                step.set_secrecy(&mut state, Audience::Gm);
            }
            format!("Hid {what}")
        }
        Remedy::Reveal => {
            correction = revealed(store, &entry, correction)?;
            let mut now = Rc::unwrap_or_clone(store.original_entry(n)?);
            state.corrections.set(n, correction.clone());
            state.corrections.apply(n, &mut now.reports);
            if now.is_public() {
                if let Some(step) = Step::of(store, n) {
                    step.set_secrecy(&mut state, Audience::Players);
                }
                format!("Revealed {what}")
            } else {
                format!("Brought back {what}, which stays secret")
            }
        }
        Remedy::Strike if entry.reports.iter().any(Report::is_struck) => {
            return refuse(
                format!("#{n} is already out of the story"),
                "`reveal` brings a struck entry back",
            );
        }
        Remedy::Strike => {
            correction.struck = true;
            format!("Struck {what}")
        }
        Remedy::Amend(_) if entry.reports.is_empty() => {
            return refuse(format!("#{n} has no words to change"), "write a `note`");
        }
        Remedy::Amend(text) => {
            correction.text = Some(text.clone());
            format!("#{n} now reads: {text}")
        }
        Remedy::Revert => {
            state = reverted(store, &entry)?;
            correction.reverted = true;
            if state == *store.campaign() {
                format!("Struck {what}; nothing of it was left to reverse")
            } else {
                format!("Reverted {what}")
            }
        }
    };
    let changes = compare(store.campaign(), &state)
        .into_iter()
        .map(|difference| difference.to_string());
    recorder.reports.extend(
        [news]
            .into_iter()
            .chain(changes)
            .map(|text| Report::new(Kind::History, text).secretly()),
    );
    state.corrections.set(n, correction);
    Ok(state)
}

pub(super) fn standing_entry(store: &Store, n: u64) -> Result<Rc<Entry>> {
    let stands = store.standing_after(n.saturating_sub(1))?.last() == Some(&n);
    let entry = stands.then(|| store.entries_from(n).next()).flatten();
    entry.ok_or_else(|| {
        Refusal::new(
            format!("the log has no entry #{n}"),
            "`log` shows the numbers",
        )
    })
}

/// Takes back a `hide` or a `strike` if there is one, and otherwise makes a secret entry public.
fn revealed(store: &Store, entry: &Entry, correction: Correction) -> Result<Correction> {
    let n = entry.n;
    if entry.is_public() {
        return refuse(
            format!("the players can already see #{n}"),
            "`hide` keeps it from them",
        );
    }
    if correction.reverted || store.campaign().corrections.is_rolled_back(n) {
        return refuse(
            format!("#{n} was taken back, so it never happened"),
            "write a `note`",
        );
    }
    let was_secret = !store
        .original_entry(n)?
        .reports
        .iter()
        .any(Report::is_public);
    let is_only_struck = correction.struck && correction.visibility == Visibility::AsMade;
    let visibility = if was_secret && !is_only_struck {
        Visibility::Revealed
    } else {
        Visibility::AsMade
    };
    let tellable: Vec<_> = entry
        .reports
        .iter()
        .filter(|report| report.kind.can_be_public())
        .collect();
    if !correction.struck && tellable.iter().all(|report| report.concealed) {
        let unknown = tellable
            .iter()
            .flat_map(|report| report.concerns())
            .find(|id| !store.is_known(*id));
        return match unknown.map(|id| store.campaign().name_of(id)) {
            Some(Some(name)) => refuse(
                format!("#{n} concerns {name}, whom the players do not know of"),
                format!("reveal {name} first"),
            ),
            Some(None) => refuse(
                format!("#{n} concerns something that the players never knew of"),
                "write a `note`",
            ),
            None => refuse(format!("#{n} is only ever for the GM"), "write a `note`"),
        };
    }
    Ok(Correction {
        visibility,
        struck: false,
        ..correction
    })
}

fn reverted(store: &Store, entry: &Entry) -> Result<Campaign> {
    let n = entry.n;
    let present = store.campaign();
    if present.corrections.of(n).reverted || present.corrections.is_rolled_back(n) {
        return refuse(
            format!("#{n} has already been taken back"),
            "`log` shows what stands",
        );
    }
    let before = store.state_at(n - 1)?;
    let after = store.state_at(n)?;
    if before.now != after.now || before.pending != after.pending {
        return refuse(
            format!("#{n} moved the clock, and an advance cannot be reverted"),
            format!(
                "`date` sets the clock, and `restore #{}` rolls everything back to before it",
                n - 1
            ),
        );
    }
    if before.session.number != after.session.number
        && entry
            .reports
            .iter()
            .all(|report| report.kind == Kind::Session)
    {
        return refuse(
            format!("#{n} began a session, and later steps belong to it"),
            "`amend` changes its title",
        );
    }
    match merge::without_step(&before, &after, present)? {
        Reverted::To(state) => {
            if let Err(refusal) = state.check() {
                return refuse(
                    format!("without #{n}, {}", refusal.cause),
                    "change what stands in the way first",
                );
            }
            Ok(*state)
        }
        Reverted::Clash(field) => {
            let later =
                first_clash(store, n, [&before, &after]).map_or("a later step".into(), |later| {
                    format!(
                        "#{}, `{}`,",
                        later.n,
                        later.did.lines().next().unwrap_or_default()
                    )
                });
            refuse(
                format!("{later} has changed {field} since"),
                "set it by hand, and `strike` the entry",
            )
        }
    }
}

/// An entry after `n` that stands in the way of reverting it, found by halving.
fn first_clash(store: &Store, n: u64, [before, after]: [&Campaign; 2]) -> Option<Rc<Entry>> {
    let newest_first = store.standing_after(n).ok()?;
    let clashes = |later: &u64| {
        let merged = store
            .state_at(*later)
            .and_then(|state| merge::without_step(before, after, &state));
        matches!(merged, Ok(Reverted::Clash(_)))
    };
    let first = newest_first[..newest_first.partition_point(clashes)].last()?;
    store.original_entry(*first).ok()
}
