//! Finds the calls of `t!`.

use std::collections::BTreeSet;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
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

/// The calls in Rust code. Tokens are searched, since most calls stand inside `view!`.
pub fn calls(code: TokenStream) -> Vec<syn::Result<Call>> {
    let (tokens, mut found) = (Vec::from_iter(code), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && name == "t"
            && bang.as_char() == '!'
        {
            found.push(syn::parse2(group.stream()));
        }
        found.extend(calls(group.stream()));
    }
    found
}
