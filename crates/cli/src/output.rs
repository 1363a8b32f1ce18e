//! Writes a file whole, or leaves the path as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening changes nothing, and refuses a folder or a file that may not be written.
    let mut existing = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(path, bytes, None),
        opened => opened?,
    };
    let metadata = existing.metadata()?;
    if !metadata.is_file() {
        // A pipe or a device must stay what it is.
        return existing.write_all(bytes);
    }
    drop(existing);
    // Through a link, it is the file that is replaced.
    replace(&fs::canonicalize(path)?, bytes, Some(metadata.permissions()))
}

/// Writes beside `path` first, so that a full disk costs nothing that was there.
fn replace(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let draft = path.with_file_name(format!(".nuleen-{}.tmp", process::id()));
    let written =
        fill(File::create_new(&draft)?, bytes, permissions).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // The first error is the one to tell.
        let _ = fs::remove_file(&draft);
    }
    written
}

fn fill(mut file: File, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()
}
