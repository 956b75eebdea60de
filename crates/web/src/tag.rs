//! Elements, with their attributes as data.
//!
//! Leptos makes a type, and so a copy of its code, of every distinct `view!`. These few types serve the whole page.

use crate::leptos::*;
use std::sync::Arc;
use tachys::{
    html::{
        attribute::{Attribute, NextAttribute},
        element as html,
    },
    renderer::{RemoveEventHandler, dom::Dom},
    svg,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

/// An element under construction.
#[derive(Clone, Default)]
pub struct Tag {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    /// Set on the element, since a browser that translates the page swaps the text nodes for its own.
    text: Option<String>,
    /// What the person can change too, so it is set every time.
    property: Option<(&'static str, Property)>,
    listeners: Vec<(&'static str, Handler<Event>)>,
    on_built: Option<Handler<Element>>,
}

type Handler<T> = Arc<dyn Fn(&T) + Send + Sync>;

#[derive(Clone, Copy)]
pub enum Property {
    Flag(bool),
    Number(u32),
}

pub fn tag(name: &'static str, class: &str) -> Tag {
    Tag { name, ..Tag::default() }.maybe("class", Some(class).filter(|class| !class.is_empty()))
}

impl Tag {
    pub fn set(self, name: &'static str, value: &str) -> Tag {
        self.maybe(name, Some(value))
    }

    pub fn number(self, name: &'static str, value: i32) -> Tag {
        self.set(name, &value.to_string())
    }

    pub fn maybe(mut self, name: &'static str, value: Option<&str>) -> Tag {
        self.attributes.extend(value.map(|value| (name, value.to_owned())));
        self
    }

    pub fn property(self, name: &'static str, value: Property) -> Tag {
        Tag { property: Some((name, value)), ..self }
    }

    pub fn on(mut self, event: &'static str, handle: impl Fn(&Event) + Send + Sync + 'static) -> Tag {
        self.listeners.push((event, Arc::new(handle)));
        self
    }

    pub fn on_built(self, run: impl Fn(&Element) + Send + Sync + 'static) -> Tag {
        Tag { on_built: Some(Arc::new(run)), ..self }
    }

    pub fn with(self, children: Vec<AnyView>) -> AnyView {
        match self.name {
            "svg" => svg::svg().add_any_attr(self).child(children).into_any(),
            "g" => svg::g().add_any_attr(self).child(children).into_any(),
            "pattern" => svg::pattern().add_any_attr(self).child(children).into_any(),
            _ => self.html().child(children).into_any(),
        }
    }

    pub fn text(self, text: String) -> AnyView {
        Tag { text: Some(text), ..self }.empty()
    }

    pub fn empty(self) -> AnyView {
        match self.name {
            "path" => svg::path().add_any_attr(self).into_any(),
            "circle" => svg::circle().add_any_attr(self).into_any(),
            "text" => svg::text().add_any_attr(self).into_any(),
            _ => self.html().into_any(),
        }
    }

    /// Leptos patches an element in place only if its name equals the `tagName`, which is in capitals.
    fn html(self) -> html::HtmlElement<html::Custom<String>, (Tag,), ()> {
        html::custom(self.name.to_ascii_uppercase()).add_any_attr(self)
    }
}

/// An element, and what was last put on it.
pub struct Applied {
    element: Element,
    last: Tag,
    listening: Vec<RemoveEventHandler<Element>>,
}

impl Attribute for Tag {
    const MIN_LENGTH: usize = 0;
    type State = Applied;
    type AsyncOutput = Tag;
    type Cloneable = Tag;
    type CloneableOwned = Tag;

    fn build(self, element: &Element) -> Applied {
        let mut applied = Applied { element: element.clone(), last: Tag::default(), listening: Vec::new() };
        self.rebuild(&mut applied);
        applied.last.on_built.iter().for_each(|run| run(element));
        applied
    }

    /// What has not changed is left alone, because setting an SVG attribute costs a layout.
    fn rebuild(self, Applied { element, last, listening }: &mut Applied) {
        for (name, _) in last.attributes.iter().filter(|(name, _)| self.attributes.iter().all(|(kept, _)| kept != name))
        {
            _ = element.remove_attribute(name);
        }
        for (name, value) in self.attributes.iter().filter(|attribute| !last.attributes.contains(attribute)) {
            _ = element.set_attribute(name, value);
        }
        if self.text != last.text {
            crate::furigana::write(element, self.text.as_deref());
        }
        match self.property {
            Some((name, Property::Flag(value))) => Dom::set_property(element, name, &JsValue::from(value)),
            Some((name, Property::Number(value))) => Dom::set_property(element, name, &JsValue::from(value)),
            None => {}
        }
        let listen = |(name, handle): (&str, Handler<Event>)| {
            Dom::add_event_listener(element, name, Box::new(move |event| handle(event.unchecked_ref())))
        };
        *listening = self.listeners.iter().cloned().map(listen).collect();
        *last = self;
    }

    // The rest of the trait is for pages that a server draws, which this one never is.

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Applied {
        self.build(element)
    }

    fn html_len(&self) -> usize {
        0
    }

    fn to_html(self, _: &mut String, _: &mut String, _: &mut String, _: &mut String) {}

    fn into_cloneable(self) -> Tag {
        self
    }

    fn into_cloneable_owned(self) -> Tag {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Tag {
        self
    }
}

impl NextAttribute for Tag {
    type Output<Next: Attribute> = (Tag, Next);

    fn add_any_attr<Next: Attribute>(self, next: Next) -> (Tag, Next) {
        (self, next)
    }
}
