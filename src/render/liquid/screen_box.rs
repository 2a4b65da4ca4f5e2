//! The part of a view that something may cover, so that full-screen passes can skip the rest.

use bevy::{
    math::bounding::{Aabb3d, IntersectsVolume},
    prelude::*,
};
use wgpu::RenderPass;

use crate::{
    collision::broad_phase::EVERYWHERE,
    render::{
        draw_context::ViewItem,
        draws::{Draw, clip_from_world},
    },
};

#[derive(Clone, Copy)]
pub(super) struct ScreenBox {
    /// In normalized device coordinates.
    rect: Rect,
    /// The nearest depth and the farthest.
    pub depths: [f32; 2],
    /// Whether the part of the near plane that is in the view may cut it.
    pub is_cut: bool,
}

fn near_plane_aabb(view: &ViewItem) -> Aabb3d {
    let (view_from_clip, place) = (view.view.clip_from_view.inverse(), view.view.world_from_view);
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| view_from_clip * Vec4::new(x, y, 1.0, 1.0));
    // A mirror's oblique near plane may reach the horizon.
    if corners.iter().any(|own| own.w <= 0.0) {
        return EVERYWHERE;
    }
    let corners = corners.map(|own| place.transform_point(own.xyz() / own.w));
    Aabb3d::from_point_cloud(Isometry3d::IDENTITY, corners.into_iter())
}

impl ScreenBox {
    pub fn of(view: &ViewItem, draws: &[&Draw]) -> Self {
        let own = Self::swept(view, draws.iter().map(|draw| (draw.aabb, Vec3::ZERO)));
        let is_cut = own.is_cut && {
            let lens = near_plane_aabb(view);
            draws.iter().any(|draw| draw.aabb.intersects(&lens))
        };
        Self { is_cut, ..own }
    }

    /// Also around their colored shadows.
    pub fn with_shadows(view: &ViewItem, draws: &[&Draw]) -> Self {
        Self::swept(view, draws.iter().map(|draw| (draw.aabb, draw.shadow_sweep())))
    }

    fn swept(view: &ViewItem, aabbs: impl Iterator<Item = (Aabb3d, Vec3)>) -> Self {
        let (matrix, whole) = (clip_from_world(view.view), Rect::new(-1.0, -1.0, 1.0, 1.0));
        let mut own = Self { rect: Rect::EMPTY, depths: [0.0, 1.0], is_cut: false };
        for ((aabb, sweep), corner) in aabbs.flat_map(|own| (0..16).map(move |k| (own, k))) {
            let is_high = BVec3A::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0);
            let point = Vec3::from(Vec3A::select(is_high, aabb.max, aabb.min));
            let clip = matrix * (point + sweep * (corner >> 3) as f32).extend(1.0);
            if clip.z < clip.w && clip.w > 0.0 {
                let ndc = clip.xyz() / clip.w;
                own.rect = own.rect.union_point(ndc.xy());
                own.depths = [own.depths[0].max(ndc.z), own.depths[1].min(ndc.z)];
            } else {
                (own.rect, own.depths[0], own.is_cut) = (own.rect.union(whole), 1.0, true);
            }
        }
        Self { rect: own.rect.intersect(whole), ..own }
    }

    /// Sets the viewport of a target of the view's size, and a scissor within that.
    pub fn set_viewport(self, pass: &mut RenderPass, view: &ViewItem) {
        view.set_viewport(pass, 1);
        let port = view.viewport();
        let pixel = |ndc: Vec2| port.min + port.size() * (ndc * Vec2::new(0.5, -0.5) + 0.5);
        let rect = Rect::from_corners(pixel(self.rect.min), pixel(self.rect.max)).inflate(2.0);
        let rect = rect.intersect(port).as_urect();
        let most = view.camera.physical_target_size.unwrap_or_default();
        let (min, max) = (rect.min.min(most), rect.max.min(most));
        pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
    }
}
