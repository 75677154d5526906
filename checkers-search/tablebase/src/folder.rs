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

use checkers_core::QUIET_PLY_LIMIT;

use crate::{
    Error, FileName, Unknown, Warning,
    error::Fault,
    format::TableFile,
    material::{Ending, MAX_SIDE, Material},
    name::{Kind, is_table},
};

pub(crate) struct Folder {
    pub path: PathBuf,
    pub max_pieces: usize,
    /// The most pieces up to which no table has results alone.
    pub distance_pieces: usize,
    /// The most pieces that a side has in the tables of results alone.
    pub per_side: usize,
    /// The quiet plies that draw a game.
    pub limit: usize,
    /// Each file, with whether it has been found bad.
    files: Vec<(TableFile, AtomicBool)>,
    /// By [`Material::key`], which file has the slice, and which of its slices it is; then the same
    /// under the rule.
    slots: Vec<[Option<(u16, u8)>; 2]>,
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
        let (mut slots, mut limit) = (vec![[None; 2]; Material::KEYS], QUIET_PLY_LIMIT);
        for file in opened.filter_map(|file| file.map_err(|warning| warnings.push(warning)).ok()) {
            let rule = file.results().and_then(|file| file.rule);
            limit = rule.map_or(limit, |rule| rule.limit.into());
            let layer = usize::from(rule.is_some());
            if slots[file.ending().first().key()][layer].is_none() {
                for (slice, material) in (0..).zip(file.ending().slices()) {
                    slots[material.key()][layer] = Some((files.len() as u16, slice));
                }
                file.results().inspect(|file| file.expect_probes());
                files.push((file, AtomicBool::new(false)));
            }
        }
        let names = files.iter().map(|(file, _)| file.name());
        let max_pieces = names.clone().map(|name| name.ending.pieces()).max().unwrap_or(0);
        let results = names.filter(|name| name.kind == Kind::Results).map(|name| name.ending);
        let distance_pieces =
            results.clone().map(|ending| ending.pieces() - 1).min().unwrap_or(max_pieces);
        let per_side = results.map(Ending::per_side).max().unwrap_or(MAX_SIDE).max(MAX_SIDE - 1);
        let warnings = Mutex::new(warnings);
        Self { path, max_pieces, distance_pieces, per_side, limit, files, slots, warnings }
    }

    /// The trusted file that has a slice, under the rule or not, and which of its slices that is.
    #[inline]
    pub fn find(&self, material: Material, rule: bool) -> Option<(&TableFile, usize)> {
        let (number, slice) = self.slots[material.key()][usize::from(rule)]?;
        let (file, bad) = &self.files[usize::from(number)];
        (!bad.load(Relaxed)).then_some((file, slice.into()))
    }

    /// Why [`find`](Self::find) has nothing for a slice.
    #[cold]
    pub fn lack(&self, material: Material, rule: bool) -> Unknown {
        let name = self.name(Ending::of(material.mover, material.other), rule);
        if !self.should_have(name) {
            Unknown::TooManyPieces
        } else if self.warnings().iter().any(|warning| warning.path().ends_with(name.to_string())) {
            Unknown::Damaged(name)
        } else {
            Unknown::Missing(name)
        }
    }

    /// What an ending's file would be called here.
    pub fn name(&self, ending: Ending, rule: bool) -> FileName {
        match rule {
            true => Kind::Rule,
            false if ending.pieces() <= self.distance_pieces => Kind::Distances,
            false => Kind::Results,
        }
        .of(ending)
    }

    /// Whether a whole set of tables as large as these has the file.
    fn should_have(&self, FileName { ending, kind }: FileName) -> bool {
        let per_side =
            if ending.pieces() <= self.distance_pieces { MAX_SIDE } else { self.per_side };
        ending.pieces() <= self.max_pieces
            && (kind == Kind::Distances || ending.per_side() <= per_side)
    }

    /// The files of a whole set that are absent or found damaged: those under the rule, or the others.
    pub fn missing(&self, rule: bool) -> impl Iterator<Item = FileName> {
        let names = Ending::up_to(self.max_pieces).map(move |ending| self.name(ending, rule));
        names.filter(move |&name| self.should_have(name) && self.file(name.ending, rule).is_none())
    }

    pub fn file(&self, ending: Ending, rule: bool) -> Option<&TableFile> {
        self.find(ending.first(), rule).map(|(file, _)| file)
    }

    /// The trusted files under the rule, or the others, each after those that its positions lead to.
    pub fn files(&self, rule: bool) -> impl Iterator<Item = &TableFile> {
        Ending::up_to(self.max_pieces).filter_map(move |ending| self.file(ending, rule))
    }

    /// The trusted files alone. Windows cannot replace the others while they are mapped.
    pub fn into_files(self) -> impl Iterator<Item = TableFile> {
        self.files.into_iter().filter_map(|(file, bad)| (!bad.into_inner()).then_some(file))
    }

    /// Reads every file of up to this many pieces, and rejects those that fail a checksum.
    pub fn check(&self, pieces: usize) {
        for file in self.files(false).chain(self.files(true)) {
            if file.ending().pieces() <= pieces && !file.is_intact() {
                self.reject(file.name(), Fault::Corrupt);
            }
        }
    }

    /// Stops trusting a file, with one warning however many threads find the fault.
    #[cold]
    pub fn reject(&self, name: FileName, fault: Fault) {
        let entry = self.files.iter().find(|(open, _)| open.name() == name);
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
    paths.retain(|path| is_table(path));
    tiny_sort::stable::sort(&mut paths);
    Ok(paths)
}
