//! What the first board can do without. Its code is a wasm module of its own, fetched after that.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::Transform;

use super::route::Route;

#[derive(Clone)]
pub enum Part {
    Screen(Route),
    HintPanel,
    Outcome,
    /// The rules beside the board, on a screen with room for them.
    Reference,
    /// The play screen's open sheet, with the way to transform its board.
    Sheet(Callback<Transform>),
}

pub type Render = fn(Part) -> AnyView;

#[derive(Clone, Copy)]
enum State {
    Awaited,
    Loaded(Render),
    Failed,
}

/// A context that holds the module, once it is here.
#[derive(Clone, Copy)]
pub struct LaterModule {
    render: StoredValue<Option<Render>>,
    fetch: fn() -> LocalBoxFuture<'static, Option<Render>>,
}

impl LaterModule {
    pub fn provide(fetch: fn() -> LocalBoxFuture<'static, Option<Render>>) -> Self {
        let module = Self { render: StoredValue::new(None), fetch };
        provide_context(module);
        module
    }

    pub fn prefetch(self) {
        spawn_local(async move { _ = self.load().await });
    }

    async fn load(self) -> Option<Render> {
        let render = (self.fetch)().await?;
        self.render.set_value(Some(render));
        Some(render)
    }
}

/// Shows a part as soon as its code is here. Each new one tries again to fetch that.
#[component]
pub fn Later(
    part: Part,
    #[prop(optional, into)] awaited: ViewFn,
    #[prop(into)] on_failure: Callback<()>,
) -> impl IntoView {
    let module = expect_context::<LaterModule>();
    if let Some(render) = module.render.get_value() {
        return render(part);
    }
    let state = RwSignal::new(State::Awaited);
    spawn_local(async move {
        let loaded = module.load().await;
        let is_shown = state.try_set(loaded.map_or(State::Failed, State::Loaded)).is_none();
        if is_shown && loaded.is_none() {
            on_failure.run(());
        }
    });
    let show = move || match state.get() {
        State::Loaded(render) => Some(untrack(|| render(part.clone()))),
        State::Awaited => Some(awaited.run()),
        State::Failed => None,
    };
    show.into_any()
}
