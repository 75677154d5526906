//! Which endings a build of results has to solve, and what that will cost.

use std::collections::{HashMap, HashSet};

use crate::{
    build::estimate::Estimate,
    layout::Layout,
    material::{Army, Ending, Material},
    ranks::MAX_PIECES,
};

/// One core's time for each index, as measured on eight pieces.
const SOLVE_NANOS: f64 = 4.0;

/// Disk for each index, by how many pieces one side is ahead. Most uneven endings are simply won.
const FILE_BITS: [f64; 3] = [0.14, 0.1, 0.05];
const FILE_BITS_OF_FIVE: f64 = 0.01;
/// How many times as large a file of results is as its overlay.
const OVERLAY_SHARE: u64 = 10;
const FILE_OVERHEAD_BYTES: u64 = 1024;

/// The program itself, and by the largest army's pieces the lists of placements.
const BASE_BYTES: u64 = 48 << 20;
const ARMY_BYTES: [u64; 6] = [0, 0, 0, 8 << 20, 112 << 20, 640 << 20];

/// The planes that a panel's captures, sequels and results take, and those that solving a tile does.
const PANEL_PLANES: u64 = 16;
const TILE_PLANES: u64 = 26;

/// What becomes of a solved ending's file of results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    /// It is not needed: the ending is solved for its file under the rule, or for captures to it.
    Drop,
    /// It stays in memory, because crowning leads to it and the folder has its distances instead.
    Hold,
    Save,
}

/// One ending to solve.
pub(super) struct Step {
    pub ending: Ending,
    pub task: Task,
    /// Whether its file under the rule is lacking, and whether that is to be whole.
    pub saves_rule: bool,
    pub is_whole: bool,
    /// Its slices that captures lead to, and those that no capture does after it.
    pub kept: Vec<Material>,
    pub released: Vec<Material>,
}

/// What the folder has of an ending, or will have once the distances are built.
#[derive(Clone, Copy)]
pub(in crate::build) struct Stock {
    pub distances: bool,
    pub results: bool,
    pub rule: bool,
}

pub(in crate::build) struct Plan {
    pub(super) steps: Vec<Step>,
}

impl Plan {
    /// The plan that saves what the `wanted` endings lack. All that they lead to must be wanted too.
    pub fn new(wanted: impl Fn(Ending) -> bool, stock: impl Fn(Ending) -> Stock) -> Self {
        // No move adds a man, so this order will do. In it a slice's last capture comes soon, and the
        // largest tiles, which have kings alone, come while little is kept.
        let mut endings: Vec<_> =
            Ending::up_to(MAX_PIECES).filter(|&ending| wanted(ending)).collect();
        tiny_sort::stable::sort_by_key(&mut endings, |ending| {
            ending.first().mover.men + ending.first().other.men
        });

        let (mut needed, mut targets, mut steps) = (HashMap::new(), HashSet::new(), Vec::new());
        for ending in endings.into_iter().rev() {
            let Stock { distances, results, rule } = stock(ending);
            let own =
                if distances || results { (!rule).then_some(Task::Drop) } else { Some(Task::Save) };
            let Some(task) = own.max(needed.get(&ending).copied()) else { continue };
            let mut need = |material: Material, task: Task| {
                let planned =
                    needed.entry(Ending::of(material.mover, material.other)).or_insert(task);
                *planned = task.max(*planned);
            };
            let crowned: Vec<_> = ending.slices().filter_map(Material::after_crowning).collect();
            for &material in &crowned {
                if stock(Ending::of(material.mover, material.other)).distances {
                    need(material, Task::Hold);
                }
            }
            // A slice that is read back has its captures played again.
            let captured = ending.slices().chain(crowned).flat_map(Material::after_captures);
            let released: Vec<_> = captured.filter(|&target| targets.insert(target)).collect();
            released.iter().for_each(|&target| need(target, Task::Drop));
            let kept = ending.slices().filter(|slice| targets.contains(slice)).collect();
            steps.push(Step {
                ending,
                task,
                saves_rule: !rule,
                is_whole: distances,
                kept,
                released,
            });
        }
        steps.reverse();
        Self { steps }
    }

    /// One core's nanoseconds for each step.
    pub fn costs(&self) -> impl Iterator<Item = u64> {
        self.steps.iter().map(|step| (step.ending.len() as f64 * SOLVE_NANOS) as u64)
    }

    /// Adds its files, disk and memory to an estimate.
    pub fn add_to(&self, estimate: &mut Estimate, threads: usize) {
        let (mut held, mut largest_army) = (BASE_BYTES, 0);
        let bytes = |slices: &[Material]| -> u64 {
            slices
                .iter()
                .map(|slice| Sizes::of(slice.mover).all * Layout::of(slice.other).len() as u64 / 4)
                .sum()
        };
        for Step { ending, task, saves_rule, is_whole, kept, released } in &self.steps {
            let Material { mover, other } = ending.first();
            let bits = match mover.pieces() {
                5 => FILE_BITS_OF_FIVE,
                pieces => FILE_BITS[(pieces - other.pieces()).min(2)],
            };
            let file = (ending.len() as f64 * bits / 8.0) as u64 + FILE_OVERHEAD_BYTES;
            let rule_file = if *is_whole { file } else { file / OVERLAY_SHARE };
            for (_, bytes) in [(*task == Task::Save, file), (*saves_rule, rule_file)]
                .iter()
                .filter(|(is_saved, _)| *is_saved)
            {
                (estimate.files, estimate.disk) = (estimate.files + 1, estimate.disk + bytes);
            }
            held += bytes(kept) + if *task == Task::Hold { file } else { 0 };
            largest_army = largest_army.max(mover.pieces());

            let [one, another] = [mover, other].map(Sizes::of);
            let panel = one.level * another.level;
            let tiles = panel.min(one.group * another.group * threads as u64);
            // The results of one level of the side with more men wait for the next.
            let waiting = match [mover.men, other.men] {
                [0, 0] => 0,
                _ if other.men > mover.men => another.level * one.all,
                _ => one.level * another.all,
            };
            let workspace = (PANEL_PLANES * panel + TILE_PLANES * tiles + 2 * waiting) / 8;
            estimate.memory = estimate.memory.max(held + ARMY_BYTES[largest_army] + workspace);
            held -= bytes(released);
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
