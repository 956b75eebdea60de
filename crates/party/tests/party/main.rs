mod games;
mod matches;
mod records;
mod rooms;
