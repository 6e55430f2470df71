mod analyze;
mod hub;
