//! A position drawn in text.

use core::fmt;

use crate::{Color, Position, Role, Square};

impl Position {
    /// A drawing of the board beside its square numbers. Capitals are kings.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let position: Position = "B:W18,K29:B14,K1".parse()?;
    /// assert_eq!(position.diagram().to_string(), "\
    /// |   B   .   .   . |     1   2   3   4
    /// | .   .   .   .   |   5   6   7   8
    /// |   .   .   .   . |     9  10  11  12
    /// | .   b   .   .   |  13  14  15  16
    /// |   .   w   .   . |    17  18  19  20
    /// | .   .   .   .   |  21  22  23  24
    /// |   .   .   .   . |    25  26  27  28
    /// | W   .   .   .   |  29  30  31  32
    /// Black to move");
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub fn diagram(&self) -> impl fmt::Display + use<> {
        Diagram(*self)
    }
}

struct Diagram(Position);

impl Diagram {
    fn symbol(&self, square: Square) -> char {
        match self.0.piece_at(square).map(|piece| (piece.color(), piece.role())) {
            None => '.',
            Some((Color::Black, Role::Man)) => 'b',
            Some((Color::Black, Role::King)) => 'B',
            Some((Color::White, Role::Man)) => 'w',
            Some((Color::White, Role::King)) => 'W',
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..8 {
            let cells = (0..8).map(|column| Square::from_coordinates(row, column));
            f.write_str("|")?;
            for cell in cells.clone() {
                write!(f, " {}", cell.map_or(' ', |square| self.symbol(square)))?;
            }
            f.write_str(if row % 2 == 0 { " |  " } else { " |" })?;
            cells.flatten().try_for_each(|square| write!(f, "{square:4}"))?;
            writeln!(f)?;
        }
        write!(f, "{} to move", self.0.turn())
    }
}
