use checkers_core::learn::{ACTIONS, ActionError, Batch, BatchError, Episode};
use checkers_core::{Bitboard, Color, DrawReason, Game, Outcome, Square};
use rand::{SeedableRng, rngs::StdRng};

use crate::sorted;

const STARTS: [&str; 3] =
    ["B:W21-32:B1-12", "B:W9,10,11,17,18,19,25,26,27:BK5,K6,K7,K8", "W:WK29,K32:BK1,K4:H30"];

fn game(fen: &str) -> Game {
    fen.parse().unwrap()
}

/// The squares of a plane that are not 0, with their values.
fn marked(episode: &Episode, plane: usize) -> Vec<(u8, u8)> {
    let plane = episode.observation()[plane];
    let cell = |at: Square| (at.number(), plane[usize::from(at.row())][usize::from(at.column())]);
    Bitboard::ALL.iter().map(cell).filter(|&(_, value)| value > 0).collect()
}

fn each_episode(mut visit: impl FnMut(&Episode)) {
    let mut rng = StdRng::seed_from_u64(1);
    for fen in STARTS.repeat(20) {
        let mut episode = Episode::new(game(fen));
        while let Some(action) = episode.random_action(&mut rng) {
            visit(&episode);
            if marked(&episode, 4).is_empty() {
                assert_eq!(Episode::new(episode.to_game()).observation(), episode.observation());
            }
            assert_eq!(episode.turn(), episode.to_game().position().turn());
            assert_eq!(episode.step(action), Ok(episode.to_game().outcome()));
        }
        assert_eq!((episode.step(0), episode.mask()), (Err(ActionError::GameOver), [false; 128]));
    }
}

#[test]
fn the_mask_is_the_next_actions_of_the_legal_moves() {
    each_episode(|episode| {
        let (plies, mask) = (episode.to_game().moves().len(), episode.mask());
        assert!((0..ACTIONS).all(|n| mask[n] == episode.clone().step(n).is_ok()));
        let mut moves = episode.to_game().position().legal_moves();
        moves.retain(|&m| episode.action_for(m).is_some());
        assert!(!moves.is_empty());
        for m in moves {
            let mut next = episode.clone();
            while next.to_game().moves().len() == plies {
                next.step(next.action_for(m).unwrap()).unwrap();
            }
            assert_eq!(next.to_game().moves()[plies], m);
        }
    });
}

#[test]
fn the_planes_show_the_movers_side_and_what_would_repeat() {
    let mut returns = 0;
    each_episode(|episode| {
        if !marked(episode, 4).is_empty() {
            return;
        }
        let (game, now) = (episode.to_game(), episode.to_game().position());
        let seen = |at: Square| if now.turn() == Color::White { at.flipped() } else { at }.number();
        let sets = [now.turn(), !now.turn()].map(|side| [now.men(side), now.kings(side)]);
        for (plane, set) in sets.concat().into_iter().enumerate() {
            assert_eq!(marked(episode, plane), sorted(set.iter().map(|at| (seen(at), 1))));
        }
        let counts = [5, 6].map(|plane| usize::from(episode.observation()[plane][3][3]));
        assert_eq!(counts, [game.quiet_plies(), game.repetitions() - 1]);
        let mut expected = std::collections::BTreeMap::new();
        for (m, next) in now.successors() {
            let times = game.positions().iter().filter(|&&then| then == next).count() as u8;
            let most = expected.entry(seen(m.to())).or_insert(0);
            *most = times.max(*most);
        }
        expected.retain(|_, &mut times| times > 0);
        returns += expected.len();
        assert_eq!(marked(episode, 7), Vec::from_iter(expected));
    });
    assert!(returns > 50);
}

#[test]
fn a_jump_under_way_is_seen_and_binds_the_jumper() {
    let mut episode = Episode::new(game("W:WK32,29:B19,25,K27:H9"));
    assert_eq!(episode.legal_actions().count_ones(), 2);
    episode.step(1).unwrap();
    let planes: Vec<_> = (0..8).map(|plane| marked(&episode, plane)).collect();
    assert_eq!(planes[..5], [&[(4, 1)][..], &[(10, 1)], &[(8, 1), (14, 1)], &[], &[(10, 1)]]);
    assert!(planes[5..].iter().all(Vec::is_empty));
    let refusal = episode.step(12).unwrap_err();
    assert_eq!(refusal.to_string(), "action 12 is not legal: the mask allows 36");
}

#[test]
fn a_batch_changes_nothing_unless_every_action_is_legal_and_deals_its_starts_in_turn() {
    let starts = ["B:WK32:BK1:H79", "B:W21-32:B1-12", "W:W21-32:B1-12"].map(game);
    let mut batch = Batch::with_starts(2, starts.clone()).unwrap();
    let before = batch.clone();
    assert_eq!(batch.step(&[0]), Err(BatchError::Count(2, 1)));
    assert_eq!(batch.step(&[0, 128]), Err(BatchError::Action(1, ActionError::OutOfRange)));
    assert!(matches!(batch.step(&[0, 0]), Err(BatchError::Action(1, _))));
    assert_eq!(batch, before);
    assert_eq!(batch.step(&[0, 40]), Ok(vec![Some(Outcome::Draw(DrawReason::FortyMoves)), None]));
    assert_eq!(batch.episodes()[0], Episode::new(starts[2].clone()));
    assert_eq!(Batch::with_starts(1, []), Err(BatchError::NoStart));
    assert_eq!(Batch::with_starts(1, [game("B:W1:B")]), Err(BatchError::FinishedStart(0)));
}
