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
mod tile;

use std::{
    collections::HashMap,
    io::{Cursor, Seek, Write},
    path::Path,
};

use rayon::prelude::*;

use self::{
    captures::{Captures, Targets},
    panel::{Panel, PanelId},
    plan::{Plan, Task},
    seed::{Seeds, Sources},
    side::Sides,
    tile::Half,
};
use crate::tablebase::{
    Error, Progress,
    error::Fault,
    format::{
        self, TableFile,
        results::{Encoder, Part, Writer},
    },
    layout::Layout,
    material::Ending,
    progress::Meter,
};

pub(super) struct Builder<'a> {
    folder: &'a Path,
    plan: &'a Plan,
    sides: Sides,
    targets: Targets,
    encoder: Encoder,
    /// For the panel in hand and its twin. They are kept only for their memory.
    captures: [Captures; 2],
    /// The endings that were solved only for the sake of larger ones, and so have no file.
    unsaved: HashMap<Ending, TableFile>,
}

impl<'a> Builder<'a> {
    pub fn new(folder: &'a Path, plan: &'a Plan) -> Self {
        let (sides, targets) = (Sides::new(plan.largest_army()), Targets::new());
        Self {
            folder,
            plan,
            sides,
            targets,
            encoder: Encoder::new(),
            captures: Default::default(),
            unsaved: HashMap::new(),
        }
    }

    pub fn run(&mut self, meter: &mut Meter<impl FnMut(&Progress)>) -> Result<(), Error> {
        for &(ending, task) in &self.plan.tasks {
            for material in ending.slices().filter(|material| self.plan.targets.contains(material))
            {
                self.targets.allocate(&self.sides, material)?;
            }
            let report = |share| meter.report(ending, share);
            let path = self.folder.join(ending.file_name());
            if task == Task::Save {
                format::save(&path, |file| self.solve(ending, file, &path, report))?;
            } else {
                let mut bytes = Cursor::new(Vec::new());
                self.solve(ending, &mut bytes, &path, report)?;
                if task == Task::Hold {
                    let file = TableFile::from_bytes(bytes.into_inner().into());
                    self.unsaved.insert(ending, file.map_err(|fault| fault.at(&path))?);
                }
            }
            meter.finish(ending);
        }
        Ok(())
    }

    fn solve(
        &mut self,
        ending: Ending,
        out: impl Write + Seek,
        path: &Path,
        mut report: impl FnMut(f64),
    ) -> Result<(), Error> {
        let failed = |cause| Error::Write { path: path.into(), cause };
        let mut writer = Writer::new(out, ending, &self.encoder).map_err(failed)?;
        let material = ending.first();
        let layouts = [material.mover, material.other].map(Layout::of);
        let (mut solved, mut done) = (HashMap::new(), 0.0);
        // With the side that has more levels outermost, the fewest panels wait in `solved`.
        let outer = usize::from(material.other.men > material.mover.men);
        for one in (0..layouts[outer].levels.len()).rev() {
            for another in (0..layouts[1 - outer].levels.len()).rev() {
                let id = PanelId {
                    material,
                    levels: if outer == 0 { [one, another] } else { [another, one] },
                };
                let share = |side: usize| {
                    layouts[side].span(id.levels[side]).len() as f64 / layouts[side].len() as f64
                };
                done += share(0) * share(1);
                if ending.is_even() && another > one {
                    continue;
                }
                for (panel, parts) in self.solve_panel(id, &mut solved)? {
                    parts.iter().try_for_each(|part| writer.add(part)).map_err(failed)?;
                    self.targets.keep(&self.sides, &panel);
                    if panel.id.levels[1] > 0 {
                        solved.insert(panel.id, panel);
                    }
                }
                report(done.min(1.0));
            }
        }
        writer.finish().map_err(failed)
    }

    /// Solves a panel and its twin, unless that is itself. Gives each with its file's parts.
    fn solve_panel(
        &mut self,
        id: PanelId,
        solved: &mut HashMap<PanelId, Panel>,
    ) -> Result<Vec<(Panel, Vec<Part>)>, Error> {
        let ids = [id, id.swapped()];
        let count = if ids[0] == ids[1] { 1 } else { 2 };
        let mut sequels = Vec::new();
        for id in &ids[..count] {
            let stepped = id.after_step().map(|next| solved.remove(&next).expect("it came first"));
            sequels
                .push((stepped, id.after_crowning().map(|next| self.read_back(next)).transpose()?));
        }
        for (captures, &id) in self.captures.iter_mut().zip(&ids[..count]) {
            captures.play(&self.sides, &self.targets, id);
        }
        let sources = [0, count - 1].map(|side| Sources {
            stepped: sequels[side].0.as_ref(),
            crowned: sequels[side].1.as_ref(),
            ..self.sources(ids[side], side)
        });

        let mut tiles = id.tiles();
        tiles.retain(|groups| count == 2 || groups.is_sorted());
        let halves: Vec<_> = tiles
            .into_par_iter()
            .map_init(<[Half; 2]>::default, |[first, second], groups| {
                let swapped = [groups[1], groups[0]];
                first.seed(&sources[0], groups);
                second.seed(&sources[1], swapped);
                first.lose_to(second);
                second.lose_to(first);
                let finish = |id: PanelId, groups, mover: &Half, other: &mut Half| {
                    let (part, results) = mover.finish(other, id.material, groups, &self.encoder);
                    (id, (groups, results), part)
                };
                let mut halves = vec![finish(ids[0], groups, first, second)];
                if count == 2 || groups != swapped {
                    halves.push(finish(ids[1], swapped, second, first));
                }
                halves
            })
            .flatten_iter()
            .collect();

        let mut panels: [(Vec<_>, Vec<_>); 2] = Default::default();
        for (own, tile, part) in halves {
            panels[usize::from(own != id)].extend([(tile, part)]);
        }
        Ok(ids
            .into_iter()
            .zip(panels)
            .take(count)
            .map(|(id, (tiles, parts))| (Panel::new(id, tiles), parts))
            .collect())
    }

    /// A panel that crowning leads to. Its file has all that is needed but the captures.
    fn read_back(&mut self, id: PanelId) -> Result<Panel, Error> {
        let ending = Ending::of(id.material.mover, id.material.other);
        let path = self.folder.join(ending.file_name());
        self.captures[0].play(&self.sides, &self.targets, id);
        let opened;
        let file = match self.unsaved.get(&ending) {
            Some(file) => file,
            None => {
                // Mapping it for one panel at a time keeps the rest of it out of memory.
                opened = TableFile::open(&path).map_err(|fault| fault.at(&path))?;
                &opened
            }
        };
        let sources = self.sources(id, 0);
        let tiles = id.tiles().into_par_iter().map_init(Seeds::default, |seeds, groups| {
            sources.seed(groups, seeds);
            let mut results = file.results()?.tile(id.material, groups)?;
            let quiet = seeds.quiet.transposed();
            for (stored, seeds) in results.iter_mut().zip(&seeds.results) {
                // With no steps at hand, every quiet position is in both planes of the seeds.
                stored.merge(&quiet, |stored, quiet| stored | !quiet);
                stored.merge(&seeds.transposed(), |stored, seeds| stored & seeds);
            }
            Some((groups, results))
        });
        Ok(Panel::new(id, tiles.collect::<Option<_>>().ok_or_else(|| Fault::Corrupt.at(&path))?))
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
