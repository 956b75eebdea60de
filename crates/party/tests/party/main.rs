mod games;
mod rooms;
