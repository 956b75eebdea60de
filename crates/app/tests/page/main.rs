//! The app, driven as a browser would drive it.

mod board;
mod browser;
mod coaching;
mod diagrams;
mod exercises;
mod furigana;
mod gestures;
mod hints;
mod ladder;
mod letters;
mod live;
mod loading;
mod locales;
mod merging;
mod migration;
mod parties;
mod play;
mod progress;
mod records;
mod reviews;
mod routes;
mod seats;
mod set_up;
mod storage;
mod studies;
mod tips;
