//! Pieces that panes and overlays are drawn from. Each is safe at any size, down to nothing.

pub mod chart;
pub mod faces;
mod field;
mod finder;
pub mod footer;
mod frames;
mod page_view;
mod text;

pub use field::TextField;
pub use finder::Finder;
pub use frames::{columns, framed, popup, take_bottom, take_top};
pub use page_view::PageView;
pub use text::{cell, choices, divider, list, list_top, marker, put, put_all, window, wrapped};
