mod message;
mod notation;
