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
    let mut sorted = items.to_vec();
    sorted.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    sorted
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

/// From -1 to 1, by how closely the two values of each pair rise and fall together.
pub fn correlation(pairs: &[[f32; 2]]) -> f32 {
    let means = [0, 1].map(|side| mean(pairs.iter().map(|pair| pair[side])));
    let covariance = |a: usize, b: usize| {
        mean(pairs.iter().map(|pair| (pair[a] - means[a]) * (pair[b] - means[b])))
    };
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt().max(f32::EPSILON)
}
