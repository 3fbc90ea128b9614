//! Real statistics to ratings.

mod real;
