//! The one-minute tutorial: three rules, each with a right and a wrong example and a cell to tap.

use nuleen_engine::{Axis, Cell, Digit, Grid};

use crate::game::position::Position;
use crate::game::tutorial::{Rule, grid_of};
use crate::ui::board::{Accent, Board, Picture, Stroke, Unsettled, strip};
use crate::ui::prelude::*;
use crate::ui::state::Topic;

/// A rule's title, what it says, and why its task has the answer that it has.
fn text(rule: Rule) -> [&'static str; 3] {
    match rule {
        Rule::NoThree => [
            "No three in a row",
            "Every cell gets {a0} or {a1}. Three of a kind may never stand together, across or down.",
            "A third {0} would make three together.",
        ],
        Rule::Balance => [
            "Balance",
            "Every row and every column has as many {0s} as {1s}.",
            "The row had its three {0s} already.",
        ],
        Rule::UniqueLines => [
            "Unique lines",
            "Rows and columns are called lines. No two rows may be the same, and no two columns.",
            "The other way round, it would have copied the row above.",
        ],
    }
}

#[component]
pub fn Tutorial() -> impl IntoView {
    app().notices.dismiss(Topic::Tutorial);
    let step = RwSignal::new(0_usize);
    let page = move || {
        match Rule::ALL.get(step.get()) {
        Some(&rule) => untrack(|| view! { <Task rule on_done=move || *step.write() += 1 /> }.into_any()),
        None => view! {
            <Empty
                icon="check"
                title="That is all three"
                text="You never need to guess. Start with a pair (two alike, side by side), a gap (one cell between two alike) or a count (a line that has all of one kind). The app calls these three tricks the local rules. If you are stuck, Hint shows the next step and why."
            >
                <Link to=Route::Play label="Start playing" class="button primary" />
            </Empty>
        }
        .into_any(),
    }
    };
    view! {
        <Page title="Tutorial" back=Route::Play class="tutorial">
            {live(page)}
        </Page>
    }
}

fn example(title: &'static str, class: &'static str, rows: &'static [&str]) -> AnyView {
    let grid = grid_of(rows);
    let broken: Vec<Cell> =
        grid.violations().iter().flat_map(|violation| violation.cells(&grid)).collect();
    let look = |cell| (grid.get(cell), if broken.contains(&cell) { "broken" } else { "" });
    let lines = grid.size().lines().skip(1).take(rows.len());
    let strips = each(lines, |line| {
        strip("", title.to_owned(), line.cells(grid.size()).map(look).collect())
    });
    view! { <Block class>{paragraph("title", title)} {strips}</Block> }.into_any()
}

#[component]
fn Task(rule: Rule, #[prop(into)] on_done: Command) -> impl IntoView {
    let (clues, cell, answer) = rule.task();
    let (entered, unsettled) = (RwSignal::new(None::<Digit>), Unsettled::default());
    let symbols = app().symbols();
    let [title, statement, reason] = text(rule).map(|text| symbols.fill_in(text));
    let is_right = move || entered.get() == Some(answer);
    // The row's last cell follows by counting, and shows whether the row is a copy.
    let board = move || -> Grid {
        let mut board = clues;
        board.set(cell, entered.get());
        if rule == Rule::UniqueLines {
            board
                .set(cell.line(Axis::Row).cell(cell.column() + 1), entered.get().map(Digit::other));
        }
        board
    };
    let violations = move || unsettled.spare(board()).violations();
    let picture = move || {
        let mut picture = Picture::new(&clues, Position::of(board()));
        picture.accent(&[cell], Accent::Target);
        picture.mark_broken(&violations(), &board());
        picture
    };
    let on_input = move |(tapped, input): Stroke| {
        if tapped == cell {
            entered.set(input.applied_to(entered.get_untracked()));
            unsettled.touch(cell);
        }
    };
    let feedback = move || match violations().first() {
        _ if is_right() => message("good", words::said("Right", &reason)),
        Some(&broken) => message(
            "bad",
            (words::violation(broken, symbols).1, "Tap the cell again to change it.".to_owned()),
        ),
        None => message(
            "",
            words::said(
                "Your turn: fill the marked cell",
                &symbols.fill_in("Tap it once for {a0}, twice for {a1}."),
            ),
        ),
    };
    let (right, wrong) = rule.examples();
    view! {
        {heading(format!("Rule {} of 3: {title}", rule as usize + 1))}
        {paragraph("", statement)}
        <Block class="examples">
            {example("Right", "example good", right)} {example("Wrong", "example bad", wrong)}
        </Block>
        <Block class="stage">
            <Board picture on_input />
        </Block>
        <div role="status">{live(feedback)}</div>
        <Button label="Next" class="primary" enabled=is_right on_press=on_done />
    }
}
