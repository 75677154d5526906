// What this tab has open: three screens, one of them in view, and perhaps a file.

import { Game } from "./game/game.js";
import { Play } from "./screens/play.js";
import { Practise } from "./screens/practise.js";
import { Study } from "./screens/study.js";
import { loadFile } from "./store/file.js";
import * as preferences from "./store/preferences.js";

/** @import { About } from "../api.js" */
/** @import { Calls } from "./calls/calls.js" */
/** @import { Node } from "./game/tree.js" */
/** @import { Library } from "./store/library.js" */
/** @import { Course, OpenFile, Page, Settings, Spot } from "./types.js" */

/** @typedef {Play | Study | Practise} AnyScreen */

export class Session {
  settings = preferences.loadSettings();
  /** @type {About | null} */
  about = null;
  /** @type {OpenFile | null} */
  file = null;
  /** @type {Page | null} */
  page = null;
  /** @type {AnyScreen} */
  screen;
  onChange = () => {};
  /**
   * Where the game stood when Play came into view.
   * @type {Node | null}
   */
  #headOnEntry = null;

  /**
   * @param {Calls} calls
   * @param {Library} library
   * @param {{announce: (text: string) => void, whenStill: () => Promise<unknown>}} page
   */
  constructor(calls, library, { announce, whenStill }) {
    this.calls = calls;
    this.library = library;
    this.announce = announce;
    this.whenStill = whenStill;
    this.play = new Play(this);
    this.study = new Study(this);
    this.practise = new Practise(this, this.study);
    this.screen = this.play;
  }

  /** The game that is played, studied or practised. */
  get game() {
    return this.screen === this.play ? this.play.game : this.study.game;
  }

  /** Goes on where this tab left off, or else where the last one did. */
  async restore() {
    const { screen, key, playKey, reviewing, course, page, ...spot } = preferences.loadBookmark();
    /** @type {(key: string | null | undefined, name: string) => Game | null} */
    const recall = (key, name) => (key ? this.library.find(key) : preferences.loadDraft(name));
    const game = recall(key, screen === "play" ? "play" : "study");
    const playing = screen ? screen === "play" : !game || game.header.kind === "played";
    const played = playing ? game : recall(playKey, "play");
    // A game that has gone on elsewhere opens at its latest position.
    const known = game && game.key === key ? spot : { flipped: spot.flipped };
    this.page = page ?? null;
    if (!playing) this.studyGame(game ?? Game.study(), known);
    this.play.open(played ?? this.play.blankGame(), playing ? known : {});
    if (reviewing) this.study.showReview(true);
    if (screen === "practise") this.practiseGame(course);
    const file = page && (await loadFile());
    if (file && file.id === this.page?.file) this.file = file;
    this.onChange();
  }

  /** @param {Game} [game] By default, the one that was being played. */
  playGame(game) {
    if (game) this.play.open(game);
    this.#show(this.play);
    this.#headOnEntry = game ? null : this.play.game.head;
  }

  /**
   * @param {Game} [game] By default the one being played, unless another has been studied since.
   * @param {Partial<Spot>} [spot]
   */
  studyGame(game, spot) {
    if (game) this.study.open(game, spot);
    else this.#takeFromPlay();
    this.#show(this.study);
  }

  /** @param {Course} [course] By default, the game's own exercises, or a study's position. */
  practiseGame(course) {
    this.#takeFromPlay();
    this.#practise(course);
  }

  /**
   * Shows a game on the screen that suits it. A problem's answer must not be seen first.
   * @param {Game} game
   */
  open(game) {
    if (game.inPlay) return this.playGame(game);
    if (!game.isProblem) return this.studyGame(game);
    this.study.open(game);
    this.#practise();
  }

  /**
   * Clears a game that has been deleted from the screens.
   * @param {string} key
   */
  forget(key) {
    if (this.play.game.key === key) this.play.open(this.play.blankGame());
    if (this.study.game.key !== key) return;
    this.study.open(Game.study());
    if (this.screen === this.practise) this.#practise();
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    this.settings = { ...this.settings, ...changes };
    preferences.saveSettings(changes);
    this.onChange();
  }

  changed() {
    const { screen, play, study, practise, page } = this;
    preferences.saveBookmark({
      ...(screen === play ? play : study).spot,
      ...{ screen: screen.name, key: this.game.key, playKey: play.game.key },
      ...{ reviewing: study.reviewing, course: practise.course, page },
    });
    this.onChange();
  }

  /** @param {Course} [course] */
  #practise(course) {
    const { game, node } = this.study;
    const from = game.isStudy && (node.parent || node.step.fen) ? node.place : null;
    const { exercise, course: last } = this.practise;
    const resumed = !from && exercise?.from.ancestry[0] === game.root;
    this.practise.begin(course ?? { from, index: resumed ? last.index : 0 });
    this.#show(this.practise);
  }

  #takeFromPlay() {
    const { screen, play, study } = this;
    const { game, spot } = play;
    const studied = study.game.header.id;
    const isNews = game.head !== this.#headOnEntry || studied === game.header.id;
    if (screen !== play || !isNews) return;
    // With no move made there is no game to study, only a board.
    const untouched = !game.key && game.head === game.root;
    study.open(untouched ? Game.study(game.root.step.fen) : game, { ...spot, hops: [] });
  }

  /** @param {AnyScreen} screen */
  #show(screen) {
    this.screen = screen;
    screen.enter();
  }
}
