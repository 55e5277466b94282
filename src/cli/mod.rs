//! The command line: one file per command.

mod check;
mod convert;
mod edit;
mod learn;
mod level_args;
mod r#match;
mod output;
mod path;
mod play;
mod project;
mod render;
mod replay;
mod scen;
mod search_args;
mod sim;

use std::{error::Error, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// How a command ended on good input. An `Err` in its place is bad input, and exit code 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    /// Exit code 0.
    Done,
    /// Exit code 1: no path, units that did not arrive, or failed checks.
    Failed,
}

impl Verdict {
    fn done_if(success: bool) -> Self {
        if success { Self::Done } else { Self::Failed }
    }
}

type Outcome = Result<Verdict, Box<dyn Error>>;

const EXAMPLES: &str = "\
Examples:
  footwork                                   open the menu
  footwork play maze                         play a built-in level
  footwork path level.txt --from 0,0 --to 9,4
  footwork check map.tmx --html report.html

Exit codes: 0 done; 1 no path, units that did not arrive, or failed checks; 2 bad input.";

/// A click-to-move game, and tools for the levels and paths in it.
#[derive(Parser)]
#[command(name = "footwork", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Learn(learn::Args),
    Edit(edit::Args),
    Replay(replay::Args),
    Path(path::Args),
    Scen(scen::Args),
    Sim(sim::Args),
    Match(r#match::Args),
    Check(check::Args),
    Convert(convert::Args),
    Render(render::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(footwork completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// Runs the command on the process's command line.
pub fn main() -> ExitCode {
    // A page has no command line, and so need not download the commands.
    let command = if cfg!(target_arch = "wasm32") { None } else { Cli::parse().command };
    let outcome = match command {
        None => play::menu(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Learn(args)) => learn::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Path(args)) => path::run(args),
        Some(Command::Scen(args)) => scen::run(args),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Match(args)) => r#match::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Completions { shell }) => completions(shell),
    };
    match outcome {
        Ok(Verdict::Done) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::from(1),
        Err(error) => {
            output::say(format!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "footwork", &mut script);
    output::print(String::from_utf8(script)?)?;
    Ok(Verdict::Done)
}
