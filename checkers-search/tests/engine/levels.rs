use std::collections::HashSet;

use checkers_core::Game;
use checkers_search::{Engine, Limits, Options, Skill, Strength};

use crate::{best, game, options, think};

fn choices(options: &Options, game: &Game) -> HashSet<String> {
    (0..40).map(|seed| best(options.clone().seed(seed), game, Limits::depth(6))).collect()
}

#[test]
fn the_lower_levels_vary_and_expert_only_when_asked() {
    for skill in [Skill::Easy, Skill::Medium, Skill::Hard] {
        assert!(choices(&options(skill), &Game::new()).len() > 1, "{skill}");
    }
    assert_eq!(choices(&options(Skill::Expert), &Game::new()).len(), 1);
    assert!(choices(&options(Skill::Expert).variety(true), &Game::new()).len() > 1);
}

#[test]
fn medium_plays_a_two_for_one_shot() {
    let shot = game("B:W23,24,29,32:B6,10,15,16", "");
    assert_eq!(choices(&options(Skill::Medium), &shot), HashSet::from(["15-19".to_owned()]));
}

#[test]
fn easy_walks_into_that_shot_and_medium_does_not() {
    let trap = game("W:W23,28,29,32:B6,10,15,16", "");
    assert!(choices(&options(Skill::Easy), &trap).contains("28-24"));
    assert!(!choices(&options(Skill::Medium), &trap).contains("28-24"));
}

#[test]
fn a_name_and_its_step_are_one_player() {
    for (skill, step) in Skill::ALL.into_iter().zip(["2", "5", "11", "12"]) {
        let [named, numbered] =
            [options(skill), options(Skill::Easy).strength(step.parse().unwrap())]
                .map(|options| think(options, &Game::new(), Limits::depth(9)));
        assert_eq!((named.nodes(), named.lines()), (numbered.nodes(), numbered.lines()), "{skill}");
    }
}

#[test]
fn lines_come_best_first_at_every_step_which_still_varies_its_move() {
    let game = game("B:W21-32:B1-12", "11-15 23-19 8-11");
    for step in Strength::all() {
        let search = |seed| {
            think(options(Skill::Easy).strength(step).lines(3).seed(seed), &game, Limits::depth(6))
        };
        let reports: Vec<_> = (0..20).map(search).collect();
        for report in &reports {
            assert!(report.lines().is_sorted_by_key(|line| -line.score()), "{step}");
            assert!(report.lines().iter().any(|line| line.moves() == report.pv()));
        }
        assert!(step.get() > 3 || reports.iter().any(|report| report.best() != reports[0].best()));
    }
}

#[test]
fn analysis_is_at_full_strength_and_teaches_a_level_nothing() {
    let (game, limits) = (Game::new(), Limits::depth(11));
    let mut beginner = Engine::new(options(Skill::Medium));
    let expert = Engine::new(options(Skill::Expert)).analyse(&game, limits);
    let analysis = beginner.analyse(&game, limits);
    assert_eq!((analysis.depth(), analysis.lines()), (11, expert.lines()));
    assert_eq!(
        beginner.play(&game, limits).lines(),
        think(options(Skill::Medium), &game, limits).lines()
    );
}

#[test]
fn no_step_gives_a_man_away_and_only_the_low_ones_walk_into_a_shot() {
    let (plain, trap) =
        (game("B:W23,27,31,32:B1,2,3,14", ""), game("W:W23,28,29,32:B6,10,15,16", ""));
    for step in Strength::all() {
        let options = options(Skill::Expert).strength(step);
        assert!(!choices(&options, &plain).contains("14-18"), "{step}");
        assert_eq!(choices(&options, &trap).contains("28-24"), step.get() <= 2, "{step}");
    }
}
