//! Self-play games on disk. A shard is its games, one after another, little-endian:
//!
//! ```text
//! black u32 | white u32 | kings u32 | turn u8 | ending i16 | plies u16 | plies × (move u8 | score i16)
//! ```
//!
//! Bit n−1 of a mask is square n. A move is its place among the sorted legal moves, plus 128 if it
//! was made at random. Scores are for the side to move; `ending` is that of the last position.

use checkers_core::{Bitboard, Color, Move, Position};
use checkers_search::unstable::book::sorted_moves;

const RANDOM_FLAG: u8 = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    pub plies: Vec<Ply>,
    pub ending: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub position: Position,
    /// What the search thought of the position.
    pub score: i16,
    pub played: Move,
    pub is_random: bool,
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        let [black, white] = Color::ALL.map(|color| self.start.pieces(color));
        let kings = self.start.kings(Color::Black) | self.start.kings(Color::White);
        let mut bytes = [black, white, kings].map(|set| set.to_bits().to_le_bytes()).concat();
        bytes.push(self.start.turn() as u8);
        bytes.extend(self.ending.to_le_bytes());
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        for ply in &self.plies {
            let place =
                ply.position.legal_moves().iter().filter(|&&m| m < ply.played).count() as u8;
            bytes.push(place | if ply.is_random { RANDOM_FLAG } else { 0 });
            bytes.extend(ply.score.to_le_bytes());
        }
        bytes
    }

    /// Takes the next game off the front of `shard`, unless none is there whole.
    pub fn take(shard: &mut &[u8]) -> Option<Self> {
        fn next<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
            bytes.split_off(..N)?.try_into().ok()
        }
        let rest = &mut &**shard;
        let mut mask = || next(rest).map(u32::from_le_bytes).map(Bitboard::from_bits);
        let (black, white, kings) = (mask()?, mask()?, mask()?);
        let turn = *Color::ALL.get(usize::from(next::<1>(rest)?[0]))?;
        let start = Position::from_bitboards(black, white, kings, turn).ok()?;
        let ending = i16::from_le_bytes(next(rest)?);
        let (mut position, mut plies) = (start, Vec::new());
        for _ in 0..u16::from_le_bytes(next(rest)?) {
            let [code, score @ ..] = next::<3>(rest)?;
            let played = *sorted_moves(&position).get(usize::from(code & !RANDOM_FLAG))?;
            plies.push(Ply {
                position,
                score: i16::from_le_bytes(score),
                played,
                is_random: code >= RANDOM_FLAG,
            });
            position = position.play_unchecked(played);
        }
        *shard = rest;
        Some(Self { start, plies, ending })
    }
}
