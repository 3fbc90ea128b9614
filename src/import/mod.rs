//! Real statistics to ratings.
