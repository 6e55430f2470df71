//! Where solved slices wait, with their captures, for the slices that lead to them.
//!
//! In a folder each is a file of its words and their CRC-32, so that a build can be resumed.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};

use super::planes::Planes;
use super::slice::{Index, Slice};
use crate::tables::TablesError;

pub(in crate::tables) const SCRATCH: &str = "scratch";

pub(super) struct Scratch<'a> {
    index: &'a Index,
    folder: Option<PathBuf>,
    in_memory: HashMap<Slice, Arc<Planes>>,
}

impl<'a> Scratch<'a> {
    pub fn new(index: &'a Index, folder: Option<PathBuf>) -> Self {
        Scratch { index, folder, in_memory: HashMap::new() }
    }

    fn path(&self, slice: Slice) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{slice}.{SCRATCH}")))
    }

    pub fn put(&mut self, slice: Slice, planes: Planes) -> Result<(), TablesError> {
        let Some(path) = self.path(slice) else {
            self.in_memory.insert(slice, Arc::new(planes));
            return Ok(());
        };
        let write = || {
            self.folder.iter().try_for_each(fs::create_dir_all)?;
            let (mut file, bytes) = (File::create(&path)?, cast_slice(&planes.words));
            file.write_all(bytes)?;
            file.write_all(&crc32fast::hash(bytes).to_le_bytes())
        };
        write().map_err(|source| {
            self.remove(slice);
            TablesError::Write { path: path.clone(), source }
        })
    }

    /// Fails for what is missing, cut or altered.
    pub fn get(&self, slice: Slice) -> Result<Arc<Planes>, TablesError> {
        let path = self.path(slice);
        let read = || -> io::Result<_> {
            let Some(path) = &path else {
                return self.in_memory.get(&slice).cloned().ok_or(ErrorKind::NotFound.into());
            };
            let (mut file, mut checksum) = (File::open(path)?, [0; 4]);
            let count = |class| self.index.layout(class).count;
            let mut planes = Planes::all_drawn(count(slice.mover), count(slice.enemy));
            file.read_exact(cast_slice_mut(&mut planes.words))?;
            file.read_exact(&mut checksum)?;
            let is_sound = crc32fast::hash(cast_slice(&planes.words)).to_le_bytes() == checksum;
            if is_sound { Ok(Arc::new(planes)) } else { Err(ErrorKind::InvalidData.into()) }
        };
        read().map_err(|source| TablesError::Write { path: path.unwrap_or_default(), source })
    }

    pub fn remove(&mut self, slice: Slice) {
        self.in_memory.remove(&slice);
        // One that stays is tidied away later.
        let _ = self.path(slice).map(fs::remove_file);
    }
}
