//! Completion in a shell. Its script asks this program at each Tab, so campaigns' names are offered too.

use std::path::{Path, PathBuf};

use clap::{Arg, CommandFactory};
use clap_complete::{ArgValueCandidates, CompleteEnv, CompletionCandidate, Shell, env::Shells};

use super::arguments::Arguments;
use crate::{
    refusal::{OnFile, Result, refuse},
    store::library::{EXAMPLE, Library, Section},
};

/// The script sets it to the shell's name.
const ASKING: &str = "VEYRATH_COMPLETE";
const PROGRAM: &str = "veyrath";

/// If a shell is asking, this prints the candidates and exits.
pub fn answer_if_asked() {
    CompleteEnv::with_factory(command).var(ASKING).complete();
}

pub fn script(shell: Shell) -> Result<Vec<u8>> {
    let shells = Shells::builtins();
    let Some(completer) = shells.completer(&shell.to_string()) else {
        return refuse(
            format!("there is no script for {shell}"),
            "choose bash, zsh or fish",
        );
    };
    let mut script = Vec::new();
    completer
        .write_registration(ASKING, PROGRAM, PROGRAM, PROGRAM, &mut script)
        .on("write", Path::new("the script"))?;
    if shell == Shell::Bash {
        script.extend(BASH_QUOTING.as_bytes());
    }
    Ok(script)
}

/// Bash puts a candidate on the line as it is, so a name with a space in it has to be escaped first.
const BASH_QUOTING: &str = r#"
_veyrath_quoted() {
    _clap_complete_veyrath "$@"
    local index
    for index in "${!COMPREPLY[@]}"; do printf -v "COMPREPLY[$index]" %q "${COMPREPLY[$index]}"; done
}
complete -o bashdefault -F _veyrath_quoted veyrath
"#;

fn command() -> clap::Command {
    let offer_campaigns = |argument: Arg| match argument.get_id().as_str() {
        "campaign" => argument.add(ArgValueCandidates::new(campaigns)),
        _ => argument,
    };
    let forms = |form: clap::Command| {
        if form.get_name() == "new" {
            form
        } else {
            form.mut_args(offer_campaigns)
        }
    };
    Arguments::command()
        .mut_args(offer_campaigns)
        .mut_subcommands(forms)
}

fn campaigns() -> Vec<CompletionCandidate> {
    let mut words = std::env::args_os().skip_while(|word| word != "--dir");
    let dir = words
        .nth(1)
        .or(std::env::var_os("VEYRATH_DIR"))
        .filter(|dir| !dir.is_empty());
    let mut names = Library::new(dir.map(PathBuf::from))
        .map(|library| library.names(Section::Active))
        .unwrap_or_default();
    if !names.iter().any(|name| name == EXAMPLE) {
        names.push(EXAMPLE.into());
    }
    names.into_iter().map(CompletionCandidate::new).collect()
}
