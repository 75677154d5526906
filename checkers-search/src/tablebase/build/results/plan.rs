//! Which endings a build of results has to solve, and what that will cost.

use std::collections::{HashMap, HashSet};

use crate::tablebase::{
    build::Estimate,
    layout::{Layout, MAX_SIDE},
    material::{Army, Ending, Material},
};

/// One core's time for each index, as measured on eight pieces.
const SOLVE_NANOS: f64 = 6.0;

/// Disk for each index, by whether the sides are even. Most uneven endings are simply won.
const FILE_BITS: [f64; 2] = [0.1, 0.14];
const FILE_OVERHEAD_BYTES: u64 = 1024;

/// The program itself, and the lists of placements.
const BASE_BYTES: u64 = 160 << 20;

/// The planes that a panel's captures, sequels and results take, and those that solving a tile does.
const PANEL_PLANES: u64 = 16;
const TILE_PLANES: u64 = 26;

/// What becomes of a solved ending's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    /// It is not needed: the ending is solved only because captures lead to it.
    Drop,
    /// It stays in memory, because crowning leads to it and the folder has its distances instead.
    Hold,
    Save,
}

pub(in crate::tablebase::build) struct Plan {
    pub(super) tasks: Vec<(Ending, Task)>,
    /// The slices that captures lead to.
    pub(super) targets: HashSet<Material>,
}

impl Plan {
    /// The plan that saves the `wanted` endings, given those whose results are in the folder.
    pub fn new(wanted: impl Iterator<Item = Ending>, is_built: impl Fn(Ending) -> bool) -> Self {
        let mut needed: HashMap<_, _> = wanted.map(|ending| (ending, Task::Save)).collect();
        let (mut tasks, mut targets) = (Vec::new(), HashSet::new());
        for ending in Ending::up_to(2 * MAX_SIDE).collect::<Vec<_>>().into_iter().rev() {
            let Some(&task) = needed.get(&ending) else { continue };
            tasks.push((ending, task));
            let mut need = |material: Material, task: Task| {
                let planned =
                    needed.entry(Ending::of(material.mover, material.other)).or_insert(task);
                *planned = task.max(*planned);
            };
            let crowned: Vec<_> = ending.slices().filter_map(Material::after_crowning).collect();
            for &material in &crowned {
                if !is_built(Ending::of(material.mover, material.other)) {
                    need(material, Task::Hold);
                }
            }
            // A slice that is read back has its captures played again.
            for target in ending.slices().chain(crowned).flat_map(Material::after_captures) {
                need(target, Task::Drop);
                targets.insert(target);
            }
        }
        tasks.reverse();
        Self { tasks, targets }
    }

    pub(super) fn largest_army(&self) -> usize {
        self.tasks.iter().map(|(ending, _)| ending.first().mover.pieces()).max().unwrap_or(0)
    }

    /// One core's nanoseconds for each step.
    pub fn costs(&self) -> impl Iterator<Item = u64> {
        self.tasks.iter().map(|(ending, _)| (ending.len() as f64 * SOLVE_NANOS) as u64)
    }

    /// Adds its files, disk and memory to an estimate.
    pub fn add_to(&self, estimate: &mut Estimate, threads: usize) {
        let mut held = BASE_BYTES;
        for &(ending, task) in &self.tasks {
            let bits = FILE_BITS[usize::from(ending.pieces() % 2 == 0)];
            let file = (ending.len() as f64 * bits / 8.0) as u64 + FILE_OVERHEAD_BYTES;
            match task {
                Task::Drop => {}
                Task::Hold => held += file,
                Task::Save => {
                    (estimate.files, estimate.disk) = (estimate.files + 1, estimate.disk + file)
                }
            }
            let [one, another] = [ending.first().mover, ending.first().other].map(Sizes::of);
            held += ending.slices().filter(|slice| self.targets.contains(slice)).count() as u64
                * one.all
                * another.all
                / 4;

            let panel = one.level * another.level;
            let tiles = panel.min(one.group * another.group * threads as u64);
            // The results of one level of the side with more men wait for the next.
            let men = [ending.first().mover.men, ending.first().other.men];
            let waiting = match men {
                [0, 0] => 0,
                _ if men[1] > men[0] => another.level * one.all,
                _ => one.level * another.all,
            };
            let workspace = (PANEL_PLANES * panel + TILE_PLANES * tiles + 2 * waiting) / 8;
            estimate.memory = estimate.memory.max(held + workspace);
        }
    }
}

/// How many bits an army's placements take in a row: all, the largest level, the largest group.
struct Sizes {
    all: u64,
    level: u64,
    group: u64,
}

impl Sizes {
    fn of(army: Army) -> Self {
        let layout = Layout::of(army);
        let bits = |group: usize| 64 * layout.groups[group].words() as u64;
        let levels = || layout.levels.iter().map(|groups| groups.clone().map(bits).sum::<u64>());
        let group = (0..layout.groups.len()).map(bits).max().unwrap_or(0);
        Self { all: levels().sum(), level: levels().max().unwrap_or(0), group }
    }
}
