mod analyze;
mod dxp;
mod hub;
mod matches;
