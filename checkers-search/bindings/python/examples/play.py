"""Two levels play a game, and it is printed as PDN."""

from checkers_engine import BLACK, WHITE, Board, Engine, Game

players = {BLACK: Engine("medium"), WHITE: Engine("easy")}
board = Board()
while not board.is_game_over():
    board.push(players[board.turn].play(board, time=0.1))

print(Game(board, {"Black": "medium", "White": "easy"}))
print(board.outcome())
