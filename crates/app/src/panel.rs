//! What stands around a board, as plain data: buttons and the coach's notes. The views draw it and decide nothing.

use crate::{Action, Texts, coaching::words::SIGNS, icon::Icon};

/// A button.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub label: String,
    pub look: Look,
    pub icon: Option<Icon>,
    /// Makes it a switch.
    pub pressed: Option<bool>,
    /// `None` shows it disabled.
    pub action: Option<Action>,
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
    /// A whole row of small text.
    Row,
    /// An icon alone.
    Bare,
}

impl Control {
    pub fn new(look: Look, label: String, action: impl Into<Action>) -> Control {
        Control { label, look, icon: None, pressed: None, action: Some(action.into()) }
    }

    pub fn tool(label: String, icon: Icon, action: impl Into<Action>) -> Control {
        Control::new(Look::Tool, label, action).icon(icon)
    }

    pub fn icon(self, icon: Icon) -> Control {
        Control { icon: Some(icon), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Control {
        Control { pressed: Some(pressed), ..self }
    }

    pub fn only_if(self, enabled: bool) -> Control {
        Control { action: self.action.filter(|_| enabled), ..self }
    }
}

/// A list to choose one from.
#[derive(Clone, PartialEq)]
pub struct Choices {
    pub label: String,
    pub options: Vec<(String, Action)>,
    pub chosen: usize,
}

/// Everything that is written beside a board, from the top down.
#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// Who won.
    pub result: Option<String>,
    pub status: Option<String>,
    pub note: Option<Note>,
    pub actions: Vec<Control>,
    pub legend: Option<Legend>,
    pub footnote: Option<String>,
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
        texts.sentences(&parts).replace(SIGNS, "")
    }
}
