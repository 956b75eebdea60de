//! What stands around a board, as plain data: buttons and the coach's notes. The views draw it and decide nothing.

use crate::{Action, AnyMessage, ScreenMessage, Texts, coaching::names, icon::Icon};

/// A button, of a screen whose messages are `M`.
#[derive(Clone, PartialEq)]
pub struct Control<M = AnyMessage> {
    pub label: String,
    pub look: Look,
    pub icon: Option<Icon>,
    /// Makes it a switch.
    pub pressed: Option<bool>,
    /// `None` shows it disabled.
    pub action: Option<Action<M>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Quiet,
    /// An icon over a small label.
    Tool,
    /// A tool whose icon shows its state.
    Switch,
    /// A tool that is meant to be tapped again and again.
    Stepper,
    /// A tool that is not needed where the screen is large.
    Drawer,
    /// A tool that a touch screen shows only while it is on.
    Keyboard,
    /// A whole row of small text.
    Row,
    /// An icon alone.
    Bare,
}

impl<M> Control<M> {
    pub fn new(look: Look, label: String, action: impl Into<Action<M>>) -> Control<M> {
        Control { label, look, icon: None, pressed: None, action: Some(action.into()) }
    }

    pub fn tool(label: String, icon: Icon, action: impl Into<Action<M>>) -> Control<M> {
        Control::new(Look::Tool, label, action).icon(icon)
    }

    pub fn icon(self, icon: Icon) -> Control<M> {
        Control { icon: Some(icon), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Control<M> {
        Control { pressed: Some(pressed), ..self }
    }

    pub fn only_if(self, enabled: bool) -> Control<M> {
        Control { action: self.action.filter(|_| enabled), ..self }
    }

    /// The button of a part, as one of the screen that has the part.
    pub fn map<N>(self, wrap: impl FnOnce(M) -> N) -> Control<N> {
        let Control { label, look, icon, pressed, action } = self;
        Control { label, look, icon, pressed, action: action.map(|action| action.map(wrap)) }
    }
}

impl<M: ScreenMessage> Control<M> {
    pub fn erased(self) -> Control {
        self.map(AnyMessage::new)
    }
}

/// A list to choose one from.
#[derive(Clone, PartialEq)]
pub struct Choices<M> {
    pub label: String,
    pub options: Vec<(String, M)>,
    pub chosen: usize,
}

/// Everything that is written beside a board, from the top down.
#[derive(Clone, PartialEq)]
pub struct Notes<M = AnyMessage> {
    /// Who won.
    pub result: Option<String>,
    pub status: Option<String>,
    pub note: Option<Note>,
    pub actions: Vec<Control<M>>,
    pub legend: Option<Legend>,
    pub footnote: Option<String>,
}

impl<M> Default for Notes<M> {
    fn default() -> Notes<M> {
        Notes { result: None, status: None, note: None, actions: Vec::new(), legend: None, footnote: None }
    }
}

impl<M> Notes<M> {
    /// The notes of a part, as those of the screen that has the part.
    pub fn map<N>(self, wrap: fn(M) -> N) -> Notes<N> {
        let Notes { result, status, note, actions, legend, footnote } = self;
        let actions = actions.into_iter().map(|control| control.map(wrap)).collect();
        Notes { result, status, note, actions, legend, footnote }
    }
}

/// What the coach says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub headline: String,
    pub sentences: Vec<String>,
    /// Said before the rest to those who cannot see the board change.
    pub unseen: String,
    /// Written after the rest, but not worth saying at every move.
    pub aside: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// It earns the teacher's flower.
    Praise,
}

/// What the marks of the Chains switch mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    /// Each count, with the CSS class of its swatch.
    pub counts: Vec<(&'static str, String)>,
    pub advice: String,
}

impl Note {
    pub(crate) fn new(tone: Tone, headline: String, sentences: Vec<String>) -> Note {
        Note { tone, headline, sentences, ..Note::default() }
    }

    pub(crate) fn spoken(&self, texts: &Texts) -> String {
        let parts = [&self.unseen, &self.headline].into_iter().chain(&self.sentences);
        let parts: Vec<String> = parts.filter(|part| !part.is_empty()).cloned().collect();
        names::as_spoken(&texts.sentences(&parts))
    }
}
