//! The files in a folder, and which of them can still be trusted.

use std::{
    borrow::Cow,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    Error, Warning,
    error::Fault,
    format::TableFile,
    material::{EXTENSION, Ending, Material},
};

pub(super) struct Folder {
    pub path: PathBuf,
    pub max_pieces: usize,
    /// The most pieces up to which no table has results alone.
    pub distance_pieces: usize,
    /// Each file, with whether it has been found bad.
    files: Vec<(TableFile, AtomicBool)>,
    /// By [`Material::key`], which file has the slice, and which of its slices it is.
    slots: Vec<Option<(u16, u8)>>,
    warnings: Mutex<Vec<Warning>>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let paths =
            table_paths(path).map_err(|cause| Error::Read { folder: path.into(), cause })?;
        let open = |path: &PathBuf| TableFile::open(path).map_err(|fault| fault.at(path));
        Ok(Self::new(path.into(), paths.iter().map(open)))
    }

    pub fn from_bytes(files: impl Iterator<Item = Cow<'static, [u8]>>) -> Self {
        let open = |(bytes, number): (_, usize)| {
            TableFile::from_bytes(bytes)
                .map_err(|fault| fault.at(format!("file {number}").as_ref()))
        };
        Self::new(PathBuf::new(), files.zip(1..).map(open))
    }

    fn new(path: PathBuf, opened: impl Iterator<Item = Result<TableFile, Warning>>) -> Self {
        let (mut files, mut warnings) = (Vec::new(), Vec::new());
        let mut slots = vec![None; Material::KEYS];
        for file in opened {
            match file {
                Ok(file) if slots[file.ending().first().key()].is_some() => {}
                Ok(file) => {
                    for (slice, material) in (0..).zip(file.ending().slices()) {
                        slots[material.key()] = Some((files.len() as u16, slice));
                    }
                    files.push((file, AtomicBool::new(false)));
                }
                Err(warning) => warnings.push(warning),
            }
        }
        let max_pieces = files.iter().map(|(file, _)| file.ending().pieces()).max().unwrap_or(0);
        let results = files.iter().filter_map(|(file, _)| file.results());
        results.clone().for_each(|file| file.expect_probes());
        let distance_pieces =
            results.map(|file| file.ending.pieces() - 1).min().unwrap_or(max_pieces);
        Self { path, max_pieces, distance_pieces, files, slots, warnings: Mutex::new(warnings) }
    }

    /// The trusted file that has a slice, and which of its slices that is.
    #[inline]
    pub fn find(&self, material: Material) -> Option<(&TableFile, usize)> {
        let (number, slice) = self.slots[material.key()]?;
        let (file, bad) = &self.files[usize::from(number)];
        (!bad.load(Relaxed)).then_some((file, slice.into()))
    }

    pub fn file(&self, ending: Ending) -> Option<&TableFile> {
        self.find(ending.first()).map(|(file, _)| file)
    }

    /// The trusted files, each after those that its positions lead to.
    pub fn files(&self) -> impl Iterator<Item = &TableFile> {
        Ending::up_to(self.max_pieces).filter_map(|ending| self.file(ending))
    }

    /// The trusted files alone. Windows cannot replace the others while they are mapped.
    pub fn into_files(self) -> impl Iterator<Item = TableFile> {
        self.files.into_iter().filter_map(|(file, bad)| (!bad.into_inner()).then_some(file))
    }

    /// Reads every file of up to this many pieces, and rejects those that fail a checksum.
    pub fn check(&self, pieces: usize) {
        for file in
            self.files().filter(|file| file.ending().pieces() <= pieces && !file.is_intact())
        {
            self.reject(file.ending(), Fault::Corrupt);
        }
    }

    /// Stops trusting a file, with one warning however many threads find the fault.
    #[cold]
    pub fn reject(&self, ending: Ending, fault: Fault) {
        let entry = self.files.iter().find(|(open, _)| open.ending() == ending);
        if let Some((file, bad)) = entry
            && !bad.swap(true, Relaxed)
        {
            let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
            warnings.push(fault.at(file.path()));
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn table_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    paths.sort();
    Ok(paths)
}
