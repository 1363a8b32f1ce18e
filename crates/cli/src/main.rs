//! The `nuleen` command: a thin shell over the engine, the picture reader and the sheets.

mod args;
mod bounded;
mod census;
mod explain;
mod failure;
mod generate;
mod hint;
mod input;
mod output;
mod progress;
mod rate;
mod rating;
mod scan;
mod sheet;
mod words;

use std::io;
use std::process::ExitCode;

use args::{Args, Command, Source};
use failure::Failure;
use input::Input;
use nuleen_engine::Grid;

fn main() -> ExitCode {
    match run(Args::read().command) {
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
        Command::Rate { json, source } => rate::run(&source, json, out),
        Command::Explain(source) => Ok(explain::run(one_grid(&source)?, out)?),
        Command::Hint { all, json, source } => hint::run(one_grid(&source)?, all, json, out),
        Command::Scan { json, picture } => scan::run(&picture, json, out),
        Command::Sheet(request) => sheet::run(&request, out),
        Command::Census { size, json } => Ok(census::run(size, json, out)?),
    }
}

fn one_grid(source: &Source) -> Result<Grid, Failure> {
    Ok(source.with_rules(Input::open(source.file.as_deref())?.one_grid()?))
}
