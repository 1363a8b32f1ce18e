//! The arguments and their help.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use nuleen_engine::{Grid, Level, Rules, Size};
use nuleen_paper::sheet::{Levels, MOST_PUZZLES, Marks, Paper, most_per_page};
use url::Url;

/// Generates, rates and explains binary puzzles
#[derive(Parser)]
#[command(
    name = "nuleen",
    version,
    after_help = "Examples:
  nuleen generate --size 8 --level 3 --count 5
  nuleen generate --size 6 --level 2 | nuleen explain
  nuleen rate --json puzzles.txt
  nuleen census 8"
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

impl Args {
    /// Reads the arguments, or says what is wrong with them and exits.
    pub fn read() -> Self {
        let args = Self::parse();
        if let Command::Generate(GenerateArgs { rare: true, size, .. }) = args.command
            && !size.has_census()
        {
            let message = "with --rare, the size must be 6, 8 or 10";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        if let Command::Generate(GenerateArgs { signs: true, size, .. })
        | Command::Sheet(SheetArgs { signs: true, size: Some(size), .. }) = args.command
            && !size.is_made_with_signs()
        {
            let message = "with --signs, the size must be 6, 8 or 10";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        if let Command::Sheet(SheetArgs { size: Some(size), paper, per_page: Some(asked), .. }) =
            args.command
            && let most = most_per_page(size, paper)
            && asked > most
        {
            let message = format!(
                "with --size {size:#}, at most {most} puzzles fit a page with cells big enough for a pen"
            );
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        let asked = match args.command {
            Command::Generate(GenerateArgs { size, level, .. }) => {
                Some((size, Levels::only(level)))
            }
            Command::Sheet(SheetArgs { size, level, .. }) => size.zip(level),
            _ => None,
        };
        if let Some((size, levels)) = asked
            && levels.of(size).is_empty()
        {
            let levels = Level::of(size).iter().map(|level| level.number().to_string());
            let levels = crate::words::joined(&Vec::from_iter(levels), "and");
            let message = format!("{size:#} has only the levels {levels}");
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        args
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make puzzles, one a line
    #[command(after_help = "Examples:
  nuleen generate --size 8 --level 3
  nuleen generate --size 6 --level 2 --signs
  nuleen generate --size 10 --level 5 --rare --best-of 16 --count 100 --seed 7 > puzzles.txt")]
    Generate(GenerateArgs),

    /// Rate puzzles in any accepted form
    #[command(after_help = "A list has a one-line puzzle, a code or a link on each line.

Examples:
  echo .......0.1..0...10.0.0.0........0.11 | nuleen rate
  nuleen rate grid.csv
  nuleen rate --json puzzles.txt")]
    Rate {
        /// Print a JSON object for each puzzle
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        source: Source,
    },

    /// Solve one puzzle step by step, in words
    #[command(after_help = "Examples:
  nuleen explain grid.txt
  nuleen generate --size 6 --level 4 | nuleen explain")]
    Explain(Source),

    /// Give the next step for a position, and the reason for it
    #[command(after_help = "The filled cells are taken as clues.

Examples:
  nuleen hint position.txt
  nuleen generate --size 8 --level 4 | nuleen hint --all --json")]
    Hint {
        /// Go on to the end of the puzzle
        #[arg(long)]
        all: bool,
        /// Print a JSON object for each hint
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        source: Source,
    },

    /// Read the largest whole grid in a photo or a screenshot
    #[command(after_help = "Examples:
  nuleen scan photo.jpg | nuleen hint
  nuleen scan --json screenshot.png")]
    Scan {
        /// Print a JSON object
        #[arg(long)]
        json: bool,
        /// A PNG, JPEG or WebP file
        picture: PathBuf,
    },

    /// Print new puzzles, or a list of your own, as a PDF
    #[command(after_help = "Examples:
  nuleen sheet --size 8 --level 2 --output puzzles.pdf
  nuleen sheet --size 10 --level ramp --count 30 --per-page 6 --marks xo --output club.pdf
  nuleen sheet --size 6 --level 1-3 --title 'Class 5, Monday' --name-line --output monday.pdf
  nuleen sheet chosen.txt --link https://example.org/nuleen/ --output newsletter.pdf")]
    Sheet(SheetArgs),

    /// Count the valid lines, the solutions and the families of a size
    #[command(after_help = "The number of 10x10 solutions is taken from OEIS A253316; \
all else is computed.

Examples:
  nuleen census 6
  nuleen census 10 --json")]
    Census {
        /// The side of the grid: 6, 8 or 10
        #[arg(value_parser = size_with_census)]
        size: Size,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
}

/// Where the puzzles come from, and the rules that they are played by.
#[derive(clap::Args)]
pub struct Source {
    /// Leave out the unique-lines rule
    #[arg(long)]
    pub equal_lines: bool,
    /// The file to read; standard input if it is absent or -
    pub file: Option<PathBuf>,
}

impl Source {
    /// Without the flag, a grid keeps the rules that its text states.
    pub fn with_rules(&self, grid: Grid) -> Grid {
        if self.equal_lines { grid.with_rules(Rules::EQUAL_LINES) } else { grid }
    }
}

/// Which puzzles to make.
#[derive(clap::Args)]
pub struct GenerateArgs {
    /// A side from 4 to 20, or COLUMNSxROWS with two even sides, such as 6x10
    #[arg(long)]
    pub size: Size,
    /// The stars, from 1 to 5
    #[arg(long, value_parser = level)]
    pub level: Level,
    /// Take the solution from a family of only 2 or 4 members (sizes 6, 8 and 10)
    #[arg(long)]
    pub rare: bool,
    /// Put = and × signs between the cells; lines may then be equal (sizes 6, 8 and 10)
    #[arg(long, conflicts_with = "rare")]
    pub signs: bool,
    /// Of N puzzles on one solution, take the one that needs thought soonest; the app uses 16
    #[arg(long, value_name = "N", value_parser = best_of, default_value_t = 1)]
    pub best_of: usize,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// A whole number; the same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

/// Which puzzles to print, and how.
#[derive(clap::Args)]
pub struct SheetArgs {
    /// A list of puzzles to print in place of new ones; - for standard input
    #[arg(conflicts_with_all = ["size", "level", "signs", "best_of", "count", "seed"])]
    pub file: Option<PathBuf>,
    /// A side from 4 to 20, or COLUMNSxROWS with two even sides, such as 6x10
    #[arg(long, required_unless_present = "file")]
    pub size: Option<Size>,
    /// The stars, from 1 to 5, a range that rises, such as 1-3, or ramp for 1-5
    #[arg(long, value_parser = levels, required_unless_present = "file")]
    pub level: Option<Levels>,
    /// Put = and × signs between the cells; lines may then be equal (sizes 6, 8 and 10)
    #[arg(long)]
    pub signs: bool,
    /// Of N puzzles on one solution, take the one that needs thought soonest; the app uses 16
    #[arg(long, value_name = "N", value_parser = best_of, default_value_t = 1)]
    pub best_of: usize,
    /// How many puzzles to make, up to 120
    #[arg(long, value_name = "N", value_parser = sheet_count, default_value_t = 12)]
    pub count: usize,
    /// A whole number; the same seed gives the same file [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The file to write or replace; - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    pub output: PathBuf,
    /// The heading of every page
    #[arg(long, value_name = "TEXT", default_value = "Binary puzzles")]
    pub title: String,
    /// Add a line for the solver's name and the date
    #[arg(long)]
    pub name_line: bool,
    /// The address of the app; each puzzle then has a QR code that opens it there
    #[arg(long, value_name = "URL", value_parser = address)]
    pub link: Option<String>,
    /// From 1 to 6, and fewer for large sizes [default: 6 up to size 6, 4 up to size 10, else 2 or 1]
    #[arg(long, value_name = "N", value_parser = per_page)]
    pub per_page: Option<usize>,
    /// The size of the paper: a4 or letter
    #[arg(long, value_parser = paper, default_value = "a4")]
    pub paper: Paper,
    /// What stands in the cells: digits, or xo for X and O
    #[arg(long, value_parser = marks, default_value = "digits")]
    pub marks: Marks,
    /// Leave out the pages with the answers
    #[arg(long)]
    pub no_answers: bool,
}

fn size_with_census(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().filter(|size: &Size| size.has_census()).ok_or("the size must be 6, 8 or 10")
}

fn level(text: &str) -> Result<Level, &'static str> {
    let level = text.parse().ok().and_then(Level::new);
    level.filter(|level| Level::GENERATED.contains(level)).ok_or("the level must be from 1 to 5")
}

fn levels(text: &str) -> Result<Levels, &'static str> {
    if text == "ramp" {
        return Ok(Levels::ALL);
    }
    let (easiest, hardest) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (level(easiest), level(hardest)) {
        (Ok(easiest), Ok(hardest)) if easiest <= hardest => Ok(Levels { easiest, hardest }),
        _ => Err("the level must be from 1 to 5, or ramp, or a rising range such as 1-3"),
    }
}

/// The address of the app's page, from any link to it.
fn address(text: &str) -> Result<String, String> {
    /// With more, the QR codes crowd out the grids.
    const LONGEST: usize = 200;
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("the link must be an address such as https://example.org/nuleen/")?;
    let path = url.path();
    let path = path.strip_suffix("/index.html").unwrap_or(path).trim_end_matches('/');
    let slash = if path.ends_with(".html") { "" } else { "/" };
    let address = format!("{}{path}{slash}", url.origin().ascii_serialization());
    if address.len() > LONGEST {
        return Err(format!("the address must have at most {LONGEST} characters"));
    }
    Ok(address)
}

fn best_of(text: &str) -> Result<usize, &'static str> {
    let count = text.parse().ok().filter(|count| (1..=1_000).contains(count));
    count.ok_or("the number must be from 1 to 1000")
}

fn sheet_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
    count.ok_or_else(|| format!("the count must be from 1 to {MOST_PUZZLES}"))
}

fn per_page(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|count| (1..=6).contains(count)).ok_or("a page holds 1 to 6 puzzles")
}

fn paper(text: &str) -> Result<Paper, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err("the paper must be a4 or letter"),
    }
}

fn marks(text: &str) -> Result<Marks, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "digits" => Ok(Marks::Digits),
        "xo" => Ok(Marks::Letters),
        _ => Err("the marks must be digits or xo"),
    }
}
