//! Our own text, with whatever people write around it.
//!
//! Prose is skipped above and below the moves. Among them it is an error, because it may be a mistyped move.

use dotbox_rules::{Game, Size};

use crate::replay::Replay;
use crate::token::{Token, is_name, names, tokens};
use crate::{ReadError, agree};

type Row<'a> = Vec<Token<'a>>;

pub fn read(text: &str, given: Option<Size>) -> Result<Game, ReadError> {
    let mut rows: Vec<Row> = text.lines().map(tokens).filter(|row| !row.is_empty()).collect();
    let heading = rows.iter().enumerate().find_map(|(index, row)| Some((index, stated_size(row)?)));
    let Some((index, (column, size))) = heading else {
        let Some(first) = rows.iter().position(|row| is_mostly_moves(row)) else {
            return Err(mistyped_first_move(&rows));
        };
        let start = first - rows[..first].iter().rev().take_while(|row| is_mistyped_move(row)).count();
        let size = given.map_or_else(|| mentioned_size(&rows[..=first]), Ok)?;
        return replay(size, &rows[start..]);
    };
    let size = size.parse()?;
    agree(Some(size), given)?;
    rows[index].drain(..=column);
    let (above, below) = rows.split_at(index);
    let moves_above = above.iter().position(|row| is_mostly_moves(row)).map_or(&[][..], |start| &above[start..]);
    if !below.iter().any(|row| has_names(row)) && !moves_above.is_empty() {
        return replay(size, moves_above);
    }
    // One name above the size is a title, such as `B1`. A row of them is another game.
    if moves_above.iter().any(|row| row.len() > 1 && row.iter().all(|token| token.is_name())) {
        return Err(ReadError::SeveralGames);
    }
    replay(size, below)
}

/// The size that opens a game, and its place in the row: it stands alone, or the moves follow it.
fn stated_size<'a>(row: &[Token<'a>]) -> Option<(usize, &'a str)> {
    let opens = |column: usize| row.len() == 1 || row.get(column + 1).is_some_and(|next| next.is_name());
    row.iter().enumerate().find_map(|(column, token)| Some((column, token.size()?)).filter(|_| opens(column)))
}

/// The one size that a text in another form mentions.
pub fn only_size(text: &str) -> Result<Size, ReadError> {
    mentioned_size(&text.lines().map(tokens).collect::<Vec<_>>())
}

/// The one size that a title mentions.
fn mentioned_size(rows: &[Row]) -> Result<Size, ReadError> {
    let mut sizes = rows.iter().flatten().filter_map(|token| token.size());
    let size = sizes.next().filter(|&size| sizes.all(|other| other == size)).ok_or(ReadError::SizeNeeded)?;
    Ok(size.parse()?)
}

/// What to say of a text with no moves: `5x5 zz` has a bad one, and anything else is no game.
fn mistyped_first_move(rows: &[Row]) -> ReadError {
    match rows.last().map(Vec::as_slice) {
        Some([Token::Size(size), Token::Word(word), ..]) => match size.parse() {
            Ok(size) => Replay::new(size).named(word).err().unwrap_or(ReadError::NoGame),
            Err(error) => ReadError::Size(error),
        },
        _ => ReadError::NoGame,
    }
}

fn has_names(row: &[Token]) -> bool {
    row.iter().any(|token| token.is_name())
}

fn is_mostly_moves(row: &[Token]) -> bool {
    let count = |kind: fn(&&Token) -> bool| row.iter().filter(kind).count();
    let (names, words) = (count(|token| token.is_name()), count(|token| token.is_word()));
    names > 0 && (names >= words || row[0].size().is_some())
}

/// Whether a row is a lone word so like a move that it must not be skipped as prose.
fn is_mistyped_move(row: &[Token]) -> bool {
    let [Token::Word(word)] = row else { return false };
    word.len() <= 2 || names(word).any(is_name) || (word.len() <= 4 && word.contains(|c: char| c.is_ascii_digit()))
}

fn may_hold_moves(row: &[Token]) -> bool {
    has_names(row) || is_mistyped_move(row)
}

fn replay(size: Size, rows: &[Row]) -> Result<Game, ReadError> {
    let start = rows.iter().position(|row| may_hold_moves(row)).unwrap_or(rows.len());
    let end = rows.iter().rposition(|row| may_hold_moves(row)).map_or(start, |last| last + 1);
    let mut replay = Replay::new(size);
    if rows[..start].iter().filter_map(|row| stated_size(row)).any(|(_, other)| other.parse() != Ok(size)) {
        return Err(ReadError::SeveralGames);
    }
    for token in rows[start..end].iter().flatten() {
        match *token {
            Token::Size(again) if replay.game.moves().is_empty() && again.parse() == Ok(size) => {}
            Token::Size(_) => return Err(ReadError::SeveralGames),
            Token::Name(name) | Token::Word(name) => replay.named(name)?,
        }
    }
    Ok(replay.game)
}
