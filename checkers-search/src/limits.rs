use std::time::Duration;

use checkers_core::Game;

/// A forced move is searched only this deep, for a score and a reply to expect.
const FORCED_MOVE: Limits = Limits::depth(4);

/// When a search ends. Whatever the limits, it looks at least one ply ahead, to have a move.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_search::Limits;
///
/// // Whichever comes first.
/// let limits = Limits::depth(20).and(Limits::move_time(Duration::from_secs(1)));
/// assert!(limits.is_bounded());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) move_time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
    pub(crate) analysis: bool,
    pub(crate) pondering: bool,
}

impl Limits {
    /// The greatest depth, in plies, to which a search is taken.
    pub const MAX_DEPTH: u32 = 120;

    /// No limit: the search runs until it is [stopped](crate::Stop), or has nothing left to find.
    pub const fn infinite() -> Self {
        Self {
            depth: None,
            nodes: None,
            move_time: None,
            clock: None,
            analysis: false,
            pondering: false,
        }
    }

    /// Up to this many plies deep, and at most [`MAX_DEPTH`](Self::MAX_DEPTH).
    pub const fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::infinite() }
    }

    /// Up to this many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::infinite() }
    }

    /// Up to this long.
    pub const fn move_time(time: Duration) -> Self {
        Self { move_time: Some(time), ..Self::infinite() }
    }

    /// A share of this clock, of the engine's choosing.
    pub const fn clock(clock: Clock) -> Self {
        Self { clock: Some(clock), ..Self::infinite() }
    }

    /// Both sets of limits: the first reached ends the search.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            depth: least(self.depth, other.depth),
            nodes: least(self.nodes, other.nodes),
            move_time: least(self.move_time, other.move_time),
            clock: self.clock.into_iter().chain(other.clock).min_by_key(|clock| clock.left),
            analysis: self.analysis || other.analysis,
            pondering: self.pondering || other.pondering,
        }
    }

    /// The score matters more than a quick move: the search is at full strength whatever the level,
    /// uses no book, treats a forced move like any other, and never varies for variety's sake.
    #[must_use]
    pub const fn analysis(self) -> Self {
        Self { analysis: true, ..self }
    }

    /// Thinking in the opponent's time: the time limits run only from
    /// [`Stop::ponder_hit`](crate::Stop::ponder_hit).
    #[must_use]
    pub const fn pondering(self) -> Self {
        Self { pondering: true, ..self }
    }

    /// The limits that [`Engine::play`](crate::Engine::play) gives a search: next to none, if the
    /// game's move is forced. With them, [`Engine::search`](crate::Engine::search) plays as it does.
    #[must_use]
    pub fn for_play(self, game: &Game) -> Self {
        let is_forced = game.position().count_moves() == 1 && !self.analysis;
        if is_forced { self.and(FORCED_MOVE) } else { self }
    }

    /// Whether a depth or node limit is set, which makes a search repeatable.
    pub(crate) const fn is_counted(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some()
    }

    /// The node limit, or more nodes than a search to the depth limit usually takes.
    pub(crate) fn most_nodes(&self) -> Option<u64> {
        let by_depth = self.depth.map(|plies| (128.0 * 1.6_f64.powf(plies.into())) as u64);
        self.nodes.into_iter().chain(by_depth).min()
    }

    /// Whether any depth, node or time limit is set.
    pub const fn is_bounded(&self) -> bool {
        self.is_counted() || self.move_time.is_some() || self.clock.is_some()
    }
}

/// What has been set.
///
/// ```
/// use checkers_search::Limits;
///
/// let limits = Limits::depth(20).and(Limits::nodes(5000)).analysis();
/// assert_eq!((limits.get_depth(), limits.get_nodes()), (Some(20), Some(5000)));
/// assert_eq!((limits.get_move_time(), limits.get_clock()), (None, None));
/// assert!(limits.is_analysis() && !limits.is_pondering());
/// ```
impl Limits {
    /// The limit on [depth](Self::depth).
    pub const fn get_depth(&self) -> Option<u32> {
        self.depth
    }

    /// The limit on [nodes](Self::nodes).
    pub const fn get_nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The limit on [time](Self::move_time).
    pub const fn get_move_time(&self) -> Option<Duration> {
        self.move_time
    }

    /// The [clock](Self::clock).
    pub const fn get_clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Whether it is for [analysis](Self::analysis).
    pub const fn is_analysis(&self) -> bool {
        self.analysis
    }

    /// Whether it is for [pondering](Self::pondering).
    pub const fn is_pondering(&self) -> bool {
        self.pondering
    }
}

/// The game clock of the side to move.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_search::{Clock, Limits};
///
/// let fischer = Clock::new(Duration::from_secs(60)).increment(Duration::from_secs(1));
/// assert!(Limits::clock(fischer).is_bounded());
/// assert_eq!((fischer.get_left().as_secs(), fischer.get_increment().as_secs()), (60, 1));
/// assert_eq!(fischer.get_moves_to_go(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    pub(crate) left: Duration,
    pub(crate) increment: Duration,
    pub(crate) moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock with this much time in hand now, for the rest of the game.
    pub const fn new(left: Duration) -> Self {
        Self { left, increment: Duration::ZERO, moves_to_go: None }
    }

    /// The time added after each move.
    #[must_use]
    pub const fn increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The moves to make, this one included, before the clock is filled again.
    #[must_use]
    pub const fn moves_to_go(self, moves: u32) -> Self {
        Self { moves_to_go: Some(moves), ..self }
    }

    /// The time in hand.
    pub const fn get_left(&self) -> Duration {
        self.left
    }

    /// The [increment](Self::increment).
    pub const fn get_increment(&self) -> Duration {
        self.increment
    }

    /// The [moves to go](Self::moves_to_go).
    pub const fn get_moves_to_go(&self) -> Option<u32> {
        self.moves_to_go
    }
}
