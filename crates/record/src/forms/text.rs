//! Rows of moves, with whatever people write around them. A move is our name, a pair of dots or an OpenSpiel string.
//!
//! Prose is skipped above and below the moves. Among them it is an error, because it may be a mistyped move.

use dotbox_rules::{Outcome, Player, Size};

use super::link::LINK_BREAK;
use super::token::{Token, all_tokens, is_number, tokens};
use super::{dot_pairs, open_spiel, position, typos};
use crate::recorder::Recorder;
use crate::tree::Start;
use crate::{MoveFault, ReadError, Record, Refusal, agree};

struct Row<'a> {
    number: usize,
    tokens: Vec<Token<'a>>,
    /// Whether it starts with the number of a first move.
    is_numbered_first: bool,
}

fn numbered(text: &str, first_row: usize) -> impl Iterator<Item = (&str, usize)> {
    text.split('\n').zip(first_row..).flat_map(|(row, number)| row.split(LINK_BREAK).map(move |part| (part, number)))
}

fn rows<'a>(rows: impl Iterator<Item = (&'a str, usize)>) -> Vec<Row<'a>> {
    rows.map(|(row, number)| Row::new(row, number)).filter(|row| !row.tokens.is_empty()).collect()
}

pub fn read(text: &str, given: Option<Size>, first_row: usize) -> Result<Record, Refusal> {
    let all: Vec<(&str, usize)> = numbered(text, first_row).collect();
    if let Some(index) = all.iter().position(|(row, _)| position::find(row).is_some()) {
        return read_from_position(&all, index, given);
    }
    let read = read_from_size(rows(all.iter().copied()), given).and_then(|record| with_result(record, &all));
    let no_moves = read.as_ref().map_or_else(|it| it.cause == ReadError::NoGame, |it| it.root().children().is_empty());
    match all.iter().find(|(row, _)| no_moves && is_list_of_numbers(row)) {
        Some(&(_, number)) => Err(ReadError::OnlyNumbers.at(number)),
        None => read,
    }
}

fn read_from_size(mut rows: Vec<Row>, given: Option<Size>) -> Result<Record, Refusal> {
    let heading = rows.iter().enumerate().find_map(|(index, row)| Some((index, row.stated_size()?)));
    let Some((index, (column, size))) = heading else {
        let Some(first) = rows.iter().position(Row::is_mostly_moves) else {
            return Err(mistyped_first_move(&rows));
        };
        let start = first - rows[..first].iter().rev().take_while(|row| row.is_no_title()).count();
        let size = given.map_or_else(|| mentioned_size(&rows[..=first]), Ok)?;
        return play(size.into(), &rows[start..]);
    };
    let size = agreed_size(size, given).map_err(|cause| cause.at(rows[index].number))?;
    rows[index].tokens.drain(..=column);
    let (above, below) = rows.split_at(index);
    let moves_above = above.iter().position(Row::is_mostly_moves).map_or(&[][..], |start| &above[start..]);
    if !below.iter().any(Row::has_moves) && !moves_above.is_empty() {
        return play(size.into(), moves_above);
    }
    // One name above the size is a title, such as `B1`. A row of them is another game.
    if moves_above.iter().any(|row| row.tokens.len() > 1 && row.tokens.iter().all(|token| token.is_move())) {
        return Err(ReadError::SeveralGames.at(rows[index].number));
    }
    play(size.into(), below)
}

fn agreed_size(written: &str, given: Option<Size>) -> Result<Size, ReadError> {
    let size = written.parse()?;
    agree(Some(size), given).map(|_| size)
}

fn read_from_position(all: &[(&str, usize)], index: usize, given: Option<Size>) -> Result<Record, Refusal> {
    let (row, number) = all[index];
    let (position, after) = position::find(row).ok_or(ReadError::NoGame)?;
    let (above, below) = (&all[..index], &all[index + 1..]);
    if above.iter().any(|(row, _)| holds_a_game(row)) || below.iter().any(|(row, _)| opens_a_game(row)) {
        return Err(ReadError::SeveralGames.at(number));
    }
    let start = position.parse::<Start>().and_then(|start| agree(Some(start.position.size()), given).map(|_| start));
    let moves = [&[(after, number)], below].concat();
    with_result(play(start.map_err(|cause| cause.at(number))?, &rows(moves.iter().copied()))?, &moves)
}

/// A result after the last move is the game's, and one before it ends another game, unless it is the score there.
fn with_result(mut record: Record, rows: &[(&str, usize)]) -> Result<Record, Refusal> {
    let (mut lines, mut next_row) = (record.main_line(), None);
    for &(row, number) in rows.iter().rev() {
        let tokens = all_tokens(row);
        let is_prose = tokens.iter().any(|token| token.word().is_some());
        for token in tokens.into_iter().rev() {
            match token {
                Token::Result(result) if !is_prose => {
                    let Some(position) = record.position(&lines).filter(|_| !lines.is_empty()) else { continue };
                    let score = (position.score().first, position.score().second);
                    let as_score = result.winner().map(|winner| if winner == Player::First { (1, 0) } else { (0, 1) });
                    let is_turned = result != Outcome::Draw && score.0 + score.1 == 1;
                    match next_row {
                        _ if as_score == Some(score) => {}
                        Some(row) if !is_turned => return Err(ReadError::SeveralGames.at(row)),
                        None if !position.is_over() => record.set_result(Some(result)),
                        _ => {}
                    }
                }
                _ if token.is_move() => (_, next_row) = (lines.pop(), Some(number)),
                _ => {}
            }
        }
    }
    Ok(record)
}

fn is_list_of_numbers(row: &str) -> bool {
    let mut items = open_spiel::list_items(row).skip_while(|item| item.parse::<Size>().is_ok()).peekable();
    items.peek().is_some() && items.all(is_number)
}

/// The game of a link and the text around it. Chat is ignored, but another game or more moves are not.
pub fn beside_link(linked: Record, text: &str, first_row: usize) -> Result<Record, Refusal> {
    let rows = rows(numbered(text, first_row));
    // A spreadsheet cuts trmph's link at its comma, and the halves may change places.
    let is_other_half = |row: &Row| row.tokens.iter().all(|token| token.is_name());
    match read(text, None, first_row).or_else(|_| read(text, Some(linked.start().size()), first_row)) {
        Ok(other) if other.root().children().is_empty() || other.game() == linked.game() => Ok(linked),
        Ok(other) if linked.root().children().is_empty() && matches!(&rows[..], [row] if is_other_half(row)) => {
            Ok(other)
        }
        Ok(_) => Err(Refusal {
            row: rows.iter().find(|it| it.has_moves()).map(|it| it.number),
            ..ReadError::SeveralGames.into()
        }),
        Err(_) => {
            let moves = rows.iter().find(|row| row.tokens.iter().all(typos::is_like_a_move) || row.holds_sized_game());
            moves.map_or(Ok(linked), |row| Err(ReadError::SeveralGames.at(row.number)))
        }
    }
}

pub fn opens_a_game(row: &str) -> bool {
    let row = row.trim_end();
    row.contains('x') && (Row::new(row, 0).stated_size().is_some() || position::find(row).is_some())
}

/// Whether a text has a row that is moves, and not a title that mentions one.
pub fn holds_a_game(text: &str) -> bool {
    let only_moves = |row: &Row| row.tokens.len() > 1 && row.tokens.iter().all(|token| token.is_move());
    let mut rows = text.split('\n').map(|row| Row::new(row, 0));
    rows.any(|row| only_moves(&row) || row.holds_sized_game()) || text.contains("#/game/")
}

pub fn is_mostly_moves(tokens: &[Token]) -> bool {
    let moves = tokens.iter().filter(|token| token.is_move()).count();
    let words = tokens.iter().filter_map(|token| token.word()).filter(|word| !typos::is_lookalike(word));
    moves > 0 && (moves >= words.count() || tokens[0].size().is_some())
}

pub fn mentions_a_line(text: &str) -> bool {
    text.split('\n').any(|row| tokens(row).iter().any(|token| token.is_move()))
}

/// The one size that a text in another form mentions.
pub fn only_size(text: &str) -> Result<Size, ReadError> {
    mentioned_size(&rows(numbered(text, 1)))
}

/// The one size that a title mentions.
fn mentioned_size(rows: &[Row]) -> Result<Size, ReadError> {
    let mut sizes = rows.iter().flat_map(|row| &row.tokens).filter_map(|token| token.size());
    let size = sizes.next().filter(|&size| sizes.all(|other| other == size)).ok_or(ReadError::SizeNeeded)?;
    Ok(size.parse()?)
}

/// What to say of a text with no moves: `5x5 zz` has a bad one, and anything else is no game.
fn mistyped_first_move(rows: &[Row]) -> Refusal {
    match rows.last().map(|row| (&row.tokens[..], row.number)) {
        Some(([Token::Size(size), Token::Word(word), ..], number)) => match size.parse() {
            Ok(size) => Recorder::on(size).refuse(word, MoveFault::NotAName).at(number),
            Err(error) => ReadError::Size(error).at(number),
        },
        _ => ReadError::NoGame.into(),
    }
}

impl<'a> Row<'a> {
    fn new(text: &'a str, number: usize) -> Row<'a> {
        let mut tokens = all_tokens(text);
        let is_numbered_first = tokens.first().and_then(|token| token.number()).is_some_and(|it| it.value == 1);
        tokens.retain(|token| token.is_text());
        Row { number, tokens, is_numbered_first }
    }

    /// Whether a row above the moves is too like one of them to be skipped as a title.
    fn is_no_title(&self) -> bool {
        let leads =
            self.tokens.first().is_some_and(|token| token.is_move()) || self.is_numbered_first && self.has_moves();
        leads && self.tokens.iter().all(|token| token.size().is_none()) || typos::is_mistyped(&self.tokens)
    }

    /// The size that opens a game, and its place in the row: it stands alone, or the moves follow it.
    fn stated_size(&self) -> Option<(usize, &'a str)> {
        let row = &self.tokens;
        let opens = |column: usize| row.len() == 1 || row.get(column + 1).is_some_and(|next| next.is_move());
        row.iter().enumerate().find_map(|(column, token)| Some((column, token.size()?)).filter(|_| opens(column)))
    }

    fn holds_sized_game(&self) -> bool {
        self.stated_size().is_some_and(|(column, _)| column == 0) && self.has_moves()
    }

    fn has_moves(&self) -> bool {
        self.tokens.iter().any(|token| token.is_move())
    }

    fn is_mostly_moves(&self) -> bool {
        is_mostly_moves(&self.tokens)
    }

    fn may_hold_moves(&self) -> bool {
        self.has_moves() || typos::is_mistyped(&self.tokens)
    }
}

fn play(start: Start, rows: &[Row]) -> Result<Record, Refusal> {
    let first = rows.iter().position(Row::may_hold_moves).unwrap_or(rows.len());
    let end = rows.iter().rposition(Row::may_hold_moves).map_or(first, |last| last + 1);
    let (size, mut recorder) = (start.position.size(), Recorder::new(start.position));
    if let Some(row) = rows[..first].iter().find(|row| row.stated_size().is_some_and(|it| it.1.parse() != Ok(size))) {
        return Err(ReadError::SeveralGames.at(row.number));
    }
    let all = || rows[first..end].iter().flat_map(|row| row.tokens.iter().map(|&token| (token, row.number)));
    // One notation holds for the whole game, or a mistyped pair such as `b5-c6` would pass for two of our names.
    let play_one = all().find_map(|(token, _)| match token {
        Token::DotPair(_) => Some(dot_pairs::play as fn(&mut Recorder, &str) -> Result<(), ReadError>),
        Token::Action(_) => Some(open_spiel::play_string),
        _ => None,
    });
    for (token, row) in all() {
        match token {
            Token::Size(again) if recorder.lines.is_empty() && again.parse() == Ok(size) => Ok(()),
            Token::Size(_) => Err(ReadError::SeveralGames),
            Token::Number(_) | Token::Result(_) => Ok(()),
            Token::Name(text) | Token::DotPair(text) | Token::Action(text) | Token::Word(text) => {
                play_one.unwrap_or(Recorder::named)(&mut recorder, text)
            }
        }
        .map_err(|cause| cause.at(row))?;
    }
    Ok(recorder.into_record(start))
}
