//! A game or a study as a book shows one: diagrams in which the new lines have numbers, with the notes under them.

use crate::{
    Texts,
    board::{BoardView, Mark, Nameplate, Stroke, size_label, speech},
    key,
    route::Printout,
    services::{
        Services,
        store::{FinishedGame, StoredGame},
    },
    study::Study,
};
use dotbox_party::{Match, Seats};
use dotbox_record::{Node, Record};
use dotbox_rules::{Line, Lines, Size};

/// Of each kind. Any other is printed from its Share.
const MOST_LISTED: usize = 15;
const FEWEST_LINES_ON_A_PLATE: usize = 6;

// The measures of `sheets.css`, in millimetres.
const ROOM_FOR_PLATES: usize = 224;
const SMALL_PLATE: usize = 66;
const LARGE_PLATE: usize = 94;
const ROW_OF_TEXT: usize = 5;
/// In letters of an alphabet, with some to spare for wrapping. Other letters count as two.
const LETTERS_IN_A_ROW: usize = 44;

#[derive(Clone, PartialEq)]
pub struct GameSheet {
    pub title: String,
    /// The board, the result, and which sheet this is.
    pub about: String,
    pub seats: Seats<Nameplate>,
    pub is_large: bool,
    /// Two to a row.
    pub plates: Vec<Plate>,
}

/// One diagram.
#[derive(Clone, PartialEq)]
pub struct Plate {
    pub view: BoardView,
    pub caption: String,
    pub notes: Vec<String>,
}

/// The latest games and studies.
pub(super) fn stored(services: &mut Services) -> Vec<(String, Printout)> {
    let saved = services.store.studies().into_iter().filter(|saved| !saved.is_removed).take(MOST_LISTED);
    let studies = saved.filter_map(|saved| {
        let name = Study::of_token(&saved.tree)?.name()?.to_owned();
        Some((name, Printout::Game { played: None, tree: Some(saved.tree) }))
    });
    let finished = services.store.history().into_iter().filter_map(FinishedGame::open).take(MOST_LISTED);
    let games = finished.chain(services.store.in_progress().into_iter().take(MOST_LISTED));
    let game = |StoredGame { session, .. }: StoredGame| {
        let (view, kind) = (services.match_view(session.played()), session.kind(services.texts()));
        let name = format!("{kind} · {} · {}", size_label(session.game().size()), view.score_label());
        (name, Printout::Game { played: Some(services.publish(session.played())), tree: None })
    };
    games.map(game).chain(studies).collect()
}

pub(super) fn sheets(played: Option<&Match>, tree: Option<&str>, services: &Services) -> Vec<GameSheet> {
    let (study, texts) = (tree.and_then(Study::of_token), services.texts());
    let view_of = |played: &Match| BoardView::of_match(played, services.nameplates_for(played.seats(), false));
    let plates = match (&study, played) {
        (Some(study), _) => {
            let (mut shown, given) = (study.clone(), played.map_or(study.given(), Match::given));
            let mut view_after = |path: &[Line]| {
                shown.visit(path);
                shown.view(services)
            };
            Engraver::plates(&study.record, given, &mut view_after, texts)
        }
        (None, Some(played)) => {
            let mut view_after = |path: &[Line]| view_of(&played.after(path.len()));
            Engraver::plates(&Record::from(played.game()), played.given(), &mut view_after, texts)
        }
        (None, None) => return Vec::new(),
    };
    let Some(BoardView { seats, position, .. }) = plates.first().map(|plate| plate.view.clone()) else {
        return Vec::new();
    };
    let result = played.filter(|played| played.is_over()).map(view_of).map(|view| {
        let ending = speech::exits(&view, texts).into_iter().chain([speech::standing(&view, texts)]);
        format!("{} {}", texts.sentences(&Vec::from_iter(ending)), view.score_label())
    });
    let title = study
        .as_ref()
        .and_then(Study::name)
        .map_or_else(|| texts.get(key::SHEET_GAME), |name| services.set_apart(name));
    let (is_large, size) = (is_large(position.size()), size_label(position.size()));
    let pages = paginate(plates, if is_large { LARGE_PLATE } else { SMALL_PLATE });
    let count = pages.len();
    let sheet = |(plates, number)| {
        let about = [Some(size.clone()), result.clone(), (count > 1).then(|| format!("{number} / {count}"))];
        let about = Vec::from_iter(about.into_iter().flatten()).join(" · ");
        GameSheet { title: title.clone(), about, seats: seats.clone(), is_large, plates }
    };
    pages.into_iter().zip(1_usize..).map(sheet).collect()
}

fn is_large(size: Size) -> bool {
    size.width().max(size.height()) > 5
}

/// A row whose notes are longer than a page has a sheet to itself, which runs on to the next.
fn paginate(plates: Vec<Plate>, diagram_height: usize) -> Vec<Vec<Plate>> {
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let height = |plate: &Plate| {
        let rows =
            plate.notes.iter().flat_map(|note| note.lines()).map(|text| width(text).div_ceil(LETTERS_IN_A_ROW).max(1));
        diagram_height + ROW_OF_TEXT * rows.sum::<usize>()
    };
    let (mut pages, mut filled) = (Vec::<Vec<Plate>>::new(), 0);
    for row in plates.chunks(2) {
        let height = row.iter().map(height).max().unwrap_or(0);
        match pages.last_mut().filter(|_| filled + height <= ROOM_FOR_PLATES) {
            Some(page) => page.extend_from_slice(row),
            None => {
                pages.push(row.to_vec());
                filled = 0;
            }
        }
        filled += height;
    }
    pages
}

/// Walks a tree, and ends a plate at each note, so that the note has its position.
struct Engraver<'a> {
    view_after: &'a mut dyn FnMut(&[Line]) -> BoardView,
    /// The lines of the set-up get no numbers.
    given: usize,
    most_lines: usize,
    texts: &'a Texts,
    plates: Vec<Plate>,
}

impl Engraver<'_> {
    fn plates(
        record: &Record,
        given: usize,
        view_after: &mut dyn FnMut(&[Line]) -> BoardView,
        texts: &Texts,
    ) -> Vec<Plate> {
        // A game with no notes then fills one sheet.
        let (start, root) = (record.start(), record.root());
        let plates = if is_large(start.size()) { 4 } else { 6 };
        let most_lines = start.free().len().div_ceil(plates).max(FEWEST_LINES_ON_A_PLATE);
        let mut engraver = Engraver { view_after, given, most_lines, texts, plates: Vec::new() };
        if record.is_set_up() || !root.note().is_empty() || root.children().is_empty() {
            let notes = Vec::from_iter(Some(root.note().to_owned()).filter(|note| !note.is_empty()));
            engraver.add(&[], 0, notes, false);
        }
        engraver.follow(Vec::new(), root.children(), false);
        engraver.plates
    }

    /// Goes down the first of `children`. The others come after the plate that has the line which they stand for.
    fn follow(&mut self, mut path: Vec<Line>, mut children: &[(Line, Node)], is_variation: bool) {
        let (mut first, mut notes, mut forks) = (path.len(), Vec::new(), Vec::new());
        while let Some(((line, node), others)) = children.split_first() {
            forks.extend(others.chunks(1).map(|other| (path.clone(), other)));
            path.push(*line);
            children = node.children();
            notes.extend(remark(path.len().saturating_sub(self.given), node));
            let is_full = path.len().saturating_sub(first.max(self.given)) >= self.most_lines;
            if is_full || children.is_empty() || !node.note().is_empty() {
                self.add(&path, first, std::mem::take(&mut notes), is_variation);
                first = path.len();
                for (path, other) in forks.drain(..) {
                    self.follow(path, other, true);
                }
            }
        }
    }

    /// The position after `path`, with numbers on its lines from index `first` on.
    fn add(&mut self, path: &[Line], first: usize, notes: Vec<String>, is_variation: bool) {
        let view = (self.view_after)(path);
        let numbers = first.saturating_sub(self.given) + 1..path.len().saturating_sub(self.given) + 1;
        let mark = |(stroke, number): (&Stroke, usize)| Mark {
            line: stroke.line,
            class: view.seats[stroke.player].colour.name(),
            label: number.to_string(),
            spoken: String::new(),
        };
        let marks = view.moves.iter().rev().zip(numbers.clone().rev()).map(mark).collect();
        let arguments =
            [("count", numbers.len().into()), ("first", numbers.start.into()), ("last", (numbers.end - 1).into())];
        let caption = self.texts.with(if is_variation { key::SHEET_VARIATION } else { key::SHEET_LINES }, &arguments);
        self.plates.push(Plate { view: BoardView { marks, recent: Lines::EMPTY, ..view }, caption, notes });
    }
}

/// All that is said of a line, behind its number.
fn remark(number: usize, node: &Node) -> Option<String> {
    let signs = String::from_iter(node.marks().iter().filter_map(|mark| mark.symbol()));
    let words = Vec::from_iter([node.preface(), node.note()].into_iter().filter(|text| !text.is_empty())).join(" ");
    (!(signs.is_empty() && words.is_empty())).then(|| format!("[{number}]{signs} {words}").trim_end().to_owned())
}
