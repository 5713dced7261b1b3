//! What the panel of every feature is made of.

pub mod arrangement;
pub mod button;
pub mod control;
pub mod cut;
pub mod diagram;
pub mod entries;
pub mod fetching;
pub mod field;
pub mod list;
pub mod message;
pub mod move_list;
pub mod navigation;
pub mod popup;
pub mod remark;
pub mod row;
pub mod sheet;
pub mod slider;
pub mod status;
pub mod surface;
pub mod switch;
pub mod tabs;
