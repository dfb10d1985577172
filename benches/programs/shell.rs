//! How long each shell form takes, as a whole process.

use std::{fs, path::Path, time::Duration};

use crate::{
    Campaign, VEYRATH,
    generator::scratch,
    report::{heading, median_of, milliseconds, row},
    time_process, write_file,
};

/// One row of the table: `veyrath SUBCOMMAND CAMPAIGN ARGUMENT`.
struct Form {
    name: String,
    subcommand: &'static str,
    argument: Option<String>,
}

impl Form {
    fn bare(subcommand: &'static str) -> Self {
        Self {
            name: subcommand.into(),
            subcommand,
            argument: None,
        }
    }

    fn new(subcommand: &'static str, argument: &str) -> Self {
        Self {
            name: format!("{subcommand} {argument}"),
            subcommand,
            argument: Some(argument.into()),
        }
    }

    fn named(mut self, name: &str) -> Self {
        self.name = name.into();
        self
    }

    /// A form that takes a second or more runs only once.
    fn time(&self, campaign: &str) -> Duration {
        let mut words = vec![VEYRATH, self.subcommand, campaign];
        if let Some(argument) = &self.argument {
            words.push(argument);
        }
        let first = time_process(&words);
        if first >= Duration::from_secs(1) {
            return first;
        }
        median_of(5, |_| time_process(&words))
    }
}

/// The forms that read the whole history, beside ripgrep searching the same folder.
pub fn run_on_history(campaigns: &[Campaign]) {
    heading(&[
        "Whole process (ms)",
        "Example",
        "100 sessions",
        "1,000 sessions",
    ]);
    let folders: Vec<_> = campaigns
        .iter()
        .map(|campaign| campaign.folder.to_str().unwrap())
        .collect();
    let time_each = |name: &str, time: &dyn Fn(&str) -> Duration| {
        let cells: Vec<_> = folders
            .iter()
            .map(|folder| milliseconds(time(folder)))
            .collect();
        row(name, &cells);
    };
    if std::process::Command::new("rg")
        .arg("--version")
        .output()
        .is_ok()
    {
        // It fails if it finds nothing, and every campaign has an entry 2.
        time_each("`rg -i`, a rare word", &|folder| {
            median_of(5, |_| {
                time_process(&["rg", "-i", "-F", "(n:2,follows", folder])
            })
        });
    }
    time_each("`do stats`, with no cache", &|folder| {
        fs::remove_dir_all(Path::new(folder).join(".cache")).ok();
        time_process(&[VEYRATH, "do", folder, "stats"])
    });
    let page = write_file("chronicle.html", "");
    let forms = [
        Form::new("do", "stats"),
        Form::new("log", "zébra").named("log, a rare word"),
        Form::new("log", "cistern").named("log, a word in half the notes"),
        Form::new("do", "compare session 1"),
        Form::new("do", "ledger"),
        Form::new("do", "search zébra").named("do search, a rare word"),
        Form::new("do", "charts"),
        Form::new("do", "export chronicle"),
        Form::new("do", &format!("export chronicle file=\"{page}\" force"))
            .named("do export chronicle, as HTML"),
        Form::bare("check"),
    ];
    for form in forms {
        time_each(&format!("`{}`", form.name), &|folder| form.time(folder));
    }
}

pub fn run(campaigns: &[Campaign]) {
    let forms = forms();
    // There is one scratch copy at a time, so each campaign goes through every form in one go.
    let mut rows = vec![Vec::new(); forms.len()];
    for campaign in campaigns {
        let copy = scratch(&campaign.folder).store.folder().to_owned();
        for (form, cells) in forms.iter().zip(&mut rows) {
            cells.push(milliseconds(form.time(copy.to_str().unwrap())));
        }
    }

    heading(&[
        "Whole process (ms)",
        "Example",
        "100 sessions",
        "1,000 sessions",
    ]);
    for (form, cells) in forms.iter().zip(&rows) {
        row(&format!("`{}`", form.name), cells);
    }

    let mut sizes = Vec::new();
    for campaign in campaigns {
        sizes.push(format!("{:.1}", history_megabytes(&campaign.folder)));
    }
    row("The history's size, MB", &sizes);
}

fn forms() -> Vec<Form> {
    let script = write_file("script", &script());
    let roster = write_file("roster.csv", &roster());
    vec![
        Form::bare("show"),
        Form::new("do", "roll 5"),
        Form::new("do", "undo"),
        Form::new("do", "card Yorick pinned=yes"),
        Form::new("do", "earn all 10 each"),
        Form::new("do", "draw name"),
        Form::new("do", "search yorick"),
        Form::new("do", &format!("import \"{roster}\"")).named("do import, 40 rows"),
        Form::new("log", "last=20"),
        Form::new("do", "export recap"),
        Form::new("do", "forecast 5d"),
        Form::new("do", "advance 1y nonstop"),
        Form::new("run", &script).named("run, 10,000 lines"),
    ]
}

fn script() -> String {
    let lines = [
        "roll 5",
        "note the caravan finds a cistern",
        "roll 7 vs 5",
        "roll 3d6+2",
        "advance 1m nonstop",
    ];
    let mut script = String::new();
    for line in lines.iter().cycle().take(10_000) {
        script.push_str(line);
        script.push('\n');
    }
    script
}

fn roster() -> String {
    let mut csv = String::from("name,str,skills\n");
    for number in 0..40 {
        csv += &format!("Recruit{number},4,Stealth 2\n");
    }
    csv
}

fn history_megabytes(folder: &Path) -> f64 {
    let mut bytes = 0;
    for file in fs::read_dir(folder.join("history")).unwrap() {
        bytes += file.unwrap().metadata().unwrap().len();
    }
    bytes as f64 / 1e6
}
