//! Names and paths, as people type them.

use std::fs;

use crate::harness::{BRAM, Table, has, veyrath};

#[test]
fn a_symlinks_target_is_written_and_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut table = Table::new(&[BRAM]);
    let sheets = table.dir.path().join("sheets.md");
    let export = format!("force export sheets file=\"{}\"", sheets.display());
    for (link, line) in [
        (table.dir.path().join("house-rules.ron"), "house save"),
        (sheets, &export),
    ] {
        let target = link.with_extension("real");
        fs::write(&target, "").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();
        table.run(line);
        let written = fs::metadata(&target).unwrap();
        assert!(link.is_symlink() && written.len() > 0);
        assert_eq!(written.permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn names_and_paths_mean_what_they_plainly_say() {
    let home = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| {
        let mut command = veyrath(home.path());
        command
            .env("VEYRATH_DIR", "")
            .env("HOME", home.path())
            .env_remove("XDG_DATA_HOME");
        let output = command.args(words).output().unwrap();
        assert!(
            output.status.success(),
            "{words:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    has(&run(&["new", "salt"]), "veyrath/salt");
    has(&run(&["rename", "salt", "Salt"]), "veyrath/Salt");
    has(&run(&["new", "Aux. Legion"]), "Legion");
    has(&run(&["show", "Aux. Legion"]), "Aux. Legion");

    run(&["do", "salt", "export", "sheets", "file=~/x.md"]);
    run(&["do", "salt", "add", "Bram"]);
    run(&["do", "salt", "export", "sheets", "file=x.md", "force"]);
    has(
        &fs::read_to_string(home.path().join("x.md")).unwrap(),
        "Bram",
    );
}
