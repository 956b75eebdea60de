//! Version 1: one text under the key `dotbox`, or `dotbox.2` and so on behind texts that could not be read.
//!
//! It is left where it is, because a tab of that release may still be open. Whatever such a tab writes is taken in.

use super::{
    Copy, Entry, Store, Trouble, Unreadable, Win,
    fields::{Fields, items, notation, plain, string},
    file::File,
    fingerprint,
};
use crate::{GameId, Opponent};
use dotbox_party::{Journal, Mover, Seats, name};
use dotbox_rules::{Game, Player};

const KEY: &str = "dotbox";
/// Followed by one of those keys, it holds the fingerprint of the text last taken in, and when its settings had changed.
const TAKEN: &str = "dotbox-v2/taken/";
const MOST_KEYS: usize = 20;

pub(super) struct Old {
    pub file: File,
    settings_changed: u64,
    /// Each removed game, and when it had last been touched.
    discarded: Vec<(GameId, u64)>,
}

pub(super) fn is_key(key: &str) -> bool {
    keys().any(|known| known == key)
}

fn keys() -> impl Iterator<Item = String> {
    (1..=MOST_KEYS).map(|slot| if slot == 1 { KEY.to_owned() } else { format!("{KEY}.{slot}") })
}

/// An item of `games`, or of `study.finished`.
fn read_game(json: &str) -> Option<Entry> {
    let mut old = Fields::read(json)?;
    let (Opponent(opponent), blue) = (notation(&old.take("opponent")?)?, string(&old.take("blue")?)?);
    let blue = Player::BOTH.into_iter().find(|player| player.name() == blue)?;
    let mut seats = Seats::against(opponent, blue);
    seats[blue.other()].name =
        old.optional("friend_name", string)?.map(|it| name::tidy(&it)).filter(|it| !it.is_empty());
    let time = plain(&old.take("touched").or_else(|| old.take("ended"))?)?;
    let copy = Copy::new(Journal::from(notation::<Game>(&old.take("game")?)?), time, time);
    let (fixed, missed_win) = (old.plain("settled")?, old.optional("missed_win", plain)?);
    Some(Entry {
        seats: Some(seats),
        helped: old.plain("helped")?,
        fixed,
        practice: fixed > 0 && opponent != Mover::Link,
        // That release searched less deeply, so a game in which it found nothing is searched again.
        copies: vec![Copy { searched: missed_win.is_some(), missed_win, ..copy }],
        ..Entry::new(plain(&old.take("id")?)?)
    })
}

fn read_win(json: &str) -> Option<Entry> {
    Some(Entry { win: Some(Win::read(json)?), ..Entry::new(plain(&Fields::read(json)?.take("game")?)?) })
}

fn read_discard(json: &str) -> Option<(GameId, u64)> {
    let pair = items(json)?;
    Some((plain(pair.first()?)?, plain(pair.get(1)?)?))
}

pub(super) fn read(mut fields: Fields) -> Option<Old> {
    let mut file = File::default();
    let mut study = fields.optional("study", Fields::read)?.unwrap_or_default();
    file.read_games(study.optional("finished", items)?.unwrap_or_default(), &read_game);
    let finished = file.games.len();
    file.read_games(items(&fields.take("games")?)?, &read_game);

    // A game that was undone after its end was in both lists. Taking back nothing parts the two, so that both stay.
    let (finished, open) = file.games.split_at_mut(finished);
    for entry in open {
        let Some(copy) = entry.copies.first_mut() else { continue };
        let mut ends = finished.iter().filter(|ended| ended.id == entry.id).flat_map(|ended| &ended.copies);
        if ends.any(|end| end.order < copy.order && end.journal != copy.journal && copy.journal.leads_to(&end.journal))
        {
            copy.journal.rewind(usize::MAX);
        }
    }

    file.read_games(items(&fields.take("wins")?)?, &read_win);
    file.read_profile(fields.take("settings")?, Some(study.to_string()));
    let settings_changed = file.settings.extra.plain("changed").unwrap_or(0);
    let discarded =
        fields.optional("discarded", items)?.iter().flatten().filter_map(|json| read_discard(json)).collect();
    Some(Old { file, settings_changed, discarded })
}

impl Store {
    /// The texts under the old keys that cannot be read at all.
    pub(super) fn unreadable_version_1(&self) -> impl Iterator<Item = String> {
        keys().filter_map(|key| self.disk.get(&key)).filter(|text| File::read(text).is_err())
    }

    pub(super) fn take_in_version_1(&mut self) {
        for key in keys() {
            let Some(text) = self.disk.get(&key) else { continue };
            let (mark_key, print) = (format!("{TAKEN}{key}"), fingerprint(&text));
            let mark = self.disk.get(&mark_key).unwrap_or_default();
            let (last_print, last_changed) = mark.split_once(' ').unwrap_or_default();
            if print == last_print {
                continue;
            }
            let changed = match (Fields::read(&text).and_then(read), File::read(&text)) {
                (Some(old), Ok(_)) => self.take_in(old, last_changed.parse().ok()),
                (_, unreadable) => {
                    let is_newer = unreadable.err() == Some(Unreadable::Newer);
                    self.trouble = Some(if is_newer { Trouble::Newer } else { Trouble::Damaged });
                    0
                }
            };
            // With any of it unsaved, the next visit has to take it in again.
            if !self.disk.is_failing() {
                self.write(&mark_key, format!("{print} {changed}"));
            }
        }
    }

    /// Returns when its settings changed.
    fn take_in(&mut self, Old { file, settings_changed, discarded }: Old, last_changed: Option<u64>) -> u64 {
        let has_own_settings = self.disk.get(super::SETTINGS).is_some();
        if !has_own_settings || settings_changed > last_changed.unwrap_or(0) {
            self.change_settings(|settings| *settings = file.settings);
        }
        self.change_progress(|progress| progress.merge(file.progress));
        for new in file.games {
            self.change_game(new.id, &mut |entry| entry.merge(new.clone()));
        }
        for (id, touched) in discarded {
            // A copy that was changed in this release since has a higher order.
            self.change_game(id, &mut |entry| {
                entry.copies.iter_mut().filter(|copy| copy.order <= touched).for_each(|copy| copy.set_removed(true));
            });
        }
        file.aside.into_iter().for_each(|text| self.set_aside(text));
        settings_changed
    }
}
