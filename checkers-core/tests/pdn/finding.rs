//! Finding games.

use checkers_core::pdn::Query;

use crate::record;

#[track_caller]
fn has(tag: &str, value: &str, words: &str) -> bool {
    Query::new().tag(tag, words).matches(&record(&format!("[{tag} \"{value}\"] 1. 11-15")))
}

#[test]
fn words_are_whole_whatever_their_case_accents_or_form() {
    for (name, words) in [
        ("Tinsley, M.F.", "m. f. TINSLEY"),
        ("Marion F Tinsley", "F.Tinsley"),
        ("Inés Muñoz", "munoz"),
        ("Ines Munoz", "Muñoz"),
        ("Ine\u{301}s Mun\u{303}oz", "Inés MUÑOZ"),
        ("Søren Weiß", "soren WEISS"),
        ("Łukasz", "lukasz"),
        ("Ｌｏｎｇ", "long"),
        ("O’Neil", "o'neil"),
        ("Smith-Jones", "Jones"),
        ("ИВАНОВ Пётр", "иванов петр"),
        ("ΝΙΚΟΣ", "Νίκος"),
        ("山田太郎", "山田"),
        ("?", "?"),
    ] {
        assert!(has("Black", name, words), "{words} is not in {name}");
    }
    for (name, words) in [
        ("Chamblee", "Lee"),
        ("Longley", "Long"),
        ("Mun\u{303}oz", "oz"),
        ("Ann Long", "Bob Long"),
        ("Иванова", "Иванов"),
        ("田山", "山田"),
        ("ガイ", "カイ"),
        ("Long", "?"),
    ] {
        assert!(!has("Black", name, words), "{words} is in {name}");
    }
}

#[test]
fn figures_that_are_joined_keep_their_order() {
    assert!(has("Round", "1", "1") && !has("Round", "10", "1") && !has("Round", "21", "1"));
    for (words, is_found) in
        [("1954", true), ("1954.03", true), ("1954-03-01", true), ("1954.01.03", false)]
    {
        assert_eq!(has("Date", "1954.03.01", words), is_found, "{words}");
    }
}

#[test]
fn every_tag_is_seen() {
    let game = record("[P1 \"Ann\"] [Result \"1-0\"] [FEN \"B:W21,22:B1\"] 1. 1-5");
    for (tag, words, is_found) in [
        ("result", "1-0", true),
        ("Result", "0-1", false),
        ("Result", "1/2-1/2", false),
        ("GameType", "21", true),
        ("GameType", "20", false),
        ("SetUp", "1", true),
        ("FEN", "B:B1:W21-22", true),
        ("FEN", "W:W21,22:B1", false),
        ("P1", "Ann", true),
        ("Site", "Ann", false),
    ] {
        assert_eq!(Query::new().tag(tag, words).matches(&game), is_found, "{tag}={words}");
    }
}
