//! The search's tuned constants. Margins are in hundredths of a man, and depths in plies.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        /// The search's tuned constants, which the lab can vary.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "unstable")]
        impl Tuning {
            /// The constant with this name.
            pub fn get_mut(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// The soft time limit: the part of a move's share of the clock, in hundredths, after which no iteration is begun.
    soft_limit = 55;
    /// What is added to it while the best move is new.
    soft_limit_extension = 95;
    /// Half the width of an iteration's first window.
    aspiration = 12;
    /// Reverse futility pruning: up to this depth, a position far enough above beta is not searched.
    rfp_depth = 8;
    /// How far above, to begin with.
    rfp_margin = 2;
    /// How much further for each ply of depth.
    rfp_margin_per_ply = 21;
    /// How much further if a piece is threatened.
    rfp_margin_in_danger = 50;
    /// From this depth, a side's lead is not trusted if it has too few safe moves.
    cramped_depth = 3;
    /// Fewer than this are too few.
    cramped_moves = 3;
    /// ProbCut: from this depth, a shallow search that clears beta by a margin stands for the deep one.
    probcut_depth = 5;
    /// That margin, to begin with.
    probcut_margin = 28;
    /// How it grows with each ply of depth.
    probcut_margin_per_ply = 3;
    /// The shallow search's depth, in sixteenths of the deep one's.
    probcut_share = 10;
    /// How many of them may lie within one another. More would shrink a sacrifice's search to
    /// nothing, however deep the iteration.
    probcut_nesting = 2;
    /// Up to this depth, late safe moves are skipped in a position far enough below alpha.
    futility_depth = 5;
    /// How far below, for each ply of depth.
    futility_margin_per_ply = 15;
    /// How far below, to begin with.
    futility_margin = 19;
    /// How much less far for each move already tried.
    futility_relief_per_move = 8;
    /// How much further for a move that offers a piece and takes none back.
    futility_margin_of_gift = 8;
    /// A late move's reduction, in hundredths of a ply, before depth and lateness count.
    reduction_base = 52;
    /// What is added to it for each unit of ln(depth) × ln(place in the order).
    reduction_scale = 82;
    /// What is taken off it on the principal variation.
    reduction_on_pv = 47;
    /// What is added to it where a cutoff is expected.
    reduction_at_cut = 23;
    /// What is taken off it for a move that starts an exchange.
    reduction_of_exchange = 34;
    /// What is added to it for a move that offers a piece and takes none back.
    reduction_of_gift = 80;
    /// What is added to it for each man that the position stands below alpha, up to one.
    reduction_by_deficit = 180;
    /// What is taken off it for a move with the best possible history.
    reduction_by_history = 167;
    /// With this many pieces or fewer a reduction is at most one ply: moves differ too little to be
    /// ordered well, and transpositions keep the tree small.
    bare_pieces = 4;
    /// The history bonus that a cutoff earns for each ply of depth.
    history_bonus = 240;
    /// How many quiet moves, to answer a threat or start a shot, may be made beyond the horizon.
    /// Below zero, not even captures are played out.
    quiescence_moves = 1;
    /// Shots are tried at the horizon only within this much of alpha.
    shot_margin = 190;
    /// Threats are answered at the horizon only within this much of beta.
    threat_margin = 128;
    /// From this depth, a move that another thread is searching is put off until last.
    claim_depth = 2;
    /// The quiet plies after which a lead would fade to nothing, so that the leader presses on.
    fading_plies = 256;
}
