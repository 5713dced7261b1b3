//! Draws a scene with macroquad, in physical pixels.

use std::collections::HashMap;
use std::sync::Arc;

use egui::Color32;
use macroquad::camera::{Camera2D, set_camera};
use macroquad::color::Color;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::vec2;
use macroquad::miniquad::ShaderSource;
use macroquad::shapes::draw_rectangle;
use macroquad::texture::{FilterMode, Texture2D, draw_texture};
use macroquad::window::clear_background;

use super::scene::Item;
use crate::controller::shared::layout::Layout;
use crate::settings::pieces::PieceSet;
use crate::view::sprite::Sprite;

const FLAT_VERTEX_SHADER: &str = "#version 100
uniform mat4 Projection;
attribute vec3 position;
attribute vec4 color0;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    color = color0 / 255.0;
}";

const FLAT_FRAGMENT_SHADER: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
}";

pub struct Renderer {
    /// For the squares. macroquad's own material samples a texture and blends for every pixel,
    /// which under software OpenGL is much of a frame.
    flat: Material,
    textures: HashMap<Sprite, Texture2D>,
    /// The side of a square and the pieces that `textures` were drawn for.
    square: i32,
    pieces: Option<Arc<PieceSet>>,
    drawn: Vec<Sprite>,
}

impl Renderer {
    pub fn new() -> Self {
        let source = ShaderSource::Glsl {
            vertex: FLAT_VERTEX_SHADER,
            fragment: FLAT_FRAGMENT_SHADER,
        };
        let flat = load_material(source, MaterialParams::default())
            .expect("every OpenGL that macroquad runs on compiles these shaders");
        Self {
            flat,
            textures: HashMap::new(),
            square: 0,
            pieces: None,
            drawn: Vec::new(),
        }
    }

    pub fn begin_frame(
        &mut self,
        layout: Layout,
        square: i32,
        background: Color32,
        pieces: &Option<Arc<PieceSet>>,
    ) {
        if self.square != square
            || self.pieces.as_ref().map(Arc::as_ptr) != pieces.as_ref().map(Arc::as_ptr)
        {
            (self.square, self.pieces) = (square, pieces.clone());
            self.textures.clear();
        }
        // Arrows are large and of many shapes, so only those still in use are kept.
        let drawn = std::mem::take(&mut self.drawn);
        self.textures
            .retain(|sprite, _| !matches!(sprite, Sprite::Arrow(..)) || drawn.contains(sprite));
        let size = vec2(layout.width as f32, layout.height as f32);
        set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            ..Camera2D::default()
        });
        clear_background(color(background));
    }

    pub fn draw(&mut self, items: &[Item]) {
        for &item in items {
            match item {
                Item::Fill(_, fill) if fill.is_opaque() => gl_use_material(&self.flat),
                _ => gl_use_default_material(),
            }
            match item {
                Item::Fill(rect, fill) => {
                    let [x, y, width, height] =
                        [rect.x, rect.y, rect.width, rect.height].map(|n| n as f32);
                    draw_rectangle(x, y, width, height, color(fill));
                }
                Item::Sprite {
                    sprite,
                    rect,
                    opacity,
                } => {
                    self.drawn.push(sprite);
                    let texture = self.textures.entry(sprite).or_insert_with(|| {
                        upload(
                            &sprite.render_with(rect.width.unsigned_abs(), self.pieces.as_deref()),
                        )
                    });
                    draw_texture(
                        texture,
                        rect.x as f32,
                        rect.y as f32,
                        Color::new(1.0, 1.0, 1.0, opacity),
                    );
                }
            }
        }
    }
}

fn upload(image: &image::RgbaImage) -> Texture2D {
    let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image);
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn color(color: Color32) -> Color {
    color.to_srgba_unmultiplied().into()
}
