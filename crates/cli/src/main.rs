//! The `nuleen` command: a thin shell over the engine.

mod args;
mod census;
mod explain;
mod failure;
mod generate;
mod input;
mod list;
mod progress;
mod rate;
mod words;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use failure::Failure;
use input::Input;

fn main() -> ExitCode {
    match run(Args::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            failure::report(&failure);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<(), Failure> {
    let out = &mut io::stdout().lock();
    match command {
        Command::Generate(request) => generate::run(&request, out),
        Command::Rate { json, file } => rate::run(Input::open(file.as_deref())?, json, out),
        Command::Explain { file } => {
            Ok(explain::run(Input::open(file.as_deref())?.one_grid()?, out)?)
        }
        Command::Census { size, json } => Ok(census::run(size, json, out)?),
    }
}
