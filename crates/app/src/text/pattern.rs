//! Fills in a message.
//!
//! The files use only variables, quoted text and a choice by a variable, as a test checks. Fluent's own resolver would
//! add number formats and every language's plural rules, about a seventh of the first download.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};

/// An argument of a message: a string or a number, made with `into()`.
#[derive(Clone)]
pub struct Value(String);

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value(text.to_owned())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value(number.to_string())
    }
}

pub(super) struct Pattern(Vec<Piece>);

enum Piece {
    Text(String),
    Variable(String),
    /// The variable, and the pattern for each of its values. The one for any other has `None`.
    Choice(String, Vec<(Option<String>, Pattern)>),
}

impl From<&ast::Pattern<&str>> for Pattern {
    fn from(pattern: &ast::Pattern<&str>) -> Pattern {
        let variant = |variant: &ast::Variant<&str>| {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            ((!variant.default).then(|| key.to_owned()), Pattern::from(&variant.value))
        };
        let piece = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(Piece::Text((*value).to_owned())),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::StringLiteral { value }) => Some(Piece::Text((*value).to_owned())),
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    Some(Piece::Variable(id.name.to_owned()))
                }
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    Some(Piece::Choice(id.name.to_owned(), variants.iter().map(variant).collect()))
                }
                _ => None,
            },
        };
        Pattern(pattern.elements.iter().filter_map(piece).collect())
    }
}

impl Pattern {
    pub fn fill(&self, arguments: &[(&str, Value)]) -> String {
        let argument = |name: &str| {
            let value = arguments.iter().find(|(given, _)| *given == name).map(|(_, value)| value.0.as_str());
            debug_assert!(value.is_some(), "${name} was not given");
            value.unwrap_or_default()
        };
        let mut text = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Text(words) => text += words,
                Piece::Variable(name) => text += argument(name),
                Piece::Choice(name, variants) => {
                    let for_value = |value: Option<&str>| variants.iter().find(|(key, _)| key.as_deref() == value);
                    text.extend(
                        for_value(Some(argument(name))).or_else(|| for_value(None)).map(|(_, it)| it.fill(arguments)),
                    );
                }
            }
        }
        text
    }
}
