/* Every call, as C makes it: right, wrong, and on several threads. */

#define _POSIX_C_SOURCE 200809L

#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "checkers.h"

#define OK(call) expect(call, CHECKERS_STATUS_OK, "", __LINE__)
#define FAILS(call, status, cause) expect(call, CHECKERS_STATUS_##status, cause, __LINE__)
#define IS_NULL(call) FAILS(call, NULL_POINTER, " is null")

static const CheckersLimits SHALLOW = {0, 6, 0}, ENDLESS = {0, 0, 0};

static void expect(CheckersStatus status, CheckersStatus wanted, const char *cause, int line) {
    if (status != wanted || !strstr(checkers_error_message(), cause)) {
        fprintf(stderr, "line %d: status %d: %s\n", line, (int)status, checkers_error_message());
        exit(EXIT_FAILURE);
    }
}

static bool has_fen(const CheckersBoard *board, const char *wanted) {
    char fen[CHECKERS_MAX_FEN];
    OK(checkers_board_fen(board, fen, sizeof fen));
    return strcmp(fen, wanted) == 0;
}

static void a_ring_has_two_paths_and_can_be_taken_back(void) {
    const char *ring = "B:W14,15,22,23:BK10";
    CheckersBoard *board, *copy;
    CheckersMove moves[CHECKERS_MAX_MOVES], undone;
    CheckersOutcome outcome;
    CheckersPiece piece;
    size_t count;
    bool is_over;

    OK(checkers_board_from_fen(ring, &board));
    OK(checkers_board_piece_at(board, 10, &piece));
    assert(piece.color == CHECKERS_COLOR_BLACK && piece.is_king);
    OK(checkers_board_piece_at(board, 32, &piece));
    assert(piece.color == CHECKERS_COLOR_NONE && !piece.is_king);
    OK(checkers_board_legal_moves(board, moves, CHECKERS_MAX_MOVES, &count));
    const CheckersMove *move = &moves[moves[0].path[1] != 17];
    assert(count == 2 && strcmp(move->text, "10x17x26x19x10") == 0);
    assert(move->from == 10 && move->to == 10);
    assert(move->path_length == 5 && !memcmp(move->path, (uint8_t[]){10, 17, 26, 19, 10}, 5));
    assert(move->captured_length == 4 && !memcmp(move->captured, (uint8_t[]){14, 22, 23, 15}, 4));

    OK(checkers_board_push(board, move->text));
    OK(checkers_board_copy(board, &copy));
    OK(checkers_board_pop(copy, &undone));
    assert(undone.captured_length == 4 && has_fen(copy, ring) && has_fen(board, "W:W:BK10"));
    OK(checkers_board_is_game_over(copy, &is_over));
    assert(!is_over);
    OK(checkers_board_outcome(board, &outcome));
    assert(outcome.winner == CHECKERS_COLOR_BLACK && outcome.reason == CHECKERS_REASON_NO_PIECES);
    assert(strcmp(outcome.text, "Black wins: White has no pieces left") == 0);
    checkers_board_free(copy);
    checkers_board_free(board);
}

static void a_fen_keeps_its_count_of_quiet_plies(void) {
    CheckersBoard *board;
    CheckersOutcome outcome;

    OK(checkers_board_from_fen("B:WK32:BK1:H79", &board));
    OK(checkers_board_push(board, "1-5"));
    OK(checkers_board_outcome(board, &outcome));
    assert(outcome.winner == CHECKERS_COLOR_NONE && outcome.reason == CHECKERS_REASON_FORTY_MOVES);
    checkers_board_free(board);
}

static void bad_input_gets_its_cause_and_changes_nothing(void) {
    CheckersBoard *board, *unmade;
    CheckersEngine *engine;
    CheckersMove move;
    CheckersPiece piece;
    size_t count;
    char *fen = malloc(9);

    FAILS(checkers_board_from_fen("B:W33:B1", &unmade), BAD_ARGUMENT, "no square 33");
    FAILS(checkers_engine_new("13", &engine), BAD_ARGUMENT, "13");
    assert(!unmade && !engine);
    OK(checkers_board_from_fen("B:W18:B14", &board));
    OK(checkers_engine_new("3", &engine));
    FAILS(checkers_board_push(board, "14-17"), ILLEGAL_MOVE, "a capture is compulsory");
    FAILS(checkers_board_push(board, "hello"), BAD_ARGUMENT, "");
    FAILS(checkers_board_push(board, "\xff"), BAD_ARGUMENT, "not UTF-8");
    FAILS(checkers_board_pop(board, NULL), NO_MOVE, "no move");
    FAILS(checkers_board_piece_at(board, 257, &piece), BAD_ARGUMENT, "no square 257");
    FAILS(checkers_board_fen(board, fen, 9), SHORT_BUFFER, "room for 9, and needs 10");
    FAILS(checkers_board_legal_moves(board, &move, 0, &count), SHORT_BUFFER, "needs 1");
    assert(count == 1 && has_fen(board, "B:W18:B14"));
    FAILS(checkers_engine_set(engine, "treads", "2"), BAD_ARGUMENT, "treads");
    FAILS(checkers_engine_set(engine, "hash", "lots"), BAD_ARGUMENT, "lots");
    FAILS(checkers_engine_play(engine, board, &ENDLESS, NULL, &move), BAD_ARGUMENT, "a limit");
    for (int i = 0; i < 3; i++) {
        const CheckersLimits limits = {(double[]){-1, NAN, INFINITY}[i], 0, 0};
        FAILS(checkers_engine_play(engine, board, &limits, NULL, &move), BAD_ARGUMENT, "no time");
    }
    OK(checkers_board_push(board, "14x23"));
    FAILS(checkers_engine_play(engine, board, &SHALLOW, NULL, &move), NO_MOVE, "Black wins");
    checkers_engine_free(engine);
    checkers_board_free(board);
    free(fen);
}

static void every_pointer_may_be_null(void) {
    CheckersBoard *board, *unmade;
    CheckersEngine *engine;
    CheckersMove move;
    size_t count;

    IS_NULL(checkers_engine_new(NULL, &engine));
    IS_NULL(checkers_engine_new("easy", NULL));
    OK(checkers_board_new(&board));
    OK(checkers_engine_new("easy", &engine));
    IS_NULL(checkers_board_new(NULL));
    IS_NULL(checkers_board_from_fen(NULL, &unmade));
    IS_NULL(checkers_board_from_fen("B:W18:B14", NULL));
    IS_NULL(checkers_board_copy(NULL, &unmade));
    IS_NULL(checkers_board_copy(board, NULL));
    IS_NULL(checkers_board_fen(NULL, move.text, sizeof move.text));
    IS_NULL(checkers_board_fen(board, NULL, 100));
    IS_NULL(checkers_board_turn(NULL, &(CheckersColor){0}));
    IS_NULL(checkers_board_turn(board, NULL));
    IS_NULL(checkers_board_piece_at(NULL, 1, &(CheckersPiece){0}));
    IS_NULL(checkers_board_piece_at(board, 1, NULL));
    IS_NULL(checkers_board_legal_moves(NULL, &move, 1, &count));
    IS_NULL(checkers_board_legal_moves(board, NULL, 100, &count));
    IS_NULL(checkers_board_legal_moves(board, &move, 1, NULL));
    IS_NULL(checkers_board_push(NULL, "11-15"));
    IS_NULL(checkers_board_push(board, NULL));
    IS_NULL(checkers_board_pop(NULL, &move));
    IS_NULL(checkers_board_is_game_over(NULL, &(bool){0}));
    IS_NULL(checkers_board_is_game_over(board, NULL));
    IS_NULL(checkers_board_outcome(NULL, &(CheckersOutcome){0}));
    IS_NULL(checkers_board_outcome(board, NULL));
    IS_NULL(checkers_engine_set(NULL, "hash", "1"));
    IS_NULL(checkers_engine_set(engine, NULL, "1"));
    IS_NULL(checkers_engine_set(engine, "hash", NULL));
    IS_NULL(checkers_engine_play(NULL, board, &SHALLOW, NULL, &move));
    IS_NULL(checkers_engine_play(engine, NULL, &SHALLOW, NULL, &move));
    IS_NULL(checkers_engine_play(engine, board, NULL, NULL, &move));
    IS_NULL(checkers_engine_play(engine, board, &SHALLOW, NULL, NULL));
    IS_NULL(checkers_stop_new(NULL));
    IS_NULL(checkers_stop_signal(NULL));
    checkers_board_free(NULL);
    checkers_engine_free(NULL);
    checkers_stop_free(NULL);
    checkers_engine_free(engine);
    checkers_board_free(board);
}

static void *think_until_stopped(void *stop) {
    CheckersBoard *board;
    CheckersEngine *engine;
    CheckersMove move;

    /* Another thread's failure is not ours. */
    assert(*checkers_error_message() == '\0');
    OK(checkers_board_from_fen("W:W19,27,31:B5,12,17", &board));
    OK(checkers_engine_new("expert", &engine));
    OK(checkers_engine_set(engine, "hash", "1"));
    OK(checkers_engine_play(engine, board, &(CheckersLimits){0, 0, 20000}, NULL, &move));
    assert(strcmp(move.text, "19-16") == 0);
    checkers_board_free(board);

    OK(checkers_board_new(&board));
    OK(checkers_engine_play(engine, board, &ENDLESS, stop, &move));
    OK(checkers_board_push(board, move.text));
    checkers_engine_free(engine);
    checkers_board_free(board);
    return NULL;
}

static void engines_think_at_once_and_are_stopped_from_another_thread(void) {
    CheckersStop *stop;
    pthread_t threads[3];
    pthread_attr_t small_stack;

    OK(checkers_stop_new(&stop));
    assert(!pthread_attr_init(&small_stack) && !pthread_attr_setstacksize(&small_stack, 512 << 10));
    for (int i = 0; i < 3; i++) {
        assert(!pthread_create(&threads[i], &small_stack, think_until_stopped, stop));
    }
    nanosleep(&(struct timespec){1, 0}, NULL);
    OK(checkers_stop_signal(stop));
    for (int i = 0; i < 3; i++) {
        assert(!pthread_join(threads[i], NULL));
    }
    checkers_stop_free(stop);
}

int main(void) {
    a_ring_has_two_paths_and_can_be_taken_back();
    a_fen_keeps_its_count_of_quiet_plies();
    bad_input_gets_its_cause_and_changes_nothing();
    every_pointer_may_be_null();
    engines_think_at_once_and_are_stopped_from_another_thread();
    return EXIT_SUCCESS;
}
