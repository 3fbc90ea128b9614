//! The calendar, the standings and the playoffs.
