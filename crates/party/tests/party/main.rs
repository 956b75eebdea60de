mod games;
mod matches;
mod rooms;
