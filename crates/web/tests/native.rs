//! The views, drawn with no browser.
#![cfg(not(target_arch = "wasm32"))]

use dotbox_app::text::Language;

fn render(language: Language, fragment: &str) -> String {
    dotbox_web::native::render("../..".as_ref(), language, fragment).unwrap()
}

#[test]
fn the_home_is_drawn_in_each_language_and_alike_each_time() {
    for (language, title) in [(Language::English, "Dots and Boxes"), (Language::Japanese, "ドット＆ボックス")] {
        let home = render(language, "#/");
        assert!(home.starts_with("<main") && home.contains(r#"class="menu""#) && home.contains(title), "{home}");
        assert_eq!(home, render(language, "#/"));
    }
}

#[test]
fn a_screen_gets_its_chunk_and_its_texts() {
    let help = render(Language::English, "#/help");
    assert!(help.contains("<figcaption") && !help.contains("Loading"), "{help}");
}

#[test]
fn a_board_has_its_public_attributes() {
    let game = render(Language::English, "#/game/3x3/b1a2");
    assert_eq!((game.matches("data-line=").count(), game.matches("data-owner=").count()), (24, 2));
    assert!(game.contains(r#"data-turn="first""#));
}
