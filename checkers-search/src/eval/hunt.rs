//! Finishing a won ending: kings close in, drive the enemy from the double corners, and trap it.

use checkers_core::{Bitboard, Color, Direction, Position};

/// The hunt is on when the enemy has this many pieces or fewer.
const MOST_QUARRY: i32 = 5;
/// For having the hunt at all, which outweighs the penalties below.
const HUNTING: i32 = 20;
/// A king two steps from its quarry is as near as it can safely stand.
const NEAR_ENOUGH: usize = 2;
const FARTHEST: usize = 6;
const KING_STEP_AWAY: i32 = -3;
/// A king shuttles safely between the two squares of a double corner until it is forced out.
const DOUBLE_CORNERS: Bitboard = Bitboard::from_numbers(&[1, 5, 28, 32]);
const QUARRY_IN_DOUBLE_CORNER: i32 = -8;
const QUARRY_OPEN_SQUARE: i32 = -1;
const LAST_MAN_ROW: i32 = 9;
/// Any further, and the man is about to crown.
const LAST_MAN_ROWS: u8 = 4;

#[inline(always)]
pub(super) fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
fn neighbours(squares: Bitboard) -> Bitboard {
    let [a, b, c, d] = Direction::ALL;
    squares.step(a) | squares.step(b) | squares.step(c) | squares.step(d)
}

/// How well the hunt is going for this side, if it is the stronger in an ending.
#[inline(always)]
pub(super) fn progress(position: &Position, hunter: Color) -> i32 {
    let strength = |side| (count(position.pieces(side)), count(position.kings(side)));
    let (kings, quarry) = (position.kings(hunter), position.pieces(!hunter));
    if kings.is_empty() || count(quarry) > MOST_QUARRY || strength(hunter) <= strength(!hunter) {
        return 0;
    }
    let fleeing_kings = position.kings(!hunter);
    HUNTING
        + KING_STEP_AWAY
            * steps_away(kings, if fleeing_kings.is_empty() { quarry } else { fleeing_kings })
        + QUARRY_IN_DOUBLE_CORNER * count(fleeing_kings & DOUBLE_CORNERS)
        + QUARRY_OPEN_SQUARE * count(room(position, fleeing_kings, kings))
        + LAST_MAN_ROW * spare_moves_spent(position, !hunter)
}

/// With level numbers, as in First Position, the win comes only once the quarry's last man has been
/// made to use up its moves. This is how many it has used.
#[inline(always)]
fn spare_moves_spent(position: &Position, quarry: Color) -> i32 {
    let men = position.men(quarry);
    if men.len() != 1 || position.pieces(quarry).len() != position.pieces(!quarry).len() {
        return 0;
    }
    let as_black = if quarry == Color::Black { men } else { men.flipped() };
    as_black.iter().map(|man| i32::from(man.row().min(LAST_MAN_ROWS))).sum()
}

/// The steps that the kings need, together, to stand near the quarry.
#[inline(always)]
fn steps_away(kings: Bitboard, quarry: Bitboard) -> i32 {
    let (mut within_reach, mut steps) = (quarry, 0);
    for distance in 1..=FARTHEST {
        within_reach |= neighbours(within_reach);
        if distance >= NEAR_ENOUGH {
            steps += count(kings & !within_reach);
        }
    }
    steps
}

/// The squares that fleeing kings can reach in three steps without passing next to a hunter.
#[inline(always)]
fn room(position: &Position, fleeing: Bitboard, hunters: Bitboard) -> Bitboard {
    let open = !position.occupied() & !neighbours(hunters);
    let spread = |squares| squares | neighbours(squares) & open;
    spread(spread(spread(fleeing)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn driving_the_last_man_forward_is_progress_until_it_nears_its_crown() {
        let [far, held, running] = [21, 13, 9].map(|man| {
            let position: Position = format!("B:W{man},K32:BK19,K23").parse().unwrap();
            let for_black = progress(&position, Color::Black);
            assert_eq!(progress(&position.flipped(), Color::White), for_black);
            for_black
        });
        assert!(far < held && running <= held);
    }
}
