//! `damas library import`. One thread reads the file while another writes.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use damas_app::library::import::{self, OWN_LIMITS, Parcel, Parcels};
use damas_app::library::protocol::{Filter, ListedImport};
use damas_app::library::worded;
use damas_pdn::{Fault, ReadError};
use indicatif::ProgressBar;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::Library;
use crate::commands::pdn::{Opened, Reading};
use crate::failure::Failure;
use crate::output;

/// If this process dies, its import is erased by the first start or import after so long.
const LEASE: Duration = Duration::from_secs(30);
const HEARTBEAT: Duration = Duration::from_millis(500);
const PARCELS_AHEAD: usize = 8;
const LONGEST_NAME: usize = 80;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", required = true)]
    pdn_file: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[arg(long)]
    json: bool,
}

enum News {
    Read(Result<Parcel, ReadError>),
    /// With the encoding, if it was guessed.
    Ended(Option<&'static str>),
}

impl Arguments {
    /// A file that cannot be imported does not stop the others.
    pub fn run(self, library: &Library<'_>) -> Result<(), Failure> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        // A running server's own imports have no lease, and are for it to judge.
        for import in library.stored(|store| store.unleased_imports(SystemTime::now()))? {
            if import.was_leased {
                library.erase(import.key)?;
            }
        }
        let mut result = Ok(());
        for path in self.pdn_file.iter().take_while(|_| !is_interrupted.load(Ordering::Relaxed)) {
            if let Err(failure) = self.import(library, path, &is_interrupted) {
                failure.report(library.context.language);
                result = Err(Failure::Reported);
            }
        }
        result
    }

    fn import(&self, library: &Library<'_>, path: &Path, stop: &AtomicBool) -> Result<(), Failure> {
        let (news, progress) = self.read(library, path)?;
        let name = path.file_name().filter(|_| path.as_os_str() != "-").map(|name| {
            let name = name.to_string_lossy().replace(char::is_control, " ");
            name.chars().take(LONGEST_NAME).collect::<String>()
        });
        let id = damas_store::secret();
        let begin = |store: &damas_store::Store| {
            let key = import::begin(store, &id, &library.browser, name.as_deref(), OWN_LIMITS)?;
            key.iter().try_for_each(|&key| store.lease_import(key, SystemTime::now() + LEASE))?;
            Ok(key)
        };
        let key = library.stored(|it| it.atomically(begin))?.map_err(|it| library.refusal(it))?;
        let filled = Filling { library, path, key, progress: &progress }.fill(&news, stop);
        progress.finish_and_clear();
        if let Err(failure) = filled {
            // If even that fails, the lease runs out.
            let _ = library.erase(key);
            return Err(failure);
        }
        let imports = library.shelf(&Filter::default())?.imports();
        let Some(listed) = imports.iter().find(|it| it.import.id == id) else { return Ok(()) };
        if let Some(encoding) = &listed.import.encoding {
            let arguments = [("encoding", encoding.into())];
            library.context.warn(&library.context.language.format("shelf-encoding", &arguments));
        }
        if self.json {
            output::json(listed)?
        } else {
            describe(library, listed)?
        }
        if listed.import.faults > 0 { Err(Failure::Reported) } else { Ok(()) }
    }

    fn read(
        &self,
        Library { context, .. }: &Library<'_>,
        path: &Path,
    ) -> Result<(Receiver<News>, ProgressBar), Failure> {
        let Opened { progress, reader, .. } = self.reading.reader(path, context)?;
        let mut parcels = Parcels::new(reader, context.language);
        let (sender, news) = mpsc::sync_channel(PARCELS_AHEAD);
        thread::spawn(move || {
            parcels.by_ref().try_for_each(|parcel| sender.send(News::Read(parcel))).ok()?;
            sender.send(News::Ended(parcels.guessed_encoding())).ok()
        });
        Ok((news, progress))
    }
}

struct Filling<'a> {
    library: &'a Library<'a>,
    path: &'a Path,
    key: i64,
    progress: &'a ProgressBar,
}

impl Filling<'_> {
    fn fill(&self, news: &Receiver<News>, stop: &AtomicBool) -> Result<(), Failure> {
        let Library { context, .. } = self.library;
        loop {
            let parcel = match news.recv_timeout(HEARTBEAT) {
                _ if stop.load(Ordering::Relaxed) => break,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => Parcel::default(),
                Ok(News::Read(parcel)) => parcel.map_err(|error| match error.fault() {
                    Fault::Io(cause) => context.file_failure(self.path, cause),
                    _ => Failure::Input(self.about(&context.language.pdn_error(&error))),
                })?,
                Ok(News::Ended(encoding)) => {
                    return self
                        .library
                        .stored(|it| it.finish_import(self.key, encoding))
                        .map(drop);
                }
            };
            self.write(&parcel)?;
            let faults = parcel.games.iter().filter_map(|game| game.heading.fault.as_deref());
            for fault in faults.flat_map(|fault| worded(Some(fault), context.language)) {
                self.progress.suspend(|| context.warn(&self.about(&fault)));
            }
        }
        Err(Failure::Input(self.about(&context.language.text("shelf-interrupted"))))
    }

    fn write(&self, Parcel { games, segment }: &Parcel) -> Result<(), Failure> {
        let (library, key) = (self.library, self.key);
        let add = |store: &damas_store::Store| {
            store.lease_import(key, SystemTime::now() + LEASE)?;
            import::add(store, key, &library.browser, games, OWN_LIMITS)
        };
        library.stored(|store| store.atomically(add))?.map_err(|error| library.refusal(error))?;
        let Some((block, pieces)) = segment else { return Ok(()) };
        library.stored(|store| {
            let Some(segment) = store.begin_segment(key, *block)? else { return Ok(()) };
            pieces.iter().try_for_each(|piece| store.add_to_segment(segment, piece))
        })
    }

    fn about(&self, message: &str) -> String {
        output::printable(&format!("{}: {message}", self.path.to_string_lossy()))
    }
}

pub fn describe(library: &Library<'_>, listed: &ListedImport) -> Result<(), Failure> {
    let ListedImport { import, duplicates } = listed;
    let name =
        import.name.clone().unwrap_or_else(|| library.context.language.text("library-pasted"));
    let arguments = [
        ("id", (&import.id).into()),
        ("name", name.into()),
        ("games", import.games.into()),
        ("faults", import.faults.into()),
        ("duplicates", (*duplicates).into()),
    ];
    library.say("shelf-import", &arguments)
}
