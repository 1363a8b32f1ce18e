//! Reads the project's files.

use std::fs;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The path and text of each file with this extension, in this folder or below it.
pub fn read_all(folder: &str, extension: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(in_project(folder)).expect("the folder exists") {
        let entry = entry.expect("the folder can be read");
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(read_all(&path, extension));
        } else if entry.path().extension().is_some_and(|it| it == extension) {
            files.push((path.clone(), read(&path)));
        }
    }
    files.sort();
    files
}
