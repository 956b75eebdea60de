//! Version 1: one text under the key `dotbox`, or `dotbox.2` and so on behind texts that could not be read.
//!
//! It is left where it is, because a tab of that release may still be open. Whatever such a tab writes is taken in.

use super::{
    Entry, GameCopy, SETTINGS, Store, Trouble, Unreadable, Win,
    file::{Contents, Part, version_of},
    json::{self, as_text, fingerprint},
};
use crate::{GameId, Opponent};
use dotbox_party::{Mover, Seats, name};
use dotbox_rules::{Game, Player};
use serde::Deserialize;

const KEY: &str = "dotbox";
/// Followed by one of those keys, it holds the fingerprint of the text last taken in, and when its settings had changed.
const TAKEN: &str = "dotbox-v2/taken/";
const MOST_KEYS: usize = 20;

#[derive(Deserialize)]
struct OldFile {
    settings: Part,
    games: Vec<Part>,
    wins: Vec<Part>,
    discarded: Option<Vec<Part>>,
    /// The progress, with the finished games among its fields.
    study: Option<Part>,
}

#[derive(Default, Deserialize)]
struct OldHistory {
    finished: Option<Vec<Part>>,
}

/// An item of `games`, or of `study.finished`.
#[derive(Deserialize)]
struct OldGame {
    id: GameId,
    game: Game,
    #[serde(with = "as_text")]
    opponent: Opponent,
    /// Which side blue has.
    blue: String,
    friend_name: Option<String>,
    touched: Option<u64>,
    ended: Option<u64>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    settled: usize,
    missed_win: Option<usize>,
}

#[derive(Deserialize)]
struct OldWin {
    game: GameId,
}

pub(super) struct Old {
    pub contents: Contents,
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

fn read_game(text: &str) -> Option<Entry> {
    let old: OldGame = json::read(text)?;
    let blue = Player::BOTH.into_iter().find(|player| player.name() == old.blue)?;
    let mut seats = Seats::against(old.opponent.0, blue);
    seats[blue.other()].name = old.friend_name.map(|it| name::tidy(&it)).filter(|it| !it.is_empty());
    let time = old.touched.or(old.ended)?;
    let copy = GameCopy::new(old.game.into(), time, time);
    Some(Entry {
        seats: Some(seats),
        helped: old.helped,
        fixed: old.settled,
        practice: old.settled > 0 && old.opponent.0 != Mover::Link,
        // That release searched less deeply, so a game in which it found nothing is searched again.
        copies: vec![GameCopy { searched: old.missed_win.is_some(), missed_win: old.missed_win, ..copy }],
        ..Entry::new(old.id)
    })
}

fn read_win(text: &str) -> Option<Entry> {
    Some(Entry { win: Some(json::read::<Win>(text)?), ..Entry::new(json::read::<OldWin>(text)?.game) })
}

pub(super) fn read(text: &str) -> Option<Old> {
    let (old, mut contents): (OldFile, _) = (json::read(text)?, Contents::default());
    let history: OldHistory = old.study.as_ref().map_or(Some(OldHistory::default()), |it| json::read(it.get()))?;
    let finished = contents.read_each(&history.finished.unwrap_or_default(), read_game);
    let mut open = contents.read_each(&old.games, read_game);

    // A game that was undone after its end was in both lists. Taking back nothing parts the two, so that both stay.
    for entry in &mut open {
        let Some(copy) = entry.copies.first_mut() else { continue };
        let mut ends = finished.iter().filter(|ended| ended.id == entry.id).flat_map(|ended| &ended.copies);
        if ends.any(|end| end.order < copy.order && end.journal != copy.journal && copy.journal.leads_to(&end.journal))
        {
            copy.journal.rewind(usize::MAX);
        }
    }

    contents.games = [finished, open, contents.read_each(&old.wins, read_win)].concat();
    contents.progress = contents.read_each(old.study.as_slice(), json::read).pop().unwrap_or_default();
    contents.progress.extra.remove("finished");
    contents.read_settings(&old.settings);
    let settings_changed = contents.settings.extra.remove("changed").and_then(|time| time.as_u64()).unwrap_or(0);
    let discarded = old.discarded.iter().flatten().filter_map(|pair| json::read(pair.get())).collect();
    Some(Old { contents, settings_changed, discarded })
}

fn read_stored(text: &str) -> Result<Old, Unreadable> {
    version_of(text)?;
    read(text).ok_or(Unreadable::Damaged)
}

impl Store {
    /// The texts under the old keys that cannot be read at all.
    pub(super) fn unreadable_version_1(&self) -> impl Iterator<Item = String> {
        keys().filter_map(|key| self.disk.get(&key)).filter(|text| read_stored(text).is_err())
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
            let changed = match read_stored(&text) {
                Ok(old) => self.take_in(old, last_changed.parse().ok()),
                Err(unreadable) => {
                    let is_newer = unreadable == Unreadable::Newer;
                    self.trouble = Some(if is_newer { Trouble::Newer } else { Trouble::Damaged });
                    0
                }
            };
            // With any of it unsaved, the next visit has to take it in again.
            if self.is_saving() {
                self.write(&mark_key, format!("{print} {changed}"));
            }
        }
    }

    /// Returns when its settings changed.
    fn take_in(&mut self, Old { contents: file, settings_changed, discarded }: Old, last_changed: Option<u64>) -> u64 {
        let has_own_settings = self.disk.get(SETTINGS).is_some();
        if !has_own_settings || settings_changed > last_changed.unwrap_or(0) {
            self.change_settings(|settings| *settings = file.settings);
        }
        self.change_progress(|progress| progress.merge(file.progress));
        self.add_games(file.games, Entry::merge);
        for (id, touched) in discarded {
            // A copy that was changed in this release since has a higher order.
            self.change_game(id, &mut |entry| {
                for copy in entry.copies.iter_mut().filter(|copy| copy.order <= touched) {
                    copy.set_removed(true);
                }
            });
        }
        for text in file.aside {
            self.set_aside(text);
        }
        settings_changed
    }
}
