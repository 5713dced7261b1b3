//! What each feature's jobs do. All of them block, and answer through a mailbox.

mod batch;
pub mod engines;
pub mod files;
pub mod insights;
pub mod library;
pub mod online;
pub mod repertoire;
pub mod training;
