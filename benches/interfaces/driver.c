/* The tasks of main.py in C. It prints the seconds for one run. Usage: TASK FILE NODES RUNS */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "checkers.h"

static void check(CheckersStatus status) {
    if (status == CHECKERS_STATUS_OK) return;
    fprintf(stderr, "%s\n", checkers_error_message());
    exit(1);
}

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void replay(char words[][CHECKERS_MAX_FEN], int count) {
    CheckersBoard *board;
    CheckersMove moves[CHECKERS_MAX_MOVES];
    size_t legal;
    check(checkers_board_new(&board));
    for (int at = 0; at < count; at++) {
        check(checkers_board_legal_moves(board, moves, CHECKERS_MAX_MOVES, &legal));
        check(checkers_board_push(board, words[at]));
    }
    checkers_board_free(board);
}

/* With no engine given, each position gets a new expert. */
static void play(CheckersEngine *given, const char *fen, CheckersLimits limits) {
    CheckersBoard *board;
    CheckersEngine *own = NULL;
    CheckersMove move;
    if (!given) check(checkers_engine_new("expert", &own));
    check(checkers_board_from_fen(fen, &board));
    check(checkers_engine_play(given ? given : own, board, &limits, NULL, &move));
    checkers_board_free(board);
    checkers_engine_free(own);
}

int main(int argc, char **argv) {
    static char words[4096][CHECKERS_MAX_FEN];
    FILE *file = argc == 5 ? fopen(argv[2], "r") : NULL;
    if (!file) return 2;
    int count = 0, runs = atoi(argv[4]);
    while (count < 4096 && fscanf(file, "%127s", words[count]) == 1) count++;
    CheckersLimits limits = {.nodes = strtoull(argv[3], NULL, 10)};
    CheckersEngine *engine = NULL;
    if (!strcmp(argv[1], "move")) check(checkers_engine_new("6", &engine));

    double start = now();
    for (int run = 0; run < runs; run++) {
        if (!strcmp(argv[1], "replay")) replay(words, count);
        else for (int at = 0; at < count; at++) play(engine, words[at], limits);
    }
    printf("%g\n", (now() - start) / runs);
}
