//! Reports that advise one club.

mod batting_order;
mod dugout_card;
mod field_plan;
mod optimized;
mod situation;
mod strategy_file;
mod value;
