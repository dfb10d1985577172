//! Completion in a shell: what the program answers when the shell's script asks.

use std::path::Path;

use tempfile::TempDir;

use crate::harness::{has, lacks, veyrath};

fn printed(command: &mut std::process::Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The last word is the one that is being completed.
fn candidates(dir: &Path, shell: &str, words: &[&str]) -> String {
    printed(
        veyrath(dir)
            .env("VEYRATH_COMPLETE", shell)
            .env("_CLAP_COMPLETE_INDEX", words.len().to_string())
            .args(["--", "veyrath"])
            .args(words),
    )
}

#[test]
fn each_shell_is_offered_the_campaigns() {
    let dir = TempDir::new().unwrap();
    printed(veyrath(dir.path()).args(["new", "Saltmarsh"]));
    for shell in ["bash", "zsh", "fish"] {
        has(
            &printed(veyrath(dir.path()).args(["completions", shell])),
            "VEYRATH_COMPLETE",
        );
        has(&candidates(dir.path(), shell, &["Sa"]), "Saltmarsh");
        has(&candidates(dir.path(), shell, &["do", ""]), "example");
        has(&candidates(dir.path(), shell, &["watch", "S"]), "Saltmarsh");
        lacks(&candidates(dir.path(), shell, &["new", ""]), "Saltmarsh");
    }
}
