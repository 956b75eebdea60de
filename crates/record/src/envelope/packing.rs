//! A game's lines as one number, which keeps the QR code of a large board coarse enough to scan.
//!
//! Each line is a digit: its rank among the lines that are still free, counted row by row from the bottom left. The
//! first line is the lowest digit, and the number's bytes are little-endian.

use dotbox_rules::{Game, Line, Size};

fn in_order(size: Size) -> Vec<Line> {
    (0..=2 * size.height()).flat_map(|y| (0..=2 * size.width()).filter_map(move |x| Line::at(x, y))).collect()
}

pub fn pack(game: &Game) -> Vec<u8> {
    let (mut free, mut digits, mut number) = (in_order(game.size()), Vec::new(), Vec::new());
    for line in game.lines() {
        digits.push((free.iter().take_while(|&&other| other != line).count(), free.len()));
        free.retain(|&other| other != line);
    }
    for (mut carry, base) in digits.into_iter().rev() {
        for byte in &mut number {
            carry += usize::from(*byte) * base;
            (*byte, carry) = (carry as u8, carry >> 8);
        }
        if carry > 0 {
            number.push(carry as u8);
        }
    }
    number
}

/// `None` unless the number is that of `count` lines on this board.
pub fn unpack(size: Size, count: usize, number: &[u8]) -> Option<Game> {
    let (mut free, mut number, mut game) = (in_order(size), number.to_vec(), Game::new(size));
    for _ in 0..count {
        let (base, mut rest) = (free.len(), 0);
        if base == 0 {
            return None;
        }
        for byte in number.iter_mut().rev() {
            let part = rest << 8 | usize::from(*byte);
            (*byte, rest) = ((part / base) as u8, part % base);
        }
        game.play(free.remove(rest)).ok()?;
    }
    number.iter().all(|&byte| byte == 0).then_some(game)
}
