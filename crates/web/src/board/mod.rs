//! The board component. It is told what to show and which lines are playable, and reports the one that is chosen,
//! whether by pointer, keys, screen reader or typing.

pub mod drawing;
mod guides;
mod input;
mod targets;

use crate::leptos::*;
use crate::{
    browser::{keys, page::set_attribute},
    model::{Model, effect, follow},
    runtime::{act, peek, t},
    tag::tag,
    widgets::{element, span, text},
};
use dotbox_app::{
    Action,
    board::{BoardView, Nameplate, Stroke, geometry::Frame, gesture::Recogniser, input::first_cursor, size_label},
    key,
};
use dotbox_party::Ordinal;
use dotbox_rules::{Line, Lines, Size};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The screen's board and its input state. There is one to a screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub view: Model<Option<BoardView>>,
    input: RwSignal<Input>,
}

#[derive(Default)]
struct Input {
    recogniser: Recogniser,
    cursor: Option<Line>,
    /// Whether a press came before the next click, which then means nothing.
    was_pressed: bool,
    /// The reply to what was last typed.
    answer: String,
}

impl Board {
    pub fn new() -> Board {
        let board = Board { view: Model::of_app(|app| app.board()), input: RwSignal::new(Input::default()) };
        keys::on_screen(move |press, event| board.on_key(press, event));
        let position = board.view.part(|view| Some(view.position));
        effect(move || {
            position.with(|_| Some(()));
            board.change(|input| input.answer.clear());
        });
        board
    }

    fn read<T>(self, read: impl FnOnce(&BoardView) -> Option<T>) -> Option<T> {
        self.view.with(|view| read(view.as_ref()?))
    }

    fn change<T>(self, change: impl FnOnce(&mut Input) -> T) -> Option<T> {
        self.input.try_update(change)
    }

    fn playable(self) -> Lines {
        self.read(|view| Some(view.playable)).unwrap_or(Lines::EMPTY)
    }

    fn cursor(self) -> Option<Line> {
        let size = self.read(|view| Some(view.position.size()))?;
        self.input
            .try_with(|input| input.cursor)?
            .filter(|&line| size.lines().contains(line))
            .or_else(|| first_cursor(size))
    }

    fn choose(self, line: Line) {
        self.change(|input| input.cursor = Some(line));
        if self.playable().contains(line) {
            act(Action::Draw(line));
        }
    }

    /// The board itself, which fills its parent.
    pub fn area(self) -> AnyView {
        let size = self.view.part(|view| Some(view.position.size()));
        let contents =
            size.build(move |size| size.map(|size| vec![self.picture(size), targets::layer(self, size)]).into_any());
        let mut board =
            tag("svg", "board").set("role", "application").set("tabindex", "0").set("aria-describedby", "board-keys");
        for event in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            board = board.on(event, move |event| self.on_pointer(event.unchecked_ref()));
        }
        let board = board
            .on("click", move |event| self.on_click(event.unchecked_ref()))
            .on_built(move |svg| self.describe(svg));
        let guides =
            tag("svg", "guides").set("aria-hidden", "true").on_built(move |svg| self.follow(svg, "viewBox", view_box));
        let parts = vec![
            board.with(vec![contents]),
            guides.with(vec![self.guides()]),
            tag("p", "").set("id", "board-keys").set("hidden", "").text(t(key::BOARD_KEYS)),
        ];
        tag("div", "board-area").set("translate", "no").with(parts)
    }

    fn describe(self, svg: &Element) {
        self.follow(svg, "viewBox", view_box);
        self.follow(svg, "aria-label", |view| {
            Some(peek(|app| app.texts().with(key::BOARD, &[("size", size_label(view.position.size()).into())])))
        });
        self.follow(svg, "data-turn", |view| view.sheet().turn().map(|turn| turn.name().into()));
        self.follow(svg, "data-ready", |view| (!view.playable.is_empty()).then(String::new));
        self.follow(svg, "data-result", |view| {
            let sheet = view.sheet();
            sheet.is_over().then(|| sheet.winner().map_or("draw", Ordinal::name).into())
        });
        let svg = svg.clone();
        effect(move || {
            set_attribute(&svg, "aria-activedescendant", self.cursor().map(|line| format!("line-{line}")).as_deref())
        });
    }

    /// Keeps an attribute up to date with the view.
    fn follow(self, element: &Element, name: &'static str, value: fn(&BoardView) -> Option<String>) {
        let element = element.clone();
        effect(move || set_attribute(&element, name, self.read(value).as_deref()));
    }

    /// The layers of [`drawing::picture`], each following its own piece of the view.
    fn picture(self, size: Size) -> AnyView {
        let view = self.view;
        let coordinates = Model::of_app(move |app| app.services().settings().typed_moves.then_some(size));
        let layers = vec![
            view.part(|view| Some(view.tints.clone())).draw_some(move |tints| drawing::tints(size, tints)),
            view.part(|view| Some(view.recent)).draw_some(move |&lines| drawing::recent(size, lines)),
            view.part(|view| Some(drawing::unowned(view))).draw_some(move |&lines| drawing::plain_lines(size, lines)),
            self.ink(size),
            view.part(|view| Some(drawing::given(view))).draw_some(move |boxes| drawing::given_boxes(size, boxes)),
            drawing::grain_and_dots(size),
            view.part(|view| Some(view.marks.clone())).draw_some(move |marks| drawing::marks(size, marks)),
            coordinates.draw_some(|&size| drawing::coordinates(size)),
        ];
        tag("g", drawing::picture_class(size)).set("aria-hidden", "true").with(layers)
    }

    /// The players' lines. Each has a signal that one effect sets, since a memo for each would wake them all at every move.
    fn ink(self, size: Size) -> AnyView {
        let lines = Vec::from_iter(size.lines().iter().map(|line| (line, RwSignal::new(None::<(Stroke, Nameplate)>))));
        let draw = |&(_, ink): &(Line, RwSignal<_>)| {
            Model::new(move || ink.try_get().flatten()).draw_some(move |(played, seat)| {
                // Only the latest is animated, so a game that is opened does not draw itself all at once.
                let is_fresh = self.read(|view| Some(view.moves.last()? == played)) == Some(true);
                drawing::inked(size, *played, seat, is_fresh)
            })
        };
        let drawn = lines.iter().map(draw).collect::<Vec<_>>().into_any();
        effect(move || {
            self.read(|view| {
                for (line, ink) in &lines {
                    let now = view.moves.iter().find(|played| played.line == *line);
                    let now = now.map(|played| (played, &view.seats[played.player]));
                    if ink.try_with_untracked(|ink| ink.as_ref().map(|(played, seat)| (played, seat)) != now)? {
                        ink.set(now.map(|(played, seat)| (*played, seat.clone())));
                    }
                }
                Some(())
            });
        });
        drawn
    }

    /// The field for typed moves. It is out of sight unless it has the focus or was asked for.
    pub fn move_field(self) -> AnyView {
        let settings = [
            ("id", "move"),
            ("type", "text"),
            ("autocomplete", "off"),
            ("autocapitalize", "none"),
            ("spellcheck", "false"),
            ("enterkeyhint", "go"),
            ("maxlength", "24"),
            ("placeholder", "b1"),
        ];
        let field = settings.into_iter().fold(tag("input", ""), |field, (name, value)| field.set(name, value));
        let field = field.on("keydown", move |event| self.on_field_key(event.unchecked_ref()));
        let field = field.on("input", move |_| _ = self.change(|input| input.answer.clear()));
        follow(
            |app| app.services().settings().typed_moves,
            move |&is_shown| {
                let class = if is_shown { "move-field" } else { "move-field tucked" };
                element("label", class, vec![span("", t(key::TYPED_LABEL)), field.clone().empty()])
            },
        )
    }

    pub fn answer(self) -> AnyView {
        let answer = Model::new(move || self.input.try_with(|input| input.answer.clone()).filter(|it| !it.is_empty()));
        tag("div", "").set("id", "move-answer").with(vec![answer.draw_some(|answer| text("p", "", answer.clone()))])
    }
}

fn view_box(view: &BoardView) -> Option<String> {
    Some(Frame::around(view.position.size()).view_box())
}

/// A board that is only looked at, and that screen readers pass over.
pub fn diagram(view: &BoardView) -> AnyView {
    crate::doodles::sketch("diagram", Frame::around(view.position.size()).view_box(), vec![drawing::picture(view)])
}
