use std::collections::HashSet;

use checkers_core::Game;
use checkers_search::{Limits, Options, Skill, Strength};

use crate::{best, game, options};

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
fn easy_gives_a_man_away_only_now_and_then() {
    let game = game("B:W23,27,32:B1,2,14", "");
    let blunders =
        |seed: &u64| best(options(Skill::Easy).seed(*seed), &game, Limits::infinite()) == "14-18";
    assert!((1..20).contains(&(0..200).filter(blunders).count()));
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
