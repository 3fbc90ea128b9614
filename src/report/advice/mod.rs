//! Reports that advise one club.

pub mod batting_order;
pub mod dugout_card;
pub mod optimized;
pub mod situation;
mod strategy_file;
pub mod value;
