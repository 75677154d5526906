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
    /// Half the width of an iteration's first window.
    aspiration = 12;
    /// Up to this depth, a position far enough above beta is not searched.
    standing_depth = 5;
    /// How far above, to begin with.
    standing_margin = 10;
    /// How much further for each ply of depth.
    standing_margin_per_ply = 20;
    /// From this depth, a shallow search that clears beta by a margin stands for the deep one.
    probe_depth = 5;
    /// That margin, to begin with.
    probe_margin = 20;
    /// How it grows with each ply of depth.
    probe_margin_per_ply = 4;
    /// The shallow search's depth, in sixteenths of the deep one's.
    probe_share = 7;
    /// How many probes may lie within one another. More would shrink a sacrifice's search to
    /// nothing, however deep the iteration.
    probe_nesting = 1;
    /// Up to this depth, late safe moves are skipped in a position far enough below alpha.
    futility_depth = 3;
    /// How far below, for each ply of depth.
    futility_margin_per_ply = 25;
    /// A late move's reduction, in hundredths of a ply, before depth and lateness count.
    reduction_base = 50;
    /// What is added to it for each unit of ln(depth) × ln(place in the order).
    reduction_scale = 55;
    /// What is taken off it on the principal variation.
    reduction_on_pv = 100;
    /// What is added to it where a cutoff is expected.
    reduction_at_cut = 50;
    /// What is taken off it for a move that offers a piece.
    reduction_of_offer = 0;
    /// What is taken off it for a move with the best possible history.
    reduction_by_history = 200;
    /// From this depth, a position that the table does not know is searched a ply less.
    unknown_depth = 5;
    /// From this depth, a move much better than all others is searched a ply more.
    singular_depth = 8;
    /// How much better.
    singular_margin = 25;
    /// How many quiet moves, to answer a threat or start a shot, may be made beyond the horizon.
    /// Below zero, not even captures are played out.
    horizon_moves = 1;
    /// Shots are tried at the horizon only within this much of alpha.
    shot_margin = 200;
    /// Threats are answered at the horizon only within this much of beta.
    threat_margin = 100;
    /// The quiet plies after which a lead would fade to nothing, so that the leader presses on.
    fading_plies = 256;
}
