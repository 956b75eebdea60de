//! How to play, which is also the site's guide. The words are in `locales/*/help.ftl`.

use super::{Leave, Screen};
use crate::{NoMessage, Route, diagrams::Figure, key, services::Services, text::Key};

pub struct Help;

/// Boards side by side, and their caption.
pub type Captioned = (&'static [Figure], Key);

pub struct Section {
    /// Its anchor in the guide.
    pub id: &'static str,
    pub title: Key,
    pub blocks: &'static [Block],
}

pub enum Block {
    Paragraph(Key),
    Figures(&'static [Captioned]),
    List { is_numbered: bool, items: &'static [Item] },
}

pub struct Item {
    pub title: Key,
    pub text: Key,
    pub figures: &'static [Captioned],
}

const fn item(title: Key, text: Key) -> Item {
    Item { title, text, figures: &[] }
}

/// Someone who has come from a search needs this first, and someone who is in the game needs it last.
pub const ABOUT: Section = Section {
    id: "about",
    title: key::HELP_ABOUT,
    blocks: &[
        Block::Paragraph(key::HELP_ABOUT_1),
        Block::Paragraph(key::HELP_ABOUT_2),
        Block::Paragraph(key::HELP_ABOUT_3),
    ],
};

pub const SECTIONS: &[Section] = {
    use Block::{Figures, List, Paragraph};
    use key::*;
    &[
        Section {
            id: "rules",
            title: HELP_RULES,
            blocks: &[
                Paragraph(HELP_RULES_1),
                Paragraph(HELP_RULES_2),
                Paragraph(HELP_RULES_3),
                Figures(&[(&[Figure::ThreeSides], HELP_FIGURE_THREE_SIDES), (&[Figure::Closed], HELP_FIGURE_CLOSED)]),
            ],
        },
        Section {
            id: "third-sides",
            title: HELP_SAFE,
            blocks: &[Paragraph(HELP_SAFE_1), Figures(&[(&[Figure::Safe], HELP_FIGURE_SAFE)])],
        },
        Section {
            id: "chains",
            title: HELP_CHAINS,
            blocks: &[
                Paragraph(HELP_CHAINS_1),
                Paragraph(HELP_CHAINS_2),
                Figures(&[(&[Figure::Groups], HELP_FIGURE_GROUPS)]),
            ],
        },
        Section {
            id: "double-cross",
            title: HELP_DOUBLE_CROSS,
            blocks: &[
                Paragraph(HELP_DOUBLE_CROSS_1),
                Figures(&[(&[Figure::Opened, Figure::TakeAll], HELP_FIGURE_TAKE_ALL)]),
                Figures(&[(&[Figure::LeaveTwo], HELP_FIGURE_LEAVE_TWO), (&[Figure::Control], HELP_FIGURE_CONTROL)]),
                Paragraph(HELP_DOUBLE_CROSS_2),
            ],
        },
        Section {
            id: "how-to-win",
            title: HELP_TIPS,
            blocks: &[List {
                is_numbered: true,
                items: &[
                    item(HELP_TIPS_1_TITLE, HELP_TIPS_1),
                    item(HELP_TIPS_2_TITLE, HELP_TIPS_2),
                    item(HELP_TIPS_3_TITLE, HELP_TIPS_3),
                    Item {
                        title: HELP_TIPS_4_TITLE,
                        text: HELP_TIPS_4,
                        figures: &[(&[Figure::Middle], HELP_FIGURE_MIDDLE)],
                    },
                    item(HELP_TIPS_5_TITLE, HELP_TIPS_5),
                ],
            }],
        },
        Section {
            id: "levels",
            title: HELP_LEVELS,
            blocks: &[List {
                is_numbered: false,
                items: &[
                    item(RIVALS, HELP_RIVALS),
                    item(OPPONENT_EASY, HELP_LEVEL_EASY),
                    item(OPPONENT_NORMAL, HELP_LEVEL_NORMAL),
                    item(OPPONENT_HARD, HELP_LEVEL_HARD),
                    item(OPPONENT_MASTER, HELP_LEVEL_MASTER),
                    item(OPPONENT_TWO, HELP_LEVEL_TWO),
                    item(OPPONENT_FRIEND, HELP_LEVEL_FRIEND),
                    item(PLAY_ONLINE, HELP_ONLINE),
                    item(PLAY_TOGETHER, HELP_MORE_WAYS),
                ],
            }],
        },
        Section {
            id: "coach",
            title: HELP_COACH,
            blocks: &[List {
                is_numbered: false,
                items: &[
                    item(HINT, HELP_COACH_HINT),
                    item(REVIEW, HELP_COACH_REVIEW),
                    item(ANALYSIS, HELP_COACH_ANALYSIS),
                ],
            }],
        },
        Section {
            id: "controls",
            title: HELP_CONTROLS,
            blocks: &[List {
                is_numbered: false,
                items: &[
                    item(HELP_CONTROLS_1_TITLE, HELP_CONTROLS_1),
                    item(HELP_CONTROLS_2_TITLE, HELP_CONTROLS_2),
                    item(HELP_CONTROLS_3_TITLE, HELP_CONTROLS_3),
                    item(HELP_CONTROLS_4_TITLE, HELP_CONTROLS_4),
                    item(HELP_CONTROLS_5_TITLE, HELP_CONTROLS_5),
                ],
            }],
        },
        Section { id: "stored", title: HELP_STORED, blocks: &[Paragraph(HELP_STORED_1), Paragraph(HELP_STORED_2)] },
    ]
};

impl Screen for Help {
    type Message = NoMessage;

    fn route(&self) -> Route {
        Route::Help
    }

    fn update(&mut self, message: NoMessage, _: &mut Services) -> Option<Leave> {
        match message {}
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::HELP)
    }
}
