//! A member's screen between games, and before it the field for a tournament's digits.

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage, Texts,
    board::Nameplate,
    gathering::{Attending, Trouble, task_route, words},
    key,
    panel::{Control, Look, Notes},
    route::{Fault, Lectern},
    services::Services,
};
use dotbox_party::{
    Colour,
    live::IDLE_DAYS,
    tournament::{Activity, Award, Command, MemberView, Phase, Pin, Refusal},
};

/// A wait that is longer than this, in milliseconds, is counted down.
const SHORT_WAIT: u64 = 5000;

pub struct Join(pub Option<Pin>);

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Digits, as they were typed.
    Enter(String),
    Rename(String),
    Return,
    TryAgain,
}

impl ScreenMessage for Message {}

/// What a member sees of their own part.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub nameplate: Nameplate,
    pub standing: Option<String>,
    /// Each with their place and points.
    pub leaders: Vec<(usize, String, u32)>,
    pub award: Option<String>,
}

fn praise(award: Award, texts: &Texts) -> String {
    let (key, count) = match award {
        Award::Streak(count) => (key::AWARD_STREAK, count),
        Award::Comeback(count) => (key::AWARD_COMEBACK, count),
        Award::BigTurn(count) => (key::AWARD_BIG_TURN, count),
        Award::PlayedOut(count) => (key::AWARD_PLAYED_OUT, count),
        Award::Boxes(count) => (key::AWARD_BOXES, count),
        Award::TookPart => return texts.get(key::AWARD_TOOK_PART),
    };
    texts.counted(key, count as usize)
}

fn status(view: &MemberView, now: u64, texts: &Texts) -> String {
    let (overview, wait) = (&view.overview, view.free_at.saturating_sub(now));
    let is_time_up = overview.timer.left(overview.rules.format, now) == Some(0);
    texts.get(match (overview.phase, view.activity) {
        (_, Activity::Playing(_)) => key::LIVE_CONNECTING,
        _ if overview.task.is_some() && view.has_done_task => key::JOIN_TASK_DONE,
        _ if overview.task.is_some() => key::JOIN_TASK_IS_SENT,
        (Phase::Gathering, _) => key::JOIN_GATHERING,
        (Phase::Over, _) => key::JOIN_OVER,
        _ if overview.is_paused => key::JOIN_PAUSED,
        _ if is_time_up => key::JOIN_TIME_UP,
        (_, Activity::Resting) => key::JOIN_RESTING,
        (_, Activity::SittingOut) if overview.swiss_rounds.is_some() => key::JOIN_BYE,
        (_, Activity::SittingOut) => key::JOIN_SITTING_OUT,
        _ if wait > SHORT_WAIT => return texts.counted(key::JOIN_RESIGNED, wait.div_ceil(1000) as usize),
        _ if overview.round > 0 => key::JOIN_NEXT_ROUND,
        _ => key::JOIN_PAIRING,
    })
}

impl Join {
    pub(super) fn new(pin: Option<Pin>, services: &mut Services) -> Join {
        let is_there = services.escort::<Attending>().is_some_and(|it| Some(it.pin) == pin && !it.link.has_given_up());
        if let Some(pin) = pin.filter(|_| !is_there) {
            services.escort = Some(Box::new(Attending::start(pin, services)));
        }
        Join(pin)
    }

    fn attending<'a>(&self, services: &'a Services) -> Option<&'a Attending> {
        services.escort::<Attending>().filter(|attending| Some(attending.pin) == self.0)
    }

    fn view<'a>(&self, services: &'a Services) -> Option<&'a MemberView> {
        self.attending(services)?.view.as_ref()
    }

    pub fn asks_for_digits(&self, services: &Services) -> bool {
        self.attending(services).is_none_or(|it| it.link.trouble == Some(Trouble::Refused(Refusal::Unknown)))
    }

    pub fn may_rename(&self, services: &Services) -> bool {
        self.view(services).is_some_and(|view| view.may_rename)
    }

    pub fn progress(&self, services: &Services) -> Option<String> {
        let now = self.attending(services)?.link.now(services);
        Some(words::progress(&self.view(services)?.overview, now, services.texts()))
    }

    pub fn card(&self, services: &Services) -> Option<Card> {
        let (view, texts) = (self.view(services)?, services.texts());
        let scores = view.scores.as_ref().filter(|_| view.overview.phase != Phase::Gathering);
        let standing = scores.map(|scores| {
            let figures = [("place", scores.place), ("players", scores.players), ("count", scores.points as usize)];
            texts.with(key::JOIN_STANDING, &figures.map(|(name, figure)| (name, figure.into())))
        });
        Some(Card {
            nameplate: words::nameplate(&view.name, Colour::Blue, services),
            standing,
            leaders: scores.map(|scores| scores.leaders.clone()).unwrap_or_default(),
            award: scores.and_then(|scores| Some(praise(scores.award?, texts))),
        })
    }
}

impl Screen for Join {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Join(self.0)
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        services.notice = None;
        let command = match message {
            Message::Enter(text) => match text.parse() {
                Ok(pin) => return Some(Leave::Instead(Route::Join(Some(pin)))),
                Err(_) => {
                    services.refuse(&Fault::Part(key::ROUTE_PIN, text));
                    return None;
                }
            },
            Message::TryAgain => return Some(Leave::Instead(self.route())),
            Message::Rename(name) => {
                Command::Rename { member: self.view(services)?.member, name: dotbox_party::name::tidy(&name) }
            }
            Message::Return => Command::Return,
        };
        services.with_escort(|attending: &mut Attending, services| attending.give(command, services));
        None
    }

    fn title(&self, services: &Services) -> String {
        let texts = services.texts();
        if self.0.is_some() { words::tournament_name(self.0, texts) } else { texts.get(key::JOIN_TITLE) }
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let texts = services.texts();
        let mut notes =
            Notes { footnote: Some(texts.counted(key::JOIN_PRIVACY, IDLE_DAYS as usize)), ..Notes::default() };
        let Some(Attending { link, view, .. }) = self.attending(services) else {
            let hosted = |pin| {
                let label = texts.with(key::JOIN_HOSTED, &[("code", Pin::spaced(&pin).into())]);
                Control::new(Look::Quiet, label, Route::Host(Lectern::Pin(pin)))
            };
            notes.actions = services.store.hosted(services.today()).into_iter().map(hosted).collect();
            return notes;
        };
        notes.status = Some(match (link.trouble, view) {
            (Some(trouble), _) => texts.get(words::trouble_key(trouble)),
            (None, None) => texts.get(key::LIVE_CONNECTING),
            (None, Some(view)) => status(view, link.now(services), texts),
        });
        notes.actions.extend(match view {
            None if matches!(link.trouble, Some(Trouble::Refused(Refusal::Closed | Refusal::Full))) => {
                Some(Control::new(Look::Primary, texts.get(key::JOIN_TRY_AGAIN), Message::TryAgain))
            }
            Some(MemberView { overview, has_done_task: false, .. }) if overview.task.is_some() => {
                let route = overview.task.as_ref().and_then(task_route);
                route.map(|route| Control::new(Look::Primary, texts.get(key::JOIN_OPEN_TASK), route))
            }
            Some(view) if view.overview.phase == Phase::Over => {
                Some(Control::new(Look::Plain, texts.get(key::JOIN_OWN_GAMES), Route::HISTORY))
            }
            Some(view) if view.activity == Activity::Resting => {
                Some(Control::new(Look::Primary, texts.get(key::JOIN_RETURN), Message::Return))
            }
            _ => None,
        });
        notes
    }
}
