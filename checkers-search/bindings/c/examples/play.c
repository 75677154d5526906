/* A whole game between two levels of the engine. It is C99, and C++ too. */

#include <stdio.h>
#include <stdlib.h>

#include "checkers.h"

static void check(CheckersStatus status) {
    if (status != CHECKERS_STATUS_OK) {
        fprintf(stderr, "error: %s\n", checkers_error_message());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    const CheckersLimits limits = {0.02, 0, 0}; /* time, depth, nodes */
    CheckersBoard *board;
    CheckersEngine *black, *white;
    CheckersOutcome outcome;

    check(checkers_board_new(&board));
    check(checkers_engine_new("hard", &black));
    check(checkers_engine_new("medium", &white));
    do {
        CheckersColor turn;
        CheckersMove move;
        check(checkers_board_turn(board, &turn));
        CheckersEngine *engine = turn == CHECKERS_COLOR_BLACK ? black : white;
        check(checkers_engine_play(engine, board, &limits, NULL, &move));
        check(checkers_board_push(board, move.text));
        check(checkers_board_outcome(board, &outcome));
        printf("%s ", move.text);
    } while (outcome.reason == CHECKERS_REASON_NONE);
    printf("\n%s\n", outcome.text);

    checkers_engine_free(white);
    checkers_engine_free(black);
    checkers_board_free(board);
    return EXIT_SUCCESS;
}
