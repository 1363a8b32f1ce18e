//! Results, favorites and own puzzles: one database row each, so tabs only ever touch their own.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::{self, Change, Table};
use super::{Fault, Readable, Subject, format};
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};

pub trait Row: Serialize + DeserializeOwned {
    const TABLE: Table;
    const SUBJECT: Subject;

    fn key(&self) -> String;

    fn add(&self) -> Change {
        Change::Add(Self::TABLE, self.key(), format::encode(self).into())
    }

    fn put(&self) -> Change {
        Change::Put(Self::TABLE, self.key(), format::encode(self).into())
    }

    fn delete(&self) -> Change {
        Change::Delete(Self::TABLE, self.key())
    }
}

impl Row for Record {
    const TABLE: Table = Table::Results;
    const SUBJECT: Subject = Subject::Results;

    fn key(&self) -> String {
        self.id.clone()
    }
}

impl Row for Favorite {
    const TABLE: Table = Table::Favorites;
    const SUBJECT: Subject = Subject::Favorites;

    fn key(&self) -> String {
        self.puzzle.clues.to_string()
    }
}

impl Row for OwnPuzzle {
    const TABLE: Table = Table::Puzzles;
    const SUBJECT: Subject = Subject::OwnPuzzles;

    fn key(&self) -> String {
        self.id.clone()
    }
}

/// `Err` if the table cannot be reached; rows that cannot be read are only reported.
pub async fn load<T: Row>() -> Result<Readable<T>, Fault> {
    let rows = database::read_all(T::TABLE).await?;
    Ok(Readable::gather(
        rows.iter().map(|row| format::decode(&row.as_string().ok_or(Fault::Damaged)?)),
    ))
}

pub async fn erase() -> Result<(), Fault> {
    database::write(
        &[Table::Results, Table::Digest, Table::Favorites, Table::Puzzles].map(Change::Clear),
    )
    .await
}
