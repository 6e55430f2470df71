//! Where the server that is using a data folder can be reached, for other commands to read.

use std::fs;
use std::path::Path;

/// Apart from the lock, since Windows lets nobody else read a locked file.
const OWN_FILE: &str = "server.url";
const SHARED_FILE: &str = "shared.url";

/// On its own computer.
pub fn own_url(folder: &Path) -> Option<String> {
    read(folder, OWN_FILE)
}

/// For other devices if they are let in, and else on its own computer.
pub fn widest_url(folder: &Path) -> Option<String> {
    read(folder, SHARED_FILE).or_else(|| own_url(folder))
}

pub fn note_own(folder: &Path, url: Option<&str>) {
    note(folder, OWN_FILE, url);
}

pub fn note_shared(folder: &Path, url: Option<&str>) {
    note(folder, SHARED_FILE, url);
}

fn read(folder: &Path, name: &str) -> Option<String> {
    fs::read_to_string(folder.join(name)).ok().filter(|url| !url.is_empty())
}

fn note(folder: &Path, name: &str, url: Option<&str>) {
    let path = folder.join(name);
    // Serving does not depend on it.
    let _ = url.map_or_else(|| fs::remove_file(&path), |url| fs::write(&path, url));
}
