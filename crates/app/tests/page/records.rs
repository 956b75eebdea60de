//! Opening other programs' records, and exporting past games.

use crate::browser::Tab;
use dotbox_app::{
    screens::{history, history::History, open, open::Open, play},
    services::Shared,
    study,
};

fn opened(bytes: &[u8]) -> Tab {
    let mut tab = Tab::open("#/open");
    tab.act(open::Message::ReadFile(bytes.into()));
    tab
}

fn listed(tab: &Tab) -> Vec<String> {
    let cards = tab.app.screen_as::<Open>().unwrap().cards(tab.app.services()).shown;
    cards.into_iter().map(|card| format!("{} | {}", card.label, card.detail)).collect()
}

/// The text and the PGN that a game's own screen shares.
fn shared(tab: &mut Tab) -> [String; 2] {
    tab.act(play::Message::Share);
    let Shared::Game { text, pgn, .. } = tab.app.services().sharing.clone().unwrap().what else { panic!("no game") };
    [text, pgn]
}

#[test]
fn a_file_of_several_games_is_a_list_to_choose_from_and_one_bad_game_hides_no_other() {
    let game = |name: &str, moves: &str| {
        format!(
            "[White \"{name}\"]\n[Black \"Ken\"]\n[Date \"2026.05.04\"]\n[Result \"0-1\"]\n[Size \"3\"]\n\n{moves} 0-1\n\n"
        )
    };
    let mut tab = opened([game("Aiko", "1. b1 a2"), game("Bad", "1. b1 b1"), game("Mio", "1. d1")].concat().as_bytes());
    assert_eq!(
        listed(&tab),
        ["1. Aiko v Ken | 3×3 · 2026.05.04 · Ken won", "3. Mio v Ken | 3×3 · 2026.05.04 · Ken won"]
    );
    assert_eq!(tab.notice(), "Game 2. Row 15. Move 2: b1 is already drawn.");
    let route = tab.app.screen_as::<Open>().unwrap().cards(tab.app.services()).shown[1].route.to_string();
    tab.go(&route);
    assert_eq!((tab.seats(), tab.moves().as_str()), (vec!["Mio blue".to_owned(), "Ken red".to_owned()], "1.d1"));
    assert!(tab.pgn().contains("[Date \"2026.05.04\"]"));
    tab.back();
    assert_eq!(listed(&tab).len(), 2);
}

#[test]
fn a_start_position_is_kept_even_if_no_game_leads_to_it() {
    for fen in ["2x2 b1,a2 1 0-0", "2x2 b1,a2 2 0-0"] {
        let mut tab = opened(format!("[FEN \"{fen}\"]\n\n1. e4 *").as_bytes());
        tab.act(study::Message::Walk(1));
        assert_eq!(
            tab.position(),
            fen.parse::<dotbox_rules::Position>().unwrap().after("e4".parse().unwrap()).unwrap()
        );
    }
}

#[test]
fn what_is_not_a_record_is_told_what_it_is() {
    let export = Tab::open("#/").export();
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "That is a picture"),
        (export.as_bytes(), "Import it under “Names and settings”"),
        (b"3x3\nb1 a2\nbl dl", "Row 3. Move 3: “bl”"),
        (b"[Size \"3\"]\n[Handicap \"2\"]\n\n1. b1 *", "“Handicap” is “2”"),
        (b"https://example.org/#/game/3x3/b1a2,c9?first=,blue,here&second=,red,hard", "c9"),
    ] {
        let tab = opened(bytes);
        assert!(tab.address == "#/open" && tab.notice().contains(cause), "{}", tab.notice());
    }
}

#[test]
fn action_numbers_are_read_only_once_the_person_says_so() {
    let mut tab = opened(b"16, 46");
    assert!(tab.notice().contains("only numbers"));
    tab.take_offer();
    tab.act(open::Message::ReadText { text: "16, 46".into(), to_review: false });
    assert_eq!(tab.address, "#/game/5x5/d5i6?first=,blue,here&second=,red,here");
}

#[test]
fn past_games_are_filtered_and_exported_as_one_file() {
    let mut tab = Tab::open("#/");
    ["easy", "rung2", "easy"].into_iter().for_each(|rival| tab.beat(rival));
    tab.lose_the_known_game();
    let count = |tab: &Tab| tab.app.screen_as::<History>().unwrap().cards(tab.app.services()).shown.len();
    for (query, games) in
        [("", 4), ("vs=easy", 2), ("size=3x3", 1), ("result=won&vs=rung2", 1), ("result=lost", 1), ("result=drawn", 0)]
    {
        tab.go(&format!("#/history?{query}"));
        assert_eq!(count(&tab), games, "{query}");
    }
    tab.go("#/history");
    let boards = tab.app.screen_as::<History>().unwrap().filters(tab.app.services())[1].clone();
    tab.act(boards.options[1].1.clone());
    assert_eq!((tab.address.as_str(), count(&tab.reloaded())), ("#/history?size=2x2", 3));
    tab.act(history::Message::Export);
    assert_eq!(listed(&opened(tab.download.unwrap().as_bytes()))[1], "2. Blue v Mouse | 2×2 · 2027.01.15 · Blue won");
}

#[test]
fn a_game_that_ended_early_opens_as_ended_and_is_shared_with_its_cause() {
    for (tags, query) in [
        ("[Result \"1-0\"]\n[Termination \"resignation\"]", "resigned=second"),
        ("[Result \"0-1\"]\n[Termination \"time forfeit\"]", "out_of_time=first"),
        ("[Termination \"called off\"]", "called_off=1"),
        ("[Result \"1/2-1/2\"]", "drawn=1"),
    ] {
        for to_review in [false, true] {
            let mut tab = Tab::open("#/open");
            tab.act(open::Message::ReadText { text: format!("[Size \"2\"]\n{tags}\n1. b1 a2"), to_review });
            assert!(tab.address.contains(query), "{}", tab.address);
            assert!(to_review || tab.app.board().unwrap().sheet().is_over());
            for text in if to_review { vec![tab.pgn()] } else { shared(&mut tab).into() } {
                assert!(tags.lines().all(|tag| text.contains(tag)), "{text}");
            }
        }
    }
}

#[test]
fn a_game_of_four_goes_through_pgn_whole() {
    let link = "#/game/2x2/b1a2c2b3d1?resigned=third&first=Aoi,red,here&second=,blue,hard&third=Ren,green,here&fourth=Mio,purple,here";
    let mut tab = Tab::open(link);
    let [text, pgn] = shared(&mut tab);
    assert!(opened(text.as_bytes()).address.contains("resigned=third"), "{text}");
    assert!(pgn.contains("[Black \"Hard\"]") && pgn.ends_with("\n1. b1 a2 c2 b3 d1 *\n"), "{pgn}");
    assert_eq!(opened(pgn.as_bytes()).address, tab.address);
    assert_eq!(listed(&opened(pgn.repeat(2).as_bytes()))[1], "2. Aoi, Hard, Ren, Mio | 2×2");
}

#[test]
fn the_size_that_is_asked_for_is_only_for_games_that_have_none() {
    let mut tab = opened(b"2x2 1. b1 a2\n\n1. d1 a4");
    tab.act(open::Message::ReadText { text: String::new(), to_review: false });
    assert_eq!(listed(&tab), ["1. Blue v Red | 2×2", "2. Blue v Red | 5×5"]);
}

#[test]
fn moves_out_of_order_are_refused_in_the_pages_words() {
    assert!(opened(b"3x3\n1. b1  3. c2\n2. a2").notice().starts_with("Row 3. Move 2 comes after move 3."));
}

#[test]
fn a_whole_game_on_the_largest_board_opens_as_a_study() {
    let lines: String = dotbox_rules::Size::LARGEST.lines().iter().map(|line| format!("{line} {{A note.}} ")).collect();
    let tab = opened(format!("[Size \"10\"]\n{lines}").as_bytes());
    assert_eq!(tab.reloaded().pgn().matches("{A note.}").count(), 220);
}
