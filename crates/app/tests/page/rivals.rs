//! The rivals as characters, the celebration of a win, and the tools of a game.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    BoardInput, Setting,
    picture::Picture,
    rival::{Mood, Rival},
    screens::play::{self, Finale, Margin, Play},
};
use dotbox_engine::{Random, ladder::Rung};
use dotbox_rules::{Game, Player, Size};
use std::collections::BTreeSet;

impl Tab {
    pub fn tools(&self) -> Vec<String> {
        self.app.screen().tools(self.app.services()).into_iter().map(|tool| tool.label).collect()
    }

    fn play(&self) -> &Play {
        self.app.screen_as().expect("a game is on the screen")
    }

    fn finale(&self) -> Finale {
        self.play().finale().expect("a win is being celebrated").clone()
    }

    fn stars(&self) -> Option<(usize, usize)> {
        self.finale().wins.map(|(earlier, now)| (earlier.stars(), now.stars()))
    }
}

#[test]
fn every_rival_has_a_name_a_face_and_words_of_its_own_in_both_languages() {
    for address in ["#/rivals", "#/rivals?furigana=1"] {
        let tab = Tab::open(address);
        let describe = |rung| {
            let (rival, texts) = (Rival::on(rung), tab.app.texts());
            let partings = [Mood::Pleased, Mood::Dismayed].map(|mood| rival.parting(mood, texts));
            let own = [texts.get(rival.name), rival.about(texts), rival.greeting(texts), rival.face.0.to_owned()];
            own.into_iter().chain(partings)
        };
        assert_eq!(Rung::all().flat_map(describe).collect::<BTreeSet<_>>().len(), 6 * Rung::all().len());
    }
}

#[test]
fn a_face_follows_the_boxes_that_are_taken_and_not_who_will_win() {
    for rival in ["rung1", "master"] {
        let mut tab = Tab::open(&format!("#/new?size=2x2&vs={rival}"));
        assert!(tab.play().rival_says(tab.app.services()).is_some());
        let mut moods = Vec::new();
        for line in ["b1", "a2", "c2", "b3", "a4", "b5", "c4", "d1", "e2", "d3", "e4", "d5"] {
            tab.script(&[line]);
            moods.push(tab.play().rival_face().unwrap().1);
        }
        use Mood::*;
        assert_eq!(moods[..8], [Thinking, Calm, Thinking, Pleased, Pleased, Thinking, Pleased, Pleased]);
    }
    let mut tab = Tab::open("#/new?size=2x2&rung=1");
    tab.script(&WON_GAME[..9]);
    assert_eq!(tab.play().rival_face().unwrap().1, Mood::Dismayed);
    assert_eq!(tab.play().rival_says(tab.app.services()), None);
}

#[test]
fn a_first_win_is_counted_up_climbs_the_stairs_and_is_spoken() {
    let mut tab = Tab::open("#/");
    tab.beat("rung1");
    let finale = tab.finale();
    assert_eq!((finale.boxes[0].1, finale.boxes[1].1, finale.margin), (4, 0, Margin::Rout));
    assert_eq!(finale.climb.unwrap().next.number(), 2);
    assert_eq!(
        tab.spoken.last().unwrap(),
        "Chick: “Peep peep! You’re good!” What a rout! Stars: 2 of 3. 2 more wins for the last star. \
         You climb the stairs. Mouse is next."
    );
    assert!(tab.reloaded().play().finale().is_none());
    tab.act(play::Message::SkipFinale);
    assert!(tab.play().finale().is_none());

    tab.beat("rung1");
    assert_eq!((tab.stars(), tab.finale().climb), (Some((2, 2)), None));
    tab.beat("rung1");
    assert_eq!(tab.stars(), Some((2, 3)));
}

#[test]
fn a_rout_differs_from_a_squeaker() {
    let random_game = |seed| {
        let (mut game, mut random) = (Game::new(Size::SMALL), Random::new(seed));
        while let Some(line) = random.pick(game.position().free()) {
            game.play(line).unwrap();
        }
        game
    };
    for (boxes, margin) in [(5, Margin::Squeaker), (6, Margin::Clear), (7, Margin::Rout)] {
        let game = (0..).map(random_game).find(|game| game.position().score()[Player::First] == boxes).unwrap();
        let mut tab = Tab::open("#/new?size=3x3&rung=1");
        tab.script(&Vec::from_iter(game.to_string().split(' ').skip(1)));
        assert_eq!(tab.finale().margin, margin);
    }
}

#[test]
fn a_win_with_help_earns_one_star_and_climbs_nothing() {
    let mut tab = Tab::open("#/");
    tab.act(Setting::Warning(true));
    tab.go("#/new?size=2x2&rung=1");
    tab.script(&WON_GAME);
    assert_eq!((tab.stars(), tab.finale().climb, tab.card().game.rung), (Some((0, 1)), None, Rung::FIRST));
    assert!(tab.spoken.last().unwrap().ends_with("Win without help to climb on."));
    tab.act(BoardInput::Undo);
    assert!(tab.play().finale().is_none());
}

#[test]
fn wins_that_the_first_release_stored_earn_their_stars_and_a_place() {
    let mut tab = Tab::open("#/");
    tab.import(include_str!("../fixtures/stored-v1.json"));
    let hard: Rung = "16".parse().unwrap();
    assert_eq!(tab.app.store().wins_against(hard).stars(), 2);
    assert!(tab.card().game.rung > hard);
}

#[test]
fn a_rival_and_a_player_who_chose_one_have_picture_stamps() {
    let mut tab = Tab::open("#/new?rung=5");
    let pictures = |tab: &Tab| Vec::from_iter(tab.app.board().unwrap().seats.iter().map(|(_, seat)| seat.picture));
    let bolt = Some(Rival::on("5".parse().unwrap()).face);
    assert_eq!((pictures(&tab), tab.seats()[1].as_str()), (vec![None, bolt], "Bolt red"));
    tab.act(Setting::Picture(Some(Picture::Fish)));
    assert_eq!(pictures(&tab.reloaded()), [Some(Picture::Fish.icon()), bolt]);
}

#[test]
fn a_tool_shows_only_while_it_can_be_used() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two");
    assert_eq!(tab.tools(), ["Hint", "Chains", "Type", "Share"]);
    tab.script(&WON_GAME[..1]);
    assert_eq!(tab.tools(), ["Undo", "Restart", "Hint", "Chains", "Type", "Share"]);
    tab.script(&WON_GAME[1..]);
    assert_eq!(tab.tools(), ["Share"]);
    tab.go("#/new?players=3");
    assert_eq!(tab.tools(), ["Type", "Share"]);
    tab.go("#/lessons/close-a-box");
    assert_eq!(tab.tools(), ["Hint", "Chains", "Type"]);
    tab.attempt("d1");
    assert_eq!(tab.tools(), ["Chains", "Type"]);
}
