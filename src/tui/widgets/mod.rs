//! Pieces that panes and overlays are drawn from. Each is safe at any size, down to nothing.

mod banner;
mod chart;
mod choices;
mod columns;
mod faces;
mod field;
mod finder;
mod footer;
mod header;
mod map;
mod page_view;
mod panel;
mod party_table;
mod player_view;
mod report;
mod roll;
mod status;
mod text;
mod window;

pub use chart::{Point, TimeChart};
pub use choices::Choices;
pub use columns::Columns;
pub use field::TextField;
pub use finder::Finder;
pub use footer::Footer;
pub use header::Header;
pub use map::{Map, Scale, Viewport, map_lines};
pub use page_view::PageView;
pub use panel::{Focus, divider, panel, popup};
pub use party_table::PartyTable;
pub use player_view::render_player_view;
pub use report::{PUBLIC, audience_sign, report_style};
pub use roll::RollTray;
pub use status::Status;
pub use text::{Lines, cells, fit, marker, widest, wrapped};
pub use window::Window;
