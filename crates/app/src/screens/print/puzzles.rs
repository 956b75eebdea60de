//! Puzzles on paper.

use crate::{
    board::{BoardView, Mark, Nameplate},
    cards::exercise_seats,
    coaching::words::idea_name,
    collection::Collection,
    key,
    route::PuzzleSet,
    screens::puzzles::grade_name,
    services::Services,
};
use dotbox_coach::{Grade, Puzzle, PuzzleId};
use dotbox_party::Seat;
use dotbox_rules::Lines;
use std::collections::BTreeMap;

const PUZZLES_ON_A_SHEET: usize = 6;

#[derive(Clone, PartialEq)]
pub struct PuzzleSheet {
    /// Its grade, and its theme if it has one.
    pub about: String,
    pub puzzles: Vec<PrintedPuzzle>,
}

#[derive(Clone, PartialEq)]
pub struct PrintedPuzzle {
    pub id: PuzzleId,
    /// As the list of puzzles has it.
    pub number: usize,
    pub view: BoardView,
    pub score: String,
    /// Any of these wins.
    pub answers: Lines,
    pub idea: String,
}

impl PrintedPuzzle {
    pub fn answered(&self) -> BoardView {
        let mark = |line| Mark { line, class: "answer", label: "★".into(), spoken: String::new() };
        BoardView { marks: self.answers.iter().map(mark).collect(), ..self.view.clone() }
    }

    fn new((number, id, puzzle): (usize, PuzzleId, &Puzzle), services: &Services) -> PrintedPuzzle {
        // The sheet is for whoever is handed it, so it has neither the name nor the picture from the settings.
        let seats = exercise_seats(&puzzle.game).map(|seat| Seat { name: Some(String::new()), ..*seat });
        let plain = |seat: &Nameplate| Nameplate { picture: seat.picture.filter(|_| !seat.is_you), ..seat.clone() };
        let mut view = BoardView::new(&puzzle.game, services.nameplates(&seats).map(plain));
        view.disown(usize::MAX);
        let (position, texts) = (puzzle.game.position(), services.texts());
        let [mine, theirs] =
            [position.turn(), position.turn().other()].map(|it| usize::from(position.score()[it]).into());
        let score = texts.with(key::SHEET_SCORE, &[("mine", mine), ("theirs", theirs)]);
        PrintedPuzzle {
            id,
            number,
            view,
            score,
            answers: puzzle.winning_lines,
            idea: idea_name(Some(puzzle.theme), texts),
        }
    }
}

impl PuzzleSet {
    fn has_theme_of(self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| theme == puzzle.theme)
    }

    /// Those in which its theme has puzzles.
    pub(super) fn grades(self, all: &Collection) -> impl Iterator<Item = Grade> {
        Grade::ALL
            .into_iter()
            .filter(move |&grade| all.puzzles.iter().any(|it| it.grade == grade && self.has_theme_of(it)))
    }

    /// Of all its sets. Small boards come first, and the themes take turns.
    fn puzzles(self, all: &Collection) -> Vec<(usize, PuzzleId, &Puzzle)> {
        let grade = self.grade.or_else(|| self.grades(all).next());
        let (mut seen, mut ordered) = (BTreeMap::new(), BTreeMap::new());
        for numbered @ (.., puzzle) in
            all.numbered().filter(|(.., it)| Some(it.grade) == grade && self.has_theme_of(it))
        {
            let turn =
                seen.entry((puzzle.game.size(), puzzle.theme)).and_modify(|count| *count += 1).or_insert(0_usize);
            ordered.insert((puzzle.game.size(), *turn, puzzle.theme), numbered);
        }
        ordered.into_values().collect()
    }

    pub(super) fn sets(self, all: &Collection) -> usize {
        self.puzzles(all).len().div_ceil(PUZZLES_ON_A_SHEET)
    }

    /// The last set is filled up from the one before it.
    pub(super) fn sheet(self, all: &Collection, services: &Services) -> Option<PuzzleSheet> {
        let (puzzles, texts) = (self.puzzles(all), services.texts());
        let first = Some(self.set.checked_mul(PUZZLES_ON_A_SHEET)?).filter(|&first| first < puzzles.len())?;
        let shown =
            puzzles[first.min(puzzles.len().saturating_sub(PUZZLES_ON_A_SHEET))..].iter().take(PUZZLES_ON_A_SHEET);
        let about = [Some(grade_name(puzzles[0].2.grade, texts)), self.theme.map(|it| idea_name(Some(it), texts))];
        Some(PuzzleSheet {
            about: Vec::from_iter(about.into_iter().flatten()).join(" · "),
            puzzles: shown.map(|&puzzle| PrintedPuzzle::new(puzzle, services)).collect(),
        })
    }
}
