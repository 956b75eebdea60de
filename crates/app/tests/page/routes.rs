use crate::browser::Tab;
use dotbox_app::{
    Opponent, Route, Setting, key,
    screens::{open, open::Open},
    study,
    text::Language,
};
use dotbox_rules::{Player, Size};

#[test]
fn new_starts_at_once_and_replaces_itself() {
    let mut tab = Tab::open("#/new?size=5x5&vs=hard&first=computer");
    assert_eq!(
        (Opponent(tab.session().seats().opponent()).to_string().as_str(), tab.session().seats().lone_player().unwrap()),
        ("hard", Player::Second)
    );
    assert!(tab.address.starts_with("#/play/"));
    assert_eq!(tab.reloaded().session(), tab.session());
    tab.go("#/new");
    assert_eq!(
        (
            tab.game().as_str(),
            Opponent(tab.session().seats().opponent()).to_string().as_str(),
            tab.session().seats().lone_player().unwrap()
        ),
        ("5x5", "hard", Player::First)
    );
}

#[test]
fn neither_new_nor_game_destroys_a_game_in_progress() {
    let mut tab = Tab::open("#/new?size=3x3&vs=two");
    tab.draw("b1");
    for _ in 0..30 {
        tab.go("#/new?size=7x7");
        tab.go("#/game/5x5/b1a2c2");
    }
    assert_eq!(tab.unfinished(), ["3x3 b1"]);
    tab.draw("b3");
    assert_eq!(tab.reloaded().unfinished(), ["5x5 b1 a2 c2 b3", "3x3 b1"]);
    assert_eq!(tab.reloaded().game(), "5x5 b1 a2 c2 b3");
}

#[test]
fn a_malformed_route_names_the_cause_and_leaves_the_game() {
    let long = format!("#/game/3x3/{}", "b1".repeat(3000));
    let cases = [
        ("#/nowhere", "“nowhere”"),
        ("#/new?size=11x11", "“11x11” is not a board size"),
        ("#/new?size=1x1", "“1x1” is not a board size"),
        ("#/new?size=", "“” is not a board size"),
        ("#/new?vs=god", "“god” is not an opponent"),
        ("#/new?first=cat", "“cat” cannot start"),
        ("#/new?sise=3x3", "“sise” is not an option"),
        ("#/game/0x3/b1", "“0x3”"),
        ("#/game/3x3/b1b1", "Move 2: b1 is already drawn"),
        ("#/game/3x3/b1a2k2", "Move 3: k2 is not on this board"),
        ("#/game/3x3/b2", "Move 1: b2 is a dot or a box"),
        ("#/game/3x3/b1zz", "Move 2"),
        ("#/game/3x3/b1-a2", "Move 2"),
        ("#/game/3x3/%E3%81%82%ff", "Move 1"),
        ("#/game/3x3?first=Ken,blue,here", "who plays"),
        ("#/game/3x3?first=,red,here&second=,red,hard", "who plays"),
        ("#/game", "“game”"),
        ("#/friend/abc", "cut short or damaged"),
        ("#/play/x", "“play/x”"),
        (long.as_str(), "too long"),
    ];
    let mut tab = Tab::open("#/new?size=3x3&vs=two");
    tab.draw("b1");
    let address = tab.address.clone();
    for (route, cause) in cases {
        tab.go(route);
        assert!(tab.notice().contains(cause), "{route}: {}", tab.notice());
        assert_eq!((tab.game().as_str(), &tab.address), ("3x3 b1", &address));
    }
}

#[test]
fn a_game_link_survives_what_chat_apps_add() {
    for tail in ["", ".", ")", "/", "!?", "%E3%80%82", "です。", "%20see%20you", "?utm_source=chat"] {
        assert_eq!(Tab::open(&format!("#/game/3x3/b1a2{tail}")).game(), "3x3 b1 a2", "{tail}");
    }
}

#[test]
fn a_game_that_is_not_stored_leads_to_the_menu() {
    let tab = Tab::open("#/play/12345");
    assert!(tab.app.screen().route() == Route::MENU && tab.notice().contains("not stored"));
}

#[test]
fn a_record_opens_or_says_why_not() {
    let mut tab = Tab::open("#/open");
    let open = |tab: &mut Tab, text: &str| tab.act(open::Message::ReadText { text: text.into(), to_review: false });
    open(&mut tab, "3x3 b1 a2 b1");
    assert_eq!(tab.notice(), "Move 3: b1 is already drawn.");
    open(&mut tab, &" ".repeat(1_000_001));
    assert!(tab.notice().contains("over 1 MB"));
    open(&mut tab, ";b[hdb];r[vce]");
    assert_eq!(tab.app.screen_as::<Open>().unwrap().size, Some(Size::MEDIUM));
    open(&mut tab, ";b[hdb];r[vce]");
    assert_eq!(
        (tab.game().as_str(), tab.address.as_str()),
        ("5x5 d5 i6", "#/game/5x5/d5i6?first=,blue,here&second=,red,here")
    );
}

#[test]
fn fetched_texts_follow_the_language() {
    let mut tab = Tab::open("#/help");
    assert_eq!(tab.app.texts().get(key::HELP_RULES), "The rules");
    tab.act(Setting::Language(Language::Japanese));
    assert_eq!(tab.app.texts().get(key::HELP_RULES), "ルール");
    assert_eq!(tab.reloaded().app.texts().get(key::PLAY), "あそぶ");
}

#[test]
fn the_language_is_the_first_known_one_of_the_browsers() {
    let preferred = |tags: &[&str]| Language::preferred(&tags.iter().map(|&tag| tag.into()).collect::<Vec<_>>());
    assert_eq!(preferred(&["fr", "ja-JP", "en"]), Language::Japanese);
    assert_eq!(preferred(&["en-US", "ja"]), Language::English);
    assert_eq!(preferred(&["jam"]), Language::English);
}

#[test]
fn every_address_that_is_written_reads_back() {
    let addresses = "#/ #/?more=2 #/play/7?copy=2 #/history?more=1 #/lessons/loops?step=2 #/puzzles?size=5x5&idea=leave_two \
        #/review/3x3/b1a2?first=A%26B%3F,red,link&second=,blue,here&line=1 #/analysis/3x3/b1 #/new?first=me&size=3x3&vs=two";
    for address in addresses.split(' ') {
        assert_eq!(Route::parse(address).ok().map(|route| route.to_string()).as_deref(), Some(address));
    }
}

#[test]
fn stepping_quickly_keeps_within_the_browsers_limit_and_ends_at_the_right_address() {
    let mut tab = Tab::open("#/analysis/3x3/b1a2");
    for lines in [-1, 1].repeat(200).into_iter().chain([-1]) {
        tab.act(study::Message::Walk(lines));
    }
    assert!(tab.address_changes < 40, "{}", tab.address_changes);
    tab.pause();
    assert!(tab.address.starts_with("#/analysis/3x3/b1?tree="), "{}", tab.address);
}
