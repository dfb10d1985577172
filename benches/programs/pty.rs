//! Times a program in a 120×40 pseudo-terminal. No terminal's drawing is included.

use std::{
    fs,
    io::{Read, Write},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// A repaint is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(25);
/// What editors ask a terminal as they start, and a plain terminal's answers.
const ANSWERS: [(&[u8], &[u8]); 2] = [(b"\x1b[c", b"\x1b[?62;22c"), (b"\x1b[6n", b"\x1b[1;1R")];

pub struct Program {
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    pub launch: Duration,
}

impl Program {
    /// Launch runs from the spawn to the end of the frame that shows `ready`.
    pub fn start(words: &[&str], ready: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 40,
                cols: 120,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        let (mut reader, writer, (sender, output)) = (
            pty.master.try_clone_reader().unwrap(),
            pty.master.take_writer().unwrap(),
            channel(),
        );
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while reader.read(&mut bytes).is_ok_and(|length| {
                length > 0
                    && sender
                        .send((Instant::now(), bytes[..length].to_vec()))
                        .is_ok()
            }) {}
        });
        let began = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut program = Self {
            child,
            _master: pty.master,
            writer,
            output,
            screen: vt100::Parser::new(40, 120, 0),
            launch: Duration::ZERO,
        };
        program.launch = program.until(ready, began);
        program.settle(began, QUIET * 8);
        program
    }

    fn read(&mut self, patience: Duration) -> Option<Instant> {
        let (at, bytes) = self.output.recv_timeout(patience).ok()?;
        for (_, answer) in ANSWERS
            .iter()
            .filter(|(question, _)| bytes.windows(question.len()).any(|it| it == *question))
        {
            self.writer.write_all(answer).unwrap();
        }
        self.screen.process(&bytes);
        Some(at)
    }

    fn settle(&mut self, since: Instant, quiet: Duration) -> Option<Duration> {
        std::iter::from_fn(|| self.read(quiet))
            .last()
            .map(|last| last - since)
    }

    fn until(&mut self, text: &str, since: Instant) -> Duration {
        loop {
            let at = self.read(Duration::from_secs(60)).unwrap_or_else(|| {
                panic!(
                    "{text:?} never showed in\n{}",
                    self.screen.screen().contents()
                )
            });
            if self.screen.screen().contents().contains(text) {
                return self
                    .settle(since, Duration::from_millis(1))
                    .unwrap_or(at - since);
            }
        }
    }

    /// From the write to the last byte of the repaint.
    pub fn press(&mut self, keys: &str) -> Duration {
        let began = Instant::now();
        self.writer.write_all(keys.as_bytes()).unwrap();
        let first = self
            .read(Duration::from_secs(10))
            .unwrap_or_else(|| panic!("{keys:?} changed nothing"));
        self.settle(began, QUIET).unwrap_or(first - began)
    }

    pub fn press_until(&mut self, keys: &str, text: &str) -> Duration {
        let began = Instant::now();
        self.writer.write_all(keys.as_bytes()).unwrap();
        let time = self.until(text, began);
        self.settle(began, QUIET);
        time
    }

    /// The sum of one figure over its threads' status files. They exist only on Linux.
    fn status(&self, key: &str, threads: usize) -> Option<u64> {
        let tasks = fs::read_dir(format!("/proc/{}/task", self.child.process_id()?))
            .ok()?
            .flatten()
            .take(threads);
        let status: String = tasks
            .filter_map(|task| fs::read_to_string(task.path().join("status")).ok())
            .collect();
        status
            .lines()
            .filter(|line| line.contains(key))
            .map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok())
            .sum()
    }

    pub fn resident_mib(&self) -> Option<f64> {
        self.status("VmRSS", 1).map(|kib| kib as f64 / 1024.0)
    }

    pub fn wakeups_in(&mut self, time: Duration) -> Option<u64> {
        self.settle(Instant::now(), Duration::from_secs(1));
        let before = self.status("ctxt_switches", usize::MAX)?;
        std::thread::sleep(time);
        Some(
            self.status("ctxt_switches", usize::MAX)?
                .saturating_sub(before),
        )
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
