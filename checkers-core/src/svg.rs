//! A position drawn as a picture.

use core::fmt;

use crate::{Bitboard, Color, PdnMove, Piece, Position, Role, Square};

/// The side of a square. The other lengths below are drawn to suit it.
const SIDE: u16 = 50;
const LIGHT: &str = "#efe3c4";
const DARK: &str = "#4f7f54";
const ARROW: &str = "#ffb000";
/// About the centre of a piece.
const CROWN: &str = "m-9 7-2-12 6.5 5 4.5-9 4.5 9 6.5-5-2 12z";

/// A position as an SVG image, which it displays as. See [`Position::svg`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Svg<'a> {
    position: Position,
    bottom: Color,
    has_numbers: bool,
    arrows: &'a [PdnMove],
}

impl Position {
    /// A picture of the board, to save as a file or to put in a web page. It has the squares'
    /// numbers, and White at the bottom, until told otherwise.
    ///
    /// ```
    /// use checkers_core::{Color, Position};
    ///
    /// let arrows = ["11-15".parse()?];
    /// let picture = Position::START.svg().bottom(Color::Black).numbers(false).arrows(&arrows);
    /// assert!(picture.to_string().starts_with("<svg "));
    /// # Ok::<(), checkers_core::ParseMoveError>(())
    /// ```
    pub const fn svg(&self) -> Svg<'static> {
        Svg { position: *self, bottom: Color::White, has_numbers: true, arrows: &[] }
    }
}

impl Svg<'_> {
    /// Puts this side's home row at the bottom.
    pub const fn bottom(self, bottom: Color) -> Self {
        Self { bottom, ..self }
    }

    /// Whether each dark square shows its number.
    pub const fn numbers(self, has_numbers: bool) -> Self {
        Self { has_numbers, ..self }
    }

    /// Draws an arrow for each of these moves. A legal one follows its whole path, and any other,
    /// such as the last that was played, joins the squares as they are written.
    pub const fn arrows(self, arrows: &[PdnMove]) -> Svg<'_> {
        Svg { position: self.position, bottom: self.bottom, has_numbers: self.has_numbers, arrows }
    }

    fn corner(&self, square: Square) -> (u16, u16) {
        let seen = if self.bottom == Color::White { square } else { square.flipped() };
        (u16::from(seen.column()) * SIDE, u16::from(seen.row()) * SIDE)
    }

    fn centre(&self, square: Square) -> (u16, u16) {
        let (x, y) = self.corner(square);
        (x + SIDE / 2, y + SIDE / 2)
    }

    fn draw_squares(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<rect width="{0}" height="{0}" fill="{LIGHT}"/>"#, 8 * SIDE)?;
        write!(f, r#"<path fill="{DARK}" d=""#)?;
        for (x, y) in Bitboard::ALL.iter().map(|square| self.corner(square)) {
            write!(f, "M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")?;
        }
        writeln!(f, r#""/>"#)
    }

    fn draw_piece(&self, f: &mut fmt::Formatter<'_>, square: Square, piece: Piece) -> fmt::Result {
        let (x, y) = self.centre(square);
        let (fill, ridge, crown) = match piece.color() {
            Color::Black => ("#26211f", "#5c534f", "#f2c94c"),
            Color::White => ("#fbf8f1", "#c4bba6", "#8a5d00"),
        };
        write!(f, r##"<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="#111"/>"##)?;
        match piece.role() {
            Role::Man => {
                writeln!(f, r#"<circle cx="{x}" cy="{y}" r="12" fill="none" stroke="{ridge}"/>"#)
            }
            Role::King => writeln!(f, r#"<path fill="{crown}" d="M{x} {y}{CROWN}"/>"#),
        }
    }

    fn draw_numbers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, r##"<g font-family="sans-serif" font-size="9" fill="#fff">"##)?;
        for square in Bitboard::ALL {
            let (x, y) = self.corner(square);
            writeln!(f, r#"<text x="{}" y="{}">{square}</text>"#, x + 1, y + 9)?;
        }
        writeln!(f, "</g>")
    }

    fn draw_arrows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<marker id="checkers-arrowhead" markerWidth="3" markerHeight="3" refX="1.2" refY="1.5" orient="auto"><path fill="{ARROW}" d="M0 0 3 1.5 0 3z"/></marker>"#
        )?;
        for arrow in self.arrows {
            write!(f, r#"<polyline points=""#)?;
            for (n, &square) in self.route(*arrow).squares().iter().enumerate() {
                let (x, y) = self.centre(square);
                write!(f, "{}{x},{y}", if n == 0 { "" } else { " " })?;
            }
            writeln!(
                f,
                r#"" fill="none" stroke="{ARROW}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" opacity=".85" marker-end="url(#checkers-arrowhead)"/>"#
            )?;
        }
        Ok(())
    }

    fn route(&self, written: PdnMove) -> PdnMove {
        // A ring written out keeps its direction.
        if self.position.legal_paths().iter().any(|path| path.squares() == written.squares()) {
            return written;
        }
        let path = written.resolve(&self.position).ok().and_then(|m| self.position.path(m));
        path.map_or(written, PdnMove::from)
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, position) = (8 * SIDE, self.position);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 {size} {size}" role="img">"#
        )?;
        writeln!(f, "<title>{} to move: {position}</title>", position.turn())?;
        self.draw_squares(f)?;
        for square in position.occupied() {
            position.piece_at(square).map_or(Ok(()), |piece| self.draw_piece(f, square, piece))?;
        }
        if !self.arrows.is_empty() {
            self.draw_arrows(f)?;
        }
        if self.has_numbers {
            self.draw_numbers(f)?;
        }
        f.write_str("</svg>")
    }
}
