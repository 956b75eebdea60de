//! The signals that views are drawn from. A view is touched only when its own piece of the state has changed.

use crate::leptos::*;
use crate::runtime::watch;
use dotbox_app::{App, screens::Screen, services::Services};
use std::{any::Any, marker::PhantomData};

type Value = Box<dyn Any + Send + Sync>;

/// Plain data that a view can be drawn from.
pub trait Data: Any + PartialEq + Send + Sync {}

impl<T: Any + PartialEq + Send + Sync> Data for T {}

/// A memo. All kinds share one type underneath, which keeps the wasm small.
pub struct Model<T>(Memo<Value>, PhantomData<fn() -> T>);

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Model<T> {}

fn memo(
    compute: Box<dyn Fn() -> Value + Send + Sync>,
    differ: fn(Option<&Value>, Option<&Value>) -> bool,
) -> Memo<Value> {
    Memo::new_with_compare(move |_| compute(), differ)
}

fn visit(memo: Memo<Value>, read: &mut dyn FnMut(&Value)) {
    memo.try_with(read);
}

impl<T: Data> Model<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Model<T> {
        let differ = |old: Option<&Value>, new: Option<&Value>| {
            old.and_then(|old| old.downcast_ref::<T>()) != new.and_then(|new| new.downcast_ref())
        };
        Model(memo(Box::new(move || Box::new(compute())), differ), PhantomData)
    }

    pub fn of_app(read: impl Fn(&App) -> T + Send + Sync + 'static) -> Model<T> {
        Model::new(move || watch(&read))
    }

    /// `None` once its screen is gone.
    pub fn with<U>(self, read: impl FnOnce(&T) -> Option<U>) -> Option<U> {
        let (mut read, mut result) = (Some(read), None);
        visit(self.0, &mut |value| {
            result = read.take().zip(value.downcast_ref()).and_then(|(read, value)| read(value))
        });
        result
    }

    /// A region that is patched in place, which keeps focus and running animations.
    pub fn draw(self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        reactive(Box::new(move || self.with(|value| Some(untrack(|| draw(value)))).unwrap_or_else(|| ().into_any())))
    }

    /// A region that is built from nothing at each change.
    pub fn build(self, build: impl Fn(&T) -> AnyView + Copy + Send + 'static) -> AnyView
    where
        T: Clone,
    {
        // Leptos patches a view of the same type in place, but never a closure.
        self.draw(move |value| {
            let value = value.clone();
            reactive(Box::new(move || untrack(|| build(&value))))
        })
    }
}

impl<T: Data> Model<Option<T>> {
    /// A piece of this model, which changes less often.
    pub fn part<U: Data>(self, pick: impl Fn(&T) -> Option<U> + Send + Sync + 'static) -> Model<Option<U>> {
        Model::new(move || self.with(|value| pick(value.as_ref()?)))
    }

    pub fn draw_some(self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        self.draw(move |value| value.as_ref().map_or_else(|| ().into_any(), &draw))
    }
}

/// A region that follows a piece of the state.
pub fn follow<T: Data>(
    read: impl Fn(&App) -> T + Send + Sync + 'static,
    draw: impl Fn(&T) -> AnyView + Send + 'static,
) -> AnyView {
    Model::of_app(read).draw(draw)
}

/// A region that follows a piece of one kind of screen.
pub fn follow_screen<S: Screen, T: Data>(
    read: impl Fn(&S, &Services) -> T + Send + Sync + 'static,
    draw: impl Fn(&T) -> AnyView + Send + 'static,
) -> AnyView {
    Model::of_app(move |app| Some(read(app.screen_as()?, app.services()))).draw_some(draw)
}

/// All reactive regions share this one type.
pub fn reactive(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    view.into_any()
}

/// Runs now, and again whenever a model that it read has changed.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}
