//! The analysis board: both sides are played by hand, while the engine says what each free line is worth.

mod pasting;

use super::{Detour, Leave, Screen, Studying, speak_note};
use crate::{
    BoardInput, Route, ScreenMessage, Texts,
    board::{BoardView, speech, sweep::Sweep},
    coaching::{practice::practice, structure},
    controls::{share_button, sweep_button},
    icon, key,
    panel::{Control, Look, Notes},
    route::Kept,
    services::{News, Services, store::Saving},
    study::{self, Composer, Desk, Edit, Evaluating, Listing, Prompt, Question, Study, moves_switch, steppers},
};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Match, Seats};
use dotbox_record::Record;
use dotbox_rules::{ByPlayer, Game, Line, Player, Position, Size};
use pasting::read_position;

pub struct Analysis {
    desk: Desk,
    mode: Mode,
    is_choosing_rival: bool,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Study(study::Message),
    ToggleSetUp,
    Sweep,
    SwapColours,
    /// Starts the set-up over, on an empty board.
    Resize(Size),
    PassTurn,
    GiveBox(Player),
    /// Opens or closes the list of rivals.
    ChooseRival(bool),
    /// Plays on from here, as the side that is to move.
    PlayAgainst(Rung),
}

impl ScreenMessage for Message {}

impl From<study::Message> for Message {
    fn from(message: study::Message) -> Message {
        Message::Study(message)
    }
}

enum Mode {
    Evaluating(Evaluating),
    /// A tap adds or rubs out any line, instead of playing it.
    SettingUp(Box<Composer>),
}

impl Analysis {
    fn new(study: Study, saving: Option<Saving>, services: &mut Services) -> Analysis {
        let desk = Desk::new(study, saving, services);
        Analysis {
            mode: Mode::Evaluating(Evaluating::start(desk.study.position(), services)),
            desk,
            is_choosing_rival: false,
        }
    }

    pub(super) fn of_match(
        played: Option<Match>,
        tree: Option<String>,
        services: &mut Services,
    ) -> Result<Analysis, Detour> {
        let played = played.unwrap_or_else(|| Game::new(Size::SMALL).into());
        if !played.is_duel() {
            services.notify(key::COACH_FOR_TWO);
            return Err(Route::Game(played).into());
        }
        let tree = tree.and_then(|token| Study::of_address(&token, services));
        let study = Study::of_game(played.game(), played.seats().clone()).within(tree);
        Ok(Analysis::new(study.with_given(played.given()), None, services))
    }

    pub(super) fn of_study(kept: Kept, at: &[Line], services: &mut Services) -> Result<Analysis, Detour> {
        let (token, saving) = match kept {
            Kept::InAddress(token) => (token, None),
            Kept::Stored(id) => {
                let Some(saved) = services.store.study(id) else {
                    services.notify(key::STUDY_NOT_STORED);
                    return Err(Route::STUDIES.into());
                };
                (saved.tree.clone(), Some(Saving::of(saved)))
            }
        };
        let mut study = Study::of_address(&token, services).ok_or(Route::STUDIES)?;
        study.visit(at);
        Ok(Analysis::new(study, saving, services))
    }

    /// The board's size, while a position is being set up.
    pub fn size_to_set_up(&self) -> Option<Size> {
        matches!(self.mode, Mode::SettingUp(_)).then(|| self.desk.study.position().size())
    }

    pub fn is_choosing_rival(&self) -> bool {
        self.is_choosing_rival
    }

    /// The game so far. `None` once it is over, or for a set-up with a score that its lines do not lead to.
    fn playable(&self) -> Option<Match> {
        let (study, position) = (&self.desk.study, self.desk.study.position());
        let set_up = |position, seats| Some(Match::try_from(&Record::new(position)).ok()?.with_seats(seats));
        // Its lines may leave the turn to the other side. Then that side is the one that began.
        let swapped = || {
            let score = ByPlayer { first: position.score().second, second: position.score().first };
            let position = Position::set_up(position.size(), position.drawn(), position.turn().other(), score).ok()?;
            set_up(position, study.seats.clone().rotated())
        };
        let played = match study.game() {
            Some(game) => Match::new(game, study.given().min(study.path.len()), study.seats.clone()),
            None => set_up(position, study.seats.clone()).or_else(swapped)?,
        };
        Some(played).filter(|played| !played.is_over())
    }

    /// Changes the position that is being set up. Returns `None` if the board is as it was, as do those below.
    fn compose(&mut self, change: impl FnOnce(&mut Composer) -> Option<()>, services: &mut Services) -> Option<()> {
        let Mode::SettingUp(composer) = &mut self.mode else { return None };
        change(composer)?;
        composer.show_on(&mut self.desk, services)
    }

    fn set_up_from(&mut self, study: &Study, services: &mut Services) -> Option<()> {
        let replace = |composer: &mut Composer| {
            composer.replace(study);
            Some(())
        };
        self.compose(replace, services)
    }

    /// A set-up goes on from the study as it now is.
    fn follow_desk(&mut self) {
        if let Mode::SettingUp(composer) = &mut self.mode {
            **composer = Composer::new(&self.desk);
        }
    }

    fn edit_set_up(&mut self, edit: Edit, services: &mut Services) -> Option<()> {
        let asks_position = self.desk.prompt.as_ref().is_some_and(|prompt| prompt.question == Question::Position);
        match edit {
            Edit::Answer(Some(text)) if asks_position => match read_position(&text, services.texts()) {
                Ok(study) => {
                    self.desk.prompt = None;
                    self.set_up_from(&study, services)
                }
                Err(fault) => {
                    self.desk.prompt = Some(Prompt { question: Question::Position, text, fault: Some(fault) });
                    None
                }
            },
            Edit::Answer(_) if !asks_position => {
                self.desk.edit(edit, services);
                self.follow_desk();
                None
            }
            Edit::Ask(_) | Edit::Type(_) | Edit::Answer(_) => self.desk.edit(edit, services),
            _ => None,
        }
    }

    fn study(&mut self, message: study::Message, services: &mut Services) -> Option<()> {
        use study::Message::{Draw, Share, ToggleEvaluating, ToggleMoves, ToggleStructure, Undo, Walk};
        let desk = &mut self.desk;
        match (message, &mut self.mode) {
            (Undo, _) => return desk.undo(services).map(|()| self.follow_desk()),
            (Draw(line), Mode::SettingUp(_)) => return self.compose(|composer| composer.toggle(line), services),
            (Draw(line), Mode::Evaluating(_)) => {
                let closed = desk.study.position().play(line).ok()?;
                return desk.edit(Edit::Follow(vec![line]), services).map(|()| services.sound_line(closed));
            }
            (study::Message::Edit(edit), Mode::SettingUp(_)) => return self.edit_set_up(edit, services),
            (study::Message::Edit(edit), Mode::Evaluating(_)) => return desk.edit(edit, services),
            (Walk(lines), Mode::Evaluating(_)) => {
                desk.study.walk(lines);
                return Some(());
            }
            (ToggleEvaluating, Mode::Evaluating(evaluating)) => evaluating.toggle(services),
            (Walk(_) | ToggleEvaluating, Mode::SettingUp(_)) => {}
            (ToggleStructure, _) => structure::toggle(&desk.study.view(services), services),
            (ToggleMoves, _) => services.shows_moves ^= true,
            (Share, _) => Desk::share(desk.study.route(desk.token()), &desk.study, &desk.study, services),
        }
        None
    }

    fn set_up_notes(view: &BoardView, texts: &Texts) -> Notes<Message> {
        let (position, name) = (&view.position, |player: Player| [("name", view.seats[player].name.as_str().into())]);
        let turn = Control::new(Look::Plain, texts.with(key::SET_UP_TURN, &name(position.turn())), Message::PassTurn);
        let give = |player: Player| {
            let button =
                Control::new(Look::Plain, texts.with(key::SET_UP_GIVE, &name(player)), Message::GiveBox(player));
            button.only_if(position.score()[player.other()] > 0)
        };
        // Both keep their places while there is a box to hand over, so that a run of taps hits no other.
        let has_boxes = position.open_squares() != position.size().squares();
        let actions = [turn].into_iter().chain(Player::BOTH.map(give).into_iter().filter(|_| has_boxes)).collect();
        Notes { actions, footnote: Some(texts.get(key::SET_UP_HOW)), ..Notes::default() }
    }
}

impl Studying for Analysis {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn listing(&self, services: &Services) -> Listing {
        Listing::of(&self.desk.study, &[], &|_| None, services)
    }

    fn list_tools(&self, services: &Services) -> Vec<Control<Message>> {
        let (study, texts) = (&self.desk.study, services.texts());
        let game = study.record.game().filter(|game| !game.moves().is_empty() && !study.record.is_set_up());
        let route = game.map(|game| {
            let tree = (study.record != (&game).into()).then(|| (self.desk.token().to_owned(), Vec::new()));
            Route::Review { played: Match::new(game, study.given(), study.seats.clone()), line: None, tree }
        });
        let review = route.map(|route| Control::tool(texts.get(key::REVIEW), icon::GRAPH, route));
        let edits = self.desk.tools(true, texts).into_iter().filter(|tool| tool.action.is_some());
        edits.map(|tool| tool.map(Message::Study)).chain(review).collect()
    }
}

impl Screen for Analysis {
    type Message = Message;

    fn route(&self) -> Route {
        self.desk.saved_route().unwrap_or_else(|| self.desk.study.route(self.desk.token()))
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::Study(message) => self.study(message, services)?,
            Message::Sweep => {
                let Mode::Evaluating(_) = self.mode else { return None };
                let Sweep { lines, taken, .. } = Sweep::of(&self.desk.study.position())?;
                let path = [self.desk.study.path.clone(), lines].concat();
                self.desk.branch(&path, path.len(), services)?;
                services.sound_line(taken);
            }
            Message::ToggleSetUp => {
                self.mode = match self.mode {
                    Mode::Evaluating(_) => Mode::SettingUp(Box::new(Composer::new(&self.desk))),
                    Mode::SettingUp(_) => Mode::Evaluating(Evaluating::start(self.desk.study.position(), services)),
                }
            }
            Message::SwapColours => {
                self.desk.change(|study| study.seats = study.seats.clone().rotated(), services)?;
                self.follow_desk();
            }
            Message::Resize(size) => {
                self.set_up_from(&Study::of_game(&Game::new(size), Seats::nameless()), services)?
            }
            Message::ChooseRival(is_open) => {
                self.is_choosing_rival = is_open;
                return None;
            }
            Message::PlayAgainst(rival) => {
                let played = self.playable()?;
                let mut session = practice(&played, played.game().position().turn(), rival)?;
                session.id = services.fresh_id();
                return Some(Leave::Play(Box::new(session)));
            }
            Message::PassTurn => self.compose(Composer::pass_turn, services)?,
            Message::GiveBox(player) => self.compose(|composer| composer.give_box(player), services)?,
        }
        let view = self.desk.study.view(services);
        if matches!(&self.mode, Mode::Evaluating(evaluating) if !evaluating.is_of(&view.position)) {
            self.mode = Mode::Evaluating(Evaluating::start(view.position, services));
        }
        let drawn = services.texts().counted(key::SAY_LINES_DRAWN, view.position.drawn().len());
        services.announce(&[drawn, speech::standing(&view, services.texts())]);
        None
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        match input {
            BoardInput::Sweep => Some(Message::Sweep),
            input => study::Message::of_board(input).map(Message::Study),
        }
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let (News::Answer(answer), Mode::Evaluating(evaluating)) = (news, &mut self.mode)
            && evaluating.hear(answer, services)
        {
            speak_note(self, services);
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        self.desk.study.name().map_or_else(|| services.texts().get(key::ANALYSIS), |name| services.set_apart(name))
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.desk.study.view(services);
        match &self.mode {
            Mode::Evaluating(evaluating) => {
                evaluating.decorate(&mut view, services);
                view.offer_sweep();
            }
            Mode::SettingUp(_) => {
                (view.playable, view.recent) = (view.position.size().lines(), dotbox_rules::Lines::EMPTY)
            }
        }
        Some(view)
    }

    fn names_lines(&self) -> bool {
        true
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        Some(share_button(Message::Study(study::Message::Share), services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let (mut view, texts) = (self.desk.study.view(services), services.texts());
        let Mode::Evaluating(evaluating) = &self.mode else { return Analysis::set_up_notes(&view, texts) };
        let mut notes = Notes {
            status: self.desk.study.note(services),
            legend: structure::legend(&view, services),
            ..evaluating.notes(&view, texts).map(Message::Study)
        };
        view.offer_sweep();
        notes.actions.extend(sweep_button(Message::Sweep, &view, services));
        notes
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        let (study, texts) = (&self.desk.study, services.texts());
        let set_up = Control::tool(texts.get(key::SET_UP), icon::ERASER, Message::ToggleSetUp);
        let Some(size) = self.size_to_set_up() else {
            let [back, forward] = steppers(!study.path.is_empty(), !study.node().children().is_empty(), services)
                .map(|it| it.map(Message::Study));
            let chains = structure::switch(Message::Study(study::Message::ToggleStructure), services);
            let play = Control::tool(texts.get(key::ANALYSIS_PLAY), icon::SMILE, Message::ChooseRival(true));
            let tools = [set_up.pressed(false), back, forward, chains].into_iter();
            return tools
                .chain(self.playable().map(|_| play))
                .chain([moves_switch(services).map(Message::Study)])
                .collect();
        };
        let tools = [
            set_up.pressed(true),
            self.desk.undo_button(texts).map(Message::Study),
            Control::tool(texts.get(key::SET_UP_CLEAR), icon::CLOSE, Message::Resize(size)),
            Control::tool(texts.get(key::SET_UP_SWAP), icon::SWAP, Message::SwapColours),
            Control::tool(texts.get(key::SET_UP_PASTE), icon::OPEN, Edit::Ask(Question::Position)).map(Message::Study),
        ];
        tools.into_iter().filter(|tool| tool.action.is_some()).collect()
    }
}
