//! Checks stored values at random against their successors, with the core's own moves.

use checkers_core::Position;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use super::{
    Progress, Warning, Wdl, error::Fault, folder::Folder, format::TableFile, index::Positions,
    material::Material, probe::has_threat, progress::Meter,
};

/// How many positions a thread takes at a time.
const TASK: u64 = 1 << 10;

/// Neighbouring indices are taken together, because their successors share cache lines.
const NEIGHBOURS: usize = 16;

/// Checking a position takes as long as a full check takes for about this many indices.
const COST: u64 = 100;

/// How many of the positions each slice of these files gets.
fn shares(files: &[&TableFile], positions: u64) -> impl Fn(Material) -> u64 + Copy + use<> {
    let slices = || files.iter().flat_map(|file| file.ending().slices());
    let (count, len) = (slices().count() as f64, slices().map(Material::len).sum::<u64>() as f64);
    // A tenth is shared equally, so that small slices are not passed over.
    move |slice| ((0.1 / count + 0.9 * slice.len() as f64 / len) * positions as f64).ceil() as u64
}

/// The cost of each file.
pub(super) fn costs(files: &[&TableFile], positions: u64) -> impl Iterator<Item = u64> {
    // Only their proportions matter, and their sum must not overflow.
    let share = shares(files, positions.clamp(1, u32::MAX.into()));
    files.iter().map(move |file| COST * file.ending().slices().map(share).sum::<u64>())
}

/// Checks at least this many positions of these files. Rejects the files that disagree, and gives a
/// warning for each that cannot be checked.
pub(super) fn check(
    folder: &Folder,
    files: &[&TableFile],
    positions: u64,
    meter: &mut Meter<impl FnMut(&Progress)>,
) -> Vec<Warning> {
    let share = shares(files, positions);
    let mut unchecked = Vec::new();
    for file in files {
        let ending = file.ending();
        meter.report(ending, 0.0);
        if let Some(lacking) = ending.sequels().find(|&sequel| folder.file(sequel).is_none()) {
            unchecked.push(Fault::Unchecked(lacking).at(file.path()));
        } else if let Some(position) =
            ending.slices().find_map(|slice| find_wrong(folder, slice, share(slice)))
        {
            match agrees(folder, &position) {
                Some(_) => folder.reject(ending, Fault::WrongValue(position)),
                None => unchecked.push(Fault::Unknown(position).at(file.path())),
            }
        }
        meter.finish(ending);
    }
    unchecked
}

fn find_wrong(folder: &Folder, material: Material, count: u64) -> Option<Position> {
    let positions = Positions::new(material);
    (0..count.div_ceil(TASK)).into_par_iter().find_map_first(|task| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64((material.key() as u64) << 48 ^ task);
        let starts = std::iter::repeat_with(|| rng.random_range(0..material.len()));
        let drawn = starts.flat_map(|start| positions.from(start).take(NEIGHBOURS)).flatten();
        // The value of any other position is worked out from its successors, so it cannot disagree.
        let stored = drawn.filter(|position| !position.has_capture() && !has_threat(position));
        stored
            .take(TASK.min(count - task * TASK) as usize)
            .find(|position| agrees(folder, position) != Some(true))
    })
}

fn agrees(folder: &Folder, position: &Position) -> Option<bool> {
    let mut best = Wdl::Loss;
    for (_, next) in position.successors() {
        best = best.max(folder.wdl(&next)?.reversed());
        if best == Wdl::Win {
            break;
        }
    }
    Some(folder.wdl(position)? == best)
}
