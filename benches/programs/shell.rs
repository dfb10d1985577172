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
        Form::new("do", &format!("import \"{roster}\"")).named("do import, 40 rows"),
        Form::new("log", "cistern"),
        Form::new("log", "last=20"),
        Form::new("do", "stats"),
        Form::new("do", "charts"),
        Form::new("do", "compare session 1"),
        Form::new("do", "export recap"),
        Form::new("do", "export chronicle"),
        Form::new("do", "forecast 5d"),
        Form::bare("check"),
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
