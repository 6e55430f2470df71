mod dxp;
mod message;
mod notation;
