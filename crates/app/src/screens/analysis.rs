//! The analysis board: both sides are played by hand, while the engine says what each free line is worth.

use super::{Leave, News, Opened, Screen, Studying, read_tree, share_button, speak_note, steppers, typing_switch};
use crate::{
    Action, Route, Texts,
    board::{BoardView, speech},
    coaching::structure,
    icon, key,
    panel::{Control, Look, Notes},
    route::{Fault, Kept, Seated},
    services::{Services, store::Saving},
    study::{Composer, Desk, Edit, Evaluating, Listing, Prompt, Question, Study, moves_switch},
};
use dotbox_party::Seats;
use dotbox_rules::{Game, Line, ParsePositionError, Player, Position, SetupError, Size};

pub struct Analysis {
    desk: Desk,
    mode: Mode,
}

enum Mode {
    Evaluating(Evaluating),
    /// A tap adds or rubs out any line, instead of playing it.
    SettingUp(Composer),
}

impl Analysis {
    fn new(study: Study, saving: Option<Saving>, services: &mut Services) -> Analysis {
        Analysis {
            mode: Mode::Evaluating(Evaluating::start(study.position(), services)),
            desk: Desk::new(study, saving, services),
        }
    }

    pub(super) fn of_game(seated: Option<Seated>, tree: Option<String>, services: &mut Services) -> Analysis {
        let Seated { game, seats, given } =
            seated.unwrap_or(Seated { game: Game::new(Size::SMALL), seats: None, given: 0 });
        let plain = Study::of_game(&game, seats.unwrap_or_else(Seats::nameless));
        let tree = tree.and_then(|token| read_tree(&token, services));
        Analysis::new(plain.within(tree).with_given(given), None, services)
    }

    pub(super) fn of_study(kept: Kept, at: &[Line], services: &mut Services) -> Opened {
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
        let mut study = read_tree(&token, services).ok_or(Route::STUDIES)?;
        study.visit(at);
        Ok(Box::new(Analysis::new(study, saving, services)))
    }

    /// The board's size, while a position is being set up.
    pub fn size_to_set_up(&self) -> Option<Size> {
        matches!(self.mode, Mode::SettingUp(_)).then(|| self.desk.study.position().size())
    }

    /// Returns `None` if the board is as it was.
    fn work(&mut self, action: Action, services: &mut Services) -> Option<()> {
        let desk = &mut self.desk;
        match (action, &mut self.mode) {
            (Action::ToggleSetUp, Mode::Evaluating(_)) => self.mode = Mode::SettingUp(Composer::new(&desk.study)),
            (Action::ToggleSetUp, _) => {
                self.mode = Mode::Evaluating(Evaluating::start(desk.study.position(), services))
            }
            (action @ (Action::Undo | Action::SwapColours), mode) => {
                match action {
                    Action::Undo => desk.undo(services)?,
                    _ => desk.change(|study| study.seats = study.seats.clone().rotated(), services)?,
                }
                if let Mode::SettingUp(set_up) = mode {
                    *set_up = Composer::new(&desk.study);
                }
            }
            (action, Mode::SettingUp(set_up)) => {
                match action {
                    Action::Draw(line) => set_up.toggle(line)?,
                    Action::Resize(size) => set_up.replace(&Study::of_game(&Game::new(size), Seats::nameless())),
                    Action::Edit(Edit::PassTurn) => set_up.pass_turn()?,
                    Action::Edit(Edit::GiveBox(player)) => set_up.give_box(player)?,
                    Action::Edit(Edit::Answer(Some(text))) => match read_position(&text, services.texts()) {
                        Ok(study) => {
                            set_up.replace(&study);
                            desk.prompt = None;
                        }
                        Err(fault) => {
                            desk.prompt = Some(Prompt { question: Question::Position, text, fault: Some(fault) });
                            return None;
                        }
                    },
                    Action::Edit(edit @ (Edit::Ask(Question::Position) | Edit::Answer(None))) => {
                        desk.edit(edit, services)?
                    }
                    _ => return None,
                }
                desk.take(set_up.study(), services)?;
            }
            (Action::Draw(line), _) => {
                let closed = desk.study.position().play(line).ok()?;
                desk.edit(Edit::Follow(vec![line]), services)?;
                services.sound_line(closed);
            }
            (Action::Step(lines), _) => desk.study.step(lines),
            (Action::Edit(edit), _) => desk.edit(edit, services)?,
            _ => return None,
        }
        Some(())
    }

    fn set_up_notes(view: &BoardView, texts: &Texts) -> Notes {
        let (position, name) = (&view.position, |player: Player| [("name", view.seats[player].name.as_str().into())]);
        let turn = Control::new(Look::Plain, texts.with(key::SET_UP_TURN, &name(position.turn())), Edit::PassTurn);
        let give = |player: Player| {
            let button = Control::new(Look::Plain, texts.with(key::SET_UP_GIVE, &name(player)), Edit::GiveBox(player));
            button.only_if(position.score()[player.other()] > 0)
        };
        let actions = [turn].into_iter().chain(Player::BOTH.map(give)).collect();
        Notes { actions, footnote: Some(texts.get(key::SET_UP_HOW)), ..Notes::default() }
    }
}

/// A position's text, or a game's.
fn read_position(text: &str, texts: &Texts) -> Result<Study, String> {
    let text: String =
        text.chars().map(crate::board::input::narrow).collect::<String>().replace('×', "x").to_lowercase();
    let text = Vec::from_iter(text.split(',').map(str::trim)).join(",");
    let error = match (text.parse::<Position>(), text.parse::<Game>()) {
        (Ok(position), _) => return Ok(Study::of_record(dotbox_record::Record::new(position))),
        (_, Ok(game)) => return Ok(Study::of_game(&game, Seats::nameless())),
        (Err(error), _) => error,
    };
    let part =
        |key, index| Fault::Part(key, text.split_whitespace().nth(index).unwrap_or_default().to_owned()).explain(texts);
    Err(match error {
        ParsePositionError::Size(_) => part(key::BAD_SIZE, 0),
        ParsePositionError::Setup(SetupError::Score { scored, closed }) => {
            texts.with(key::POSITION_SUM, &[("scored", scored.into()), ("closed", closed.into())])
        }
        ParsePositionError::Name(_) | ParsePositionError::Setup(_) => texts.get(key::POSITION_LINES),
        ParsePositionError::Turn(_) => part(key::POSITION_TURN, 2),
        ParsePositionError::Score(_) => part(key::POSITION_SCORE, 3),
        _ => texts.get(key::POSITION_PARTS),
    })
}

impl Studying for Analysis {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn listing(&self, services: &Services) -> Listing {
        Listing::of(&self.desk.study, &[], &|_| None, services)
    }

    fn list_tools(&self, services: &Services) -> Vec<Control> {
        let (study, texts) = (&self.desk.study, services.texts());
        let game = study.record.game().filter(|game| !game.moves().is_empty() && !study.record.is_set_up());
        let route = game.map(|game| {
            let tree = (study.record != (&game).into()).then(|| (self.desk.token().to_owned(), Vec::new()));
            Route::Review {
                game: Seated { given: study.given(), ..Seated::new(game, study.seats.clone()) },
                line: None,
                tree,
            }
        });
        let review = Control {
            action: route.map(Action::Go),
            ..Control::tool(texts.get(key::REVIEW), icon::GRAPH, Route::MENU)
        };
        [self.desk.tools(true, texts), vec![review]].concat()
    }
}

impl Screen for Analysis {
    fn route(&self) -> Route {
        let study = &self.desk.study;
        // Stepping through a plain game keeps the address one that people can read and type.
        let is_plain = study.record.game().is_some_and(|game| study.record == (&game).into());
        let plain = study
            .game()
            .filter(|_| is_plain)
            .map(|game| Route::Analysis { game: Some(Seated::new(game, study.seats.clone())), tree: None });
        self.desk.saved_route().or(plain).unwrap_or_else(|| study.route(self.desk.token()))
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        let study = &self.desk.study;
        match (action, &mut self.mode) {
            (Action::ToggleEvaluating, Mode::Evaluating(evaluating)) => evaluating.toggle(services),
            (Action::ToggleStructure, _) => structure::toggle(&study.view(services), services),
            (Action::ToggleMoves, _) => services.shows_moves ^= true,
            (Action::Share, _) => Desk::share(study.route(self.desk.token()), study, study, services),
            (action, _) => {
                self.work(action, services)?;
                let view = self.desk.study.view(services);
                if matches!(&self.mode, Mode::Evaluating(evaluating) if !evaluating.is_of(&view.position)) {
                    self.mode = Mode::Evaluating(Evaluating::start(view.position, services));
                }
                let drawn = services.texts().counted(key::SAY_LINES_DRAWN, view.position.drawn().len());
                services.announce(&[drawn, speech::standing(&view, services.texts())]);
            }
        }
        None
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
        self.desk.study.name().map_or_else(|| services.texts().get(key::ANALYSIS), str::to_owned)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.desk.study.view(services);
        match &self.mode {
            Mode::Evaluating(evaluating) => evaluating.decorate(&mut view, services),
            Mode::SettingUp(_) => {
                (view.playable, view.recent) = (view.position.size().lines(), dotbox_rules::Lines::EMPTY)
            }
        }
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control> {
        Some(share_button(services))
    }

    fn notes(&self, services: &Services) -> Notes {
        let (view, texts) = (self.desk.study.view(services), services.texts());
        let Mode::Evaluating(evaluating) = &self.mode else { return Analysis::set_up_notes(&view, texts) };
        Notes {
            status: self.desk.study.note(),
            legend: structure::legend(&view, services),
            ..evaluating.notes(&view, texts)
        }
    }

    fn tools(&self, services: &Services) -> Vec<Control> {
        let (study, texts) = (&self.desk.study, services.texts());
        let set_up = Control::tool(texts.get(key::SET_UP), icon::ERASER, Action::ToggleSetUp);
        let Some(size) = self.size_to_set_up() else {
            let [back, forward] = steppers(!study.path.is_empty(), !study.node().children().is_empty(), services);
            return vec![
                set_up.pressed(false),
                back,
                forward,
                structure::switch(services),
                typing_switch(services),
                moves_switch(services),
            ];
        };
        vec![
            set_up.pressed(true),
            self.desk.undo_button(texts),
            Control::tool(texts.get(key::SET_UP_CLEAR), icon::CLOSE, Action::Resize(size)),
            Control::tool(texts.get(key::SET_UP_SWAP), icon::SWAP, Action::SwapColours),
            Control::tool(texts.get(key::SET_UP_PASTE), icon::OPEN, Edit::Ask(Question::Position)),
        ]
    }
}
