//! Finds the calls of `t!`.

use std::collections::BTreeSet;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::visit::Visit;
use syn::{Expr, Ident, LitStr, Token};

pub struct Call {
    pub span: Span,
    pub key: String,
    pub arguments: BTreeSet<String>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let key: LitStr = input.parse()?;
        let mut arguments = BTreeSet::new();
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            // Like the macro, this takes a keyword for a name.
            arguments.insert(input.call(Ident::parse_any)?.to_string());
            input.parse::<Token![=]>()?;
            input.parse::<Expr>()?;
        }
        Ok(Self { span: key.span(), key: key.value(), arguments })
    }
}

pub fn calls(file: &syn::File) -> Vec<syn::Result<Call>> {
    let mut finder = Finder(Vec::new());
    finder.visit_file(file);
    finder.0
}

struct Finder(Vec<syn::Result<Call>>);

impl Finder {
    /// `syn` leaves the inside of a macro as tokens, and most calls stand inside `view!`.
    fn search(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
                && name == "t"
                && bang.as_char() == '!'
            {
                self.0.push(syn::parse2(group.stream()));
            }
            self.search(group.stream());
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_macro(&mut self, call: &syn::Macro) {
        if call.path.is_ident("t") {
            self.0.push(call.parse_body());
        }
        self.search(call.tokens.clone());
    }
}
