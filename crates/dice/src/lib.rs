//! Rigid-body dice throws that end on a chosen number.
