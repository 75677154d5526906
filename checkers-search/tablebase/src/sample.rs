//! Checks stored values at random against their successors, with the core's own moves.

use checkers_core::Position;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::{
    Error, Warning, Wdl,
    error::Fault,
    folder::Folder,
    format::TableFile,
    index::Positions,
    material::Material,
    name::Kind,
    phase::{Halt, Phases},
    probe::is_stored,
    progress::Meter,
};

pub(crate) const USUAL: u64 = 1_000_000;

/// How many positions a thread takes at a time.
const TASK: u64 = 1 << 10;

/// Neighbouring indices are taken together, because their successors share cache lines.
const NEIGHBOURS: usize = 16;

/// Checking a position takes as long as a full check takes for about this many indices.
const COST: u64 = 100;

/// A position under the rule takes a search, so for this many others only one is checked.
const RULE_SHARE: u64 = 64;

/// The files to check, with how many positions each of their slices gets.
pub(crate) struct Sample<'a> {
    folder: &'a Folder,
    files: Vec<(&'a TableFile, u64)>,
}

impl<'a> Sample<'a> {
    /// At least so many positions of these files, and a share of `ruled` of those under the rule.
    pub fn new(folder: &'a Folder, files: Vec<&'a TableFile>, positions: u64, ruled: u64) -> Self {
        let ruled = shares(folder.files(true).collect(), ruled.div_ceil(RULE_SHARE));
        Self { folder, files: shares(files, positions).chain(ruled).collect() }
    }

    /// The cost of each file.
    pub fn costs(&self) -> impl Iterator<Item = u64> {
        self.files.iter().map(|&(file, share)| {
            let weight = if file.name().kind == Kind::Rule { RULE_SHARE / 4 } else { 1 };
            // Their sum must not overflow.
            COST * weight * share.min(u32::MAX.into()) * file.slices().len() as u64
        })
    }

    /// Rejects the files that disagree, and gives a warning for each that cannot be checked.
    pub fn check(&self, meter: &mut Meter) -> Result<Vec<Warning>, Error> {
        let (folder, mut unchecked) = (self.folder, Vec::new());
        for &(file, share) in &self.files {
            let (name, rule) = (file.name(), file.name().kind == Kind::Rule);
            meter.report(name, 0.0)?;
            let sequels =
                name.ending.sequels().flat_map(|sequel| [(sequel, false), (sequel, rule)]);
            let mut needed = sequels.chain(rule.then_some((name.ending, false)));
            if let Some((ending, rule)) =
                needed.find(|&(ending, rule)| folder.file(ending, rule).is_none())
            {
                unchecked.push(Fault::Unchecked(folder.name(ending, rule)).at(file.path()));
            } else if let Some(position) =
                name.ending.slices().find_map(|slice| find_wrong(folder, slice, share, rule))
            {
                match agrees(folder, &position, rule) {
                    Ok(_) => folder.reject(name, Fault::WrongValue(position)),
                    Err(_) => unchecked.push(Fault::Unknown(position).at(file.path())),
                }
            }
            meter.finish(name)?;
        }
        Ok(unchecked)
    }
}

fn shares(files: Vec<&TableFile>, positions: u64) -> impl Iterator<Item = (&TableFile, u64)> {
    let slices = || files.iter().flat_map(|file| file.ending().slices());
    let (count, len) = (slices().count() as f64, slices().map(Material::len).sum::<u64>() as f64);
    files.into_iter().map(move |file| {
        // A tenth is shared equally, so that small slices are not passed over.
        let share = 0.1 / count + 0.9 * file.ending().first().len() as f64 / len;
        (file, (share * positions as f64).ceil() as u64)
    })
}

fn find_wrong(folder: &Folder, material: Material, count: u64, rule: bool) -> Option<Position> {
    let positions = Positions::new(material);
    (0..count.div_ceil(TASK)).into_par_iter().find_map_first(|task| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64((material.key() as u64) << 48 ^ task);
        let starts = std::iter::repeat_with(|| rng.random_range(0..material.len()));
        let drawn = starts.flat_map(|start| positions.from(start).take(NEIGHBOURS)).flatten();
        // The value of any other position is worked out from its successors, so it cannot disagree.
        let mut stored = drawn.filter(is_stored).take(TASK.min(count - task * TASK) as usize);
        stored.find(|position| agrees(folder, position, rule) != Ok(true))
    })
}

fn agrees(folder: &Folder, position: &Position, rule: bool) -> Result<bool, Halt> {
    if rule {
        return agrees_under_rule(folder, position);
    }
    let mut best = Wdl::Loss;
    for (_, next) in position.successors() {
        best = best.max(folder.wdl(&next)?.reversed());
        if best == Wdl::Win {
            break;
        }
    }
    Ok(folder.wdl(position)? == best)
}

/// Checks the result, and that a loss's phase is within its stage.
fn agrees_under_rule(folder: &Folder, position: &Position) -> Result<bool, Halt> {
    let mut phases = Phases::new(folder, true);
    for wdl in [Wdl::Win, Wdl::Loss] {
        let [fewest, most] = phases.bounds(position, wdl, 0)?;
        let mut within =
            |plies: usize| phases.within_by_moves(position, wdl, plies.min(folder.limit));
        if fewest > 1 && within(fewest - 1)? || most <= folder.limit && !within(most)? {
            return Ok(false);
        }
    }
    Ok(true)
}
