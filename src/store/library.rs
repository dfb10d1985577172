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
    pair, snapshot,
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
        fs::read_dir(self.section(section))
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .filter(|it| is_campaign(it))
            .collect()
    }

    /// Where a campaign of this name belongs. A name never reaches outside the library.
    fn place(&self, name: &str, section: Section) -> Result<PathBuf> {
        let options = sanitize_filename::Options {
            windows: true,
            truncate: true,
            replacement: "_",
        };
        let safe =
            sanitize_filename::sanitize_with_options(name.trim().trim_start_matches('.'), options);
        if safe.is_empty() {
            return refuse("the campaign has no name", "give it one");
        }
        let exact = self.section(section).join(&safe);
        let alike = || {
            self.folders(section)
                .into_iter()
                .find(|it| lookup::same(&folder_name(it), &safe))
        };
        Ok(if exact.exists() {
            exact
        } else {
            alike().unwrap_or(exact)
        })
    }

    /// By name or by path. The example is unpacked when it is first asked for.
    pub fn locate(&self, name: &str) -> Result<PathBuf> {
        let path = Path::new(name);
        let path = if path.ends_with(files::SNAPSHOT) {
            path.with_file_name(".")
        } else {
            path.into()
        };
        let in_library = (!is_path(name))
            .then(|| self.place(name, Section::Active))
            .transpose()?;
        match in_library
            .into_iter()
            .chain([path])
            .find(|it| is_campaign(it))
        {
            Some(folder) => Ok(folder),
            None if lookup::same(name, EXAMPLE) => self.unpack_example(),
            None => {
                let names: Vec<_> = self
                    .folders(Section::Active)
                    .iter()
                    .map(|it| folder_name(it))
                    .collect();
                let near = lookup::misspelt(name, names.iter().map(String::as_str))
                    .map(|near| format!("did you mean {near}?"));
                let remedy = near.unwrap_or(
                    "`veyrath list` shows those that exist, and `veyrath new` makes one".into(),
                );
                refuse(format!("there is no campaign {}", quoted(name)), remedy)
            }
        }
    }

    pub fn open(&self, name: &str, access: Access) -> Result<Store> {
        Store::open(&self.locate(name)?, access)
    }

    /// The most recently played first.
    pub fn list(&self, section: Section) -> Vec<Listing> {
        let listing = |folder: PathBuf| {
            let store = Store::open(&folder, Access::Read);
            let logged = store
                .as_ref()
                .ok()
                .and_then(|store| store.history.entry(store.last()).ok())
                .map(|entry| entry.real);
            let written = fs::metadata(folder.join(files::SNAPSHOT))
                .and_then(|it| it.modified())
                .ok()
                .map(DateTime::from);
            Listing {
                name: folder_name(&folder),
                played: written.max(logged).unwrap_or_default(),
                campaign: store.map(|it| it.campaign),
                folder,
            }
        };
        let mut listings: Vec<_> = self.folders(section).into_iter().map(listing).collect();
        listings.sort_by_key(|it| std::cmp::Reverse(it.played));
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
                .is_err_and(|it| it.kind() == std::io::ErrorKind::AlreadyExists)
        {
            return refuse(
                format!("{} already exists", folder.display()),
                "choose another name",
            );
        }
        fill(&folder).inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
        Ok(folder)
    }

    /// It starts with the GM's saved house rules.
    pub fn create(&self, name: &str, start: Option<&str>) -> Result<PathBuf> {
        let (rules, usual) = (self.house_rules()?, Instant::CAMPAIGN_START);
        let start = start.map_or(Ok(usual), |text| {
            When::parse(text)?.start(usual, rules.month_start)
        })?;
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
        let beside = Self {
            dir: folder.parent().unwrap_or(&self.dir).into(),
        };
        let folder = relocate(folder, beside.place(name, Section::Active)?)?;
        retitle(&folder, name).map(|()| folder)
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
                &pair::checkpoint_path(folder, 0),
                include_bytes!("../../saves/example/history/00000000.checkpoint.ron"),
            )?;
            write_atomically(
                &pair::journal_path(folder, 0),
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
    String::read(&if is_path(name) {
        folder_name(Path::new(name))
    } else {
        name.into()
    })
    .map(|it| it.replace('\n', " "))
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
    let (mut store, title) = (Store::open(folder, Access::Write)?, title(name)?);
    let order = Event::TitleCampaign(title.clone()).into();
    let mut writer = store.lock()?;
    let mut recorder = Recorder::default();
    let state = reduce(
        writer.campaign(),
        &order,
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
