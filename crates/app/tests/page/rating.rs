//! Seeded model players follow the rating. `cargo test -p dotbox-app rating:: -- --nocapture` prints the figures.

use dotbox_app::ladder::{PLACEMENT_GAMES, RatedGame, Rating, Scale};
use dotbox_engine::{
    Budget, Computer, Random,
    ladder::{Model, Rung},
};
use dotbox_rules::{Player, Position, Size};
use std::{cmp::Ordering, collections::BTreeMap, fs};

const SEEDS: u64 = 10;
/// Games are played out up to this rung. Those above are too slow, so their results are drawn from the measured steps.
const HIGHEST_PLAYED: u8 = 16;

#[derive(Clone, Copy)]
enum Person {
    Like(Rung),
    Beginner(Model),
}

struct Club {
    computers: BTreeMap<Rung, Computer>,
    random: Random,
}

impl Club {
    fn new() -> Club {
        Club { computers: BTreeMap::new(), random: Random::new(19) }
    }

    fn computer(&mut self, rung: Rung) -> &mut Computer {
        self.computers.entry(rung).or_insert_with(|| Computer::on_rung(rung, rung.number().into()))
    }

    /// The person starts, as on the home's card.
    fn play(&mut self, person: Person, rival: Rung) -> Ordering {
        if let Person::Like(own) = person
            && own.max(rival).number() > HIGHEST_PLAYED
        {
            let steps = |rung: Rung| Scale::of(Size::MEDIUM).0.into_iter().take(usize::from(rung.number() - 1));
            let odds = |rung| steps(rung).map(|wins| f64::from(wins) / f64::from(100 - wins)).product::<f64>();
            let percent = (100.0 * odds(own) / (odds(own) + odds(rival))).round() as u32;
            return if self.random.chance(percent) { Ordering::Greater } else { Ordering::Less };
        }
        let mut position = Position::new(Size::MEDIUM);
        while !position.is_over() {
            let line = match (position.turn(), person) {
                (Player::First, Person::Beginner(model)) => model.choose(self.computer(Rung::FIRST), &position),
                (Player::First, Person::Like(rung)) => {
                    self.computer(rung).choose(&position, &mut Budget::nodes(50_000))
                }
                (Player::Second, _) => self.computer(rival).choose(&position, &mut Budget::nodes(50_000)),
            };
            position.play(line.unwrap()).unwrap();
        }
        let lead = if position.turn() == Player::First { position.lead() } else { -position.lead() };
        lead.cmp(&0)
    }

    fn follow_the_card(&mut self, person: Person, has_played_before: bool, count: usize) -> Vec<RatedGame> {
        let mut games: Vec<RatedGame> = Vec::new();
        for _ in 0..count {
            let rung = Rating::of(&games, Size::MEDIUM, has_played_before).next_rung();
            if let Some(last) = games.last() {
                assert_ne!(rung.cmp(&last.rung), last.result.reverse(), "a result led the wrong way: {games:?} {rung}");
            }
            games.push(RatedGame { rung, size: Size::MEDIUM, result: self.play(person, rung) });
        }
        games
    }
}

fn wins(games: &[RatedGame]) -> usize {
    games.iter().filter(|game| game.result.is_gt()).count()
}

fn game(rung: u8, size: Size, result: Ordering) -> RatedGame {
    RatedGame { rung: Rung::new(rung).unwrap(), size, result }
}

#[test]
fn players_of_every_strength_are_placed_in_eight_games_and_then_win_about_half() {
    const LATER_GAMES: usize = 30;
    for has_played_before in [true, false] {
        let (mut club, mut placed, mut in_band, mut shares) = (Club::new(), 0, 0, Vec::new());
        for own in Rung::all() {
            let mut later_wins = 0;
            for _ in 0..SEEDS {
                let games = club.follow_the_card(Person::Like(own), has_played_before, PLACEMENT_GAMES + LATER_GAMES);
                let won = wins(&games[PLACEMENT_GAMES..]);
                placed += usize::from(games[PLACEMENT_GAMES].rung.number().abs_diff(own.number()) <= 2);
                in_band += usize::from((35 * LATER_GAMES..=65 * LATER_GAMES).contains(&(100 * won)));
                later_wins += won;
            }
            shares.push(100 * later_wins / (LATER_GAMES * SEEDS as usize));
        }
        let players = Rung::all().len() * SEEDS as usize;
        println!("has played before: {has_played_before}. Of {players}, {placed} are within two rungs.");
        println!("{in_band} then win 35% to 65%. Percent by rung: {shares:?}");
        assert!(placed * 100 >= players * 90 && in_band * 100 >= players * 90);
        assert!(shares.iter().all(|share| (35..=65).contains(share)));
    }
}

#[test]
fn a_beginner_who_follows_the_card_wins_most_of_the_first_ten() {
    const PLAYERS: usize = 100;
    let mut club = Club::new();
    for &model in Model::BEGINNERS {
        let won = Vec::from_iter((0..PLAYERS).map(|_| wins(&club.follow_the_card(Person::Beginner(model), false, 10))));
        let (all, most) = (won.iter().sum::<usize>(), won.iter().filter(|&&wins| wins > 5).count());
        println!("{model:?} wins {all} of {} games; {most} of {PLAYERS} players win six or more.", 10 * PLAYERS);
        assert!(all >= 6 * PLAYERS && most * 100 >= 80 * PLAYERS);
    }
}

#[test]
fn the_scales_are_the_measured_ones() {
    let page = fs::read_to_string("../../docs/engine.md").unwrap();
    let rows = page.split("\n### ").find(|section| section.starts_with("Rungs")).unwrap().lines();
    let rows = Vec::from_iter(rows.filter(|row| row.starts_with('|') && row.contains("% |")));
    for (column, size) in [Size::SMALL, Size::MEDIUM, Size::LARGE].into_iter().enumerate() {
        let cell = |row: &&str| row.split('|').nth(3 + column).unwrap().trim_matches([' ', '%']).parse::<u8>().unwrap();
        assert_eq!(Vec::from_iter(rows.iter().map(cell)), Scale::of(size).0, "{size}");
    }
}

#[test]
fn a_new_board_begins_from_the_last_one_and_then_goes_its_own_way() {
    let level = [Ordering::Greater, Ordering::Less].map(|result| game(10, Size::MEDIUM, result));
    let mut games = level.repeat(6);
    let on = |games: &[RatedGame], size| Rating::of(games, size, false).rung().number();
    assert_eq!((on(&games, Size::MEDIUM), on(&games, Size::LARGE)), (10, 10));
    games.extend([game(7, Size::LARGE, Ordering::Less); 5]);
    assert!(on(&games, Size::LARGE) < 7 && on(&games, Size::MEDIUM) == 10);
}

#[test]
fn a_rating_catches_up_with_a_player_who_has_improved() {
    let mut games = [Ordering::Greater, Ordering::Less].map(|result| game(3, Size::MEDIUM, result)).repeat(500);
    for _ in 0..15 {
        let rung = Rating::of(&games, Size::MEDIUM, false).next_rung().number();
        games.push(game(rung, Size::MEDIUM, if rung <= 9 { Ordering::Greater } else { Ordering::Less }));
    }
    assert!(Rating::of(&games, Size::MEDIUM, false).rung().number() >= 8);
}
