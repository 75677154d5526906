//! Checks every stored value against its successors, with the core's own moves.
//!
//! If each win has a move to a loss one ply shorter and to none shorter still, each loss has only
//! moves to wins with the longest one ply shorter, and each draw is neither, then by induction on
//! the distance every value is the true one.

use std::{collections::HashSet, ops::ControlFlow};

use checkers_core::Position;
use rayon::prelude::*;

use crate::{
    Error, Progress, Slice, Warning,
    cell::Cell,
    error::Fault,
    folder::Folder,
    format::{TableFile, distances::DistancesFile},
    index::Positions,
    material::{Ending, Material},
    memory::{self, Memory, Schedule},
    name::Kind,
    progress::Meter,
    sample::{self, Sample},
    threads::{cores, run_on},
};

/// How many cells a thread takes at a time, and how many are worked out before any is stored.
const CHUNK: usize = 1 << 12;
const BATCH: usize = 1 << 22;

/// A walk through an ending. Each needs the values that those before it have filled in.
#[derive(Clone, Copy)]
enum Pass {
    Captures,
    WinsAndDraws,
    Losses,
}

impl Pass {
    const ALL: [Self; 3] = [Self::Captures, Self::WinsAndDraws, Self::Losses];

    /// What a cell should hold after this pass.
    #[inline]
    fn check(self, memory: &Memory, position: Option<Position>, cell: Cell) -> Result<Cell, Fault> {
        let Some(position) = position else { return Ok(Cell::HOLE) };
        let is_loss = cell.is_loss();
        let in_turn = match self {
            Self::Captures => position.has_capture(),
            Self::WinsAndDraws => !cell.is_settled() && !is_loss,
            Self::Losses => !cell.is_settled() && is_loss,
        };
        if !in_turn {
            return Ok(cell);
        }
        let found = memory.back_up(&position);
        match self {
            Self::Captures => Ok(found.with_settled(true)),
            Self::WinsAndDraws if found.wdl() == cell.wdl() => Ok(found),
            Self::Losses if found == cell => Ok(found),
            _ => Err(Fault::WrongValue(position)),
        }
    }

    fn run(self, memory: &mut Memory, material: Material) -> Result<(), Fault> {
        let positions = Positions::new(material);
        let len = memory.cells(material).len();
        for start in (0..len).step_by(BATCH) {
            let range = start..len.min(start + BATCH);
            let mut batch = memory.cells(material)[range.clone()].to_vec();
            batch.par_chunks_mut(CHUNK).enumerate().try_for_each(|(chunk, cells)| {
                let first = (start + chunk * CHUNK) as u64;
                for (cell, position) in cells.iter_mut().zip(positions.from(first)) {
                    *cell = self.check(memory, position, *cell)?;
                }
                Ok(())
            })?;
            memory.cells_mut(material)[range].copy_from_slice(&batch);
        }
        Ok(())
    }
}

/// Every fault in a folder's files.
pub(crate) fn verify(
    folder: &Folder,
    mut listener: impl FnMut(&Progress) -> ControlFlow<()> + Send,
) -> Result<Vec<Warning>, Error> {
    folder.check(folder.max_pieces);
    let (files, results): (Vec<_>, Vec<_>) =
        folder.files(false).partition(|file| file.ending().pieces() <= folder.distance_pieces);
    let files: Vec<_> = files.into_iter().filter_map(TableFile::distances).collect();
    let endings: Vec<_> = files.iter().map(|file| file.ending()).collect();
    let sampled = sample::USUAL.min(results.iter().map(|file| file.ending().len()).sum());
    let ruled = sample::USUAL.min(folder.files(true).map(|file| file.ending().len()).sum());
    let sample = Sample::new(folder, results, sampled, ruled);
    let schedule = Schedule::new(&endings);
    let costs = endings.iter().map(|ending| ending.len());
    let mut meter = Meter::new(costs.chain(sample.costs()), &mut listener);
    let unchecked = run_on(cores(), schedule.peak + memory::bytes(2 * BATCH as u64), || {
        let unchecked = check_files(folder, files, &schedule, &mut meter)?;
        Ok([unchecked, sample.check(&mut meter)?].concat())
    })?;
    Ok([folder.warnings(), unchecked].concat())
}

/// Rejects the files with a wrong value, and gives a warning for each that cannot be checked.
fn check_files(
    folder: &Folder,
    files: Vec<&DistancesFile>,
    schedule: &Schedule,
    meter: &mut Meter,
) -> Result<Vec<Warning>, Error> {
    let mut memory = Memory::new();
    let (mut sound, mut unchecked) = (HashSet::<Ending>::new(), Vec::new());
    for (file, released) in files.into_iter().zip(&schedule.releases) {
        let (ending, name) = (file.ending(), Kind::Distances.of(file.ending()));
        if let Some(lacking) = ending.sequels().find(|sequel| !sound.contains(sequel)) {
            unchecked.push(Fault::Unchecked(Kind::Distances.of(lacking)).at(file.path()));
        } else {
            memory.allocate(ending)?;
            match check_values(file, &mut memory, |share| meter.report(name, share))? {
                Ok(()) => sound.extend([ending]),
                Err(fault) => folder.reject(name, fault),
            }
        }
        memory.release(released);
        meter.finish(name)?;
    }
    Ok(unchecked)
}

/// The outer error is the caller's stopping it.
fn check_values(
    file: &DistancesFile,
    memory: &mut Memory,
    mut report: impl FnMut(f64) -> Result<(), Error>,
) -> Result<Result<(), Fault>, Error> {
    let mut checked = file.load(memory).ok_or(Fault::Corrupt);
    for (done, pass) in Pass::ALL.into_iter().enumerate() {
        report(done as f64 / Pass::ALL.len() as f64)?;
        checked = checked.and_then(|()| {
            file.ending().slices().try_for_each(|material| pass.run(memory, material))
        });
    }
    let adds_up =
        |slice: &Slice| Slice::count(slice.material, memory.cells(slice.material)) == *slice;
    Ok(checked
        .and_then(|()| file.slices().iter().all(adds_up).then_some(()).ok_or(Fault::WrongTotals)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Build, Tablebase, Verdict, format, index};

    /// What `verify` says of a well-formed file of king against king that has one wrong value.
    fn verify_with(fen: &str, truth: Verdict, lie: Verdict) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let tables = Build::new(&folder, 2).unwrap().run(|_| {}).unwrap();
        let position = fen.parse().unwrap();
        assert_eq!(tables.probe(&position), Ok(truth));

        let file = tables.0.files(false).find_map(TableFile::distances).unwrap();
        let (ending, mut memory) = (file.ending(), Memory::new());
        memory.allocate(ending).unwrap();
        check_values(file, &mut memory, |_| Ok(())).unwrap().unwrap();
        // Windows will not replace a file that is mapped.
        drop(tables);
        let (material, index) = index::locate(&position);
        memory.cells_mut(material)[index as usize] = Cell::new(lie);
        format::distances::write(folder.path(), ending, &memory).unwrap();

        let warnings = Tablebase::open(&folder).unwrap().verify(|_| {}).unwrap();
        warnings.iter().map(Warning::to_string).collect()
    }

    #[test]
    fn every_kind_of_wrong_value_is_found() {
        use Verdict::{Draw, Loss, Win};
        for (fen, truth, lies) in [
            ("B:WK1:BK32", Draw, &[Win(3), Loss(2)][..]),
            ("B:WK29:BK26", Win(3), &[Draw, Loss(2)]),
            ("B:WK22:BK29", Loss(2), &[Draw, Win(3), Loss(0), Loss(4)]),
        ] {
            for &lie in lies {
                let warnings = verify_with(fen, truth, lie);
                assert!(
                    warnings[0].contains("0m1k-0m1k.ctb: the endgame table disagrees"),
                    "{lie}"
                );
                assert!(warnings[1].ends_with("checked without a sound 0m1k-0m1k.ctb"));
            }
        }
    }

    #[test]
    fn wrong_totals_are_found() {
        let warnings = verify_with("B:WK29:BK26", Verdict::Win(3), Verdict::Win(99));
        assert!(warnings[0].ends_with("totals do not match its positions"), "{warnings:?}");
    }
}
