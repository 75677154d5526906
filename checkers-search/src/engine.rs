use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use checkers_core::{Game, Move, Position};

use crate::{
    Limits, Network, Options, Report, Score, Stop,
    budget::Budget,
    eval::{Evaluation, Evaluator},
    params::SearchParams,
    search::{Claims, Searcher, Shared, ThreadData},
    threads::Helpers,
    timer::Stopwatch,
    transposition::TranspositionTable,
};

/// How long the main thread searches alone. By then the threads that asked for the search are
/// asleep, so the system gives each helper an idle core and not a share of a busy one.
const HEAD_START: Duration = Duration::from_micros(250);

/// Chooses moves. It remembers what it has found from one search to the next.
///
/// See the [crate's example](crate).
#[derive(Debug)]
pub struct Engine {
    options: Options,
    tt: TranspositionTable,
    /// A place for each thread, filled once it has searched in this game.
    thread_data: Vec<Option<ThreadData>>,
    /// For each side, whether its last choice was a proved win.
    saw_win: [bool; 2],
    /// Keeps the embedded network unpacked between searches.
    _network: Option<Network>,
}

/// What the caller asks of one search.
struct Request<'a> {
    game: &'a Game,
    moves: &'a [Move],
    limits: Limits,
    stop: &'a Stop,
    progress: &'a mut dyn FnMut(&Report),
}

impl Engine {
    /// An engine with these settings. Making it takes as long as clearing its table.
    pub fn new(options: Options) -> Self {
        let (_network, tt) = (options.network_in_use(), TranspositionTable::new(options.hash_mib));
        Self { tt, thread_data: Vec::new(), saw_win: [false; 2], _network, options }
    }

    /// Its settings.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Changes its settings, and keeps what it has found if that still holds.
    pub fn set_options(&mut self, options: Options) {
        if options.hash_mib != self.options.hash_mib {
            self.tt = TranspositionTable::new(1); // So that two large tables are never held at once.
            self.tt = TranspositionTable::new(options.hash_mib);
        }
        if !options.evaluates_like(&self.options) {
            self.new_game();
        }
        self._network = options.network_in_use();
        self.options = options;
    }

    /// Forgets all earlier searches, so that the next is as a new engine's would be.
    pub fn new_game(&mut self) {
        self.tt.clear();
        self.thread_data.clear();
        self.saw_win = [false; 2];
    }

    /// The static evaluation of a position, for the side to move: no search, and no tables.
    ///
    /// It does not see captures, so it means little where one is due.
    ///
    /// ```
    /// use checkers_search::Engine;
    ///
    /// let three_men_up = "B:W24-32:B1-12".parse()?;
    /// assert!(Engine::default().evaluate(&three_men_up).men() > 1.0);
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[doc(alias = "static_evaluation", alias = "eval")]
    pub fn evaluate(&self, position: &Position) -> Score {
        match self.options.evaluator() {
            _ if !position.has_move() => Score::loss(0),
            Evaluation::Nnue(mut nnue) => nnue.evaluate(position),
            Evaluation::Plain(mut plain) => plain.evaluate(position),
        }
    }

    /// Searches the game's current position, with its history in mind for the draw rules.
    ///
    /// `progress` is called on this thread after each iteration. While there is a legal move the
    /// report has one, even if the game is already drawn by rule. One thread with only depth or
    /// node limits always gives the same result, at [`Skill::Expert`](crate::Skill::Expert) or with
    /// a [seed](Options::seed). A proved score holds for this history, whatever was searched before.
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        #[cfg(feature = "book")]
        if let Some(report) = crate::book::reply(&self.options, game, limits) {
            progress(&report);
            return report;
        }
        let moves = &game.position().legal_moves();
        self.dispatch(Request { game, moves, limits, stop, progress: &mut progress })
    }

    /// Like [`search`](Self::search), among only the legal moves that are `allowed`. The report
    /// speaks of those alone, and there is none if no move is allowed. It never uses the book.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_search::{Engine, Limits, Stop};
    ///
    /// let (mut engine, game, limits) = (Engine::default(), Game::new(), Limits::depth(8));
    /// let best = engine.search(&game, limits, &Stop::new(), |_| {}).best();
    /// let rest = engine.search_moves(&game, |m| Some(m) != best, limits, &Stop::new(), |_| {});
    /// assert_ne!(rest.unwrap().best(), best);
    /// ```
    #[doc(alias = "searchmoves", alias = "exclude")]
    pub fn search_moves(
        &mut self,
        game: &Game,
        mut allowed: impl FnMut(Move) -> bool,
        limits: Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Report),
    ) -> Option<Report> {
        let legal = game.position().legal_moves();
        let moves = &legal.into_iter().filter(|&m| allowed(m)).collect::<Vec<_>>();
        let request = Request { game, moves, limits, stop, progress: &mut progress };
        (!moves.is_empty()).then(|| self.dispatch(request))
    }

    /// Not generic, so that the search is compiled once, here, and not in each caller's crate.
    fn dispatch(&mut self, request: Request) -> Report {
        match self.options.evaluator() {
            Evaluation::Nnue(nnue) => {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx512) = fearless_simd::Level::new().as_avx512() {
                    return self.search_with(crate::eval::nnue::NnueOn(avx512, nnue), request);
                }
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
                    return self.search_with(crate::eval::nnue::NnueOn(avx2, nnue), request);
                }
                self.search_with(nnue, request)
            }
            Evaluation::Plain(plain) => self.search_with(plain, request),
        }
    }

    fn search_with(&mut self, evaluator: impl Evaluator, request: Request) -> Report {
        let Self { options, tt, thread_data, saw_win, .. } = self;
        let saw_win = &mut saw_win[request.game.position().turn() as usize];
        let stopwatch = Stopwatch::start(options.timer);
        let mut asked =
            Budget::new(&request.limits, options.move_overhead, request.stop, stopwatch);
        let is_late = &mut || asked.is_late();
        let mut params = SearchParams::new(
            options,
            request.game,
            request.moves,
            request.limits,
            *saw_win,
            is_late,
        );
        let budget = Budget::new(&params.limits, options.move_overhead, request.stop, stopwatch);
        let (root, tuning, plan) = (params.root(is_late), params.tuning(), params.plan());
        tt.begin_search();
        thread_data.resize_with(params.threads(), || None);
        let (own, others) = thread_data.split_at_mut(1);
        let shared = &Shared {
            game: request.game,
            tt,
            claims: (!others.is_empty()).then(Claims::new),
            prober: params.prober.as_ref(),
            tuning,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        };
        let deepen = |evaluator, data: &mut Option<_>, budget, progress: &mut dyn FnMut(Report)| {
            let data = data.get_or_insert_with(ThreadData::new);
            Searcher::new(shared, evaluator, data, budget).deepen(root.clone(), plan, progress)
        };

        let report = thread::scope(|scope| {
            let mut unstarted = Some(others.iter_mut().map(|data| {
                let evaluator = evaluator.clone();
                move || drop(deepen(evaluator, data, budget.for_helper(), &mut |_| {}))
            }));
            let mut helpers = Helpers::new(scope, &shared.finished);
            deepen(evaluator.clone(), &mut own[0], budget, &mut |report| {
                if let Some(jobs) = unstarted.take_if(|_| report.elapsed >= HEAD_START) {
                    helpers.start(jobs);
                }
                (request.progress)(&params.complete(report));
            })
        });
        if request.moves.len() > 1 {
            *saw_win = report.score().win_in().is_some();
        }
        params.complete(Report { nodes: shared.nodes.load(Relaxed), ..report })
    }
}

/// An engine with the default [`Options`].
impl Default for Engine {
    fn default() -> Self {
        Self::new(Options::default())
    }
}
