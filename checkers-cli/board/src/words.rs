//! The core's findings in a player's words: Dark and Light, moves and not plies, and no square
//! numbers, which the board may not be showing.

use checkers_core::{
    Color, DrawReason, Game, IllegalMove, Outcome, QUIET_PLY_LIMIT, REPETITION_LIMIT,
};
use checkers_search::Forecast;

/// The forty-move rule is mentioned once this few moves are left.
const WARNING_MOVES: usize = 10;

pub fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Dark",
        Color::White => "Light",
    }
}

/// One of the core's messages, with the sides called what the page calls them.
pub fn with_sides(message: impl ToString) -> String {
    let rename = |text: String, color: Color| text.replace(&color.to_string(), side(color));
    Color::ALL.into_iter().fold(message.to_string(), rename)
}

/// How many moves some plies take, counting an odd one as a move.
fn moves(plies: usize) -> String {
    match plies.div_ceil(2) {
        1 => "1 move".into(),
        moves => format!("{moves} moves"),
    }
}

/// Dark's lead, to so many decimals, if the mover leads by `men`.
pub fn lead(men: f64, mover: Color, decimals: u8) -> String {
    let scale = 10_f64.powi(decimals.into());
    // Adding zero turns a negative zero into a plain one.
    let lead = (if mover == Color::Black { men } else { -men } * scale).round() / scale + 0.0;
    format!("{lead:+.*}", decimals.into())
}

/// A line's score in a few letters.
pub fn score(forecast: Forecast, mover: Color) -> String {
    match (forecast, forecast.winner(mover)) {
        (Forecast::Estimate(men), _) => lead(men, mover, 1),
        (_, Some(winner)) if forecast.is_proved() => format!("{} wins", side(winner)),
        (_, Some(winner)) => format!("{} may win", side(winner)),
        (Forecast::DrawAsSearched, _) => "Draw?".into(),
        (_, None) => "Draw".into(),
    }
}

pub fn refusal(illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::GameOver(_) => "The game is over.",
        IllegalMove::NoPiece(_) => "There is no piece on that square.",
        IllegalMove::WrongSide(_, turn) => {
            return format!("That piece is {}'s, and {} is to move.", side(!turn), side(turn));
        }
        IllegalMove::CaptureCompulsory(_) => "When you can capture, you must: it is compulsory.",
        IllegalMove::JumpUnfinished(_) => "This piece can capture again, so it must jump on.",
        IllegalMove::Blocked(_) => "That piece is blocked: it has nowhere to go.",
        IllegalMove::Backwards => "Men cannot move backwards. Only kings can.",
        IllegalMove::Occupied(_) => "That square is taken.",
        IllegalMove::NothingToJump(_) => "You can jump only over the other side's pieces.",
        IllegalMove::Unreachable(..) => "A piece moves diagonally, one square at a time.",
        IllegalMove::CrowningEndsMove(_) => "Crowning ends the move: a new king cannot jump on.",
        IllegalMove::AlreadyFinished(_) => "The move ends before that square.",
        other => return format!("That move is not allowed: {other}."),
    }
    .into()
}

/// Says which draws by rule are near, in a game that is still going.
pub fn draw_warning(game: &Game) -> Option<String> {
    let warnings = [repetition_warning(game).map(String::from), forty_move_warning(game)];
    let text = warnings.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (game.outcome().is_none() && !text.is_empty()).then_some(text)
}

fn repetition_warning(game: &Game) -> Option<&'static str> {
    let draws = |m| {
        let mut next = game.clone();
        next.play(m).is_ok() && next.outcome() == Some(Outcome::Draw(DrawReason::Repetition))
    };
    if game.position().legal_moves().into_iter().any(draws) {
        Some("One move here repeats a position for the third time, which is a draw.")
    } else {
        (game.repetitions() + 1 == REPETITION_LIMIT)
            .then_some("This position has come up twice. A third time is a draw.")
    }
}

fn forty_move_warning(game: &Game) -> Option<String> {
    let left = QUIET_PLY_LIMIT.saturating_sub(game.quiet_plies());
    (left <= 2 * WARNING_MOVES)
        .then(|| format!("A draw in {}, unless a man moves or a piece is captured.", moves(left)))
}
