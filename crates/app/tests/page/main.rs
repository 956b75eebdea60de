//! The app, driven as a browser would drive it.

mod board;
mod browser;
mod diagrams;
mod letters;
mod locales;
mod play;
mod routes;
mod storage;
