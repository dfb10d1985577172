//! The lock that a program holds while it writes to a campaign.

use std::{
    fs::{File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::files::LOCK;
use crate::refusal::{OnFile, Refusal, RefusalKind, Result};

/// Long enough for any other veyrath to finish a step.
const MOMENT: Duration = Duration::from_millis(200);

/// How to wait while another program holds the lock.
#[derive(Clone, Copy)]
pub struct Patience {
    pub longest: Duration,
    /// Called once, if the wait is long enough to notice.
    pub on_waiting: fn(&Path),
}

impl Patience {
    pub const NONE: Self = Self {
        longest: Duration::ZERO,
        on_waiting: |_| {},
    };
    pub const USUAL: Self = Self {
        longest: Duration::from_secs(5),
        ..Self::NONE
    };
}

/// Held until it is dropped, or the process dies.
pub struct Lock(File);

impl Lock {
    pub fn take(folder: &Path, patience: Patience) -> Result<Self> {
        if !folder.is_dir() {
            return Err(Refusal {
                remedy: "put it back, or open the campaign where it now is".into(),
                ..Refusal::storage("write", folder, "the folder is gone")
            });
        }
        let path = folder.join(LOCK);
        // NFS locks only a file that is open for writing.
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)
            .on("write", &path)?;
        let began = Instant::now();
        let mut on_waiting = Some(patience.on_waiting);
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => {
                    return Err(Refusal::storage("lock", &path, error));
                }
                Err(TryLockError::WouldBlock) => {}
            }
            if began.elapsed() >= patience.longest {
                let cause = format!("another program holds the lock on {}", path.display());
                return Err(Refusal {
                    kind: RefusalKind::Busy,
                    ..Refusal::new(cause, "close it or let it finish, and try again")
                });
            }
            if began.elapsed() >= MOMENT
                && let Some(tell) = on_waiting.take()
            {
                tell(&path);
            }
            thread::sleep(Duration::from_micros(300));
        }
    }

    /// Whether some program has added an entry and has yet to write the snapshot. The lock file is
    /// a byte long for that time, which tells a lagging snapshot from an old one that was put back.
    pub fn is_snapshot_due(&self) -> bool {
        self.0.metadata().is_ok_and(|metadata| metadata.len() > 0)
    }

    /// If this fails, the worst that follows is a needless notice.
    pub fn set_snapshot_due(&self, due: bool) {
        self.0.set_len(due.into()).ok();
    }
}

/// Closing the file is not enough while a child process that is starting has a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
