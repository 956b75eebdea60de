//! The board, drawn in text.

use dotbox_rules::{Game, Line, Player, Square};

/// Draws the game with `label` in the place of each free line, and 1 or 2 in each box that is taken.
pub fn draw(game: &Game, label: impl Fn(Line) -> String) -> String {
    let (size, free) = (game.size(), game.position().free());
    let width = free.iter().map(|line| label(line).len()).max().unwrap_or(0).max(3) | 1;
    let is_drawn_across =
        |x: Option<u8>, y| x.and_then(|x| Line::at(x, y)).is_some_and(|line| game.position().drawn().contains(line));
    let cell = |x: u8, y: u8| match (Line::at(x, y), Square::at(x, y)) {
        (Some(line), _) if free.contains(line) => format!("{:^width$}", label(line)),
        (Some(line), _) if line.is_horizontal() => "-".repeat(width),
        (Some(_), _) => format!("{:^width$}", "|"),
        (_, Some(square)) => {
            let stamp = game.square_owner(square).map(|owner| if owner == Player::First { "(1)" } else { "(2)" });
            format!("{:^width$}", stamp.unwrap_or_default())
        }
        _ => {
            let arm = |x| if is_drawn_across(x, y) { "-" } else { " " }.repeat(width / 2);
            format!("{}+{}", arm(x.checked_sub(1)), arm(Some(x + 1)))
        }
    };
    let columns = || 0..=2 * size.width();
    let mut rows: Vec<String> = (0..=2 * size.height())
        .rev()
        .map(|y| format!("{:>2} {}", y + 1, columns().map(|x| cell(x, y)).collect::<String>()))
        .collect();
    rows.push(columns().fold("   ".to_owned(), |row, x| format!("{row}{:^width$}", char::from(b'a' + x))));
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
}
