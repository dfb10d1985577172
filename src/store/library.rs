//! The folder that holds a GM's campaigns.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chrono::{DateTime, Utc};

use super::{
    Access, Store,
    files::{
        is_campaign, read_limited, write_atomically, {self},
    },
    snapshot,
};
use crate::{
    campaign::{Campaign, Event, recorder::Recorder, reduce},
    dice::Dice,
    input::{Value, lookup},
    refusal::{OnFile, Refusal, Result, refuse},
    rules::{Instant, house::HouseRules, when::When},
    store::Entry,
    wording::quoted,
};

pub const EXAMPLE: &str = "example";
const ARCHIVE: &str = ".archive";
const HOUSE_RULES: &str = "house-rules.ron";

#[derive(Clone, Debug)]
pub struct Library {
    pub dir: PathBuf,
}

/// A campaign as the picker shows it.
pub struct Listing {
    pub name: String,
    pub folder: PathBuf,
    pub played: DateTime<Utc>,
    pub campaign: Result<Campaign>,
}

impl Listing {
    fn of(folder: PathBuf) -> Self {
        let store = Store::open(&folder, Access::Read);
        let latest = store
            .as_ref()
            .ok()
            .and_then(|store| store.history.entry(store.last()).ok());
        let written =
            fs::metadata(folder.join(files::SNAPSHOT)).and_then(|metadata| metadata.modified());
        let played = written
            .ok()
            .map(DateTime::from)
            .max(latest.map(|entry| entry.real));
        Self {
            name: folder_name(&folder),
            played: played.unwrap_or_default(),
            campaign: store.map(|store| store.campaign),
            folder,
        }
    }

    pub fn last_played(&self) -> String {
        super::entry::local_time(self.played)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Active,
    Archived,
}

fn folder_name(folder: &Path) -> String {
    folder
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A name that is a plain folder name on every system.
fn safe_name(name: &str) -> Result<String> {
    let options = sanitize_filename::Options {
        windows: true,
        truncate: true,
        replacement: "_",
    };
    let name = name.trim().trim_start_matches('.');
    if name.is_empty() {
        return refuse("the campaign has no name", "give it one");
    }
    // Windows keeps a few names for devices, such as `aux`, whatever follows the dot.
    let (stem, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
    let is_device = sanitize_filename::is_sanitized_with_options(
        stem,
        sanitize_filename::OptionsForCheck {
            windows: false,
            truncate: false,
        },
    ) && sanitize_filename::sanitize_with_options(stem, options.clone()) == "_"
        && stem != "_";
    let name = if is_device {
        format!("{stem}_{rest}")
    } else {
        name.into()
    };
    Ok(sanitize_filename::sanitize_with_options(name, options))
}

fn is_path(name: &str) -> bool {
    name.contains(std::path::is_separator) || matches!(name, "." | "..")
}

impl Library {
    /// With no folder given, the user's data directory.
    pub fn new(dir: Option<PathBuf>) -> Result<Self> {
        let usual = || {
            directories::ProjectDirs::from("", "", "veyrath").map(|dirs| dirs.data_dir().to_owned())
        };
        let dir = dir.or_else(usual).ok_or_else(|| {
            Refusal::new(
                "there is no home directory",
                "give --dir or set VEYRATH_DIR",
            )
        })?;
        Ok(Self { dir })
    }

    fn section(&self, section: Section) -> PathBuf {
        if section == Section::Active {
            self.dir.clone()
        } else {
            self.dir.join(ARCHIVE)
        }
    }

    fn folders(&self, section: Section) -> Vec<PathBuf> {
        let Ok(listing) = fs::read_dir(self.section(section)) else {
            return Vec::new();
        };
        listing
            .flatten()
            .map(|file| file.path())
            .filter(|path| is_campaign(path))
            .collect()
    }

    fn place(&self, name: &str, section: Section) -> Result<PathBuf> {
        let safe = safe_name(name)?;
        let exact = self.section(section).join(&safe);
        if exact.exists() {
            return Ok(exact);
        }
        let alike = self
            .folders(section)
            .into_iter()
            .find(|folder| lookup::same(&folder_name(folder), &safe));
        Ok(alike.unwrap_or(exact))
    }

    pub fn locate(&self, name: &str) -> Result<PathBuf> {
        if !is_path(name) {
            let folder = self.place(name, Section::Active)?;
            if is_campaign(&folder) {
                return Ok(folder);
            }
        }
        let mut path = PathBuf::from(name);
        if path.ends_with(files::SNAPSHOT) {
            path.set_file_name(".");
        }
        if is_campaign(&path) {
            return Ok(path);
        }
        if lookup::same(name, EXAMPLE) {
            return self.unpack_example();
        }
        let names = self.names(Section::Active);
        let remedy = match lookup::misspelt(name, names.iter().map(String::as_str)) {
            Some(near) => format!("did you mean {near}?"),
            None => "`veyrath list` shows those that exist, and `veyrath new` makes one".into(),
        };
        refuse(format!("there is no campaign {}", quoted(name)), remedy)
    }

    /// The names that open its campaigns. No file is read.
    pub fn names(&self, section: Section) -> Vec<String> {
        let folders = self.folders(section);
        folders.iter().map(|folder| folder_name(folder)).collect()
    }

    pub fn open(&self, name: &str, access: Access) -> Result<Store> {
        Store::open(&self.locate(name)?, access)
    }

    pub fn list(&self, section: Section) -> Vec<Listing> {
        let mut listings: Vec<_> = self.folders(section).into_iter().map(Listing::of).collect();
        listings.sort_by_key(|listing| std::cmp::Reverse(listing.played));
        listings
    }

    /// Makes an empty folder and fills it, or leaves nothing behind.
    fn found(&self, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = if is_path(name) {
            name.into()
        } else {
            self.place(name, Section::Active)?
        };
        fs::create_dir_all(&folder).on("create", &folder)?;
        let is_empty = fs::read_dir(&folder).on("read", &folder)?.next().is_none();
        // Of two programs that race to make it, only one can create the lock file.
        if !is_empty
            || fs::File::create_new(folder.join(files::LOCK))
                .is_err_and(|error| error.kind() == std::io::ErrorKind::AlreadyExists)
        {
            return refuse(
                format!("{} already exists", folder.display()),
                "choose another name",
            );
        }
        if let Err(refusal) = fill(&folder) {
            fs::remove_dir_all(&folder).ok();
            return Err(refusal);
        }
        Ok(folder)
    }

    /// It starts with the GM's saved house rules.
    pub fn create(&self, name: &str, start: Option<&str>) -> Result<PathBuf> {
        let rules = self.house_rules()?;
        let start = match start {
            Some(text) => When::parse(text)?.start(Instant::CAMPAIGN_START, rules.month_start)?,
            None => Instant::CAMPAIGN_START,
        };
        let campaign = Campaign {
            rules,
            ..Campaign::new(&title(name)?, start)
        };
        self.found(name, |folder| Store::create(folder, &campaign))
    }

    /// A new campaign that shares the history of `store` up to entry `n`.
    pub fn fork(&self, store: &Store, n: u64, name: &str) -> Result<PathBuf> {
        store.state_at(n)?;
        self.found(name, |folder| {
            store
                .history
                .copy_to(folder, n)
                .and_then(|()| retitle(folder, name))
        })
    }

    pub fn rename(&self, folder: &Path, name: &str) -> Result<PathBuf> {
        Store::open(folder, Access::Write)?;
        title(name)?;
        let beside = Self {
            dir: folder.parent().unwrap_or(&self.dir).into(),
        };
        let mut renamed = beside.place(name, Section::Active)?;
        if renamed.canonicalize().ok() == folder.canonicalize().ok() {
            // Only the letter case changes.
            renamed.set_file_name(safe_name(name)?);
            fs::rename(folder, &renamed).on("move", folder)?;
        } else {
            relocate(folder, renamed.clone())?;
        }
        retitle(&renamed, name)?;
        Ok(renamed)
    }

    /// Moves a campaign into the archive, or out of it.
    pub fn file_under(&self, name: &str, section: Section) -> Result<PathBuf> {
        let from = if section == Section::Archived {
            self.locate(name)?
        } else {
            self.place(name, Section::Archived)?
        };
        if !is_campaign(&from) {
            return refuse(
                format!("{} is not in the archive", quoted(name)),
                "`veyrath list --archived` shows what is",
            );
        }
        fs::create_dir_all(self.section(section)).on("create", &self.dir)?;
        relocate(&from, self.place(&folder_name(&from), section)?)
    }

    fn unpack_example(&self) -> Result<PathBuf> {
        self.found(EXAMPLE, |folder| {
            fs::create_dir(folder.join(files::HISTORY)).on("create", folder)?;
            write_atomically(
                &files::checkpoint_path(folder, 0),
                include_bytes!("../../saves/example/history/00000000.checkpoint.ron"),
            )?;
            write_atomically(
                &files::journal_path(folder, 0),
                include_bytes!("../../saves/example/history/00000000.journal.ron"),
            )?;
            write_atomically(
                &folder.join(files::SNAPSHOT),
                include_bytes!("../../saves/example/campaign.ron"),
            )
        })
    }

    /// What new campaigns start with.
    pub fn house_rules(&self) -> Result<HouseRules> {
        let path = self.dir.join(HOUSE_RULES);
        if !path.exists() {
            return Ok(HouseRules::default());
        }
        snapshot::parse(&encoding_rs::UTF_8.decode(&read_limited(&path, 1)?).0).map_err(|error| {
            Refusal::new(
                format!("{}: {error}", path.display()),
                "correct or delete it",
            )
        })
    }

    pub fn save_house_rules(&self, rules: &HouseRules) -> Result<PathBuf> {
        let path = self.dir.join(HOUSE_RULES);
        fs::create_dir_all(&self.dir).on("create", &self.dir)?;
        write_atomically(&path, snapshot::compact(rules)?.as_bytes()).map(|()| path)
    }
}

fn title(name: &str) -> Result<String> {
    let name = if is_path(name) {
        folder_name(Path::new(name))
    } else {
        name.into()
    };
    Ok(String::read(&name)?.replace('\n', " "))
}

fn relocate(from: &Path, to: PathBuf) -> Result<PathBuf> {
    if to.exists() && to != from {
        return refuse(
            format!("{} already exists", to.display()),
            "choose another name, or rename that one",
        );
    }
    fs::rename(from, &to).on("move", from).map(|()| to)
}

fn retitle(folder: &Path, name: &str) -> Result<()> {
    let mut store = Store::open(folder, Access::Write)?;
    let title = title(name)?;
    let request = Event::TitleCampaign(title.clone()).into();
    let mut writer = store.lock()?;
    let mut recorder = Recorder::default();
    let state = reduce(
        writer.campaign(),
        &request,
        &mut Dice::new(None),
        &mut recorder,
    )?;
    writer.append(
        Entry {
            reports: recorder.reports,
            ..Entry::for_step(&format!("title {title}"))
        },
        state,
        &[],
    )?;
    drop(writer);
    store.settle()
}
