//! Units that walk paths and give way to each other.
