//! Games with a friend far away. Each link carries the whole game, and is checked against the copy kept here.

use crate::{App, Event, Notice, Opponent, Route, Session, Sharing, board::stamp::tidy_name, study};
use dotbox_record::Letter;

/// How a link relates to the stored game that has its id.
enum Verdict {
    Next,
    /// It goes on from the stored game, but with lines of the person's that were not drawn in this browser.
    Ahead,
    Own,
    Repeated,
    Old,
    /// The moves differ from this one on, counted from 1.
    Changed(usize),
}

fn judge(letter: &Letter, stored: &Session) -> Verdict {
    let (sent, kept) = (letter.game.moves(), stored.game.moves());
    let shared = sent.iter().zip(kept).take_while(|(sent, kept)| sent.line == kept.line).count();
    if stored.opponent != Opponent::Friend || letter.game.size() != stored.game.size() {
        Verdict::Changed(1)
    } else if letter.sender == stored.blue {
        Verdict::Own
    } else if shared < sent.len().min(kept.len()) {
        Verdict::Changed(shared + 1)
    } else if sent.len() > kept.len() {
        if sent[shared..].iter().all(|played| played.player == letter.sender) { Verdict::Next } else { Verdict::Ahead }
    } else if kept[shared..].iter().any(|played| played.player == letter.sender) {
        Verdict::Old
    } else {
        Verdict::Repeated
    }
}

impl App {
    pub(crate) fn receive(&mut self, letter: Letter) {
        let position = letter.game.position();
        if !position.is_over() && position.turn() == letter.sender {
            return self.fall_back_to_menu("link-damaged");
        }
        let Some(stored) = self.saved.game(letter.id).cloned() else {
            let session = Session::new(letter.id, letter.game.clone(), Opponent::Friend, letter.sender.other());
            return self.accept(letter, session);
        };
        let notice = match judge(&letter, &stored) {
            Verdict::Next => return self.accept(letter, stored),
            Verdict::Ahead => {
                let unseen = letter.game.moves()[stored.game.moves().len()..].iter();
                let own = unseen.filter(|played| played.player == stored.blue).map(|played| played.line.to_string());
                let text = self.texts.with("link-ahead", &[("lines", self.texts.list(own).into())]);
                Notice { text, offer: Some(("link-accept", Event::AcceptLetter(Box::new(letter)))) }
            }
            Verdict::Own => self.texts.get("link-own").into(),
            Verdict::Repeated => self.texts.get("link-repeated").into(),
            Verdict::Old => self.texts.get("link-old").into(),
            Verdict::Changed(number) => self.texts.with("link-changed", &[("number", number.into())]).into(),
        };
        self.route = Route::Play(stored.id);
        self.set_table(Some(stored));
        self.notice = Some(notice);
    }

    /// The stored game may have moved on since the warning, so the link is judged again.
    pub(crate) fn accept_after_all(&mut self, letter: Letter) {
        self.notice = None;
        match self.saved.game(letter.id).filter(|stored| matches!(judge(&letter, stored), Verdict::Ahead)) {
            Some(stored) => self.accept(letter, stored.clone()),
            None => self.receive(letter),
        }
    }

    fn accept(&mut self, letter: Letter, session: Session) {
        let Letter { game, name, .. } = letter;
        let (settled, is_over) = (game.moves().len(), game.position().is_over());
        let last_turn = game.turns().next_back().map_or(0, <[_]>::len);
        self.sit_down(Session { game, settled, friend_name: tidy_name(&name), ..session });
        if is_over {
            study::game_finished(self);
            self.save();
        }
        self.replay_from(settled - last_turn);
    }

    /// Once the link has been shown the friend may have it, so the turn can no longer be undone.
    pub(crate) fn send_turn(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.has_turn_to_send()) else { return };
        table.settled = table.game.moves().len();
        let (id, sender, game) = (table.id, table.blue, table.game.clone());
        let route = Route::Friend(Letter { id, sender, name: self.settings().blue_name.clone(), game });
        self.keep_table();
        self.sharing = Some(Sharing::Turn { fragment: route.to_string() });
    }
}
