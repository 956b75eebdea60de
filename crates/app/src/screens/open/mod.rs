//! Pasting or opening game records.

mod destination;
mod refusal;

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage,
    board::size_label,
    cards::{Card, Cards},
    key,
    services::Services,
    study::{Study, too_large},
    text::excerpt,
};
use destination::{destination, own_link};
use dotbox_party::{Match, Ordinal};
use dotbox_record::{ReadError, Reader, Record, Refusal};
use dotbox_rules::Size;
pub(crate) use refusal::explain;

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
        Cards::first(services.opened.iter().filter_map(|(number, record)| card(*number, record, services)), self.pages)
    }

    fn read(&mut self, services: &mut Services) -> Option<Route> {
        let text = str::from_utf8(&self.bytes).unwrap_or_default();
        if let Some(route) = own_link(text, self.to_review) {
            return Some(route);
        }
        let reader = Reader::new().more_players(true).action_numbers(self.are_action_numbers);
        let (mut entries, answer) = (reader.each(&self.bytes), self.size);
        let lacks_size = |entry: &Result<_, Refusal>| entry.as_ref().is_err_and(|it| it.cause == ReadError::SizeNeeded);
        let needs_size = entries.iter().any(lacks_size);
        self.size = needs_size.then(|| answer.unwrap_or(Size::MEDIUM));
        if needs_size && answer.is_some() {
            let mut sized = reader.size(answer).each(&self.bytes);
            // The answer is only for the games that name no size of their own.
            if sized.len() == entries.len() {
                sized = entries
                    .into_iter()
                    .zip(sized)
                    .map(|(own, sized)| if lacks_size(&own) { sized } else { own })
                    .collect();
            }
            entries = sized;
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
                return destination(record, self.to_review);
            }
            (message, _) => services.notice = message.map(Into::into),
        }
        services.opened = (1..).zip(entries).filter_map(|(number, entry)| Some((number, entry.ok()?))).collect();
        self.pages = 0;
        None
    }
}

fn card(number: usize, record: &Record, services: &Services) -> Option<Card> {
    let (texts, study) = (services.texts(), Study::of_record(record.clone()));
    let view = match Match::try_from(record) {
        Ok(played) if !played.is_duel() => services.match_view(&played),
        _ => Study { path: record.main_line(), ..study.clone() }.view(services),
    };
    let name = |seat: usize| record.seat_name(seat).map_or(view.seats[Ordinal::ALL[seat]].name.clone(), excerpt);
    let players = match record.players() {
        2 => texts.with(key::OPEN_PLAYERS, &[("first", name(0).into()), ("second", name(1).into())]),
        count => texts.list((0..count).map(name)),
    };
    let result = match record.winners()[..] {
        [] => None,
        [winner] => Some(texts.with(key::OPEN_WINNER, &[("name", name(winner).into())])),
        _ => Some(texts.get(key::OPEN_DRAWN)),
    };
    let details = [Some(size_label(record.start().size())), record.tag("Date").map(excerpt), result];
    let label = format!("{number}. {}", study.name().map_or(players, str::to_owned));
    let detail = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    Some(Card { route: destination(record, !record.is_annotated())?, view, label, detail, time: None, is_done: false })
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
