//! Puts egui's meshes on screen through miniquad.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, ImageDelta, Mesh16, Primitive};
use egui::{ImageData, Rect, TexturesDelta, Vec2};
use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource,
    BufferType, BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat, window,
};
use macroquad::window::get_internal_gl;

const VERTEX_SHADER: &str = "#version 100
uniform vec2 screen;
attribute vec2 position;
attribute vec2 texture_position;
attribute vec4 color;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_Position = vec4((2.0 * position / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = texture_position;
    tint = color / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D picture;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_FragColor = tint * texture2D(picture, uv);
}";

pub struct Painter {
    pipeline: Pipeline,
    bindings: Bindings,
    textures: HashMap<egui::TextureId, TextureId>,
}

/// Runs `draw` on the graphics backend, after all that macroquad has queued.
fn with_backend<T>(draw: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is the window's thread, and `draw` calls nothing in
    // macroquad, so this is the only reference to its state.
    let mut gl = unsafe { get_internal_gl() };
    gl.flush();
    draw(gl.quad_context)
}

impl Painter {
    pub fn new() -> Self {
        with_backend(|gl| Self {
            pipeline: pipeline(gl),
            bindings: Bindings {
                vertex_buffers: vec![new_buffer::<egui::epaint::Vertex>(
                    gl,
                    BufferType::VertexBuffer,
                    1,
                )],
                index_buffer: new_buffer::<u16>(gl, BufferType::IndexBuffer, 1),
                images: Vec::new(),
            },
            textures: HashMap::new(),
        })
    }

    pub fn paint(
        &mut self,
        meshes: Vec<ClippedPrimitive>,
        textures: &mut TexturesDelta,
        scale: f32,
    ) {
        let screen = Vec2::from(window::screen_size());
        with_backend(|gl| {
            for (id, changes) in textures.set.drain() {
                changes
                    .iter()
                    .for_each(|change| self.update_texture(gl, id, change));
            }
            gl.begin_default_pass(PassAction::Nothing);
            gl.apply_pipeline(&self.pipeline);
            gl.apply_uniforms(UniformsSource::table(&[screen.x / scale, screen.y / scale]));
            for ClippedPrimitive {
                clip_rect,
                primitive,
            } in meshes
            {
                if let Primitive::Mesh(mesh) = primitive {
                    clip(gl, clip_rect * scale, screen);
                    mesh.split_to_u16()
                        .iter()
                        .for_each(|part| self.draw(gl, part));
                }
            }
            gl.end_render_pass();
            for texture in textures
                .free
                .drain()
                .filter_map(|id| self.textures.remove(&id))
            {
                gl.delete_texture(texture);
            }
        });
    }

    fn update_texture(
        &mut self,
        gl: &mut dyn RenderingBackend,
        id: egui::TextureId,
        change: &ImageDelta,
    ) {
        let ImageData::Color(image) = &change.image;
        let bytes: Vec<u8> = image
            .pixels()
            .iter()
            .flat_map(egui::Color32::to_array)
            .collect();
        let [width, height] = image.resolution();
        if let (Some([x, y]), Some(&texture)) = (change.pos, self.textures.get(&id)) {
            gl.texture_update_part(
                texture,
                x as i32,
                y as i32,
                width as i32,
                height as i32,
                &bytes,
            );
        } else {
            let texture = gl.new_texture_from_rgba8(width as u16, height as u16, &bytes);
            if let Some(replaced) = self.textures.insert(id, texture) {
                gl.delete_texture(replaced);
            }
        }
    }

    fn draw(&mut self, gl: &mut dyn RenderingBackend, mesh: &Mesh16) {
        let Some(&texture) = self.textures.get(&mesh.texture_id) else {
            return;
        };
        fill(
            gl,
            &mut self.bindings.vertex_buffers[0],
            BufferType::VertexBuffer,
            &mesh.vertices,
        );
        fill(
            gl,
            &mut self.bindings.index_buffer,
            BufferType::IndexBuffer,
            &mesh.indices,
        );
        self.bindings.images = vec![texture];
        gl.apply_bindings(&self.bindings);
        gl.draw(0, mesh.indices.len() as i32, 1);
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl {
        vertex: VERTEX_SHADER,
        fragment: FRAGMENT_SHADER,
    };
    let uniforms = UniformBlockLayout {
        uniforms: vec![UniformDesc::new("screen", UniformType::Float2)],
    };
    let shader = gl
        .new_shader(
            source,
            ShaderMeta {
                uniforms,
                images: vec!["picture".to_owned()],
            },
        )
        .expect("every OpenGL that macroquad runs on compiles these shaders");
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texture_position", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    // egui's colours are premultiplied.
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = PipelineParams {
        color_blend: Some(blend),
        ..PipelineParams::default()
    };
    gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

/// OpenGL counts rows from the bottom.
fn clip(gl: &mut dyn RenderingBackend, pixels: Rect, screen: Vec2) {
    let inside = |corner: egui::Pos2| corner.round().to_vec2().clamp(Vec2::ZERO, screen);
    let (min, max) = (inside(pixels.min), inside(pixels.max));
    let size = (max - min).max(Vec2::ZERO);
    gl.apply_scissor_rect(
        min.x as i32,
        (screen.y - max.y) as i32,
        size.x as i32,
        size.y as i32,
    );
}

fn new_buffer<T>(gl: &mut dyn RenderingBackend, kind: BufferType, length: usize) -> BufferId {
    gl.new_buffer(kind, BufferUsage::Stream, BufferSource::empty::<T>(length))
}

/// Writes `items` into `buffer`, which grows if it has to.
fn fill<T>(gl: &mut dyn RenderingBackend, buffer: &mut BufferId, kind: BufferType, items: &[T]) {
    if gl.buffer_size(*buffer) < size_of_val(items) {
        gl.delete_buffer(*buffer);
        *buffer = new_buffer::<T>(gl, kind, items.len().next_power_of_two());
    }
    gl.buffer_update(*buffer, BufferSource::slice(items));
}
