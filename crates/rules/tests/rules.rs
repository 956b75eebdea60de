use dotbox_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn any_game() -> impl Strategy<Value = Game> {
    proptest::sample::select(Size::all().collect::<Vec<_>>()).prop_flat_map(|size| {
        let lines: Vec<Line> = size.lines().iter().collect();
        (0..=lines.len(), Just(lines).prop_shuffle())
            .prop_map(move |(count, lines)| Game::from_lines(size, lines.into_iter().take(count)).unwrap())
    })
}

/// Counts by lattice coordinates, without bitboards.
fn sides_drawn(game: &Game, square: Square) -> usize {
    let (x, y) = square.point();
    game.lines().filter(|line| line.point().0.abs_diff(x) + line.point().1.abs_diff(y) == 1).count()
}

#[test]
fn one_line_closes_two_boxes_and_earns_one_extra_line() {
    let mut game = game("3x3 b7 d7 b5 d5 a6 e6");
    assert_eq!(game.play("c6".parse().unwrap()).unwrap().closed.to_string(), "b6 d6");
    assert_eq!((game.position().turn(), game.position().score().first), (Player::First, 2));
    game.play("b1".parse().unwrap()).unwrap();
    assert_eq!(game.position().turn(), Player::Second);
}

#[test]
fn any_first_line_passes_the_turn() {
    for size in Size::all() {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let successors: Vec<_> = Position::new(size).successors().collect();
        assert_eq!(successors.len(), 2 * width * height + width + height);
        assert!(successors.iter().all(|(_, next)| next.turn() == Player::Second));
    }
}

#[test]
fn the_largest_board_is_whole_to_its_far_corner() {
    assert_eq!((Lines::ALL.len(), Squares::ALL.len(), Size::all().count()), (220, 100, 100));
    assert_eq!((Lines::from_bits([u128::MAX; 2]), Squares::from_bits(u128::MAX)), (Lines::ALL, Squares::ALL));
    assert_eq!((0..1000).filter_map(Line::from_index).collect::<Vec<_>>(), Vec::from_iter(Lines::ALL));
    assert_eq!(game("10x10 t19 t21 s20 u20").moves()[3].closed.to_string(), "t20");

    let ruled = Game::from_lines(Size::LARGEST, Lines::ALL.iter().filter(|line| line.is_horizontal())).unwrap();
    assert_eq!(ruled.position().squares_with_sides(2), Squares::ALL);
    let won = Position::set_up(Size::LARGEST, Lines::ALL, Player::First, ByPlayer { first: 100, second: 0 }).unwrap();
    assert_eq!((won.lead(), won.to_string().parse()), (100, Ok(won)));
}

/// Seeded games and set-ups pick the nth line of a set, and stores break ties by comparing sets.
#[test]
fn lines_go_row_by_row_with_the_upright_ones_last() {
    let lines = Vec::from_iter(Lines::ALL);
    assert!(lines.is_sorted_by_key(|line| (!line.is_horizontal(), line.point().1, line.point().0)));
    assert!(lines.is_sorted() && lines.iter().map(|&line| Lines::from(line)).is_sorted());
}

#[test]
fn equal_boxes_draw() {
    assert_eq!(game("2x1 b1 a2 c2 b3 d1 d3 e2").position().outcome(), Some(Outcome::Win(Player::Second)));
    assert_eq!(game("2x1 b1 a2 c2 d1 b3 d3 e2").position().outcome(), Some(Outcome::Draw));
}

#[test]
fn errors_name_the_cause() {
    for (text, message) in [
        ("", "starts with its size"),
        ("11x3", "no 11x3 board: width and height go from 1 to 10"),
        ("10x10 v2", "`v2` is not a name such as b1: a letter from a to u, then a number from 1 to 21"),
        ("10x10 a22", "`a22` is not a name"),
        ("9x10 u20", "`u20` is not on the 9x10 board"),
        ("999x3", "no 999x3 board"),
        ("3by3", "`3by3` is not a size"),
        ("3x3 b1 b1", "move 2: `b1` is already drawn"),
        ("3x3 h1", "move 1: `h1` is not on the 3x3 board"),
        ("3x3 b2", "move 1: `b2` is a dot or a box"),
        ("3x3 b1 あ", "move 2: `あ` is not a name"),
    ] {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    for (text, message) in [
        ("3x3 b1", "four parts"),
        ("3x3 b1,b1 1 0-0", "already drawn"),
        ("3x3 h1 1 0-0", "not on the 3x3 board"),
        ("3x3 - 3 0-0", "1 or 2"),
        ("3x3 - 1 0:0", "not a score"),
        ("3x3 - 1 255-255", "add up to 510"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn groups_are_told_apart() {
    let groups = |text| {
        Structure::of(game(text).position()).groups.iter().map(|g| (g.kind, g.squares.len())).collect::<Vec<_>>()
    };
    assert_eq!(groups("2x2 b1 d1 b5 d5 a2 a4 e2 e4"), [(GroupKind::Loop, 4)]);
    assert_eq!(groups("2x2 b1 d1 b5 d5 a2 a4 e2 e4 c2"), [(GroupKind::OpenLoop, 4)]);
    assert_eq!(groups("2x1 b1 d1 b3 d3"), [(GroupKind::Chain, 2)]);
    assert_eq!(groups("2x1 b1 d1 b3 d3 a2"), [(GroupKind::OpenChain, 2)]);
    assert_eq!(Structure::of(game("3x1 b1 f1 b3 f3").position()).junctions.to_string(), "d2");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn bitboards_agree_with_counting(game in any_game()) {
        let position = game.position();
        for square in game.size().squares() {
            let sides = sides_drawn(&game, square);
            prop_assert_eq!(position.sides_drawn(square), sides);
            prop_assert!((0..6).all(|n| position.squares_with_sides(n).contains(square) == (n == sides)));
            prop_assert_eq!(game.square_owner(square).is_some(), sides == 4);
        }
        for (line, next) in position.successors() {
            let sides: Vec<_> = game.size().beside(line).iter().map(|square| sides_drawn(&game, square)).collect();
            prop_assert_eq!(position.safe_lines().contains(line), sides.iter().all(|&n| n < 2));
            prop_assert_eq!(position.captures().contains(line), sides.contains(&3));
            prop_assert_eq!(next.turn() == position.turn(), sides.contains(&3));
        }
        prop_assert!(game.lines().all(|line| position.after(line) == Err(IllegalLine::AlreadyDrawn(line))));
    }

    #[test]
    fn texts_round_trip(game in any_game()) {
        prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
        prop_assert_eq!(&game.position().to_string().parse::<Position>().unwrap(), game.position());
    }

    #[test]
    fn undo_restores_the_game(game in any_game()) {
        for line in game.position().free() {
            let mut next = game.clone();
            let played = next.play(line).unwrap();
            prop_assert_eq!(next.undo(), Some(played));
            prop_assert_eq!(&next, &game);
        }
    }

    #[test]
    fn symmetries_keep_the_score(game in any_game()) {
        for symmetry in Symmetry::all(game.size()) {
            let image = Game::from_lines(game.size(), game.lines().map(|line| symmetry.line(line))).unwrap();
            prop_assert!(game.size().squares().iter().all(|s| image.square_owner(symmetry.square(s)) == game.square_owner(s)));
        }
    }

    #[test]
    fn groups_share_out_the_boxes_with_two_or_three_sides(game in any_game()) {
        let position = game.position();
        let mut grouped: Vec<Square> = Structure::of(position).groups.iter().flat_map(|group| group.squares).collect();
        grouped.sort();
        prop_assert_eq!(grouped, (position.squares_with_sides(2) | position.squares_with_sides(3)).iter().collect::<Vec<_>>());
    }
}
