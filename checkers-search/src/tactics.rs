//! Threats and offers, seen without making a move.

use checkers_core::{Bitboard, Color, Direction, Position, unstable};

/// This side's pieces that may go this way.
#[inline(always)]
fn facing(position: &Position, side: Color, direction: Direction) -> Bitboard {
    let [left, right] = Direction::forwards(side);
    if direction == left || direction == right {
        position.pieces(side)
    } else {
        position.kings(side)
    }
}

/// The steps of the side to move, as the squares reached in each of [`Direction::ALL`].
#[inline(always)]
pub(crate) fn steps(position: &Position) -> [Bitboard; 4] {
    let reached = |way| facing(position, position.turn(), way).step(way) & !position.occupied();
    let [a, b, c, d] = Direction::ALL;
    [reached(a), reached(b), reached(c), reached(d)]
}

/// Whether the side to move would lose a piece if it could pass.
#[inline(always)]
pub(crate) fn is_threatened(position: &Position) -> bool {
    unstable::passed(position).has_capture()
}

/// One side's steps, as the squares reached in each of [`Direction::ALL`].
pub(crate) struct Steps {
    /// Where the piece cannot be jumped at once.
    pub(crate) safe: [Bitboard; 4],
    /// Where it can.
    pub(crate) offers: [Bitboard; 4],
}

impl Steps {
    #[inline(always)]
    pub(crate) fn of(position: &Position, side: Color) -> Self {
        let empty = !position.occupied();
        let mut beside_enemy = [Bitboard::EMPTY; 4];
        let mut exposed = Bitboard::EMPTY;
        for jump in Direction::ALL {
            beside_enemy[jump as usize] = facing(position, !side, jump).step(jump);
            exposed |= beside_enemy[jump as usize] & empty.step(jump.opposite());
        }
        let mut steps = Self { safe: [Bitboard::EMPTY; 4], offers: [Bitboard::EMPTY; 4] };
        for direction in Direction::ALL {
            let targets = facing(position, side, direction).step(direction) & empty;
            // An enemy straight ahead lands on the square that the piece has just left.
            let attacked = exposed | beside_enemy[direction.opposite() as usize];
            steps.safe[direction as usize] = targets & !attacked;
            steps.offers[direction as usize] = targets & attacked;
        }
        steps
    }

    /// The pieces that have a safe step.
    #[inline(always)]
    pub(crate) fn safe_movers(&self) -> Bitboard {
        let origins = |way: Direction| self.safe[way as usize].step(way.opposite());
        let [a, b, c, d] = Direction::ALL;
        origins(a) | origins(b) | origins(c) | origins(d)
    }

    #[inline(always)]
    pub(crate) fn count_safe(&self) -> usize {
        let [a, b, c, d] = self.safe;
        a.len() + b.len() + c.len() + d.len()
    }
}

/// What the last move lets the opponent capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Nothing,
    /// However the piece is taken, the side that gave it captures next.
    Exchange,
    Gift,
}

impl Offer {
    #[inline(always)]
    pub(crate) fn made_in(position: &Position, has_capture: bool) -> Self {
        if !has_capture {
            return Self::Nothing;
        }
        for (_, taken) in position.successors() {
            if !taken.has_capture() {
                return Self::Gift;
            }
        }
        Self::Exchange
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn an_offer_is_a_step_after_which_that_piece_can_be_jumped_first() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..50 {
            let mut position = Position::START;
            for _ in 0..150 {
                let steps = Steps::of(&position, position.turn());
                for (m, next) in position.successors().filter(|(m, _)| !m.is_capture()) {
                    let way = Direction::ALL
                        .iter()
                        .position(|&d| m.from().step(d) == Some(m.to()))
                        .unwrap();
                    let jumped = next
                        .legal_paths()
                        .iter()
                        .any(|path| path.captures().next() == Some(m.to()));
                    assert_eq!(steps.offers[way].contains(m.to()), jumped, "{m:?} in {position}");
                    assert_eq!(steps.safe[way].contains(m.to()), !jumped, "{m:?} in {position}");
                }
                let Some(m) = position.random_move(&mut rng) else { break };
                position = position.play_unchecked(m);
            }
        }
    }
}
