//! Finds the string literals of a file, each with what its surroundings say that it is for.

use proc_macro2::{Span, TokenStream, TokenTree};
use rstml::node::{Node, NodeAttribute};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Lit, Member, Pat, Token};

/// A name that ends in one of these holds words: `title`, `aria-label`, `set_text_content`.
const SHOWN: &str = "alt caption consequence content description detail heading label \
    placeholder question roledescription summary text title tooltip valuetext";
/// A name that ends in one of these holds a class list or takes a selector.
const DOM: &str = "class classes closest focus matches selector";
/// These speak to the compiler or to a developer.
const INTERNAL: &str = "assert assert_eq assert_ne debug_assert env expect format_description \
    include_str panic unreachable";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Shown,
    Unknown,
    Hidden,
}

impl Purpose {
    fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let ending = name.rsplit(['-', '_', ':']).next().unwrap_or_default();
        let has = |list: &str, word| list.split(' ').any(|it| it == word);
        if name.starts_with("on:") || name.starts_with("on_") {
            // A handler is named for its event, as in `on:focus`.
            Self::Unknown
        } else if has(DOM, ending) || has(INTERNAL, &name) {
            Self::Hidden
        } else if has(SHOWN, ending) {
            Self::Shown
        } else {
            Self::Unknown
        }
    }
}

pub struct Literal {
    pub text: String,
    pub span: Span,
    pub purpose: Purpose,
}

pub fn literals(file: &syn::File) -> Vec<Literal> {
    let mut finder = Finder { purpose: Purpose::Unknown, found: Vec::new() };
    finder.visit_file(file);
    finder.found
}

struct Finder {
    purpose: Purpose,
    found: Vec<Literal>,
}

impl Finder {
    fn within(&mut self, purpose: Purpose, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.purpose, purpose);
        visit(self);
        self.purpose = outer;
    }

    /// A function whose name says nothing, such as `Some`, is taken to hand its arguments on.
    fn arguments(&mut self, function: &str, arguments: &Punctuated<Expr, Token![,]>) {
        if function == "set_attribute"
            && let Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(name), .. })) = arguments.first()
            && let Some(value) = arguments.last()
        {
            return self.within(Purpose::of(&name.value()), |this| this.visit_expr(value));
        }
        let purpose = match Purpose::of(function) {
            Purpose::Unknown => self.purpose,
            known => known,
        };
        self.within(purpose, |this| arguments.iter().for_each(|it| this.visit_expr(it)));
    }

    fn node(&mut self, node: &Node) {
        let purpose = Purpose::Shown;
        match node {
            Node::Text(text) => self.within(purpose, |this| this.visit_lit_str(&text.value)),
            Node::RawText(raw) => {
                let text = raw.to_token_stream_string();
                self.found.push(Literal { text, span: raw.span(), purpose });
            }
            Node::Block(block) => self.block(purpose, block.try_block()),
            Node::Element(element) => element.attributes().iter().for_each(|it| self.attribute(it)),
            _ => {}
        }
        node.children().into_iter().flatten().for_each(|child| self.node(child));
    }

    fn attribute(&mut self, attribute: &NodeAttribute) {
        match attribute {
            NodeAttribute::Block(block) => self.block(Purpose::Unknown, block.try_block()),
            NodeAttribute::Attribute(attribute) => {
                if let Some(value) = attribute.value() {
                    let purpose = Purpose::of(&attribute.key.to_string());
                    self.within(purpose, |this| this.visit_expr(value));
                }
            }
        }
    }

    fn block(&mut self, purpose: Purpose, block: Option<&Block>) {
        if let Some(block) = block {
            self.within(purpose, |this| this.visit_block(block));
        }
    }

    /// For macros with a syntax of their own.
    fn tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.tokens(group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&Lit::new(literal)),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        let (text, span) = (literal.value(), literal.span());
        self.found.push(Literal { text, span, purpose: self.purpose });
    }

    /// Doc comments are attributes too. Only a prop's default can reach the page.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if let syn::Meta::List(list) = &attribute.meta
            && list.path.is_ident("prop")
        {
            self.tokens(list.tokens.clone());
        }
    }

    /// What is matched or compared, such as the name of a key, is not shown.
    fn visit_pat(&mut self, _: &Pat) {}

    fn visit_expr_binary(&mut self, binary: &syn::ExprBinary) {
        if !matches!(binary.op, BinOp::Eq(_) | BinOp::Ne(_)) {
            visit::visit_expr_binary(self, binary);
        }
    }

    fn visit_item_const(&mut self, item: &syn::ItemConst) {
        self.within(Purpose::of(&item.ident.to_string()), |this| this.visit_expr(&item.expr));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let pattern = if let Pat::Type(typed) = &local.pat { &typed.pat } else { &local.pat };
        let name = if let Pat::Ident(it) = pattern { it.ident.to_string() } else { String::new() };
        self.within(Purpose::of(&name), |this| visit::visit_local(this, local));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        let name =
            if let Member::Named(it) = &field.member { it.to_string() } else { String::new() };
        self.within(Purpose::of(&name), |this| this.visit_expr(&field.expr));
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        self.visit_expr(&call.func);
        let name =
            if let Expr::Path(it) = &*call.func { last_name(&it.path) } else { String::new() };
        self.arguments(&name, &call.args);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.visit_expr(&call.receiver);
        self.arguments(&call.method.to_string(), &call.args);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = last_name(&call.path);
        if name == "view" {
            let nodes = rstml::parse2(call.tokens.clone()).expect("a view that compiles parses");
            return nodes.iter().for_each(|node| self.node(node));
        }
        match Punctuated::parse_terminated.parse2(call.tokens.clone()) {
            // A key or a variant's name is not shown, but words could be smuggled in beside them.
            Ok(list) if name == "t" => {
                self.within(Purpose::Unknown, |this| this.arguments(&name, &list));
            }
            Ok(list) => self.arguments(&name, &list),
            Err(_) => self.tokens(call.tokens.clone()),
        }
    }
}

fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}
