//! The store, through real files.

mod coach;
mod files;
mod games;
mod keeping;
mod learning;
mod library;
mod lists;
mod overdue;
mod rescue;
mod support;
