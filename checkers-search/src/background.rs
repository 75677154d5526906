use std::{
    io, panic,
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use checkers_core::Game;

use crate::{Engine, Limits, Report, Stop};

/// A host's own threads may have far less than a deep search needs.
const STACK_BYTES: usize = 8 << 20;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// An [`Engine`] on a thread of its own, which does its jobs in the order that they were given.
///
/// Dropping it stops its searches, and waits for its thread to end.
///
/// ```
/// use std::sync::mpsc;
///
/// use checkers_core::Game;
/// use checkers_search::{Background, Engine, Event, Limits, Stop};
///
/// let mut engine = Background::new(Engine::default())?;
/// let (sender, events) = mpsc::channel();
/// let stop = Stop::new();
/// engine.search(Game::new(), Limits::infinite(), &stop, move |event| _ = sender.send(event));
/// for event in events {
///     match event {
///         Event::Progress(report) if report.depth() >= 8 => stop.stop(),
///         Event::Progress(report) => println!("depth {}: {}", report.depth(), report.score()),
///         Event::Done(report) => assert!(report.depth() >= 8),
///     }
/// }
///
/// engine.queue(Engine::new_game);
/// engine.wait();
/// let engine: Engine = engine.into_engine();
/// # Ok::<(), std::io::Error>(())
/// ```
#[doc(alias = "thread", alias = "async", alias = "spawn")]
#[derive(Debug)]
pub struct Background {
    /// Taken only when it is ended.
    worker: Option<(Sender<Job>, JoinHandle<Engine>)>,
    /// The searches that may still be unfinished.
    searches: Vec<Stop>,
}

/// What a [`Background`] search has to tell: any progress, and then exactly one `Done`.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// An iteration has ended.
    Progress(Report),
    /// The search has ended.
    Done(Report),
}

impl Background {
    /// Starts the engine's thread.
    ///
    /// # Errors
    ///
    /// If the system refuses a thread, as bare WebAssembly always does.
    pub fn new(mut engine: Engine) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || {
            queue.into_iter().for_each(|job| job(&mut engine));
            engine
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
        Ok(Self { worker: Some((jobs, thread)), searches: Vec::new() })
    }

    /// Queues a search. `listener` is called on the engine's thread.
    ///
    /// A [pondering](Limits::pondering) search is not done before it is stopped or has its
    /// [hit](Stop::ponder_hit), since its move is not wanted until then.
    pub fn search(
        &mut self,
        game: Game,
        limits: Limits,
        stop: &Stop,
        mut listener: impl FnMut(Event) + Send + 'static,
    ) {
        self.searches.retain(Stop::is_shared);
        self.searches.push(stop.clone());
        let signal = stop.clone();
        self.queue(move |engine| {
            let progress = |report: &Report| listener(Event::Progress(report.clone()));
            let report = engine.search(&game, limits, &signal, progress);
            if limits.pondering {
                signal.wait();
            }
            listener(Event::Done(report));
        });
    }

    /// Queues any other job, such as [`Engine::new_game`] or [`Engine::set_options`].
    pub fn queue(&self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        // The thread ends early only by a panic, which is passed on when it is joined.
        let _ = self.worker.as_ref().map(|(jobs, _)| jobs.send(Box::new(job)));
    }

    /// Waits until every job so far is done. Stop any search that has no limit first.
    pub fn wait(&self) {
        let (receipt, reached) = mpsc::channel::<()>();
        self.queue(move |_| drop(receipt));
        let _ = reached.recv();
    }

    /// Stops its searches, waits for its thread to end, and gives the engine back.
    ///
    /// # Panics
    ///
    /// If a job or a listener has.
    pub fn into_engine(mut self) -> Engine {
        let ended = self.end().expect("it has not been ended before");
        ended.unwrap_or_else(|cause| panic::resume_unwind(cause))
    }

    fn end(&mut self) -> Option<thread::Result<Engine>> {
        self.searches.iter().for_each(Stop::stop);
        let (jobs, thread) = self.worker.take()?;
        drop(jobs);
        Some(thread.join())
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(Err(cause)) = self.end().filter(|_| !thread::panicking()) {
            panic::resume_unwind(cause);
        }
    }
}
