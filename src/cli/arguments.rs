//! The outer flags and forms. The words of a command belong to the command language.

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  veyrath                                   pick a campaign and play
  veyrath example                           play the example campaign
  veyrath new salt --start \"12 Septar 1287 0600\"
  veyrath do salt add Bram str=3 stamina=8
  veyrath do salt advance 3d nonstop
  veyrath roll 7 vs 5
  veyrath odds 4d6kh3 --json

Exit codes: 0 done, 1 refused, 2 bad flags, 3 an advance stopped early.";

/// A campaign dashboard for game masters of the HEX role-playing game
#[derive(Parser)]
#[command(name = "veyrath", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The campaign to open in the dashboard: a name or a path
    pub campaign: Option<String>,
    #[command(subcommand)]
    pub form: Option<Form>,
    /// The folder that holds the campaigns
    #[arg(long, global = true, env = "VEYRATH_DIR")]
    pub dir: Option<OsString>,
    /// Make the app's dice repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Print JSON (show, roll and odds)
    #[arg(long, global = true)]
    pub json: bool,
    /// Leave the mouse to the terminal; F9 turns it on or off
    #[arg(long, env = "VEYRATH_NO_MOUSE", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_mouse: bool,
}

#[derive(Subcommand)]
pub enum Form {
    /// Make a campaign
    New {
        campaign: String,
        /// The first moment, such as "12 Septar 1287 0600"
        #[arg(long, value_name = "DATE")]
        start: Option<String>,
    },
    /// Run one command
    Do {
        campaign: String,
        #[arg(required = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
    /// Run one command a line, from a file or standard input, up to the first refusal or stop
    Run {
        campaign: String,
        file: Option<PathBuf>,
    },
    /// Print where the party stands
    Show { campaign: String },
    /// Roll dice, with no campaign
    Roll {
        #[arg(required = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
    /// Print the exact odds of a roll, or the success table
    Odds {
        #[arg(allow_hyphen_values = true)]
        words: Vec<String>,
    },
    /// Print the log, filtered by words, who=, kind=, session= or last=
    Log {
        campaign: String,
        words: Vec<String>,
    },
    /// List the campaigns, the most recent first
    List {
        /// List the archived ones
        #[arg(long)]
        archived: bool,
    },
    /// Rename a campaign
    Rename { campaign: String, name: String },
    /// Copy a campaign with its history
    Copy { campaign: String, name: String },
    /// Put a campaign away
    Archive {
        campaign: String,
        /// Bring it back
        #[arg(long)]
        restore: bool,
    },
    /// Verify a campaign's whole history
    Check {
        campaign: String,
        /// Mend whatever can be mended, first
        #[arg(long)]
        mend: bool,
    },
    /// Show the read-only player screen
    Watch { campaign: String },
    /// Look up a rule
    Rules { topic: Vec<String> },
    /// List the commands for `do` and `run`, or explain one
    Commands { name: Option<String> },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Arguments {
    pub fn read() -> Self {
        let mut given = std::env::args_os();
        let mut front = Vec::from_iter(given.next());
        let mut rest = Vec::new();
        while let Some(argument) = given.next() {
            let text = argument.to_str().unwrap_or_default();
            if text == "--" {
                rest.push(argument);
                rest.extend(given.by_ref());
            } else if text == "--seed" || text == "--dir" {
                front.push(argument);
                front.extend(given.next());
            } else if text == "--json" || text.starts_with("--seed=") || text.starts_with("--dir=")
            {
                front.push(argument);
            } else {
                rest.push(argument);
            }
        }
        Self::parse_from(front.into_iter().chain(rest))
    }
}
