//! What the home offers, and the form for playing with people.

use crate::browser::Tab;
use dotbox_app::{
    Route,
    collection::LESSONS,
    screens::{
        lessons::Lessons,
        menu::{self, NextCard, Way},
        planner::{self, Planner},
    },
    services::Services,
};
use dotbox_party::Colour;
use dotbox_rules::Size;

impl Tab {
    pub fn card(&self) -> NextCard {
        menu::next_card(self.app.services())
    }

    pub fn ways(&self, list: fn(&Services) -> Vec<Way>) -> Vec<String> {
        let words = |way: Way| way.detail.map_or(way.label.clone(), |detail| format!("{}: {detail}", way.label));
        list(self.app.services()).into_iter().map(words).collect()
    }

    fn planner(&self) -> Planner {
        *self.app.screen_as().expect("the form is on the screen")
    }

    fn choose(&mut self, row: &str, label: &str) {
        let (planner, services) = (self.planner(), self.app.services());
        let rows = [planner.place(services)].into_iter().chain(planner.rare_choices(services));
        let mut options = rows.filter(|choice| choice.name == row).flat_map(|choice| choice.options);
        self.act(planner::Message::Choose(options.find(|option| option.0 == label).unwrap().2.unwrap()));
    }
}

#[test]
fn a_first_visit_has_the_first_rival_and_the_first_lesson() {
    let mut tab = Tab::open("#/");
    assert_eq!(tab.card().game.route().to_string(), "#/new?first=me&size=3x3&rung=1");
    assert_eq!(tab.ways(menu::waiting), ["New here? Learn in a minute"]);
    assert!(!tab.ways(menu::links).iter().any(|link| link == "My progress" || link == "Past games"));
    tab.act(tab.card().game.route());
    assert_eq!(tab.seats(), ["You blue", "Chick red"]);
}

#[test]
fn a_returning_winner_has_the_next_rival_the_puzzle_and_the_next_lesson() {
    let mut tab = Tab::open("#/");
    tab.beat("rung1");
    tab.go("#/");
    assert_eq!((tab.card().game.rung.number(), tab.card().placement.is_none()), (2, true));
    assert_eq!(tab.ways(menu::waiting), ["Today’s puzzle", "Next lesson"]);
    assert_eq!(tab.ways(menu::links)[..2], ["My progress", "Past games"]);
}

#[test]
fn the_card_names_its_rung_even_for_a_level() {
    let mut tab = Tab::open("#/");
    tab.beat("hard");
    assert!(Route::against("16".parse().unwrap(), None).to_string().ends_with("rung=16"));
    assert!(tab.card().game.route().to_string().contains("rung="));
}

#[test]
fn someone_who_has_played_before_is_placed_from_the_middle_and_can_take_that_back() {
    let mut tab = Tab::open("#/");
    tab.act(tab.card().placement.unwrap().action.unwrap());
    let card = tab.reloaded().card();
    assert!((8..=14).contains(&card.game.rung.number()));
    assert_eq!(card.reason.unwrap(), "Finding your level: game 1 of 8");
    tab.act(card.placement.unwrap().action.unwrap());
    assert_eq!(tab.card().game.rung.number(), 1);
}

#[test]
fn where_the_rivals_play_alike_on_a_small_board_the_larger_one_is_offered() {
    let mut tab = Tab::open("#/");
    tab.beat("rung17");
    assert_eq!(tab.card().game.size, Size::MEDIUM);
    assert!(tab.card().reason.unwrap().contains("play alike"));
    assert!(tab.notes().actions[0].label.ends_with("5×5"));
}

#[test]
fn the_next_lesson_is_the_first_undone_one_that_is_not_outgrown() {
    let mut tab = Tab::open("#/lessons");
    assert_eq!(tab.app.screen_as::<Lessons>().unwrap().0.len(), LESSONS);
    tab.go("#/lessons/close-a-box?step=9");
    tab.follow_hints();
    tab.go("#/lessons/next");
    assert_eq!(tab.address, "#/lessons/extra-line");
    tab.beat("normal");
    tab.go("#/lessons/next");
    assert!(tab.address.starts_with("#/lessons/") && tab.address != "#/lessons/extra-line");
}

#[test]
fn the_first_lesson_teaches_the_extra_line_and_ends_by_offering_a_game() {
    let mut tab = Tab::open("#/lessons/close-a-box?step=3");
    assert!(tab.note().contains("you draw again"));
    tab.follow_hints();
    tab.press("Next");
    tab.follow_hints();
    assert_eq!((tab.buttons(), tab.tools()), (vec!["Play Chick".to_owned(), "Next lesson".into()], vec![]));
}

#[test]
fn one_form_leads_to_a_game_here_by_link_or_in_a_room() {
    let mut tab = Tab::open("#/more");
    assert!(!tab.planner().has_rare_options());
    assert_eq!(tab.planner().seats_to_name(), [Colour::Blue, Colour::Red]);
    tab.act(planner::Message::Resize(Size::MEDIUM));
    tab.choose("place", "Online");
    assert_eq!(tab.address, "#/live?size=5x5");
    tab.choose("players", "3");
    tab.choose("place", "By link");
    tab.act(planner::Message::Start);
    assert!(tab.session().is_by_link() && tab.game() == "5x5");
}

#[test]
fn an_option_that_the_form_no_longer_shows_no_longer_applies() {
    let mut tab = Tab::open("#/live?first=computer&handicap=2&ahead=red&clock=5");
    assert!(tab.planner().has_rare_options());
    tab.choose("place", "This screen");
    tab.choose("players", "3");
    assert_eq!(tab.address, "#/more?size=3x3&players=3");
    tab.act(planner::Message::Start);
    assert_eq!(tab.seats()[0], "Blue blue");
}

#[test]
fn a_handicap_has_no_size_until_it_is_given_to_someone() {
    let mut tab = Tab::open("#/more");
    assert!(tab.planner().rare_choices(tab.app.services()).iter().all(|choice| choice.name != "handicap"));
    tab.choose("ahead", "Red");
    tab.choose("handicap", "2");
    assert_eq!(tab.address, "#/more?size=3x3&vs=two&handicap=2&ahead=red");
}
