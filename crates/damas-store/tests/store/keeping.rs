//! The archive's list of tables. `damas-server`'s tests pack and load them.

use crate::support::new_store;

#[test]
fn every_table_and_column_is_archived_or_declared_derived_or_host_only() {
    let undeclared = new_store().1.undeclared().unwrap();
    assert_eq!(undeclared, [""; 0], "declare these in src/keeping/tables.rs");
}
