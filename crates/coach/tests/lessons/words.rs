//! The texts: their figures, their terms and their voice.

use crate::scripts;
use dotbox_coach::{Step, Summary, Wording};
use std::collections::BTreeSet;

const TERMS: [(&str, &str); 11] = [
    ("safe line", "安全な線"),
    ("chain", "チェーン"),
    ("long chain", "長いチェーン"),
    ("short chain", "短いチェーン"),
    ("double-cross", "2マス残し"),
    ("control", "主導権"),
    ("hard-hearted", "ハードハーテッド"),
    ("loop", "ループ"),
    ("junction", "分かれ道"),
    ("sacrifice", "捨て石"),
    ("Nimstring", "ニムストリング"),
];

fn texts(step: &Step) -> impl Iterator<Item = &Wording> {
    [&step.ask, &step.done].into_iter().chain(&step.then).chain(&step.nudge)
}

fn numbers(text: &str) -> BTreeSet<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn every_figure_in_a_text_is_claimed_and_translated() {
    for (step, script) in scripts() {
        let claims = script.claims.iter().chain([&script.asked, &script.ends]);
        let claimed = numbers(&claims.map(|claim| claim.figures()).collect::<String>());
        for text in texts(&step) {
            assert!(numbers(&text.en).is_subset(&claimed), "not claimed: {}", text.en);
            assert!(numbers(&text.en).is_subset(&numbers(&text.ja)), "not translated: {}", text.en);
            assert!(!text.en.is_empty() && !text.ja.is_ascii(), "{}", step.game);
        }
    }
}

#[test]
fn each_term_is_explained_where_it_first_appears() {
    let scripts = scripts();
    for (english, japanese) in TERMS {
        let first = |uses: &dyn Fn(&Wording) -> bool| scripts.iter().position(|(step, _)| texts(step).any(uses));
        let explained = scripts.iter().position(|(_, script)| script.defines.iter().any(|term| term == english));
        assert!(explained.is_some(), "{english}");
        assert_eq!(first(&|text| text.en.to_lowercase().contains(&english.to_lowercase())), explained, "{english}");
        assert_eq!(first(&|text| text.ja.contains(japanese)), explained, "{japanese}");
    }
}

#[test]
fn a_step_that_shows_the_legend_speaks_only_of_what_it_counts() {
    for (step, _) in scripts().iter().filter(|(step, _)| step.structure) {
        let (ask, summary) = (step.ask.en.replace("long chain or loop", ""), Summary::of(step.game.position()));
        assert!(!ask.contains("loop") || summary.loops > 0, "{ask}");
        assert!(!ask.contains("junction") || !summary.structure.junctions.is_empty(), "{ask}");
    }
}

#[test]
fn the_japanese_keeps_one_voice() {
    for (step, _) in scripts() {
        for Wording { ja, .. } in texts(&step) {
            let other_words = ["です", "ます", "よい", "相手", "分かれ目", "正しく引けば"];
            assert!(!other_words.iter().any(|word| ja.contains(word)), "{ja}");
            assert!(ja.split('。').rev().skip(1).all(|sentence| sentence.ends_with(['よ', 'ね', 'う'])), "{ja}");
        }
    }
}
