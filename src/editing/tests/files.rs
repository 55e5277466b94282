//! Saving, and knowing what is unsaved.

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;

fn opened(name: &str, text: &str) -> (TempDir, PathBuf, Document) {
    let (folder, file) = file_holding(name, text);
    let document = Document::of(Level::open(&file).unwrap());
    (folder, file, document)
}

fn build_wall(document: &mut Document) {
    draw(&mut pen(Tool::Brush), &mut document.draft, &[[1, 0]]);
}

#[test]
fn saving_changes_only_what_was_edited_and_keeps_the_comments() {
    let text = "# Mind the gap.\nversion = 1\nname = \"Gap\" # for now\ncorners = \"never\"\nmap = '''\nS.G\n'''\n";
    let (folder, file, mut document) = opened("gap.toml", text);
    build_wall(&mut document);
    assert_eq!(document.save().unwrap(), Saving::Done);
    assert_eq!(fs::read_to_string(file).unwrap(), text.replace("S.G", "S#G"));

    let copy = folder.path().join("copy.toml");
    document.save_as(&copy).unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), text.replace("S.G", "S#G"));
    assert_eq!(document.title(), "copy.toml");
}

#[test]
fn work_is_unsaved_exactly_while_it_is_another_version_than_the_file() {
    let (_folder, _, mut document) = opened("hall.txt", "S.G\n");
    build_wall(&mut document);
    assert!(document.has_unsaved_work());
    document.draft.undo();
    assert!(!document.has_unsaved_work());
    document.draft.redo();
    document.save().unwrap();
    assert!(!document.has_unsaved_work());
    document.draft.undo();
    assert!(document.has_unsaved_work());
    draw(&mut pen(Tool::Marker), &mut document.draft, &[[1, 0]]);
    assert!(document.has_unsaved_work(), "as many steps, but other ones");
}

#[test]
fn a_text_level_is_saved_in_place_only_while_it_can_hold_everything() {
    let (folder, file, mut document) = opened("hall.txt", "S.G\n");
    build_wall(&mut document);
    assert_eq!(document.save().unwrap(), Saving::Done);
    draw(&mut pen(Tool::Link), &mut document.draft, &[[0, 0], [2, 0]]);
    let reason = Some("hall.txt cannot hold 1 link.".into());
    assert_eq!(document.save().unwrap(), Saving::NeedsName(reason));
    assert_eq!(fs::read_to_string(file).unwrap(), "S#G\n");
    assert_eq!(document.suggested_file(), folder.path().join("hall.toml"));

    assert_eq!(document.save_as(&folder.path().join("copy.txt")).unwrap(), ["1 link"]);
    assert!(document.has_unsaved_work());
}

#[test]
fn an_imported_original_is_never_written() {
    let moving_ai = "type octile\nheight 1\nwidth 3\nmap\n..T\n";
    let tiled = &tiled_map("walls", "0,0,1");
    for (name, text) in [("wood.map", moving_ai), ("wood.tmx", tiled)] {
        let (folder, file, mut document) = opened(name, text);
        build_wall(&mut document);
        let reason = Some(format!("{name} is imported, and stays as it is."));
        assert_eq!(document.save().unwrap(), Saving::NeedsName(reason));
        assert!(document.save_as(&file).unwrap_err().cause.contains("imported original"));
        assert_eq!(document.suggested_file(), folder.path().join("wood.toml"));
        document.save_as(&document.suggested_file()).unwrap();
        assert!(document.save_as(&file).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert!(!document.has_unsaved_work());
        let again = Document::of(Level::open(&file).unwrap());
        assert_eq!(again.suggested_file(), folder.path().join("wood-2.toml"));
    }
}

#[test]
fn a_save_that_fails_leaves_the_work_unsaved() {
    let (folder, _, mut document) = opened("hall.txt", "S.G\n");
    build_wall(&mut document);
    assert!(document.save_as(&folder.path().join("nowhere/hall.toml")).is_err());
    assert_eq!((document.has_unsaved_work(), document.title()), (true, "hall.txt".into()));
}
