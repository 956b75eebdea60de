//! Views that are left alone while they look the same.
//!
//! Patching a view sets all of its attributes again, and each SVG attribute that is set costs a layout.

use leptos::{prelude::*, tachys::view::keyed::keyed};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// A way to build a view, and a hash of all that its looks depend on.
pub struct Lasting(u64, Box<dyn FnOnce() -> AnyView + Send>);

impl Lasting {
    pub fn new(looks: impl Hash, build: impl FnOnce() -> AnyView + Send + 'static) -> Lasting {
        Lasting(BuildHasherDefault::<DefaultHasher>::default().hash_one(looks), Box::new(build))
    }

    pub fn alone(self) -> AnyView {
        Lasting::list(vec![self])
    }

    /// No two of `views` may look the same.
    pub fn list(views: Vec<Lasting>) -> AnyView {
        keyed(views, |view| view.0, |_, view: Lasting| (|_| (), view.1())).into_any()
    }
}
