use checkers_core::{Color, PdnMove};

use crate::position;

#[test]
fn either_side_can_be_at_the_bottom() {
    let picture = position("B:W18:B1").svg();
    let (from_white, from_black) = (picture.to_string(), picture.bottom(Color::Black).to_string());
    assert!(from_white.contains(r#"cx="75" cy="25""#) && from_white.contains(r#"x="51" y="9">1<"#));
    assert!(from_black.contains(r#"cx="325" cy="375""#));
    assert!(from_black.contains(r#"x="301" y="359">1<"#));
    assert_eq!(from_white.matches("<text").count(), 32);
    assert!(!picture.numbers(false).to_string().contains("<text"));
}

#[test]
fn an_arrow_follows_the_path_of_a_legal_move() {
    for (text, points) in [
        ("2x2", "175,25 75,125 175,225 275,125 175,25"),
        ("2x11x18x9x2", "175,25 275,125 175,225 75,125 175,25"),
        ("19-15", "275,225 225,175"),
    ] {
        let arrows: [PdnMove; 1] = [text.parse().unwrap()];
        let picture = position("B:W6,7,14,15:BK2").svg().arrows(&arrows).to_string();
        assert!(picture.contains(&format!("points=\"{points}\"")), "{picture}");
    }
}
