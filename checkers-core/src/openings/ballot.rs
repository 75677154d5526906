use core::fmt;

use super::lists::{BALLOTS, BARRED, Ends};
use super::{end_of, play};
use crate::{Move, Position};

/// One of the 174 openings of three plies from which tournament games start, by its number in the
/// American Checker Federation's list. It displays as its moves.
///
/// ```
/// use checkers_core::Ballot;
///
/// let ballot = Ballot::new(68).unwrap();
/// assert_eq!(ballot.to_string(), "10-14 22-18 12-16");
/// assert_eq!((ballot.number(), ballot.name()), (68, Some("White Doctor")));
/// assert_eq!(ballot.moves()[0].to().number(), 14);
/// assert_eq!(Ballot::at(&ballot.position()), Some(ballot));
/// assert!(ballot.is_in_deck());
/// assert_eq!((Ballot::all().count(), Ballot::deck().count()), (174, 156));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "three-move")]
pub struct Ballot(pub(super) u8);

impl Ballot {
    /// The ballot with this number, if it is between 1 and 174.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= BALLOTS.len() { Some(Self(number)) } else { None }
    }

    /// The ballot that leads to this position, by any order of moves.
    pub fn at(position: &Position) -> Option<Self> {
        Self::all().find(|ballot| ballot.position() == *position)
    }

    /// Every ballot, in the order of their numbers.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (1..=BALLOTS.len() as u8).map(Self)
    }

    /// The 156 that tournaments draw from, in the order of their numbers.
    pub fn deck() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|ballot| ballot.is_in_deck())
    }

    /// A draw from the [deck](Self::deck), each ballot as likely as the others.
    ///
    /// ```
    /// assert!(checkers_core::Ballot::random(&mut rand::rng()).is_in_deck());
    /// ```
    #[cfg(feature = "rand")]
    pub fn random<R: rand::Rng + ?Sized>(rng: &mut R) -> Self {
        rand::seq::IteratorRandom::choose(Self::deck(), rng).expect("the deck is not empty")
    }

    /// Its number, from 1 to 174.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether tournaments play it. The other 18 are held to be lost for one side.
    pub fn is_in_deck(self) -> bool {
        !BARRED.contains(&self.0)
    }

    /// Its name, if it has one of its own.
    pub fn name(self) -> Option<&'static str> {
        self.position().opening_name()
    }

    /// Black's move, White's, and Black's second.
    pub fn moves(self) -> [Move; 3] {
        let mut position = Position::START;
        self.ends().map(|ends| play(&mut position, ends))
    }

    /// The position after its moves, with White to move.
    pub fn position(self) -> Position {
        end_of(self.ends())
    }

    /// A game in which its moves have been played.
    ///
    /// ```
    /// let game = checkers_core::Ballot::new(1).unwrap().game();
    /// assert_eq!(game.moves().len(), 3);
    /// ```
    #[cfg(feature = "alloc")]
    pub fn game(self) -> crate::Game {
        let mut game = crate::Game::new();
        for m in self.moves() {
            game.play(m).expect("a ballot's moves are legal");
        }
        game
    }

    pub(super) fn ends(self) -> &'static [Ends; 3] {
        &BALLOTS[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // None is a multi-jump, so any position writes them alike.
        let [first, second, third] = self.moves().map(|m| Position::START.notation(m));
        write!(f, "{first} {second} {third}")
    }
}
