//! `nuleen census`.

use std::io::{self, Write};

use indicatif::HumanCount;
use nuleen_engine::{Size, census};
use serde_json::{Map, Value, json};

use crate::progress::Progress;

const FAMILY_SIZES: [usize; 4] = [16, 8, 4, 2];

pub fn run(size: Size, json: bool, out: &mut impl Write) -> io::Result<()> {
    let mut progress = Progress::new("Counting");
    let census = census(size, move |done, parts| progress.show(done as u64, Some(parts as u64)));
    let census = census.ok_or(io::ErrorKind::InvalidInput)?;
    let families = FAMILY_SIZES.map(|members| (members, census.families_with(members)));
    if json {
        let families: Map<String, Value> =
            families.iter().map(|&(members, count)| (members.to_string(), count.into())).collect();
        let row = json!({
            "lines": census.lines(),
            "solutions": census.solutions(),
            "families": families,
        });
        return writeln!(out, "{row}");
    }

    writeln!(out, "{:<18}{:>14}", "Size", size.to_string())?;
    let mut row =
        |name: &str, count| writeln!(out, "{name:<18}{:>14}", HumanCount(count).to_string());
    row("Valid lines", census.lines() as u64)?;
    row("Solutions", census.solutions())?;
    row("Families", families.iter().map(|&(_, count)| count).sum())?;
    for (members, count) in families {
        row(&format!("  of {members} members"), count)?;
    }
    Ok(())
}
