//! The builder of results without distances, which works on two bits for each position.
//!
//! Men only go forwards, so an ending is solved a [`Panel`] at a time from the most advanced. A
//! panel is dropped once the one that steps into it is solved. What crowning leads to is read back
//! from its file, and only the slices that captures lead to stay in memory.

mod captures;
mod moves;
mod panel;
pub(super) mod plan;
mod seed;
mod side;
mod solver;
mod targets;
mod tile;

use std::{
    collections::HashMap,
    io::{self, Cursor, Seek, Write},
    path::Path,
    sync::atomic::AtomicUsize,
};

use rayon::prelude::*;

use self::{
    captures::Captures,
    panel::{Panel, PanelId, Tile},
    plan::{Plan, Step, Task},
    seed::{Seeds, Sources},
    side::Sides,
    solver::{Solved, Solver},
    targets::Targets,
    tile::Half,
};
use crate::{
    Error, FileName,
    error::Fault,
    format::{
        TableFile,
        results::{Encoder, Rule, Writer},
        save::save,
    },
    layout::Layout,
    material::Ending,
    name::Kind,
    plane::Plane,
    progress::Meter,
};

pub(super) struct Builder<'a> {
    folder: &'a Path,
    /// The quiet plies that draw a game.
    limit: u8,
    sides: Sides,
    targets: Targets,
    encoder: Encoder,
    /// For the panel in hand and its twin. They are kept only for their memory.
    captures: [Captures; 2],
    /// The endings that were solved only for the sake of larger ones, and so have no file.
    unsaved: HashMap<FileName, TableFile>,
}

/// What the panels of one ending share.
struct Job {
    is_whole: bool,
    longest: [AtomicUsize; 2],
    /// The panels that men have yet to step into.
    waiting: HashMap<PanelId, Panel>,
}

impl<'a> Builder<'a> {
    pub fn new(folder: &'a Path, limit: u8) -> Self {
        let (sides, targets, encoder) = (Sides::new(), Targets::new(), Encoder::new());
        Self {
            folder,
            limit,
            sides,
            targets,
            encoder,
            captures: Default::default(),
            unsaved: HashMap::new(),
        }
    }

    pub fn run(&mut self, plan: &Plan, meter: &mut Meter) -> Result<(), Error> {
        for step in &plan.steps {
            for &material in &step.kept {
                self.targets.allocate(&self.sides, material)?;
            }
            let names = [Kind::Results, Kind::Rule].map(|kind| kind.of(step.ending));
            let (name, [path, rule_path]) = (
                names[usize::from(step.task != Task::Save)],
                names.map(|name| name.in_folder(self.folder)),
            );
            let (report, mut ruled) = (|share| meter.report(name, share), Vec::new());
            if step.task == Task::Save {
                save(&path, |file| self.solve(step, file, &mut ruled, &path, report))?;
            } else {
                let mut bytes = Cursor::new(Vec::new());
                self.solve(step, &mut bytes, &mut ruled, &path, report)?;
                if step.task == Task::Hold {
                    let file = TableFile::from_bytes(bytes.into_inner().into());
                    self.unsaved.insert(names[0], file.map_err(|fault| fault.at(&path))?);
                }
            }
            if step.saves_rule {
                save(&rule_path, |file| file.write_all(&ruled).map_err(failed(&rule_path)))?;
            }
            step.released.iter().for_each(|&material| self.targets.release(material));
            self.captures = Default::default();
            meter.finish(name)?;
        }
        Ok(())
    }

    fn solve(
        &mut self,
        &Step { ending, is_whole, .. }: &Step,
        out: impl Write + Seek,
        ruled_out: &mut Vec<u8>,
        path: &Path,
        mut report: impl FnMut(f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (failed, rule) = (&failed(path), Rule { limit: self.limit, is_whole, longest: [0; 2] });
        let mut plain = Writer::new(out, ending, None, &self.encoder).map_err(failed)?;
        let mut ruled = Writer::new(Cursor::new(ruled_out), ending, Some(rule), &self.encoder)
            .map_err(failed)?;
        let mut job = Job { is_whole, longest: Default::default(), waiting: HashMap::new() };
        for (id, done) in panels(ending) {
            for (id, solved) in self.solve_panel(id, &mut job)? {
                let mut tiles = Vec::new();
                for (tile, parts) in solved {
                    plain.add(&parts[0]).and(ruled.add(&parts[1])).map_err(failed)?;
                    tiles.push(tile);
                }
                let panel = Panel::new(id, tiles);
                self.targets.keep(&self.sides, &panel);
                if id.levels[1] > 0 {
                    job.waiting.insert(id, panel);
                }
            }
            report(done)?;
        }
        let longest = job.longest.map(|plies| plies.into_inner() as u16);
        plain.finish(longest).and(ruled.finish(longest)).map_err(failed)
    }

    /// Solves a panel and its twin, unless that is itself.
    fn solve_panel(
        &mut self,
        id: PanelId,
        job: &mut Job,
    ) -> Result<Vec<(PanelId, Vec<Solved>)>, Error> {
        let ids = [id, id.swapped()];
        let count = if ids[0] == ids[1] { 1 } else { 2 };
        let mut sequels = Vec::new();
        for id in &ids[..count] {
            let stepped =
                id.after_step().map(|next| job.waiting.remove(&next).expect("it came first"));
            sequels
                .push((stepped, id.after_crowning().map(|next| self.read_back(next)).transpose()?));
        }
        for (captures, &id) in self.captures.iter_mut().zip(&ids[..count]) {
            captures.play(&self.sides, &self.targets, id);
        }
        let solver = Solver {
            sources: [0, count - 1].map(|side| Sources {
                stepped: sequels[side].0.as_ref(),
                crowned: sequels[side].1.as_ref(),
                ..self.sources(ids[side], side)
            }),
            encoder: &self.encoder,
            limit: self.limit.into(),
            is_whole: job.is_whole,
            longest: [
                &job.longest[0],
                &job.longest[usize::from(ids[0].material != ids[1].material)],
            ],
        };
        let mut tiles = id.tiles();
        tiles.retain(|groups| count == 2 || groups.is_sorted());
        let solve = |halves: &mut _, groups| solver.solve(halves, groups);
        let solved: Vec<_> = tiles.into_par_iter().map_init(<[Half; 2]>::default, solve).collect();

        let mut panels: Vec<_> = ids[..count].iter().map(|&id| (id, Vec::new())).collect();
        for [first, second] in solved {
            let has_twin = count == 2 || first.0.groups != second.0.groups;
            panels[0].1.push(first);
            panels[count - 1].1.extend(has_twin.then_some(second));
        }
        Ok(panels)
    }

    /// A panel that crowning leads to. Its files have all that is needed but the captures.
    fn read_back(&mut self, id: PanelId) -> Result<Panel, Error> {
        let ending = Ending::of(id.material.mover, id.material.other);
        let names = [Kind::Results, Kind::Rule].map(|kind| kind.of(ending));
        let paths = names.map(|name| name.in_folder(self.folder));
        self.captures[0].play(&self.sides, &self.targets, id);
        // Mapping them for one panel at a time keeps the rest of them out of memory.
        let open = |path| TableFile::open(path).map_err(|fault| fault.at(path));
        let opened;
        let file = match self.unsaved.get(&names[0]) {
            Some(held) => held,
            None => {
                opened = open(&paths[0])?;
                &opened
            }
        };
        let rule_file = open(&paths[1])?;
        let corrupt = |file: usize| Fault::Corrupt.at(&paths[file]);
        let (file, rule_file) =
            (file.results().ok_or(corrupt(0))?, rule_file.results().ok_or(corrupt(1))?);

        let sources = self.sources(id, 0);
        let tiles = id.tiles().into_par_iter().map_init(Seeds::default, |seeds, groups| {
            let plain = file.tile(id.material, groups).ok_or_else(|| corrupt(0))?;
            let ruled = rule_file
                .tile_over((file, &plain), id.material, groups)
                .ok_or_else(|| corrupt(1))?;
            let ruled = ruled.or_else(|| sources.is_ruled(groups).then(|| plain.clone()));
            let mut with_captures = |mut results: [Plane; 2], rule| {
                sources.seed(groups, rule, seeds);
                let quiet = seeds.quiet.transposed();
                for (stored, seeds) in results.iter_mut().zip(&seeds.results) {
                    // With no steps at hand, every quiet position is in both planes of the seeds.
                    stored.merge(&quiet, |stored, quiet| stored | !quiet);
                    stored.merge(&seeds.transposed(), |stored, seeds| stored & seeds);
                }
                results
            };
            let ruled = ruled.map(|ruled| with_captures(ruled, true));
            Ok(Tile { groups, plain: with_captures(plain, false), ruled })
        });
        Ok(Panel::new(id, tiles.collect::<Result<_, Error>>()?))
    }

    fn sources(&self, id: PanelId, captures: usize) -> Sources<'_> {
        Sources {
            moves: &self.sides.moves,
            mover: self.sides.of(id.material.mover),
            other: self.sides.of(id.material.other),
            captures: &self.captures[captures],
            stepped: None,
            crowned: None,
        }
    }
}

/// One of each pair of an ending's panels, in the order of solving, with the share that is done then.
fn panels(ending: Ending) -> Vec<(PanelId, f64)> {
    let material = ending.first();
    let layouts = [material.mover, material.other].map(Layout::of);
    let (mut panels, mut done) = (Vec::new(), 0.0_f64);
    // With the side that has more levels outermost, the fewest panels wait.
    let outer = usize::from(material.other.men > material.mover.men);
    for one in (0..layouts[outer].levels.len()).rev() {
        for another in (0..layouts[1 - outer].levels.len()).rev() {
            let levels = if outer == 0 { [one, another] } else { [another, one] };
            let share = |side: usize| {
                layouts[side].span(levels[side]).len() as f64 / layouts[side].len() as f64
            };
            done += share(0) * share(1);
            if !ending.is_even() || another <= one {
                panels.push((PanelId { material, levels }, done.min(1.0)));
            }
        }
    }
    panels
}

fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    |cause| Error::Write { path: path.into(), cause }
}
