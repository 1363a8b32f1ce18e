//! The engine's tests, through its public API. One binary, so that it is linked once.

#![cfg(test)]

mod brute_force;
mod evidence;
mod fixtures;
mod plain_reasons;
mod plain_signs;

mod budgets;
mod drills;
mod families;
mod generation;
mod lookahead;
mod ratings;
mod reasons;
mod signs;
mod solutions;
mod techniques;
mod transformations;
mod violations;
