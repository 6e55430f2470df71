//! A file that appears under its name only when it is whole, and never in another's place.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;
use tempfile::NamedTempFile;

use crate::context::Context;
use crate::failure::Failure;

const SIGNAL_PERIOD: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub enum Readers {
    Usual = 0o666,
    OwnerAlone = 0o600,
}

/// Until it is finished it is `damas-XXXXXX.partial`, which an error or Ctrl-C removes.
pub struct NewFile<'a> {
    context: &'a Context,
    path: &'a Path,
    partial: NamedTempFile,
    signal: Arc<AtomicUsize>,
}

impl<'a> NewFile<'a> {
    pub fn create(context: &'a Context, path: &'a Path, readers: Readers) -> Result<Self, Failure> {
        let create = || {
            if path.symlink_metadata().is_ok() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            let signal = catch_signals()?;
            let partial = partial_beside(path, readers)?;
            watch(Arc::clone(&signal), partial.path().to_owned());
            Ok(Self { context, path, partial, signal })
        };
        create().map_err(|error| failure(context, path, &error))
    }

    pub fn partial_path(&self) -> &Path {
        self.partial.path()
    }

    pub fn writer(&self) -> Result<File, Failure> {
        self.partial.as_file().try_clone().map_err(|error| self.failure(&error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.partial.as_file().sync_all().map_err(|error| self.failure(&error))?;
        // Ctrl-C also ends whatever feeds this command, which looks like the end of its input.
        end_if_signalled(&self.signal, self.partial.path());
        let named = self.partial.persist_noclobber(self.path);
        named.map(drop).map_err(|refusal| failure(self.context, self.path, &refusal.error))
    }

    pub fn failure(&self, error: &io::Error) -> Failure {
        failure(self.context, self.path, error)
    }
}

fn failure(context: &Context, path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::AlreadyExists => {
            context.refuse("file-exists", &[("path", path.to_string_lossy().into())])
        }
        _ => context.file_failure(path, error),
    }
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn partial_beside(path: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(readers as u32));
    builder.prefix("damas-").suffix(".partial").tempfile_in(path.parent().unwrap_or(&path))
}

/// Holds the number of the signal that has come, or 0.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::default();
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(caught)
}

/// On a thread of its own, since the command may be waiting for input or for SQLite.
fn watch(signal: Arc<AtomicUsize>, partial: PathBuf) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(SIGNAL_PERIOD);
            end_if_signalled(&signal, &partial);
        }
    });
}

fn end_if_signalled(signal: &AtomicUsize, partial: &Path) {
    let signal = signal.load(Ordering::SeqCst);
    if signal != 0 {
        // The second is SQLite's, while it writes a backup. Either may be missing.
        let _ = fs::remove_file(partial);
        let _ = fs::remove_file(partial.with_extension("partial-journal"));
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}
