//! Pasting or opening game records.

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage, Terms, Texts,
    board::size_label,
    cards::{Card, Cards},
    key,
    route::{Entrance, Fault},
    services::Services,
    study::{Study, too_large},
    text::excerpt,
};
use dotbox_party::{Match, Mover, Seat, Seats};
use dotbox_record::{ReadError, Reader, Record, Refusal};
use dotbox_rules::{Outcome, Player, Size, SizeError};

#[derive(Default)]
pub struct Open {
    /// The person's answer, once a record has named no size.
    pub size: Option<Size>,
    /// What was last read, for reading it again in another way.
    bytes: Vec<u8>,
    to_review: bool,
    are_action_numbers: bool,
    pages: usize,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    ReadText {
        text: String,
        to_review: bool,
    },
    ReadFile(Vec<u8>),
    /// Reads the last record again, as OpenSpiel's action numbers.
    ReadActionNumbers,
    /// A file that was picked is over the limit, or could not be read.
    FileRefused {
        is_too_large: bool,
    },
    /// The board of a record that names none.
    Resize(Size),
    List(usize),
}

impl ScreenMessage for Message {}

impl Open {
    /// The games to choose from, if the last file had several.
    pub fn cards(&self, services: &Services) -> Cards {
        let texts = services.texts();
        let card = |(record, number): (&Record, usize)| {
            let study = Study::of_record(record.clone());
            let view = Study { path: record.main_line(), ..study.clone() }.view(services);
            let name = |player| record.name(player).map_or(view.seats[player].name.clone(), excerpt);
            let players = texts.with(
                key::OPEN_PLAYERS,
                &[("first", name(Player::First).into()), ("second", name(Player::Second).into())],
            );
            let result = record.result().map(|result| match result {
                Outcome::Win(winner) => texts.with(key::OPEN_WINNER, &[("name", name(winner).into())]),
                Outcome::Draw => texts.get(key::OPEN_DRAWN),
            });
            let details = [Some(size_label(record.start().size())), record.tag("Date").map(excerpt), result];
            let label = format!("{number}. {}", study.name().map_or(players, str::to_owned));
            let detail = Vec::from_iter(details.into_iter().flatten()).join(" · ");
            Some(Card {
                route: destination(&study, !record.is_annotated())?,
                view,
                label,
                detail,
                time: None,
                is_done: false,
            })
        };
        Cards::first(services.opened.iter().zip(1..).filter_map(card), self.pages)
    }

    fn read(&mut self, services: &mut Services) -> Option<Route> {
        let text = str::from_utf8(&self.bytes).unwrap_or_default();
        if let Some(route) = own_link(text, self.to_review) {
            return Some(route);
        }
        let reader = Reader::new().more_players(true).action_numbers(self.are_action_numbers);
        let (mut entries, answer) = (reader.each(&self.bytes), self.size);
        let needs_size = entries.iter().any(|entry| entry.as_ref().is_err_and(|it| it.cause == ReadError::SizeNeeded));
        self.size = needs_size.then(|| answer.unwrap_or(Size::MEDIUM));
        if needs_size && answer.is_some() {
            entries = reader.size(answer).each(&self.bytes);
        }
        let (texts, is_one) = (services.texts(), entries.len() == 1);
        let fault = |entry: &Result<Record, Refusal>| match entry {
            Ok(record) => {
                (record.is_annotated() && Study::of_record(record.clone()).token().is_none()).then(|| too_large(texts))
            }
            Err(refusal) => Some(explain(refusal, texts)),
        };
        let faults = Vec::from_iter(entries.iter().filter_map(fault));
        let count = (faults.len() > 1).then(|| texts.counted(key::RECORD_REFUSED, faults.len()));
        let message =
            faults.into_iter().next().map(|first| texts.sentences(&Vec::from_iter([first].into_iter().chain(count))));
        match (message, entries.first()) {
            (Some(message), Some(Err(Refusal { cause: ReadError::OnlyNumbers, .. }))) => {
                services.offer(message, key::RECORD_AS_ACTIONS, Message::ReadActionNumbers);
            }
            (None, Some(Ok(record))) if is_one => {
                services.opened.clear();
                return destination(&Study::of_record(record.clone()), self.to_review);
            }
            (message, _) => services.notice = message.map(Into::into),
        }
        (services.opened, self.pages) = (entries.into_iter().flatten().collect(), 0);
        None
    }
}

impl Screen for Open {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Open
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        let is_waiting_for_size = self.size.is_some();
        match message {
            // A long file is not put into the field.
            Message::ReadText { text, to_review } if is_waiting_for_size && text.is_empty() => {
                self.to_review = to_review
            }
            Message::ReadText { text, to_review } => {
                self.are_action_numbers &= is_waiting_for_size;
                (self.bytes, self.to_review) = (text.into_bytes(), to_review);
            }
            Message::ReadFile(bytes) => *self = Open { bytes, ..Open::default() },
            Message::ReadActionNumbers => self.are_action_numbers = true,
            Message::FileRefused { is_too_large } => {
                let cause = if is_too_large { ReadError::FileTooLarge } else { ReadError::UnknownEncoding };
                services.notice = Some(explain(&cause.into(), services.texts()).into());
                return None;
            }
            Message::Resize(size) => {
                self.size = Some(size);
                return None;
            }
            Message::List(pages) => {
                self.pages = pages;
                return None;
            }
        }
        self.read(services).map(Leave::To)
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::OPEN)
    }
}

/// One of the game's own links says more than its lines. An installed app may have no other way to be handed it.
fn own_link(text: &str, to_review: bool) -> Option<Route> {
    // A messenger may have escaped its `#`, or changed its case.
    let restored = text.replace("%23", "#").replace("#%2F", "#/").replace("#%2f", "#/");
    let fragment = &restored[restored.find("#/").filter(|_| restored.matches("#/").count() == 1)?..];
    // Mail may have wrapped a friend's token.
    let letter = || fragment.to_ascii_lowercase().strip_prefix("#/friend/")?.parse().ok().map(Route::Friend);
    let lines = || match &Reader::new().more_players(true).each_in_text(text)[..] {
        [Ok(record)] => record.game(),
        _ => None,
    };
    let open = if to_review { Route::review } else { Route::Game };
    match Route::parse(fragment.split_whitespace().next()?).ok().or_else(letter)? {
        route @ Route::Live(Entrance::Code(_)) => Some(route),
        route @ (Route::Study { .. } | Route::Analysis { tree: Some(_), .. } | Route::Review { tree: Some(_), .. }) => {
            Some(route)
        }
        Route::Friend(it) if to_review => Some(open(Match::new(it.letter.game, it.given, Seats::nameless()))),
        route @ Route::Friend(_) => lines().and(Some(route)),
        Route::Game(linked) | Route::Review { played: linked, .. } | Route::Analysis { played: Some(linked), .. } => {
            // Whoever pastes a link with no names is not its player.
            let seats = linked.seats().map(|seat| Seat { name: Some(seat.name.clone().unwrap_or_default()), ..*seat });
            Some(open(linked.with_seats(seats).with_lines(lines()?)))
        }
        _ => None,
    }
}

/// A record with variations or notes, or that no game leads to, opens as a study. `None` if it is too large for one.
fn destination(study: &Study, to_review: bool) -> Option<Route> {
    let record = &study.record;
    let players = record.tag("Players").and_then(|text| text.trim().parse().ok()).filter(|&players| players > 2);
    let is_study = record.is_annotated() || study.name().is_some() && players.is_none();
    let Some(game) = record.game().filter(|_| !is_study || to_review && !record.is_set_up()) else {
        return Some(study.route(&study.token()?));
    };
    let has_more = !record.is_set_up() && *record != Record::from(&game);
    let seats = players.map_or(study.seats.clone(), |players| {
        Terms { players, ..Terms::PLAIN }
            .seats(Mover::Here, true)
            .map(|seat| Seat { name: Some(String::new()), ..*seat })
    });
    let played = Match::new(game, study.given(), seats);
    if !to_review {
        return Some(Route::Game(played));
    }
    Some(Route::Review {
        played,
        line: None,
        tree: study.token().filter(|_| has_more).map(|token| (token, Vec::new())),
    })
}

/// Why a record was refused and where, in the page's language.
fn explain(refusal: &Refusal, texts: &Texts) -> String {
    let quoting = |key, text: &str| Fault::Part(key, text.to_owned()).explain(texts);
    let cause = match refusal.cause.clone() {
        ReadError::Move { number, name, fault } => Fault::Move { number, name, fault }.explain(texts),
        ReadError::Size(SizeError::Malformed(text) | SizeError::OutOfRange(text)) => quoting(key::BAD_SIZE, &text),
        ReadError::Link(error) => Fault::Link(error).explain(texts),
        ReadError::OtherFile { extension } => quoting(key::RECORD_OTHER_FILE, &extension),
        ReadError::Tag { name, value } => {
            texts.with(key::RECORD_TAG, &[("name", name.into()), ("value", value.into())])
        }
        ReadError::TagConflict { name } => quoting(key::RECORD_TAG_CONFLICT, &name),
        ReadError::Bracket { bracket } => quoting(key::RECORD_BRACKET, &bracket.to_string()),
        ReadError::TooLarge => texts.get(key::RECORD_TOO_LARGE),
        ReadError::FileTooLarge => texts.get(key::RECORD_FILE_TOO_LARGE),
        ReadError::TooManyGames => texts.get(key::RECORD_TOO_MANY),
        ReadError::UnknownEncoding => texts.get(key::FILE_UNREADABLE),
        ReadError::SeveralGames => texts.get(key::RECORD_SEVERAL),
        ReadError::SizeNeeded => texts.get(key::RECORD_SIZE_NEEDED),
        ReadError::SizeConflict { .. } => texts.get(key::RECORD_SIZE_CONFLICT),
        ReadError::Picture => texts.get(key::RECORD_PICTURE),
        ReadError::Export => texts.get(key::RECORD_EXPORT),
        ReadError::MorePlayers => texts.get(key::RECORD_MORE_PLAYERS),
        ReadError::Json => texts.get(key::RECORD_JSON),
        ReadError::OnlyNumbers => texts.get(key::RECORD_ONLY_NUMBERS),
        ReadError::Position { .. } => {
            texts.sentences(&[texts.get(key::RECORD_POSITION), texts.get(key::POSITION_PARTS)])
        }
        _ => texts.get(key::RECORD_NO_GAME),
    };
    let places = [
        (key::RECORD_GAME, refusal.game),
        (key::RECORD_ROW, refusal.row.filter(|&row| row > 1 || refusal.game.is_some())),
    ];
    let places = places.into_iter().filter_map(|(key, number)| Some(texts.counted(key, number?)));
    texts.sentences(&Vec::from_iter(places.chain([cause])))
}
