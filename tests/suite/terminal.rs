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
use veyrath::tui::{Runtime, Screen, keys::Stroke};

use crate::harness::{has, lacks, veyrath};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const ROWS: u16 = 40;
const COLUMNS: u16 = 120;

// Keys of the dashboard.
const ADD_CHARACTER: &str = "A";
const ADD_ITEM: &str = "I";
const BUILD_TEST: &str = "t";
const DOWN: &str = "j";
const EDIT: &str = "e";
const LOSE_STAMINA: &str = "-";
const NEXT_CHARACTER: &str = "]";
const NEXT_SHIFT: &str = "n";
const QUIT: &str = "q";
const ROLL: &str = "r";
const SECRET_NOTE: &str = "W";
const UNDO: &str = "u";
const USE_ITEM: &str = "s";
const ENTER: &str = "\r";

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
        let size = PtySize {
            rows: ROWS,
            cols: COLUMNS,
            ..PtySize::default()
        };
        let pty = native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let reader = pty.master.try_clone_reader().unwrap();
        let writer = pty.master.take_writer().unwrap();
        Self {
            child,
            master: pty.master,
            output: read_in_background(reader),
            writer,
            parser: vt100::Parser::new(ROWS, COLUMNS, 0),
        }
    }

    /// False once the program has closed its terminal.
    fn read(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            return false;
        };
        self.parser.process(&bytes);
        true
    }

    fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits until the screen shows `part`.
    #[track_caller]
    fn sees(&mut self, part: &str) {
        while !self.text().contains(part) {
            if !self.read() {
                break;
            }
        }
        has(&self.text(), part);
    }

    fn types(&mut self, keys: &str) {
        self.writer.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses a key that asks for something, then types the answer and Enter.
    fn enters(&mut self, key: &str, answer: &str) {
        self.types(&format!("{key}{answer}{ENTER}"));
    }

    fn pastes(&mut self, text: &str) {
        self.types(&format!("\x1b[200~{text}\x1b[201~"));
    }

    fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        let status = Command::new("sh").args(["-c", &script]).status().unwrap();
        assert!(status.success());
    }

    /// Lets go of every handle on the terminal, as closing its window does.
    fn close_terminal(&mut self) {
        // The reading thread lets go at the next output, which the key brings.
        let (_, unconnected) = channel();
        self.output = unconnected;
        self.types(DOWN);

        let spare = native_pty_system().openpty(PtySize::default()).unwrap();
        self.writer = Box::new(std::io::sink());
        self.master = spare.master;
    }

    /// Waits for the program to end, and checks that it has put the terminal back as it was.
    #[track_caller]
    fn exit_code_once_restored(&mut self) -> u32 {
        while self.read() {}
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.bracketed_paste());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let flags = self.master.get_termios().unwrap().local_flags;
        has(&format!("{flags:?}"), "ICANON");
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    fn quits(&mut self) {
        self.types(QUIT);
        assert_eq!(self.exit_code_once_restored(), 0);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

/// The thread ends when the program closes its terminal, or when nobody is left to receive.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 8192];
        while let Ok(length) = reader.read(&mut bytes) {
            if length == 0 || sender.send(bytes[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

fn command(dir: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_veyrath"));
    command.args(words);
    for name in ["VEYRATH_DIR", "HOME", "XDG_CONFIG_HOME"] {
        command.env(name, dir);
    }
    command.env_remove("NO_COLOR");
    command
}

#[test]
fn a_session_played_by_keys_survives_kill_9_and_can_be_undone() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &[]);
    gm.sees("New campaign");
    gm.enters(ENTER, "Salt");
    gm.sees("add a character");
    gm.enters(ADD_CHARACTER, "Bram");
    gm.enters(ADD_CHARACTER, "Ysa");
    gm.sees("Ysa joins");

    // 2 picks AGI, and 0 picks no skill.
    gm.enters(BUILD_TEST, "20");
    gm.sees("AGI 3 = 3 dice");
    gm.types(NEXT_SHIFT);
    gm.sees("1200 · Shift 3");

    // The fields are the name, the quantity and whether it is consumable.
    gm.enters(ADD_ITEM, "Torch\t0\ty");
    gm.sees("SUP can");
    gm.types(USE_ITEM);
    gm.types(ENTER);
    gm.sees("Supply Check for Torch");

    gm.signal("KILL");
    gm.child.wait().unwrap();

    let mut gm = Session::open(dir.path(), &[]);
    gm.sees("Salt");
    gm.types(ENTER);
    gm.sees("1 Party");
    gm.sees("Bram joins");
    gm.sees("1200 · Shift 3");
    gm.sees("Supply Check for Torch");
    gm.types(UNDO);
    gm.sees("Undid `use Ysa Torch`");
    gm.quits();
}

#[test]
fn sigterm_restores_the_terminal_with_everything_saved() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");
    gm.types(LOSE_STAMINA);
    gm.sees("stamina 9 → 8");
    gm.types(EDIT);
    gm.sees("Ratings");

    gm.signal("TERM");
    assert_eq!(gm.exit_code_once_restored(), 0);
    let saved = std::fs::read_to_string(dir.path().join("example/campaign.ron")).unwrap();
    has(&saved, "stamina: 8, sup: 4");
}

#[test]
fn the_process_exits_when_its_terminal_closes_with_a_signal_or_without() {
    for gets_a_signal in [true, false] {
        let dir = TempDir::new().unwrap();
        let mut program = command(dir.path(), &["example"]);
        program.set_controlling_tty(gets_a_signal);
        let mut gm = Session::start(program);
        gm.sees("Marit");
        gm.close_terminal();

        let closed = Instant::now();
        while gm.child.try_wait().unwrap().is_none() && closed.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(gm.child.try_wait().unwrap().unwrap().success());
    }
}

#[test]
fn a_click_selects_and_the_mouse_can_be_turned_off() {
    let is_captured =
        |gm: &Session| gm.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");
    gm.types(DOWN);
    gm.sees("Teodric");
    let row = gm
        .text()
        .lines()
        .position(|line| line.contains("Teodric "))
        .unwrap();
    gm.types(&format!("\x1b[<0;6;{}M", row + 1));
    gm.sees("2 Teodric");
    assert!(is_captured(&gm));
    gm.quits();

    let mut gm = Session::open(dir.path(), &["--no-mouse", "example"]);
    gm.sees("Marit");
    gm.enters(ROLL, "5 for the well");
    gm.sees("The well");
    assert!(!is_captured(&gm));
}

#[test]
fn suspend_gives_the_shell_back_until_fg() {
    let dir = TempDir::new().unwrap();
    let mut shell = command(dir.path(), &[]);
    *shell.get_argv_mut() = vec!["sh".into(), "-i".into()];
    shell.env("PS1", "ready> ");
    shell.env("PROGRAM", env!("CARGO_BIN_EXE_veyrath"));
    let mut gm = Session::start(shell);
    gm.sees("ready>");
    gm.enters("", "\"$PROGRAM\" example");
    gm.sees("Marit");
    gm.enters(":", "suspend");
    gm.sees("ready>");
    assert!(!gm.parser.screen().alternate_screen());

    gm.enters("", "fg");
    gm.sees("Marit");
    gm.types(LOSE_STAMINA);
    gm.sees("stamina 9 → 8");
    gm.types(QUIT);
    gm.sees("ready>");
}

/// Terminals differ on how wide these are, and the one in this test differs from the program.
#[test]
fn an_emoji_in_a_name_moves_no_border() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");
    gm.enters(ADD_CHARACTER, "Bo 👍🏽");
    gm.enters(ADD_CHARACTER, "⚔️ Ash");
    gm.sees("Ash joins");
    gm.enters(ROLL, "5 for the well");
    gm.sees("? help");
    gm.sees("The well");

    let screen = gm.parser.screen();
    for row in 1..ROWS - 2 {
        for column in [0, COLUMNS - 1] {
            let cell = screen.cell(row, column).unwrap().contents();
            assert!(
                !cell.is_empty() && "│┃╭╮╰╯┏┓┗┛▐".contains(cell),
                "row {row} of\n{}",
                gm.text()
            );
        }
    }
}

/// Solarized Dark has its background in the place of bright black.
#[test]
fn nothing_is_drawn_in_black_white_or_a_bright_colour() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");
    gm.enters(ROLL, "5 for the well");
    gm.sees("The well");
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let colour = gm.parser.screen().cell(row, column).unwrap().fgcolor();
            assert!(
                matches!(colour, vt100::Color::Default | vt100::Color::Idx(1..=6)),
                "{colour:?}"
            );
        }
    }
}

#[test]
fn dashboards_the_player_screen_and_the_shell_show_each_others_changes() {
    let dir = TempDir::new().unwrap();
    let mut first = Session::open(dir.path(), &["example"]);
    first.sees("Marit");
    let mut second = Session::open(dir.path(), &["example"]);
    let mut players = Session::open(dir.path(), &["watch", "example"]);
    second.sees("Marit");

    second.enters(SECRET_NOTE, "unseen");
    second.enters(ROLL, "5 for the well");
    first.sees("unseen");
    first.sees("The well");
    players.sees("The well");
    lacks(&players.text(), "unseen");

    let added = veyrath(dir.path())
        .args(["do", "example", "add", "Newcomer"])
        .output()
        .unwrap();
    assert!(added.status.success());
    for session in [&mut first, &mut second, &mut players] {
        session.sees("Newcomer joins");
        session.quits();
    }
}

#[test]
fn a_burst_of_keys_loses_none_and_a_paste_presses_none() {
    let dir = TempDir::new().unwrap();
    let mut gm = Session::open(dir.path(), &["example"]);
    gm.sees("Marit");

    // 300 times round the seven characters and one step more, so that a lost key picks another.
    let burst = NEXT_CHARACTER.repeat(7 * 300 + 1) + LOSE_STAMINA;
    gm.types(&burst);
    gm.sees("Osk: stamina 10 → 9");

    gm.pastes("a\rq");
    gm.sees(": a↵q");
}

#[test]
fn no_color_leaves_bold_and_reverse() {
    let dir = TempDir::new().unwrap();
    let mut plain = command(dir.path(), &["example"]);
    plain.env("NO_COLOR", "1");
    let mut gm = Session::start(plain);
    gm.sees("? help");

    let screen = gm.parser.screen();
    let mut cells = Vec::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            cells.push(screen.cell(row, column).unwrap());
        }
    }
    for cell in &cells {
        assert_eq!(cell.fgcolor(), vt100::Color::Default);
        assert_eq!(cell.bgcolor(), vt100::Color::Default);
    }
    assert!(cells.iter().any(|cell| cell.inverse()));
    assert!(cells.iter().any(|cell| cell.bold()));
}

#[cfg(target_os = "linux")]
#[test]
fn keys_are_rebound_from_the_config_directory() {
    let dir = TempDir::new().unwrap();
    std::fs::create_dir(dir.path().join("veyrath")).unwrap();
    let cases = [
        (r#"{"dashboard.next": "F5"}"#, "F5 next Shift"),
        (r#"{"dashboard.next": "r"}"#, "r is bound to both"),
    ];
    for (keys, seen) in cases {
        std::fs::write(dir.path().join("veyrath/keys.ron"), keys).unwrap();
        Session::open(dir.path(), &["example"]).sees(seen);
    }
}

/// A screen that panics at any key.
struct Faulty;

impl Screen for Faulty {
    fn press(&mut self, _: &Stroke) {
        panic!("a fault in a screen");
    }

    fn render(&self, frame: &mut ratatui::Frame) {
        frame.render_widget("ready", frame.area());
    }

    fn is_done(&self) -> bool {
        false
    }
}

/// No input makes the product panic, so this test runs itself in a terminal, with a screen that
/// does.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os("VEYRATH_FAULTY").is_some() {
        Runtime::start().unwrap().show(&mut Faulty, None);
        return;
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
    session.sees("ready");
    session.types("x");
    assert_ne!(session.exit_code_once_restored(), 0);
    session.sees("a fault in a screen");
}

#[test]
fn an_outside_editor_has_the_keys_to_itself_and_gives_its_text_back() {
    let dir = TempDir::new().unwrap();
    veyrath(dir.path()).args(["new", "town"]).output().unwrap();
    veyrath(dir.path())
        .args(["do", "town", "card Odo notes=stale"])
        .output()
        .unwrap();
    let editor = dir.path().join("editor.sh");
    std::fs::write(
        &editor,
        r#"echo "editing $(cat "$1")"; read words; echo "$words!" > "$1""#,
    )
    .unwrap();
    let mut command = command(dir.path(), &["town"]);
    command.env("VISUAL", format!("sh {}", editor.display()));

    let mut gm = Session::start(command);
    gm.sees("? help");
    gm.types("9\r\x0f");
    gm.sees("editing stale");
    gm.types("a spy\r");
    gm.sees("a spy!");
    gm.types("\x13");
    gm.sees("Odo: new notes, without \"stale\"");
}
