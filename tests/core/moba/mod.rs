//! Tests of moba.
