//! Summaries of a few numbers. Each is 0 if there are none.

/// The value that `share` of the values lie below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The items from the least measure to the greatest. Equal ones keep their order.
pub fn sorted_by<T: Copy>(items: &[T], measure: impl Fn(&T) -> f32) -> Vec<T> {
    let measures: Vec<f32> = items.iter().map(measure).collect();
    rising_order(&measures).into_iter().map(|index| items[index]).collect()
}

/// Not generic, since every copy of a sort adds kilobytes to the download.
fn rising_order(measures: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..measures.len()).collect();
    order.sort_unstable_by(|&a, &b| measures[a].total_cmp(&measures[b]).then(a.cmp(&b)));
    order
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The greatest of values that are not negative.
pub fn peak(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}
