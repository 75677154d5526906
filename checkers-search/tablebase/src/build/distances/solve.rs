//! Retrograde analysis of one ending, a placement of the men at a time.
//!
//! Men only go forwards, so their placements are solved from the most advanced to the least, and
//! those equally advanced at the same time. With the men fixed, what is left is a small game of
//! kings that stays in the cache.

use rayon::prelude::*;

use super::{
    seed::{Block, Side},
    sweep::Sweep,
};
use crate::{Error, cell::Cell, material::Ending, memory::Memory};

/// About how many cells are solved before any is stored.
pub(super) const BATCH_CELLS: usize = 1 << 24;

/// Where an ending's losses come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Losses {
    Analysis,
    /// They have been loaded from its file, and the rest follows from them in one ply.
    Loaded,
}

/// Fills an ending's cells, reporting the share that is done. Its sequels must be in memory.
pub(super) fn solve(
    memory: &mut Memory,
    ending: Ending,
    losses: Losses,
    mut report: impl FnMut(f64) -> Result<(), Error>,
) -> Result<(), Error> {
    let sides = [ending.first().mover, ending.first().other].map(Side::new);
    let [ours, theirs] = sides.each_ref().map(|side| side.men.by_advance());
    let placements = (sides[0].men.len() * sides[1].men.len()) as f64;
    let (mut done, mut buffer) = (0, Vec::new());
    for advance in (0..ours.len() + theirs.len()).rev() {
        let mut blocks: Vec<_> = placements_at(advance, &ours, &theirs)
            .map(|men| Block { mover: &sides[0], other: &sides[1], men })
            .collect();
        done += blocks.len();
        // With even armies, a placement and its mirror image are one game.
        blocks.retain(|block| !block.is_void() && (!ending.is_even() || block.men.is_sorted()));
        solve_level(memory, &blocks, losses, &mut buffer);
        report(done as f64 / placements)?;
    }
    Ok(())
}

/// The pairs of sets of men that have advanced this many rows between them.
fn placements_at(
    advance: usize,
    ours: &[Vec<usize>],
    theirs: &[Vec<usize>],
) -> impl Iterator<Item = [usize; 2]> {
    (0..=advance).filter_map(move |own| ours.get(own).zip(theirs.get(advance - own))).flat_map(
        |(ours, theirs)| ours.iter().flat_map(|&one| theirs.iter().map(move |&other| [one, other])),
    )
}

/// Solves blocks of which none leads to another, each with its swapped twin.
fn solve_level(memory: &mut Memory, blocks: &[Block], losses: Losses, buffer: &mut Vec<Cell>) {
    let Some(len) = blocks.first().map(|block| 2 * block.len()) else { return };
    for batch in blocks.chunks(BATCH_CELLS.div_ceil(len)) {
        buffer.resize(buffer.len().max(batch.len() * len), Cell::DRAW);
        buffer.par_chunks_mut(len).zip(batch).for_each_init(
            || vec![Cell::DRAW; len],
            |seeds, (values, &block)| solve_block(memory, block, losses, seeds, values),
        );
        let solved = batch.iter().flat_map(|&block| [block, block.swapped()]);
        for (block, values) in solved.zip(buffer.chunks(len / 2)) {
            memory.cells_mut(block.material())[block.range()].copy_from_slice(values);
        }
    }
}

/// Fills `values` with a block's and then its twin's.
fn solve_block(
    memory: &Memory,
    block: Block,
    losses: Losses,
    seeds: &mut [Cell],
    values: &mut [Cell],
) {
    let blocks = [block, block.swapped()];
    for (block, seeds) in blocks.into_iter().zip(seeds.chunks_mut(block.len())) {
        block.seed(memory, seeds);
        if losses == Losses::Loaded {
            block.recall_losses(memory, seeds);
        }
    }
    // Everything starts as a draw. Sweeps only ever prove a result or shorten one, so they end.
    values.fill(Cell::DRAW);
    let mut sweep = |side: usize| {
        let (first, second) = values.split_at_mut(block.len());
        let (values, replies) = if side == 0 { (first, second) } else { (second, first) };
        let seeds = &seeds[side * block.len()..][..block.len()];
        Sweep { kings: &blocks[side].mover.kings, seeds, replies }.run(values)
    };
    // A side without kings has only its seeds, so if it goes first, one round is enough.
    let mut side = usize::from(block.other.army.kings == 0);
    let has_cycles = blocks[side].mover.army.kings > 0;
    sweep(side);
    while sweep(1 - side) && has_cycles {
        side = 1 - side;
    }
}
