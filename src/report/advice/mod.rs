//! Reports that advise one club.

mod batting_order;
mod dugout_card;
mod optimized;
mod situation;
mod strategy_file;
mod value;
