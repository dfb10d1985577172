//! The real binary in a pseudo-terminal. Each step waits for what it expects to see.

use std::{
    io::{Read, Write},
    path::Path,
    process::Command,
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use veyrath::tui::{Canvas, Runtime, Screen, keys::Stroke};

use crate::harness::{has, lacks, veyrath};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    /// Another thread reads it all the time, so that the program never waits to write.
    output: Receiver<Vec<u8>>,
    writer: Box<dyn Write + Send>,
    parser: vt100::Parser,
}

impl Session {
    fn open(dir: &Path, words: &[&str]) -> Self {
        Self::start(command(dir, words))
    }

    fn start(command: CommandBuilder) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 40,
                cols: 120,
                ..PtySize::default()
            })
            .unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, writer, (sender, output)) = (
            pty.master.try_clone_reader().unwrap(),
            pty.master.take_writer().unwrap(),
            channel(),
        );
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while reader
                .read(&mut bytes)
                .is_ok_and(|length| length > 0 && sender.send(bytes[..length].to_vec()).is_ok())
            {
            }
        });
        Self {
            child,
            master: pty.master,
            output,
            writer,
            parser: vt100::Parser::new(40, 120, 0),
        }
    }

    /// False once the program has closed its terminal.
    fn read(&mut self) -> bool {
        self.output
            .recv_timeout(PATIENCE)
            .map(|bytes| self.parser.process(&bytes))
            .is_ok()
    }

    #[track_caller]
    fn sees(&mut self, part: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(part) && self.read() {}
        has(&self.parser.screen().contents(), part);
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Its exit code, once it has put the terminal back as it was.
    #[track_caller]
    fn restores(&mut self) -> u32 {
        while self.read() {}
        let screen = self.parser.screen();
        assert_eq!(
            [
                screen.alternate_screen(),
                screen.bracketed_paste(),
                screen.hide_cursor()
            ],
            [false; 3]
        );
        has(
            &format!("{:?}", self.master.get_termios().unwrap().local_flags),
            "ICANON",
        );
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

fn command(dir: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_veyrath"));
    command.args(words);
    ["VEYRATH_DIR", "HOME", "XDG_CONFIG_HOME"]
        .into_iter()
        .for_each(|name| command.env(name, dir));
    command.env_remove("NO_COLOR");
    command
}

#[test]
fn a_session_played_by_keys_survives_kill_9_and_can_be_undone() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &[]);
    gm.sees("New campaign")
        .types("\rSalt\r")
        .sees("add a character")
        .types("ABram\rAYsa\r")
        .sees("Ysa joins");
    gm.types("t20\r")
        .sees("AGI 3 = 3 dice")
        .types("n")
        .sees("1200 · Shift 3");
    gm.types("ITorch\t0\ty\r")
        .sees("SUP can")
        .types("s\r")
        .sees("Supply Check for Torch")
        .signal("KILL")
        .child
        .wait()
        .unwrap();
    let mut gm = Session::open(dir.path(), &[]);
    gm.sees("Salt")
        .types("\r")
        .sees("1 Party")
        .sees("Bram joins")
        .sees("1200 · Shift 3")
        .sees("Supply Check for Torch");
    assert_eq!(
        gm.types("u")
            .sees("Undid `use Ysa Torch`")
            .types("q")
            .restores(),
        0
    );
}

#[test]
fn sigterm_restores_the_terminal_with_everything_saved() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    assert_eq!(
        gm.sees("Marit")
            .types("-")
            .sees("stamina 9 → 8")
            .types("e")
            .sees("Edit any")
            .signal("TERM")
            .restores(),
        0
    );
    has(
        &std::fs::read_to_string(dir.path().join("example/campaign.ron")).unwrap(),
        "stamina: 8, sup: 4",
    );
}

#[test]
fn the_process_exits_when_its_terminal_closes() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");
    // The reading thread lets go of the terminal at the next output, which the key brings.
    gm.output = channel().1;
    gm.types("j");
    (gm.writer, gm.master) = (
        Box::new(std::io::sink()),
        native_pty_system()
            .openpty(PtySize::default())
            .unwrap()
            .master,
    );
    let closed = Instant::now();
    while gm.child.try_wait().unwrap().is_none() && closed.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(gm.child.try_wait().unwrap().unwrap().success());
}

#[test]
fn dashboards_the_player_screen_and_the_shell_show_each_others_changes() {
    let dir = TempDir::new().unwrap();
    let mut first = Session::open(dir.path(), &["example"]);
    first.sees("Marit");
    let (mut second, mut players) = (
        Session::open(dir.path(), &["example"]),
        Session::open(dir.path(), &["watch", "example"]),
    );
    second.sees("Marit").types("Wunseen\rr5 for the well\r");
    first.sees("unseen").sees("The well");
    lacks(
        &players.sees("The well").parser.screen().contents(),
        "unseen",
    );
    assert!(
        veyrath(dir.path())
            .args(["do", "example", "add", "Newcomer"])
            .output()
            .unwrap()
            .status
            .success()
    );
    [first, second, players]
        .iter_mut()
        .for_each(|it| assert_eq!(it.sees("Newcomer joins").types("q").restores(), 0));
}

#[test]
fn a_burst_of_keys_loses_none_and_a_paste_presses_none() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit")
        .types(&("]".repeat(7 * 300 + 1) + "-"))
        .sees("Osk: stamina 10 → 9");
    gm.types("\x1b[200~a\rq\x1b[201~").sees(": a↵q");
}

#[test]
fn no_color_leaves_bold_and_reverse() {
    let dir = TempDir::new().unwrap();
    let mut plain = command(dir.path(), &["example"]);
    plain.env("NO_COLOR", "1");
    let mut gm = Session::start(plain);
    let screen = gm.sees("? help").parser.screen();
    let cells: Vec<_> = (0..40)
        .flat_map(|row| (0..120).filter_map(move |column| screen.cell(row, column)))
        .collect();
    assert!(
        cells
            .iter()
            .all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default())
    );
    assert!(cells.iter().any(|cell| cell.inverse()) && cells.iter().any(|cell| cell.bold()));
}

#[cfg(target_os = "linux")]
#[test]
fn keys_are_rebound_from_the_config_directory() {
    let dir = TempDir::new().unwrap();
    std::fs::create_dir(dir.path().join("veyrath")).unwrap();
    for (keys, seen) in [
        (r#"{"dashboard.next": "F5"}"#, "F5 next Shift"),
        (r#"{"dashboard.next": "r"}"#, "r is bound to both"),
    ] {
        std::fs::write(dir.path().join("veyrath/keys.ron"), keys).unwrap();
        Session::open(dir.path(), &["example"]).sees(seen);
    }
}

struct Faulty;

impl Screen for Faulty {
    fn press(&mut self, _: &Stroke) {
        panic!("a fault in a screen");
    }

    fn fit(&mut self, _: ratatui::layout::Rect) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.widget(canvas.area(), "ready");
    }

    fn is_done(&self) -> bool {
        false
    }
}

/// No input makes the product panic, so this test runs itself in a terminal with a screen that does.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os("VEYRATH_FAULTY").is_some() {
        return Runtime::start().unwrap().show(&mut Faulty, None);
    }
    let mut itself = CommandBuilder::new(std::env::current_exe().unwrap());
    itself.args([
        "--exact",
        "terminal::a_panic_restores_the_terminal_before_its_message",
        "--nocapture",
    ]);
    itself.env("VEYRATH_FAULTY", "1");
    itself.env("RUST_BACKTRACE", "0");
    let mut session = Session::start(itself);
    assert_ne!(session.sees("ready").types("x").restores(), 0);
    session.sees("a fault in a screen");
}
