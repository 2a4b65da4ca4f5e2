//! One deforming collider, from tick to tick.

use std::sync::Arc;

use crate::{
    collision::deforming::{
        keyframe::Keyframe,
        refit::{Buffers, Deformation},
        template::Template,
    },
    common::error::Result,
    compute::device::Device,
};

pub(super) struct Follower {
    pub template: Arc<Template>,
    buffers: Arc<Buffers>,
    /// The collider as the last step ended, and the animation's latest state.
    pub shown: Keyframe,
    pub target: Keyframe,
    last: Option<Arc<Deformation>>,
}

impl Follower {
    pub fn new(device: &Arc<dyn Device>, template: Arc<Template>, start: Keyframe) -> Result<Self> {
        let buffers = Arc::new(Buffers::new(device, &template)?);
        Ok(Self { template, buffers, shown: start.clone(), target: start, last: None })
    }

    pub fn is_behind(&self) -> bool {
        self.shown != self.target
    }

    /// Takes a step that covers `share` of the way to the target, or jumps there. Also returns whether
    /// a system needed the last step's.
    pub fn advance(&mut self, share: Option<f32>, seconds: f32) -> (Arc<Deformation>, bool) {
        let was_needed = self.last.as_ref().is_some_and(|own| own.was_needed());
        if let Some(resting) =
            self.last.as_ref().filter(|own| own.is_at_rest() && !self.is_behind())
        {
            return (resting.clone(), was_needed);
        }
        let end = match share {
            Some(share @ ..0.999) => self.shown.lerp(&self.target, share, &self.template),
            _ => self.target.clone(),
        };
        let start = std::mem::replace(&mut self.shown, end.clone());
        let has_jumped = share.is_none() || self.last.is_none();
        let keyframes = [if share.is_some() { start } else { end.clone() }, end];
        let deformation = Deformation::new(
            (self.template.clone(), self.buffers.clone()),
            keyframes,
            seconds,
            has_jumped,
        );
        (self.last.insert(deformation).clone(), was_needed)
    }
}
