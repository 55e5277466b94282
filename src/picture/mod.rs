//! Pictures of levels, drawn without a window.
