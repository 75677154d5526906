// Generated from the types of checkers-board. README.md says how.

export type Routes = {
  "about": { request: null, answer: About },
  "ballots": { request: null, answer: Deck },
  "positions": { request: PositionsRequest, answer: Positions },
  "explain": { request: ExplainRequest, answer: Explanation },
  "setup": { request: SetupRequest, answer: Setup },
  "book": { request: Line, answer: BookLines },
  "reply": { request: ReplyRequest, answer: Move },
  "analyze": { request: AnalysisRequest, answer: Opinion },
  "review": { request: Line, answer: ReviewSoFar },
  "exercise": { request: ExerciseRequest, answer: Task },
  "attempt": { request: AttemptRequest, answer: Ruling },
  "pdn/list": { request: PdnFile, answer: Contents },
  "pdn/open": { request: PdnFile, answer: Opened },
  "pdn/save": { request: Unsaved, answer: Saved },
  "tables": { request: null, answer: TablesState },
  "tables/moves": { request: Line, answer: TableLines },
  "tables/build": { request: BuildRequest, answer: TablesState },
};

export type About = {
/**
 * Whether PDN is built in.
 */
pdn: boolean,
/**
 * Whether the opening book is built in.
 */
book: boolean, maxPdnBytes: number,
/**
 * Whether endgame tables can be built.
 */
tables: boolean, strengths: number, levels: Levels, };

/**
 * One line of an [`Analysis`].
 */
export type AnalysedMove = {
/**
 * The move.
 */
move: string,
/**
 * Its score, in men.
 */
score: number,
/**
 * What that means, in a few words.
 */
forecast: string,
/**
 * The chances of the side that plays it.
 */
chances: Chances,
/**
 * The move, and the play expected after it.
 */
pv: string[], };

/**
 * A [`Report`] with its moves as PDN, to print, store or send. Every figure is for the side to move.
 *
 * ```
 * use checkers_search::{Engine, Limits};
 *
 * let analysis = Engine::default().analyse(&"B:W18:B14".parse()?, Limits::depth(3)).summary();
 * let json = serde_json::to_value(&analysis)?;
 * assert_eq!((&json["move"], &json["forecast"]), (&"14x23".into(), &"win in 1".into()));
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export type Analysis = {
/**
 * The move to play, unless the game is over.
 */
move: string | null,
/**
 * Its score, in men.
 */
score: number,
/**
 * What that means, in a few words.
 */
forecast: string,
/**
 * Whether the result is proved, under both draw rules.
 */
proved: boolean,
/**
 * The chances of a win, a draw and a loss.
 */
chances: Chances,
/**
 * The move, and the play expected after it.
 */
pv: string[],
/**
 * The best lines, best first.
 */
lines: Array<AnalysedMove>,
/**
 * Whether they are the opening book's.
 */
book: boolean,
/**
 * What would give a better answer, as a sentence.
 */
advice: string | null,
/**
 * The depth, in plies.
 */
depth: number,
/**
 * The positions visited.
 */
nodes: number,
/**
 * The seconds taken.
 */
time: number, };

export type AnalysisRequest = { milliseconds: number, lines?: number,
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

export type AttemptRequest = { goal: Goal,
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

export type Ballot = { number: number, name: string | null, moves: Array<Move>, };

export type Blame = { text: string, mark: string,
/**
 * The result that the move threw away.
 */
goal: Goal, better: Array<Move>, };

export type BookLines = {
/**
 * One for each move, best first; none out of book.
 */
lines: Array<Scored>,
/**
 * As `checkers book --json` gives it, unless the book could not be fetched.
 */
book: BookMoves | null, };

/**
 * One of the [`BookMoves`].
 */
export type BookMove = {
/**
 * The move.
 */
move: string,
/**
 * An estimate in men, for the side that plays it.
 */
score: number,
/**
 * The nodes of the search that approved it, or 0. Only an approved move is played at once.
 */
nodes: number,
/**
 * Whether every other move gives up a quarter of a man or more.
 */
only: boolean,
/**
 * The move, and the book's main line after it.
 */
line: string[], };

/**
 * A game's opening and the book's moves, with moves as PDN, to print, store or send.
 *
 * ```
 * let game = checkers_core::Game::from_opening("Old Fourteenth")?;
 * let opening = checkers_search::Book::embedded().summary(&game);
 * assert_eq!((opening.name, opening.ballot), (Some("Old Fourteenth"), Some(126)));
 * assert_eq!(opening.moves.len(), game.position().count_moves());
 * # Ok::<(), checkers_core::OpeningError>(())
 * ```
 */
export type BookMoves = {
/**
 * The opening's name.
 */
name: string | null,
/**
 * The number of its ballot.
 */
ballot: number | null,
/**
 * Every legal move, best first; or none, out of book.
 */
moves: Array<BookMove>,
/**
 * How many positions the whole book has.
 */
positions: number, };

export type BuildRequest = { pieces?: number, };

/**
 * What a game is called.
 */
export type Caption = { title: string,
/**
 * The event and the date.
 */
about: string,
/**
 * The player's name, which may be empty.
 */
dark: string, light: string, tags: Array<[string, string]>, };

/**
 * How likely the side to move is to win, draw and lose, between strong players.
 *
 * A score in men means little near a draw, where half a man can be nothing or a win. The chances
 * are fitted to the engine's games against itself, and only a proof makes one of them certain.
 *
 * ```
 * use checkers_core::Position;
 * use checkers_search::{Chances, Score};
 *
 * let level = Chances::new(Score::ZERO, &Position::START);
 * assert!(level.draw() > 0.5 && level.win() == level.loss() && level.expected() == 0.5);
 * assert_eq!(-Chances::WIN, Chances::LOSS);
 * assert_eq!(Chances::DRAW.to_string(), "win 0%, draw 100%, loss 0%");
 * ```
 */
export type Chances = { win: number, draw: number, loss: number, };

/**
 * Who is said to win a problem.
 */
export type Claim = "dark" | "light" | "draw";

export type Contents = { games: Array<Listing>, };

/**
 * The three-move openings that tournaments draw from.
 */
export type Deck = { ballots: Array<Ballot>, };

export type ExerciseRequest = { claim: Claim | null,
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

export type ExplainRequest = { fen: string, path: Array<number>, };

export type Explanation = {
/**
 * Why no move begins with that path, or null if one does.
 */
reason: string | null, };

/**
 * What the rules say of a position, given the moves that led to it.
 */
export type Facts = {
/**
 * The last of those moves.
 */
move: Move | null, legal: Array<Move>, outcome: Outcome | null,
/**
 * A draw by rule is near.
 */
warning: string | null, opening: string | null,
/**
 * The number of the three-move ballot that the game has passed through.
 */
ballot: number | null, fen: string, turn: Side,
/**
 * Squares 1 to 32: `d` or `l` for a man, `D` or `L` for a king, or `.`.
 */
board: string, };

/**
 * The result that the player must keep.
 */
export type Goal = "win" | "draw";

/**
 * The library's judgement of one move, with the better line as the page can play it.
 */
export type Judgement = {
/**
 * The move's index in its line.
 */
ply: number,
/**
 * Dark's expected score before the move, from 0 to 1.
 */
before: number, after: number, error: Blame | null,
/**
 * That the move draws by rule though the game goes on, as a sentence.
 */
draw: string | null, };

/**
 * `unclear`: the engine sees neither the goal nor a better move. `gone`: no move would have kept it.
 */
export type Keeping = "kept" | "unclear" | "lost" | "gone";

/**
 * The strength that each named level has.
 */
export type Levels = { easy: number, medium: number, hard: number, expert: number, };

/**
 * A game as the page sends it: where it began, and the squares that each move passed through.
 */
export type Line = {
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

/**
 * One of a file's games.
 */
export type Listing = { number: number, title: string, about: string, error: string | null,
/**
 * It can be shown up to its fault.
 */
partial?: boolean, };

/**
 * A position's value, and each move's. See [`Tablebase::look_up`](crate::Tablebase::look_up).
 */
export type Lookup = {
/**
 * Every legal move, the best first.
 */
moves: Array<MoveValue>,
/**
 * The result if the draw rules are ignored.
 */
result: 'win' | 'draw' | 'loss',
/**
 * The plies to the end of such a win or loss, where the tables have distances.
 */
plies: number | null,
/**
 * Whether the forty-move rule makes it a draw, at the game's count. `None` if a table for the
 * rule is lacking.
 */
cursed: boolean | null,
/**
 * For a win or a loss that stands under the rule, the plies to the next capture or man's move,
 * that included.
 */
phase: number | null, };

export type Move = {
/**
 * As PDN writes it.
 */
text: string,
/**
 * The squares that the piece stands on, in order.
 */
path: Array<number>,
/**
 * The square jumped by each hop.
 */
captured: Array<number>, };

/**
 * A move, and what it is worth to the side that makes it.
 */
export type MoveValue = {
/**
 * The move as PDN writes it.
 */
move: string,
/**
 * The result if the draw rules are ignored.
 */
result: 'win' | 'draw' | 'loss',
/**
 * The plies to the end of such a win or loss, where the tables have distances.
 */
plies: number | null,
/**
 * Whether the forty-move rule makes it a draw, at the game's count. `None` if a table for the
 * rule is lacking.
 */
cursed: boolean | null,
/**
 * For a win or a loss that stands under the rule, the plies to the next capture or man's move,
 * that included.
 */
phase: number | null, };

export type Opened = { source: Caption,
/**
 * As PDN writes it.
 */
result: string, steps: Array<Step>,
/**
 * How many steps the main line has after the start. Any that follow them are variations.
 */
played: number,
/**
 * Why the game stops short.
 */
fault: string | null,
/**
 * What the reader had to guess.
 */
guesses: Array<string>, };

/**
 * What the engine at its strongest makes of a position.
 */
export type Opinion = {
/**
 * A sentence, with no full stop.
 */
verdict: string,
/**
 * Dark's lead in men, or 100 for a win.
 */
lead: number,
/**
 * Dark's expected score, from 0 to 1.
 */
share: number,
/**
 * Whether the verdict holds under both draw rules, whatever a longer search finds.
 */
proved: boolean,
/**
 * The best line's moves.
 */
line: Array<Move>,
/**
 * The best first.
 */
lines: Array<Scored>,
/**
 * In moves.
 */
depth: number,
/**
 * For an ending that the tables do not cover.
 */
advice: string | null,
/**
 * As `checkers analyze --json` gives it, for the side to move, unless the game is over.
 */
analysis: Analysis | null, };

export type Outcome = { winner: Side | null, reason: Reason, };

/**
 * A request that is a file's bytes.
 */
export type PdnFile = Blob;

export type Positions = { positions: Array<Facts>,
/**
 * Why the line stops being legal.
 */
fault: string | null, };

export type PositionsRequest = {
/**
 * How many moves lead to the first position that is wanted.
 */
from: number,
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

export type Reason = "no-pieces" | "no-moves" | "repetition" | "forty-moves";

export type ReplyRequest = { strength: number,
/**
 * A FEN, or null for the usual start.
 */
start: string | null, moves: Array<Array<number>>, };

export type ReviewSoFar = {
/**
 * The positions that are still to be judged.
 */
remaining: number, judgements: Array<Judgement>, };

export type Ruling = { verdict: Keeping,
/**
 * Whether that rests on a proof or on the tables, and not on the engine's opinion.
 */
certain: boolean,
/**
 * The best defence, unless the game is over.
 */
reply: Move | null, };

export type Saved = { pdn: string, };

/**
 * A line, with its score for Dark in a few letters.
 */
export type Scored = { score: string, moves: Array<Move>, };

/**
 * The pieces of a FEN, for the editor.
 */
export type Setup = {
/**
 * Why no game can start from them.
 */
fault: string | null, fen: string, turn: Side,
/**
 * Squares 1 to 32: `d` or `l` for a man, `D` or `L` for a king, or `.`.
 */
board: string, };

export type SetupRequest = { fen: string, };

export type Side = "dark" | "light";

/**
 * A move or, with no `path`, a set-up position. A step's first child goes on with its line.
 */
export type Step = {
/**
 * The index of the step that it follows, unless that is the one before it.
 */
parent?: number, path?: Array<number>, text?: string,
/**
 * None for the usual start.
 */
fen?: string, mark?: string, comment?: string,
/**
 * A comment before the first move of a variation.
 */
intro?: string, nags?: Array<number>, remarks?: Array<string>, };

export type TableLines = {
/**
 * One for each move, best first, scored for the side that makes it; none outside the tables.
 */
lines: Array<Scored>,
/**
 * As `checkers tablebase probe --json` gives it.
 */
lookup: Lookup | null, };

export type TablesState = {
/**
 * It changes whenever the tables do.
 */
stamp: string,
/**
 * What a build needs, unless there is nothing to build.
 */
offer: string | null,
/**
 * From 0 to 1, during a build.
 */
progress: number | null,
/**
 * Why the last build failed.
 */
error: string | null, };

/**
 * The side to practise, and its result.
 */
export type Task = { side: Side, goal: Goal, };

export type Unsaved = { tags: Array<[string, string]>, steps: Array<Step>,
/**
 * How many steps of the main line stand, if not all. The rest become variations.
 */
played?: number, };
