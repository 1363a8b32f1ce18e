//! Reads the project's files, and parses the app's Rust without its test code.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::Span;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, ImplItem, Item};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The path and text of each file with this extension, in this folder or below it.
pub fn read_all(folder: &str, extension: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(in_project(folder)).expect("the folder exists") {
        let entry = entry.expect("the folder can be read");
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(read_all(&path, extension));
        } else if entry.path().extension().is_some_and(|it| it == extension) {
            files.push((path.clone(), read(&path)));
        }
    }
    files.sort();
    files
}

/// One file of the app, less its `#[cfg(test)]` items.
pub struct Source {
    pub path: String,
    pub syntax: syn::File,
}

impl Source {
    pub fn new(path: &str, text: &str) -> Self {
        let mut syntax = syn::parse_file(text)
            .unwrap_or_else(|error| panic!("{path}:{}: {error}", error.span().start().line));
        DropTests.visit_file_mut(&mut syntax);
        Self { path: path.to_owned(), syntax }
    }

    /// Follows `mod` from the root as the compiler does, so files of tests are never reached.
    pub fn all() -> Vec<Self> {
        let mut sources = Vec::new();
        let mut waiting = vec!["src/lib.rs".to_owned()];
        while let Some(path) = waiting.pop() {
            let source = Self::new(&path, &read(&path));
            waiting.extend(source.child_files());
            sources.push(source);
        }
        sources.sort_by(|a, b| a.path.cmp(&b.path));
        sources
    }

    /// `["ui", "words"]` for `src/ui/words/mod.rs`.
    pub fn module(&self) -> Vec<String> {
        self.folder().split('/').skip(1).map(str::to_owned).collect()
    }

    /// `src/lib.rs:12`.
    pub fn place(&self, span: Span) -> String {
        format!("{}:{}", self.path, span.start().line)
    }

    /// Where the files of its child modules lie.
    fn folder(&self) -> &str {
        let endings = ["/lib.rs", "/mod.rs", ".rs"];
        endings.iter().find_map(|ending| self.path.strip_suffix(ending)).expect("a Rust file")
    }

    fn child_files(&self) -> impl Iterator<Item = String> {
        self.syntax.items.iter().filter_map(|item| match item {
            Item::Mod(child) if child.content.is_none() => {
                let stem = format!("{}/{}", self.folder(), child.ident);
                let file = format!("{stem}.rs");
                Some(if in_project(&file).exists() { file } else { format!("{stem}/mod.rs") })
            }
            _ => None,
        })
    }
}

struct DropTests;

impl VisitMut for DropTests {
    fn visit_file_mut(&mut self, file: &mut syn::File) {
        file.items.retain(|item| !is_for_tests(attributes(item)));
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(|item| match item {
            ImplItem::Const(it) => !is_for_tests(&it.attrs),
            ImplItem::Fn(it) => !is_for_tests(&it.attrs),
            _ => true,
        });
    }
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(it) => &it.attrs,
        Item::Enum(it) => &it.attrs,
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Macro(it) => &it.attrs,
        Item::Mod(it) => &it.attrs,
        Item::Static(it) => &it.attrs,
        Item::Struct(it) => &it.attrs,
        Item::Trait(it) => &it.attrs,
        Item::Type(it) => &it.attrs,
        Item::Use(it) => &it.attrs,
        _ => &[],
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.any(|it| it.parse_args::<syn::Ident>().is_ok_and(|name| name == "test"))
}

/// A check that read nothing would pass.
#[test]
fn every_layer_is_read_and_no_file_of_tests() {
    let paths: Vec<_> = Source::all().into_iter().map(|source| source.path).collect();
    for layer in ["src/ui/screens/", "src/browser/", "src/app/", "src/game/"] {
        assert!(paths.iter().any(|path| path.starts_with(layer)), "{layer}");
    }
    assert!(!paths.iter().any(|path| path.contains("/tests")));
}
