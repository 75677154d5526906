use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use checkers_core::{Game, Move, Position};

use crate::{
    Limits, Options, Report, Score, Stop, Strength,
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
    memory: Memory,
}

/// What earlier searches have found.
#[derive(Debug, Default)]
struct Memory {
    /// Whose searches they were. Play below the top must learn nothing from analysis.
    strength: Strength,
    tt: Option<TranspositionTable>,
    /// A place for each thread, filled once it has searched in this game.
    thread_data: Vec<Option<ThreadData>>,
    /// For each side, whether its last choice was a proved win.
    saw_win: [bool; 2],
}

/// What the caller asks of one search.
struct Request<'a> {
    game: &'a Game,
    moves: &'a [Move],
    /// The book's move, if it is to be checked.
    favourite: Option<Move>,
    limits: Limits,
    stop: &'a Stop,
    progress: &'a mut dyn FnMut(&Report),
}

impl Engine {
    /// An engine with these settings. It takes memory only as its searches need it.
    pub fn new(options: Options) -> Self {
        Self { options, memory: Memory::default() }
    }

    /// Its settings.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Changes its settings, and keeps what it has found if that still holds.
    pub fn set_options(&mut self, options: Options) {
        if options.hash_mib != self.options.hash_mib {
            self.memory.tt = None;
        }
        if !options.evaluates_like(&self.options) {
            self.new_game();
        }
        self.options = options;
    }

    /// Forgets all earlier searches, so that the next is as a new engine's would be.
    pub fn new_game(&mut self) {
        self.memory = Memory::default();
    }

    /// The move to make. It may come from the book, and a forced move is answered at once.
    ///
    /// See the [crate's example](crate).
    pub fn play(&mut self, game: &Game, limits: Limits) -> Report {
        self.search(game, limits.for_play(game), &Stop::new(), |_| {})
    }

    /// What the position is worth. It searches to the limit, at full strength whatever the level,
    /// unless the result is known sooner.
    ///
    /// ```
    /// use checkers_search::{Engine, Limits};
    ///
    /// let report = Engine::default().analyse(&"W:W19,27,31:B5,12,17".parse()?, Limits::depth(12));
    /// assert_eq!(report.forecast().to_string(), "win in 4");
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[doc(alias = "analyze")]
    pub fn analyse(&mut self, game: &Game, limits: Limits) -> Report {
        self.search(game, limits.analysis(), &Stop::new(), |_| {})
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

    /// [`play`](Self::play) or [`analyse`](Self::analyse), as the limits say, with progress and a way
    /// to stop. A depth or node limit is searched even where the move is forced.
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
        let favourite = match crate::book::consult(&self.options, game, limits) {
            Some(crate::book::Advice::Play(report)) => {
                progress(&report);
                return report;
            }
            Some(crate::book::Advice::Search(m)) => Some(m),
            None => None,
        };
        #[cfg(not(feature = "book"))]
        let favourite = None;
        let moves = &game.position().legal_moves();
        self.dispatch(Request { game, moves, favourite, limits, stop, progress: &mut progress })
    }

    /// Like [`search`](Self::search), among only the legal moves that are `allowed`. The report
    /// speaks of those alone, and there is none if no move is allowed. It never uses the book.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_search::{Engine, Limits, Stop};
    ///
    /// let (mut engine, game, limits) = (Engine::default(), Game::new(), Limits::depth(8));
    /// let best = engine.play(&game, limits).best();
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
        let request =
            Request { game, moves, favourite: None, limits, stop, progress: &mut progress };
        (!moves.is_empty()).then(|| self.dispatch(request))
    }

    /// Not generic, so that the search is compiled once, here, and not in each caller's crate.
    fn dispatch(&mut self, request: Request) -> Report {
        let strength = if request.limits.analysis { Strength::MAX } else { self.options.strength };
        let options = &self.options.clone().strength(strength);
        if self.memory.strength != strength {
            self.memory = Memory { strength, ..Memory::default() };
        }
        let memory = &mut self.memory;
        match options.evaluator() {
            Evaluation::Nnue(nnue) => {
                #[cfg(target_arch = "x86_64")]
                if let Some(avx512) = fearless_simd::Level::new().as_avx512() {
                    return memory.search(
                        options,
                        crate::eval::nnue::NnueOn(avx512, nnue),
                        request,
                    );
                }
                #[cfg(target_arch = "x86_64")]
                if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
                    return memory.search(options, crate::eval::nnue::NnueOn(avx2, nnue), request);
                }
                memory.search(options, nnue, request)
            }
            Evaluation::Plain(plain) => memory.search(options, plain, request),
        }
    }
}

impl Memory {
    fn search(&mut self, options: &Options, evaluator: impl Evaluator, request: Request) -> Report {
        let Self { tt, thread_data, saw_win, .. } = self;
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
        let (root, tuning, plan) =
            (params.root(request.favourite, is_late), params.tuning(), params.plan());
        let bytes = params.table_bytes(&budget);
        // The old table goes first, so that two large ones are never held at once.
        tt.take_if(|tt| tt.bytes() < bytes);
        let tt = tt.get_or_insert_with(|| TranspositionTable::new(bytes));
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

        let mut lead = |on_iteration: &mut dyn FnMut(Duration)| {
            deepen(evaluator.clone(), &mut own[0], budget, &mut |report| {
                on_iteration(report.elapsed);
                (request.progress)(&params.complete(report));
            })
        };
        // A scope leaves a handle on the caller's thread, which a C program's leak checker reports.
        let report = if others.is_empty() {
            lead(&mut |_| {})
        } else {
            thread::scope(|scope| {
                let mut unstarted = Some(others.iter_mut().map(|data| {
                    let evaluator = evaluator.clone();
                    move || drop(deepen(evaluator, data, budget.for_helper(), &mut |_| {}))
                }));
                let mut helpers = Helpers::new(scope, &shared.finished);
                lead(&mut |elapsed| {
                    if let Some(jobs) = unstarted.take_if(|_| elapsed >= HEAD_START) {
                        helpers.start(jobs);
                    }
                })
            })
        };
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
