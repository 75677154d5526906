// Made by ../tests/types.rs.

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

/**
 * How likely the side to move is to win, draw and lose, between strong players.
 *
 * A score in men means little near a draw, where half a man can be nothing or a win. The chances
 * are fitted to the engine's games against itself, and only a proof makes one of them certain.
 *
 */
export type Chances = { win: number, draw: number, loss: number, };

/**
 * The mistake in a [`Judgement`], and what was better.
 */
export type Correction = {
/**
 * What was thrown away, as a sentence.
 */
text: string,
/**
 * `??` for a move that loses, and `?` for one that only lets a win go.
 */
mark: string,
/**
 * The better move, and the play expected after it.
 */
better: string[], };

/**
 * What a [`ReviewSummary`] says of one move. Every figure is for Black, the first player.
 */
export type Judgement = {
/**
 * The move's place in the game, from 0.
 */
ply: number,
/**
 * The move.
 */
move: string,
/**
 * The score after it, in men.
 */
score: number,
/**
 * The share of the point that was to be expected before it, from 0 to 1.
 */
before: number,
/**
 * The share after it.
 */
after: number,
/**
 * What the move threw away, if anything.
 */
error: Correction | null,
/**
 * That it draws by rule though the game goes on, as a sentence.
 */
draw: string | null, };

/**
 * A [`Review`](super::Review) with its moves as PDN, to print, store or send.
 *
 */
export type ReviewSummary = {
/**
 * How many positions are still to be judged.
 */
remaining: number,
/**
 * The moves judged so far, in the order of the game.
 */
judgements: Array<Judgement>, };

/**
 * A [`Solution`] with its moves as PDN, to print, store or send.
 *
 */
export type Solved = {
/**
 * The result for the side to move.
 */
result: 'win' | 'draw' | 'loss' | 'unknown',
/**
 * If that is unknown, a side that is proved not to lose.
 */
does_not_lose: 'black' | 'white' | null,
/**
 * If it is unknown, what the engine thinks. That is no proof.
 */
opinion: Analysis | null,
/**
 * The moves that are proved to keep the result.
 */
keys: string[],
/**
 * The moves that were not settled in time.
 */
undecided: string[],
/**
 * The solution.
 */
line: string[],
/**
 * The plies of the solution, from 0, whose rivals are all proved to do worse.
 */
only_moves: Array<number>,
/**
 * Up to three first moves that fail.
 */
tries: Array<Try>,
/**
 * What the forty-move rule would do to the result.
 */
forty_move_rule: 'changes nothing' | 'draws' | 'may draw' | 'unknown',
/**
 * The positions visited.
 */
nodes: number,
/**
 * The seconds taken.
 */
time: number, };

/**
 * A first move that fails. See [`Solved`].
 */
export type Try = {
/**
 * Its result for the side that tries it. An unknown one is proved only not to win.
 */
result: 'draw' | 'loss' | 'unknown',
/**
 * The move and its refutation.
 */
line: string[], };
