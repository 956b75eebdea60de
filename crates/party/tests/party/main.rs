mod games;
mod matches;
mod meeting;
mod paired;
mod records;
mod rooms;
mod tournaments;
