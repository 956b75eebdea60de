//! Finds where one game ends and the next begins, in a text that has no tags between them.
//!
//! A game begins at a row with its own size or link, under a title, after a result, or where the moves are numbered
//! from 1 again.

use crate::forms::token::{Number, Token, all_tokens, game_title, is_number, tokens};
use crate::forms::{golem, link, pgn, position, text, typos};
use crate::normalise::normalise;
use crate::sections::Section;
use crate::{MAX_BYTES, ReadError, Refusal};

/// Where a game begins.
#[derive(Default)]
pub struct Cut {
    pub offset: usize,
    pub row: usize,
    /// Where its title ends, or else its offset.
    pub title_end: usize,
    /// The one size that its title mentions.
    pub size: Option<String>,
    /// If not, the text may still be one game, such as a game and then the link to it.
    pub is_sure: bool,
    /// What its rows show to be wrong, even if its moves can be played.
    pub fault: Option<Refusal>,
}

/// Rows with no moves that number a game or mention a size.
struct Title {
    offset: usize,
    row: usize,
    end: usize,
    number: Option<String>,
    sizes: Vec<String>,
    /// Whether it is set apart from the rows above, as a remark among the moves would not be.
    stands_out: bool,
}

/// What has been seen of the latest game.
#[derive(Default)]
struct Seen {
    has_moves: bool,
    has_board: bool,
    has_result: bool,
    /// Whether a link or a position gave its first lines, so that the numbers may begin after them.
    has_start: bool,
    has_moves_label: bool,
    /// Whether something that often parts games has come since its latest move.
    is_ruled_off: bool,
    title_number: Option<String>,
    number: Option<Number>,
    /// How many moves have had that number, and how often it was written again.
    moves_numbered: usize,
    repeats: usize,
    /// Little Golem's turns in the latest row.
    turns: usize,
}

#[derive(Default)]
struct Cutter {
    cuts: Vec<Cut>,
    current: Cut,
    seen: Seen,
    title: Option<Title>,
    after_blank: bool,
    /// From a position, move 1 may be a run of captures, with its number again after each comment.
    is_set_up: bool,
}

/// There is at least one cut, at 0. It stops looking once there are more than `most`.
pub fn cuts(section: &Section, most: usize) -> Vec<Cut> {
    let (text, current) = (&section.body, Cut { row: section.row, ..Cut::default() });
    let is_set_up = section.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case("fen"));
    let (mut cutter, mut offset) = (Cutter { current, is_set_up, ..Cutter::default() }, 0);
    for (row, number) in pgn::main_line_only(text, section.may_be_pgn()).split_inclusive('\n').zip(section.row..) {
        if cutter.cuts.len() > most {
            break;
        }
        let is_blank = row.len() > MAX_BYTES || text[offset..][..row.len()].trim().is_empty();
        if !is_blank {
            cutter.take(&normalise(&with_digits(row.trim_end())), offset..offset + row.len(), number);
        }
        (cutter.after_blank, offset) = (is_blank, offset + row.len());
    }
    cutter.cuts.push(cutter.current);
    cutter.cuts
}

/// Spells out the circled numbers, which are otherwise left out.
fn with_digits(row: &str) -> String {
    let mut spelled = String::with_capacity(row.len());
    for c in row.chars() {
        match c {
            '①'..='⑳' => spelled += &format!(" {}. ", c as u32 - '①' as u32 + 1),
            _ => spelled.push(c),
        }
    }
    spelled
}

impl Cutter {
    fn take(&mut self, row: &str, place: std::ops::Range<usize>, number: usize) {
        let (all, turns) = (all_tokens(row), golem::count_turns(row));
        let tokens: Vec<Token> = all.iter().copied().filter(|token| token.is_text()).collect();
        let has_moves = turns > 0 || text::is_mostly_moves(&tokens);
        let has_link = !matches!(link::take_links(row, 1), Ok((None, _)));
        let has_board = has_link || text::opens_a_game(row);
        // A size alone below a game that has none yet may be that game's, or the title of the next.
        let is_late_size = !has_moves && !has_link && self.seen.has_moves && !self.seen.has_board;
        let is_title = !has_moves && (!has_board || is_late_size);
        if is_title || game_title(row).is_some() {
            self.add_title(row, place.start..if is_title { place.end } else { place.start }, number, has_board);
        }
        let has_moves_label = ["moves:", "棋譜:", "手順:"].iter().any(|label| row.trim_start().starts_with(label));
        self.seen.is_ruled_off |=
            self.seen.has_moves && (self.is_divider(row) || has_moves_label && self.seen.has_moves_label);
        if !is_title {
            let first = all.first().and_then(|token| token.number()).filter(|_| numbers_a_move(&all));
            let is_sure = self.is_titled_anew(first, has_board)
                || first.is_some_and(|first| self.starts_again(first))
                || turns > 0 && row.trim_start().starts_with("(;");
            let sizes_anew = self.seen.has_board || self.current.size.is_some() || !self.cuts.is_empty();
            let may_be = has_board && sizes_anew || self.seen.has_result && !self.goes_on(first);
            let title = self.title.take();
            if self.seen.has_moves && (is_sure || may_be) || self.seen.has_board && has_board {
                let (offset, row) = title.as_ref().map_or((place.start, number), |title| (title.offset, title.row));
                let next =
                    Cut { offset, row, title_end: offset, is_sure: is_sure && self.seen.has_moves, ..Cut::default() };
                self.cuts.push(std::mem::replace(&mut self.current, next));
                self.seen = Seen::default();
            }
            if let Some(mut title) = title.filter(|_| !self.seen.has_moves && !self.seen.has_board) {
                title.sizes.dedup();
                self.current.size = title.sizes.pop().filter(|_| title.sizes.is_empty());
                (self.current.title_end, self.seen.title_number) = (title.end, title.number);
            }
            let turns_anew = self.after_blank && turns.min(self.seen.turns) > 1 && row.trim_start().starts_with(";b[");
            if turns_anew || !has_board && self.may_start_again(first) {
                self.current.fault.get_or_insert(ReadError::SeveralGames.at(number));
            }
            self.follow_numbers(&all, number);
            self.seen.has_moves |= has_moves || has_link;
            self.seen.has_board |= has_board;
            self.seen.has_start |= has_link || position::find(row).is_some();
            (self.seen.turns, self.seen.has_result, self.seen.is_ruled_off) = (turns, false, false);
        }
        self.seen.has_moves_label |= has_moves_label;
        self.seen.has_result |= matches!(all.last(), Some(Token::Result(_)));
    }

    fn add_title(&mut self, text: &str, place: std::ops::Range<usize>, row: usize, is_size: bool) {
        // A comment is passed over within a game, but may be the heading of one.
        let text = text.trim_start_matches(['#', '/', ' ']);
        let number = game_title(text).map(|(number, _)| number.to_owned());
        let sizes: Vec<String> = all_tokens(text).iter().filter_map(|it| it.size()).map(str::to_owned).collect();
        match &mut self.title {
            title if number.is_none() && sizes.is_empty() => {
                let words = tokens(text);
                let is_prose = !words.iter().any(typos::is_like_a_move) && !typos::is_mistyped(&words);
                if let Some(title) =
                    title.as_mut().filter(|title| is_prose && title.end + usize::from(self.after_blank) >= place.start)
                {
                    title.end = place.end;
                }
            }
            Some(title)
                if !self.after_blank || title.sizes.is_empty() || sizes.is_empty() && title.number.is_none() =>
            {
                title.sizes.extend(sizes);
                (title.end, title.number) = (place.end, number.or(title.number.take()));
            }
            _ => {
                let stands_out = self.after_blank || is_size;
                self.title = Some(Title { offset: place.start, row, end: place.end, number, sizes, stands_out });
            }
        }
    }

    fn goes_on(&self, first: Option<Number>) -> bool {
        self.seen.number.is_some() && first.is_some_and(|first| first.value > 1)
    }

    fn is_titled_anew(&self, first: Option<Number>, has_board: bool) -> bool {
        let Some(title) = self.title.as_ref().filter(|_| !self.goes_on(first)) else { return false };
        let sized = !title.sizes.is_empty() && !has_board && (title.stands_out || self.current.size.is_some());
        sized || title.number.is_some() && title.number != self.seen.title_number
    }

    fn starts_again(&self, next: Number) -> bool {
        let Some(last) = self.seen.number.filter(|last| next.value <= last.value.min(1)) else { return false };
        match (next.is_marked, next.value < last.value) {
            _ if next.is_resumed => false,
            // A bare 1 or 2 may be a player.
            (false, _) => last.value > 2,
            (true, true) => true,
            // Some people give each player a move 1.
            (true, false) => self.seen.repeats == 0 && (self.after_blank || self.is_past_first_move()),
        }
    }

    /// Whether a row of moves could as well begin a game as go on with one.
    fn may_start_again(&self, first: Option<Number>) -> bool {
        let is_numbered_anew = |first: Number| match self.seen.number {
            _ if first.value != 1 || first.is_resumed => false,
            Some(last) => self.after_blank && last.value == 2,
            None => first.is_marked && self.is_past_first_move() && !self.seen.has_start,
        };
        self.seen.has_moves && (self.seen.is_ruled_off && !self.goes_on(first) || first.is_some_and(is_numbered_anew))
    }

    /// A ruled line, or a heading that is only a number.
    fn is_divider(&self, row: &str) -> bool {
        let row = row.trim();
        let number = row.strip_prefix("no").or(row.strip_prefix('#').filter(|_| self.after_blank));
        row.chars().count() >= 3 && row.chars().all(|c| "-=*_~ー─━ ".contains(c))
            || number.is_some_and(|number| is_number(number.trim_matches(['.', ':', ' '])))
    }

    fn is_past_first_move(&self) -> bool {
        self.seen.moves_numbered > 1 && !self.is_set_up
    }

    /// Moves are played in the order in which they stand, so numbers that go back show that they are not meant to be.
    fn follow_numbers(&mut self, tokens: &[Token], row: usize) {
        for (index, token) in tokens.iter().enumerate() {
            self.seen.moves_numbered += usize::from(token.is_move());
            let Some(next) = token.number().filter(|_| numbers_a_move(&tokens[index..])) else { continue };
            // Within a row, a bare number that does not count on may be a time or a player.
            if !next.is_marked && index > 0 {
                match self.seen.number {
                    Some(last) if next.value.checked_sub(1) == Some(last.value) => {}
                    Some(last) if !last.is_marked && self.starts_again(next) => {
                        self.current.fault.get_or_insert(ReadError::SeveralGames.at(row));
                    }
                    _ => continue,
                }
            }
            let last = self.seen.number.filter(|last| last.is_marked && next.is_marked);
            let is_repeat = last.is_some_and(|last| last.value == next.value);
            let is_first_again = next.value == 1 && !next.is_resumed;
            let fault = match last {
                Some(last) if is_first_again && (last.value > 1 || is_repeat && self.is_past_first_move()) => {
                    Some(ReadError::SeveralGames)
                }
                Some(last) if next.value < last.value => {
                    Some(ReadError::MoveNumber { number: next.value, after: last.value })
                }
                _ => None,
            };
            if let Some(fault) = fault {
                self.current.fault.get_or_insert(fault.at(row));
            }
            self.seen.number = Some(next);
            (self.seen.moves_numbered, self.seen.repeats) = if is_repeat {
                (self.seen.moves_numbered, self.seen.repeats + usize::from(!next.is_resumed))
            } else {
                (0, 0)
            };
        }
    }
}

/// Whether a move comes straight after the first token.
fn numbers_a_move(tokens: &[Token]) -> bool {
    tokens.get(1).is_some_and(|next| next.is_move())
}
