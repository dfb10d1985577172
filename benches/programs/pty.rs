//! Times a program in a 120×40 pseudo-terminal. No terminal's drawing is included.

use std::{
    fs,
    io::{Read, Write},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const COLUMNS: u16 = 120;
const ROWS: u16 = 40;
/// A repaint is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(25);

/// What an editor asks a terminal as it starts, and a plain terminal's answer.
struct Query {
    question: &'static [u8],
    answer: &'static [u8],
}

const DEVICE_ATTRIBUTES: Query = Query {
    question: b"\x1b[c",
    answer: b"\x1b[?62;22c",
};
const CURSOR_POSITION: Query = Query {
    question: b"\x1b[6n",
    answer: b"\x1b[1;1R",
};

/// What one read of the program's output brought.
struct Output {
    arrived: Instant,
    bytes: Vec<u8>,
}

pub struct Program {
    child: Box<dyn Child + Send + Sync>,
    /// Held so that the terminal stays open.
    _master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Output>,
    parser: vt100::Parser,
    pub launch: Duration,
}

impl Program {
    /// Launch runs from the spawn to the end of the frame that shows `ready`.
    pub fn start(words: &[&str], ready: &str) -> Self {
        let size = PtySize {
            rows: ROWS,
            cols: COLUMNS,
            ..PtySize::default()
        };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        let reader = pty.master.try_clone_reader().unwrap();
        let writer = pty.master.take_writer().unwrap();
        let output = read_in_background(reader);

        let began = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut program = Self {
            child,
            _master: pty.master,
            writer,
            output,
            parser: vt100::Parser::new(ROWS, COLUMNS, 0),
            launch: Duration::ZERO,
        };
        program.launch = program.read_until_shown(ready) - began;
        program.read_until_quiet(QUIET * 8);
        program
    }

    /// From the write to the last byte of the repaint.
    pub fn press(&mut self, keys: &str) -> Duration {
        let began = Instant::now();
        self.writer.write_all(keys.as_bytes()).unwrap();
        let Some(first) = self.read(Duration::from_secs(10)) else {
            panic!("{keys:?} changed nothing");
        };
        let last = self.read_until_quiet(QUIET).unwrap_or(first);
        last - began
    }

    /// From the write to the end of the frame that shows `text`.
    pub fn press_until(&mut self, keys: &str, text: &str) -> Duration {
        let began = Instant::now();
        self.writer.write_all(keys.as_bytes()).unwrap();
        let shown = self.read_until_shown(text);
        self.read_until_quiet(QUIET);
        shown - began
    }

    pub fn resident_mib(&self) -> Option<f64> {
        // Threads share their memory, so any one of them reports all of it.
        let statuses = self.thread_statuses()?;
        let kib = sum_of_fields(statuses.first()?, "VmRSS")?;
        Some(kib as f64 / 1024.0)
    }

    /// How often it wakes while it is left alone for `time`.
    pub fn wakeups_in(&mut self, time: Duration) -> Option<u64> {
        self.read_until_quiet(Duration::from_secs(1));
        let before = self.context_switches()?;
        std::thread::sleep(time);
        let after = self.context_switches()?;
        Some(after.saturating_sub(before))
    }

    /// Takes in the next output, and says when it arrived.
    fn read(&mut self, patience: Duration) -> Option<Instant> {
        let output = self.output.recv_timeout(patience).ok()?;
        for query in [DEVICE_ATTRIBUTES, CURSOR_POSITION] {
            let mut windows = output.bytes.windows(query.question.len());
            if windows.any(|window| window == query.question) {
                self.writer.write_all(query.answer).unwrap();
            }
        }
        self.parser.process(&output.bytes);
        Some(output.arrived)
    }

    /// To the frame that answers the key, and not those in which more of the history comes in.
    pub fn press_for_one_frame(&mut self, keys: &str) -> Duration {
        let began = Instant::now();
        self.writer.write_all(keys.as_bytes()).unwrap();
        let first = self.read(Duration::from_secs(10)).unwrap();
        self.read_until_quiet(QUIET);
        first - began
    }

    /// Says when the last output arrived, if there was any.
    fn read_until_quiet(&mut self, quiet: Duration) -> Option<Instant> {
        let mut last = None;
        while let Some(arrived) = self.read(quiet) {
            last = Some(arrived);
        }
        last
    }

    /// Says when the frame that shows `text` ended.
    fn read_until_shown(&mut self, text: &str) -> Instant {
        while let Some(arrived) = self.read(Duration::from_secs(60)) {
            if self.parser.screen().contents().contains(text) {
                let rest_of_frame = self.read_until_quiet(Duration::from_millis(1));
                return rest_of_frame.unwrap_or(arrived);
            }
        }
        let screen = self.parser.screen().contents();
        panic!("{text:?} never showed in\n{screen}");
    }

    fn context_switches(&self) -> Option<u64> {
        sum_of_fields(&self.thread_statuses()?.concat(), "ctxt_switches")
    }

    /// The text of each thread's status file. They exist only on Linux.
    fn thread_statuses(&self) -> Option<Vec<String>> {
        let process = self.child.process_id()?;
        let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?;
        let mut statuses = Vec::new();
        for thread in threads.flatten() {
            if let Ok(status) = fs::read_to_string(thread.path().join("status")) {
                statuses.push(status);
            }
        }
        Some(statuses)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The thread notes the time as it reads, so that no time includes the parsing of the output.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Output> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        while let Ok(length) = reader.read(&mut buffer) {
            let output = Output {
                arrived: Instant::now(),
                bytes: buffer[..length].to_vec(),
            };
            if length == 0 || sender.send(output).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Adds up the lines such as `VmRSS: 5120 kB` that hold `key`.
fn sum_of_fields(status: &str, key: &str) -> Option<u64> {
    let mut sum = 0;
    for line in status.lines() {
        if line.contains(key) {
            let figure = line.split_whitespace().nth(1)?;
            sum += figure.parse::<u64>().ok()?;
        }
    }
    Some(sum)
}
