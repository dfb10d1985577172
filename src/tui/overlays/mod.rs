//! What opens over the dashboard. An overlay reads the campaign, and changes it only by handing back
//! an instruction.

mod browser;
mod builder;
mod card_editor;
mod character;
mod charts;
mod correction;
mod dice_grid;
mod forecast;
mod form;
mod gradual;
mod hazard_question;
mod rota;

mod map;
mod menu;
mod notebook;
mod overlay;
mod pager;
mod player_preview;
mod prompt;
mod reading;
mod reference;
mod review;
mod roll_draft;
mod routes;
mod search;
mod settings;
mod shop;
mod tables;
mod target;

pub use builder::Builder;
pub use card_editor::CardEditor;
pub use character::CharacterSheet;
pub use charts::Charts;
pub use correction::Correction;
pub use dice_grid::DiceGrid;
pub use forecast::ForecastView;
pub use form::Form;
pub use hazard_question::HazardQuestion;
pub use map::MapScreen;
pub use menu::Menu;
pub use notebook::Notebook;
pub use overlay::{Context, Draft, Overlay, Reply};
pub use pager::Pager;
pub use player_preview::PlayerPreview;
pub use prompt::Prompt;
pub use reference::Reference;
pub use review::Review;
pub use rota::Rota;
pub use routes::Routes;
pub use search::Search;
pub use settings::Settings;
pub use shop::Shop;
pub use tables::Tables;
pub use target::TargetPicker;

use crate::tui::keys::Mode;

/// Of each overlay that has keys of its own.
pub fn modes() -> Vec<Mode> {
    vec![
        builder::mode(),
        dice_grid::mode(),
        shop::mode(),
        forecast::mode(),
        map::mode(),
        notebook::mode(),
        tables::mode(),
        card_editor::mode(),
        routes::mode(),
        review::mode(),
        charts::mode(),
        character::mode(),
        rota::mode(),
        search::mode(),
        correction::mode(),
        settings::mode(),
    ]
}
