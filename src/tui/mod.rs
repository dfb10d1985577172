use crate::{
    base::Result,
    store::{Store, shelf::Shelf},
};
pub fn run(_: Shelf, _: Option<&str>, _: Option<u64>) -> Result<()> {
    Ok(())
}
pub fn watch(_: Store) -> Result<()> {
    Ok(())
}
pub fn columns() -> Option<usize> {
    None
}
