//! What each position of a game is worth, and which moves changed the game's course.

use std::time::Duration;

use checkers_core::pdn::{Line, Step};
use checkers_core::{Game, Move, Outcome};
use checkers_search::{Engine, Limits, Stop};

/// The lead, in men, from which a game counts as won.
const WINNING: f64 = 0.75;
/// The lead below which a game that was won counts as won no longer.
const LEVEL: f64 = 0.45;
/// The least that a mistake costs, in men. It keeps noise around a threshold from being blamed.
const LEAST_COST: f64 = 0.5;
/// How many times longer the searches are that confirm a mistake.
const SECOND_LOOK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    WinToDraw,
    DrawToLoss,
    WinToLoss,
}

impl Mistake {
    /// Compares the mover's best score with the score of the move played.
    fn between(best: f64, played: f64) -> Option<Self> {
        if best - played < LEAST_COST {
            return None;
        }
        match (best >= WINNING && played < LEVEL, best > -WINNING && played <= -WINNING) {
            (true, true) => Some(Self::WinToLoss),
            (true, false) => Some(Self::WinToDraw),
            (false, true) => Some(Self::DrawToLoss),
            (false, false) => None,
        }
    }
}

/// A line of play, and its score in men for the side that begins it.
#[derive(Clone, Debug, Default)]
pub struct Opinion {
    pub score: f64,
    pub moves: Vec<Move>,
}

/// What is to be said of one move.
#[derive(Debug)]
pub struct Verdict {
    /// For the side that played it.
    pub score: f64,
    pub mistake: Option<(Mistake, Opinion)>,
}

pub struct Analyst<'a> {
    pub engine: &'a mut Engine,
    pub time: Duration,
}

impl Analyst<'_> {
    /// The opinion of the position before this ply. A forced move needs none.
    pub fn first_look(&mut self, line: &Line, ply: usize) -> Opinion {
        match line.steps().get(ply) {
            Some(step) if is_forced(step) => Opinion::default(),
            Some(_) => self.search(&line.game_before(ply), self.time),
            None => self.search_unless_drawn(&line.game_before(ply), self.time),
        }
    }

    /// Works back from the end of the game, so that a loss which shows late is traced to its move.
    /// `opinions` holds the first look at each position, the last one included.
    pub fn verdicts(&mut self, line: &Line, opinions: &[Opinion]) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        let mut next = (line.end(), opinions[line.steps().len()].score);
        for (ply, step) in line.steps().iter().enumerate().rev() {
            // A set-up position in mid-game says nothing of the move before it.
            let score = if next.0 == step.after() {
                -next.1
            } else {
                self.try_move(line.game_before(ply), step.played(), self.time).score
            };
            let rival = self.rival(line, ply, &opinions[ply], score);
            next = (step.before(), rival.as_ref().map_or(score, |rival| rival.score.max(score)));
            let mistake =
                rival.and_then(|rival| Some((Mistake::between(rival.score, score)?, rival)));
            verdicts.push(Verdict { score, mistake });
        }
        verdicts.reverse();
        verdicts
    }

    /// The best other move, if one might matter. A move is blamed only after a second look.
    fn rival(&mut self, line: &Line, ply: usize, first: &Opinion, played: f64) -> Option<Opinion> {
        let step = &line.steps()[ply];
        if is_forced(step) {
            return None;
        }
        if Mistake::between(first.score, played).is_none() {
            return (first.moves.first() != Some(&step.played())).then(|| first.clone());
        }
        let (game, time) = (line.game_before(ply), self.time.saturating_mul(SECOND_LOOK));
        let options = self.engine.options().clone();
        self.engine.set_options(options.clone().lines(2));
        let report =
            self.engine.search(&game, Limits::move_time(time).analysis(), &Stop::new(), |_| {});
        self.engine.set_options(options);
        let mut firsts = report.lines().iter().filter_map(|line| line.moves().first().copied());
        let other = firsts.find(|&m| m != step.played())?;
        Some(self.try_move(game, other, time))
    }

    fn try_move(&mut self, mut game: Game, m: Move, time: Duration) -> Opinion {
        game.play(m).expect("the move is the record's or the engine's");
        let reply = self.search_unless_drawn(&game, time);
        Opinion { score: -reply.score, moves: [&[m], &reply.moves[..]].concat() }
    }

    /// The engine plays on past a draw by rule, but a game that stops at one is drawn.
    fn search_unless_drawn(&mut self, game: &Game, time: Duration) -> Opinion {
        let is_drawn = matches!(game.outcome(), Some(Outcome::Draw(_)));
        if is_drawn { Opinion::default() } else { self.search(game, time) }
    }

    fn search(&mut self, game: &Game, time: Duration) -> Opinion {
        let report =
            self.engine.search(game, Limits::move_time(time).analysis(), &Stop::new(), |_| {});
        Opinion { score: report.score().men(), moves: report.pv().to_vec() }
    }
}

fn is_forced(step: &Step) -> bool {
    step.before().legal_moves().len() == 1
}
