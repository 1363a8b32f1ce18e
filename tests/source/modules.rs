//! Finds the paths that each module names, and follows them to the module that defines the item.

use std::collections::BTreeMap;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::files::Source;

type Path = Vec<String>;

pub struct Import {
    pub place: String,
    pub from: Path,
    pub written: Path,
    /// `None` for what lies outside the crate.
    pub to: Option<Path>,
}

pub fn imports(sources: &[Source]) -> Vec<Import> {
    let modules = Modules(sources.iter().map(|it| (it.module(), Module::of(it))).collect());
    let mut imports = Vec::new();
    for source in sources {
        let from = source.module();
        for (written, span) in &modules.0[&from].mentions {
            let (place, to) = (source.place(*span), modules.resolve(&from, written));
            imports.push(Import { place, from: from.clone(), written: written.clone(), to });
        }
    }
    imports
}

struct Modules(BTreeMap<Path, Module>);

impl Modules {
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Path> {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ => match self.find(&at, name) {
                    // What follows a type is its own, even if the module has an item of that name.
                    Some(found) if name.starts_with(char::is_uppercase) => return Some(found),
                    Some(found) => at = found,
                    // Past the first name, this is an item of the module that has been reached.
                    None => return (index > 0).then_some(at),
                },
            }
        }
        Some(at)
    }

    /// The module that `name` stands for in `at`, or else the one that defines it.
    fn find(&self, at: &[String], name: &str) -> Option<Path> {
        let child = [at, &[name.to_owned()]].concat();
        if self.0.contains_key(&child) {
            return Some(child);
        }
        let module = &self.0[at];
        // `use time::time` must not be looked up in itself.
        if let Some(path) = module.uses.get(name).filter(|path| path[0] != name) {
            return self.resolve(at, path);
        }
        // `pub use child::*` passes on what that child exports.
        let globbed = module.globs.iter().map(|glob| [at, glob].concat());
        let mut exporters = globbed.filter(|it| self.exports(it, name));
        exporters.next().map(|exporter| self.find(&exporter, name).unwrap_or(exporter))
    }

    fn exports(&self, at: &[String], name: &str) -> bool {
        self.0.get(at).is_some_and(|module| {
            module.exports.iter().any(|export| export == name)
                || module.globs.iter().any(|glob| self.exports(&[at, glob].concat(), name))
        })
    }
}

/// One file. A module written in line counts as part of it.
#[derive(Default)]
struct Module {
    uses: BTreeMap<String, Path>,
    /// Without a leading `self`.
    globs: Vec<Path>,
    exports: Vec<String>,
    mentions: Vec<(Path, Span)>,
}

impl Module {
    fn of(source: &Source) -> Self {
        let mut module = Self::default();
        module.visit_file(&source.syntax);
        module
    }

    fn use_tree(&mut self, mut path: Path, tree: &UseTree, is_public: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.use_tree(path, &step.tree, is_public);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|it| self.use_tree(path.clone(), it, is_public));
            }
            UseTree::Glob(_) => {
                self.globs.push(path.iter().skip_while(|it| *it == "self").cloned().collect());
                path.push("*".to_owned());
                return self.mentions.push((path, tree.span()));
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let alias = alias.or(path.last().cloned()).expect("a path has a name");
        self.exports.extend(is_public.then(|| alias.clone()));
        self.uses.insert(alias, path.clone());
        self.mentions.push((path, name.span()));
    }

    /// A lone name is local, or came in through a `use`, which is counted.
    fn mention(&mut self, path: Path, span: Span) {
        if path.len() > 1 {
            self.mentions.push((path, span));
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (visibility, name) = match item {
            Item::Const(it) => (&it.vis, &it.ident),
            Item::Enum(it) => (&it.vis, &it.ident),
            Item::Fn(it) => (&it.vis, &it.sig.ident),
            Item::Static(it) => (&it.vis, &it.ident),
            Item::Struct(it) => (&it.vis, &it.ident),
            Item::Trait(it) => (&it.vis, &it.ident),
            Item::Type(it) => (&it.vis, &it.ident),
            Item::Use(it) => return self.use_tree(Path::new(), &it.tree, is_public(&it.vis)),
            _ => return visit::visit_item(self, item),
        };
        self.exports.extend(is_public(visibility).then(|| name.to_string()));
        visit::visit_item(self, item);
    }

    /// `pub(in crate::ui)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|it| it.ident.to_string()).collect(), path.span());
        visit::visit_path(self, path);
    }

    /// The inside of a macro is only tokens: here a path is any run of names joined by `::`.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let tokens: Vec<_> = tokens.clone().into_iter().collect();
        let is_colon = |it: &TokenTree| matches!(it, TokenTree::Punct(it) if it.as_char() == ':');
        let (mut path, mut start) = (Path::new(), Span::call_site());
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                TokenTree::Ident(name) => {
                    let goes_on = matches!(&tokens[..at], [.., TokenTree::Ident(_), a, b]
                        if is_colon(a) && is_colon(b));
                    if !goes_on {
                        self.mention(std::mem::take(&mut path), start);
                        start = name.span();
                    }
                    path.push(name.to_string());
                }
                _ => {}
            }
        }
        self.mention(path, start);
    }
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}
