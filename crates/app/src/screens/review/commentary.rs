//! What the review shows and says about the line being discussed.

use super::{Extra, Reviewer};
use crate::{
    Texts,
    board::{BoardView, Mark},
    coaching::words,
    key,
    panel::{Note, Tone},
    services::Services,
};
use dotbox_coach::{Judgement, Verdict};
use dotbox_rules::{Line, Move, Outcome, Player};

/// The expected result from which a player is said to seem to be winning.
const CLEAR_LEAD: f64 = 0.65;

impl Reviewer {
    pub(super) fn view(&self, services: &Services) -> BoardView {
        let mut view = self.view_of_all_lines(services);
        view.disown(self.played.given());
        view
    }

    /// A line that was not best is shown as a mark beside the better one, in the position where both could be drawn.
    fn view_of_all_lines(&self, services: &Services) -> BoardView {
        let (texts, study) = (services.texts(), &self.desk.study);
        let Some((index, played, judgement)) = self.current() else { return study.view(services) };
        let (game, marks) = match (&self.extra, judgement, self.likely_better(index)) {
            (Extra::BestPlay(playback, _), Some(judgement), _) => {
                (playback.game.clone(), vec![words::mark_best(judgement.best.line, texts)])
            }
            (_, Some(judgement), _) if judgement.verdict != Verdict::Best => (
                self.game_after(index),
                vec![words::mark_best(judgement.best.line, texts), self.crossed(played, texts)],
            ),
            (_, Some(judgement), _) => {
                (self.game_after(index + 1), Vec::from_iter(words::rival_mark(&judgement.best, texts)))
            }
            (_, None, better) => {
                (self.game_after(index + 1), Vec::from_iter(better.map(|line| words::mark_guess(line, texts))))
            }
        };
        let recent = game.lines().next_back().into_iter().collect();
        BoardView { recent, marks, ..BoardView::new(&game, study.nameplates(services)) }
    }

    /// A line that was drawn and is worse than another, in its player's colour.
    pub(super) fn crossed(&self, played: Move, texts: &Texts) -> Mark {
        let class = if played.player == self.blue() { "worse played blue" } else { "worse played red" };
        Mark { class, ..words::mark_worse(played.line, texts) }
    }

    /// The line that seems better than a move with no judgement.
    pub(super) fn likely_better(&self, index: usize) -> Option<Line> {
        let review = self.review();
        let at_turning_point =
            || review.guess(index).filter(|_| review.likely_turning_point() == Some(index)).map(|guess| guess.line);
        review.likely_slip(index).or_else(at_turning_point)
    }

    pub(super) fn note(&self, view: &BoardView, texts: &Texts) -> Note {
        let mut note = match (self.current(), &self.extra) {
            (Some((index, played, Some(judgement))), Extra::BestPlay(..)) => {
                let margin = self.review().margin(index, played.player).unwrap_or_default();
                let line = ("line", words::signed(words::BEST, judgement.best.line));
                let outlook = words::outlook(view, played.player, margin, texts);
                Note::new(Tone::Plain, texts.with(key::REVIEW_BEST_PLAY, &[line]), vec![outlook])
            }
            (Some((index, played, judgement)), _) if self.has_stepped => {
                self.verdict(texts, view, index, played, judgement)
            }
            _ => self.summary(texts, view),
        };
        note.unseen = texts.with(key::SAY_PLACE, &[("place", self.place(texts).into())]);
        note
    }

    /// What is said at the empty board, and at the end while no turning point is known.
    fn summary(&self, texts: &Texts, view: &BoardView) -> Note {
        let (start, blue) = (self.played.given(), self.blue());
        let unjudged = self.review().unjudged().max(start);
        let judged = self.review().game().moves().len() - unjudged;
        let outlook = self.review().margin(unjudged, blue).map(|margin| words::outlook(view, blue, margin, texts));
        let (headline, sentences) = if self.shown() == start {
            (
                key::REVIEW_START,
                vec![outlook.filter(|_| unjudged == start).unwrap_or_else(|| texts.get(key::TOO_EARLY))],
            )
        } else if self.is_thinking() {
            (key::REVIEW_LOOKING, Vec::new())
        } else if judged == 0 {
            (key::TOO_EARLY, Vec::new())
        } else if unjudged == start {
            (key::REVIEW_NO_TURNING_POINT, [texts.get(key::REVIEW_FROM_THE_START)].into_iter().chain(outlook).collect())
        } else {
            (key::REVIEW_DECIDED_EARLY, vec![texts.with(key::REVIEW_HELD, &[("count", judged.into())])])
        };
        Note::new(Tone::Plain, texts.get(headline), sentences)
    }

    fn verdict(
        &self,
        texts: &Texts,
        view: &BoardView,
        index: usize,
        played: Move,
        judgement: Option<&Judgement>,
    ) -> Note {
        let is_worse = judgement.is_some_and(|judgement| judgement.verdict != Verdict::Best);
        let line = if is_worse { words::signed(words::WORSE, played.line) } else { played.line.to_string().into() };
        let cost = judgement.map_or(0, |judgement| (judgement.best.value - judgement.value) as usize / 2);
        let arguments = [("line", line), ("count", cost.into())];
        let say = |key| words::about(&view.seats[played.player], key, &arguments, texts);
        let Some(judgement) = judgement else {
            let likely = (self.key_moment() == Some(index + 1)).then(|| texts.get(key::REVIEW_LIKELY_TURNING_POINT));
            let headline = texts.sentences(&Vec::from_iter(likely.into_iter().chain([say(key::VERDICT_UNKNOWN)])));
            return Note::new(Tone::Plain, headline, self.guesswork(view, index, texts));
        };
        let [before, after] =
            [index, index + 1].map(|count| self.review().margin(count, played.player).unwrap_or_default());
        let (tone, key) = match judgement.verdict {
            Verdict::Best => (Tone::Good, key::VERDICT_BEST),
            Verdict::LostBoxes => (Tone::Plain, key::VERDICT_LOST_BOXES),
            Verdict::LostResult if before == 0 => (Tone::Bad, key::VERDICT_LOST_DRAW),
            Verdict::LostResult => (Tone::Bad, key::VERDICT_LOST_WIN),
        };
        let mut headline = vec![say(key)];
        if self.review().turning_point() == Some(index) {
            headline.insert(0, texts.get(key::REVIEW_TURNING_POINT));
        }
        let better = [
            ("line", words::signed(words::BEST, judgement.best.line)),
            ("result", words::result(view, played.player, before, texts)),
        ];
        let reason = words::reason(&judgement.best, view, played.player, words::Voice::Account, texts);
        let outlook = (!is_worse && reason.is_none()).then(|| words::outlook(view, played.player, after, texts));
        let sentences = [is_worse.then(|| texts.with(key::REVIEW_BETTER, &better)), reason, outlook];
        Note::new(tone, texts.sentences(&headline), sentences.into_iter().flatten().collect())
    }

    /// What can be said of a line that has no judgement.
    fn guesswork(&self, view: &BoardView, index: usize, texts: &Texts) -> Vec<String> {
        let review = self.review();
        let outlook = review.margin(index + 1, Player::First).map(|it| words::outlook(view, Player::First, it, texts));
        let leader = Player::BOTH
            .into_iter()
            .find(|&it| review.expected_result(index + 1, it).is_some_and(|result| result >= CLEAR_LEAD));
        let guess = match (self.likely_better(index), leader) {
            (Some(better), _) => texts.with(key::GUESS_SLIP, &[("line", words::signed(words::GUESS, better))]),
            _ if outlook.is_some() => return Vec::from_iter(outlook),
            _ if review.expected_result(index + 1, Player::First).is_none() => {
                return vec![texts.get(if self.is_thinking() { key::REVIEW_PENDING } else { key::TOO_EARLY })];
            }
            (_, Some(leader)) => words::likely(view, Outcome::Win(leader), texts),
            (_, None) => texts.get(key::GUESS_OPEN),
        };
        [guess, texts.get(key::GUESS)].into_iter().chain(outlook).collect()
    }
}
