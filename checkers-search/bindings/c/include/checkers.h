/* English checkers (8x8 draughts) and its engine.
 *
 * Squares are numbered 1 to 32. Black starts on 1-12 and moves first.
 *
 * A call that can fail returns a CheckersStatus, and checkers_error_message() then says why.
 * A null pointer is such a failure, unless a call allows it. Text is UTF-8, and ends in a zero.
 *
 * Any number of handles can be used at once, on any threads. While one call changes or frees a
 * handle, no other may use it. */

#ifndef CHECKERS_H
#define CHECKERS_H

/* Made by cbindgen from the crate checkers-c. Do not edit it. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Room for the legal moves of any position.
#define CHECKERS_MAX_MOVES 48

// Room for any FEN, and its terminator.
#define CHECKERS_MAX_FEN 128

// How a call went. One that fails changes no board and no setting.
typedef enum {
    CHECKERS_STATUS_OK = 0,
    CHECKERS_STATUS_NULL_POINTER = 1,
    // A FEN, move, setting, square or limit makes no sense.
    CHECKERS_STATUS_BAD_ARGUMENT = 2,
    CHECKERS_STATUS_SHORT_BUFFER = 3,
    // The move breaks the rules, or could mean several.
    CHECKERS_STATUS_ILLEGAL_MOVE = 4,
    // There is no move to take back, or to choose.
    CHECKERS_STATUS_NO_MOVE = 5,
    // A fault in this library. Free the handles that the call was given.
    CHECKERS_STATUS_INTERNAL_ERROR = 6,
} CheckersStatus;

// A side, or neither.
typedef enum {
    CHECKERS_COLOR_NONE = 0,
    CHECKERS_COLOR_BLACK = 1,
    CHECKERS_COLOR_WHITE = 2,
} CheckersColor;

// Why a game is over, if it is.
typedef enum {
    CHECKERS_REASON_NONE = 0,
    // The loser has no piece left.
    CHECKERS_REASON_NO_PIECES = 1,
    // All of the loser's pieces are blocked.
    CHECKERS_REASON_NO_MOVES = 2,
    // A draw: the position has occurred three times.
    CHECKERS_REASON_REPETITION = 3,
    // A draw: forty moves each with no capture and no man moved.
    CHECKERS_REASON_FORTY_MOVES = 4,
} CheckersReason;

// A game: its position, and the moves that led to it.
typedef struct CheckersBoard CheckersBoard;

// A player. It remembers what it has found from one move to the next.
typedef struct CheckersEngine CheckersEngine;

// A signal that ends a search. It cannot be taken back, so make one for each search.
typedef struct CheckersStop CheckersStop;

// What stands on a square. An empty one has no color.
typedef struct {
    CheckersColor color;
    bool is_king;
} CheckersPiece;

// A move, with every square that a board needs to animate it.
typedef struct {
    // As in PDN: `11-15`, or `1x10x17`.
    char text[32];
    uint8_t from;
    uint8_t to;
    uint8_t path_length;
    uint8_t captured_length;
    // The squares that the piece stands on, in order, both ends included.
    uint8_t path[10];
    // The squares of the pieces that it jumps, in order.
    uint8_t captured[10];
} CheckersMove;

// How a game stands. A draw has a reason, and no winner.
typedef struct {
    CheckersColor winner;
    CheckersReason reason;
    // Such as `Black wins: White cannot move`. It is empty while the game goes on.
    char text[80];
} CheckersOutcome;

// When a search ends: at the first limit reached. Zero is no limit.
typedef struct {
    // In seconds.
    double time;
    // In plies.
    uint32_t depth;
    uint64_t nodes;
} CheckersLimits;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes a game at the usual start.
CheckersStatus checkers_board_new(CheckersBoard **board);

// Makes a game that starts from a FEN, such as `B:W18,K29:B14,K1`.
CheckersStatus checkers_board_from_fen(const char *fen, CheckersBoard **board);

// Makes a second game with the same history, for an engine to think about on another thread.
CheckersStatus checkers_board_copy(const CheckersBoard *board, CheckersBoard **copy);

// Frees a game, which may be null.
void checkers_board_free(CheckersBoard *board);

// Writes the position's FEN into a buffer of `size` bytes.
CheckersStatus checkers_board_fen(const CheckersBoard *board, char *fen, size_t size);

// Gives the side to move.
CheckersStatus checkers_board_turn(const CheckersBoard *board, CheckersColor *turn);

// Gives what stands on a square.
CheckersStatus checkers_board_piece_at(const CheckersBoard *board,
                                       int32_t square,
                                       CheckersPiece *piece);

// Writes the legal moves, one for each path, into an array with room for `capacity`.
// `count` gets their number, even if the array is too short.
CheckersStatus checkers_board_legal_moves(const CheckersBoard *board,
                                          CheckersMove *moves,
                                          size_t capacity,
                                          size_t *count);

// Plays a move, given as PDN: `11-15`, or a move's `text`. Play may go on after a draw by rule.
CheckersStatus checkers_board_push(CheckersBoard *board, const char *move);

// Takes back the last move, and gives it, unless `undone` is null.
CheckersStatus checkers_board_pop(CheckersBoard *board, CheckersMove *undone);

// Gives whether the game is won or drawn.
CheckersStatus checkers_board_is_game_over(const CheckersBoard *board, bool *is_over);

// Gives who has won, or which draw it is.
CheckersStatus checkers_board_outcome(const CheckersBoard *board, CheckersOutcome *outcome);

// Makes an engine whose strength is `easy`, `medium`, `hard`, `expert`, or `1` to `12`.
CheckersStatus checkers_engine_new(const char *strength, CheckersEngine **engine);

// Frees an engine, which may be null.
void checkers_engine_free(CheckersEngine *engine);

// Changes a setting: `strength`, `threads`, `hash` (MiB), `seed`, or `book` or `variety`
// (`true` or `false`).
CheckersStatus checkers_engine_set(CheckersEngine *engine, const char *name, const char *value);

// Thinks, and gives the move to make. The board stays as it is.
// `stop` may be null if there is a limit.
CheckersStatus checkers_engine_play(CheckersEngine *engine,
                                    const CheckersBoard *board,
                                    const CheckersLimits *limits,
                                    const CheckersStop *stop,
                                    CheckersMove *best);

// Makes a signal that has not been given.
CheckersStatus checkers_stop_new(CheckersStop **stop);

// Gives the signal, from any thread, before a search or during it. The search still gives a move.
CheckersStatus checkers_stop_signal(const CheckersStop *stop);

// Frees a signal, which may be null, once its search has returned.
void checkers_stop_free(CheckersStop *stop);

// Why the last call that failed on this thread did. The text lasts until another fails here.
const char *checkers_error_message(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CHECKERS_H */
